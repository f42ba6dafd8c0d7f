#include "core/types/kind.h"

#include "core/support/text.h"
#include "core/types/constructors.h"

#include <string.h>

typedef struct ValueKind {
    TypeExpr *type;
    Kind *kind;
} ValueKind;

Kind kind_lifted = {.form = KIND_LIFTED}, kind_unlifted = {.form = KIND_UNLIFTED};
Kind kind_constraint = {.form = KIND_CONSTRAINT}, kind_any = {.form = KIND_ANY};

Kind *kind_arrow(Kind *from, Kind *to) { return MAKE(Kind, KIND_ARROW, .from = from, .to = to); }

Kind *kind_fresh(KindInference *inference) {
    VECTOR_PUSH(inference->unknowns, MAKE(Kind, .form = KIND_UNKNOWN));
    return VECTOR_LAST(inference->unknowns);
}

static Kind *follow(Kind *kind) {
    effort_spend(1);
    while (kind->solution) kind = kind->solution;
    return kind;
}

uint32_t kind_arity(Kind *kind) { return follow(kind)->form == KIND_ARROW ? 1 + kind_arity(follow(kind)->to) : 0; }

Kind *kind_parameter(Kind *kind, uint32_t index) {
    kind = follow(kind);
    if (kind->form != KIND_ARROW) return &kind_any;
    return index ? kind_parameter(kind->to, index - 1) : follow(kind->from);
}

static Kind *final_result(Kind *kind) {
    return follow(kind)->form == KIND_ARROW ? final_result(follow(kind)->to) : follow(kind);
}

bool kind_is_unlifted_result(Kind *kind) { return final_result(kind) == &kind_unlifted; }

/* Unification */

static bool occurs(Kind *unknown, Kind *kind) {
    kind = follow(kind);
    return kind == unknown || (kind->form == KIND_ARROW && (occurs(unknown, kind->from) || occurs(unknown, kind->to)));
}

static bool unify_kinds(Kind *left, Kind *right) {
    left = follow(left);
    right = follow(right);
    if (left == right || left == &kind_any || right == &kind_any) return true;
    if (left->form == KIND_UNKNOWN) {
        if (occurs(left, right)) return false;
        left->solution = right;
        return true;
    }
    if (right->form == KIND_UNKNOWN) return unify_kinds(right, left);
    return left->form == KIND_ARROW && right->form == KIND_ARROW && unify_kinds(left->from, right->from) &&
           unify_kinds(left->to, right->to);
}

/* Messages */

static const char *describe_kind(Kind *kind) {
    kind = follow(kind);
    switch (kind->form) {
    case KIND_LIFTED: return "Type";
    case KIND_UNLIFTED: return "UnliftedType";
    case KIND_CONSTRAINT: return "Constraint";
    case KIND_UNKNOWN:
    case KIND_ANY: return "k";
    case KIND_ARROW:
        return text_format(follow(kind->from)->form == KIND_ARROW ? "(%s) -> %s" : "%s -> %s",
                           describe_kind(kind->from), describe_kind(kind->to));
    }
    INTERNAL_ERROR("corrupt kind %d", (int)kind->form);
}

static const char *quote(TypeExpr *type) {
    Span span = type->span;
    if (type->kind == TYPE_EXPR_CONSTRUCTOR || type->kind == TYPE_EXPR_VARIABLE) return name_describe(type->as.name);
    if (!span.source) return "this type";
    const char *text = span.source->text + span.start;
    size_t length = span.end - span.start, first_line = strcspn(text, "\r\n");
    return first_line < length ? text_format("%s ...", text_copy(text, first_line)) : text_copy(text, length);
}

static const char *explain_mismatch(const char *name, Kind *expected, Kind *actual) {
    uint32_t has = kind_arity(actual), should_have = kind_arity(expected);
    bool wants_constraint = final_result(expected) == &kind_constraint;
    bool is_constraint = final_result(actual) == &kind_constraint;
    if (is_constraint && !wants_constraint) return text_format("`%s` is a constraint, but a type is needed here", name);
    if (wants_constraint && !is_constraint) return text_format("`%s` is a type, but a constraint is needed here", name);
    if (follow(expected)->form == KIND_UNKNOWN || follow(actual)->form == KIND_UNKNOWN)
        return text_format("`%s` would need an infinite kind", name);
    if (has > should_have)
        return text_format("`%s` needs %u more type argument%s", name, has - should_have,
                           has - should_have == 1 ? "" : "s");
    if (!has && should_have)
        return text_format("`%s` lacks no type argument, but a type constructor is needed here", name);
    if (kind_is_unlifted_result(actual)) return text_format("`%s` is unlifted, but a lifted type is needed here", name);
    return text_format("`%s` has the wrong kind", name);
}

static void report_mismatch(KindInference *inference, Span span, const char *name, Kind *expected, Kind *actual) {
    inference->has_failed = true;
    diagnostic_error(inference->checker->compiler, span, "%s\nexpected kind `%s`, but it has kind `%s`",
                     explain_mismatch(name, expected, actual), describe_kind(expected), describe_kind(actual));
}

void kind_expect(KindInference *inference, Span span, const char *name, Kind *expected, Kind *actual) {
    if (!unify_kinds(expected, actual)) report_mismatch(inference, span, name, expected, actual);
}

static void expect(KindInference *inference, TypeExpr *type, Kind *expected, Kind *actual) {
    if (!unify_kinds(expected, actual)) report_mismatch(inference, type->span, quote(type), expected, actual);
}

/* Inference */

static Kind *from_annotation(KindExpr *annotation) {
    switch (annotation->kind) {
    case KIND_EXPR_STAR: return &kind_lifted;
    case KIND_EXPR_CONSTRAINT: return &kind_constraint;
    case KIND_EXPR_ARROW: return kind_arrow(from_annotation(annotation->from), from_annotation(annotation->to));
    case KIND_EXPR_ANY: return &kind_any;
    }
    INTERNAL_ERROR("corrupt kind annotation %d", (int)annotation->kind);
}

Types kind_bind(KindInference *inference, TypeBinders binders) {
    Types variables = {};
    FOR_EACH (binder, binders) {
        Kind *kind = binder.annotation ? from_annotation(binder.annotation) : kind_fresh(inference);
        binder.name.entity->typing = type_variable((TypeVariable){.name = binder.name.text, .kind = kind});
        VECTOR_PUSH(variables, binder.name.entity->typing);
        VECTOR_PUSH(inference->binders, binder);
    }
    return variables;
}

static Kind *infer(KindInference *inference, TypeExpr *type);

static Kind *variable_kind(Type *variable) {
    return variable->kind == TYPE_UNKNOWN ? variable->as.unknown.kind : variable->as.variable.kind;
}

static void check_argument(KindInference *inference, TypeExpr *argument, Kind *expected) {
    Kind *actual = infer(inference, argument);
    bool takes_anything = follow(expected)->form == KIND_UNKNOWN || follow(expected) == &kind_any;
    expect(inference, argument, takes_anything && kind_is_unlifted_result(actual) ? &kind_lifted : expected, actual);
}

static Kind *infer_application(KindInference *inference, TypeExpr *type) {
    Kind *function = follow(infer(inference, type->as.apply.function));
    if (function->form == KIND_UNKNOWN)
        function = function->solution = kind_arrow(kind_fresh(inference), kind_fresh(inference));
    if (function->form != KIND_ARROW && function != &kind_any) {
        inference->has_failed = true;
        diagnostic_error(inference->checker->compiler, type->span,
                         "`%s` is given too many type arguments\n`%s` has kind `%s`, so it takes no more",
                         quote(type_expr_head(type, nullptr)), quote(type->as.apply.function), describe_kind(function));
    }
    bool is_arrow = function->form == KIND_ARROW;
    check_argument(inference, type->as.apply.argument, is_arrow ? function->from : &kind_any);
    return is_arrow ? function->to : &kind_any;
}

/* A boxed tuple of constraints is a constraint. */
static Kind *infer_tuple(KindInference *inference, TupleForm form, TypeExprs fields) {
    if (form != TUPLE_BOXED) {
        FOR_EACH (field, fields) kind_check_value(inference, field);
        return &kind_unlifted;
    }
    Kind *kind = &kind_lifted;
    FOR_INDEX (i, fields) {
        Kind *field = infer(inference, fields.items[i]);
        if (i == 0 && follow(field) == &kind_constraint) kind = &kind_constraint;
        expect(inference, fields.items[i], kind, field);
    }
    return kind;
}

static Kind *infer_value(KindInference *inference, TypeExpr *type) {
    Kind *kind = infer(inference, type);
    if (follow(kind) != &kind_lifted) VECTOR_PUSH(inference->values, (ValueKind){type, kind});
    return kind;
}

static Kind *infer_forall(KindInference *inference, TypeForall *forall) {
    kind_bind(inference, forall->binders);
    kind_check_context(inference, forall->context);
    Kind *body = infer_value(inference, forall->body);
    return forall->context.count || follow(body)->form == KIND_ARROW || follow(body) == &kind_constraint ? &kind_lifted
                                                                                                         : body;
}

static Kind *infer(KindInference *inference, TypeExpr *type) {
    switch (type->kind) {
    case TYPE_EXPR_VARIABLE: return variable_kind(type->as.name.entity->typing);
    case TYPE_EXPR_CONSTRUCTOR: return constructor_of_type(inference->checker, type->as.name.entity)->kind;
    case TYPE_EXPR_APPLY: return infer_application(inference, type);
    case TYPE_EXPR_FUNCTION:
        kind_check_value(inference, type->as.function.from);
        kind_check_value(inference, type->as.function.to);
        return &kind_lifted;
    case TYPE_EXPR_LIST: kind_check(inference, type->as.element, &kind_lifted); return &kind_lifted;
    case TYPE_EXPR_TUPLE: return infer_tuple(inference, type->as.tuple.form, type->as.tuple.fields);
    case TYPE_EXPR_FORALL: return infer_forall(inference, type->as.forall);
    case TYPE_EXPR_KINDED: {
        Kind *kind = from_annotation(type->as.kinded.annotation);
        kind_check(inference, type->as.kinded.type, kind);
        return kind;
    }
    case TYPE_EXPR_WILDCARD: return &kind_any;
    case TYPE_EXPR_PROMOTED:
    case TYPE_EXPR_OPERATORS: break;
    }
    INTERNAL_ERROR("unresolved type of kind %d", (int)type->kind);
}

void kind_check(KindInference *inference, TypeExpr *type, Kind *expected) {
    bool is_unit = type->kind == TYPE_EXPR_TUPLE && type->as.tuple.form == TUPLE_BOXED && !type->as.tuple.fields.count;
    if (is_unit && follow(expected) == &kind_constraint) return;
    expect(inference, type, expected, infer(inference, type));
}

void kind_check_value(KindInference *inference, TypeExpr *type) { infer_value(inference, type); }

void kind_check_value_of(KindInference *inference, TypeExpr *type, Kind *expected) {
    Kind *actual = follow(infer_value(inference, type));
    if (actual->form != KIND_ARROW && actual != &kind_constraint) expect(inference, type, expected, actual);
}

void kind_check_context(KindInference *inference, TypeExprs context) {
    FOR_EACH (constraint, context) kind_check(inference, constraint, &kind_constraint);
}

bool kind_finish(KindInference *inference) {
    FOR_EACH (value, inference->values)
        if (follow(value.kind) != &kind_unlifted) expect(inference, value.type, &kind_lifted, value.kind);
    Checker *checker = inference->checker;
    bool is_polymorphic = checker->scope.owner->module->is_library || checker_allows(checker, EXTENSION_POLY_KINDS);
    FOR_EACH (unknown, inference->unknowns)
        if (!unknown->solution) unknown->solution = is_polymorphic ? &kind_any : &kind_lifted;
    FOR_EACH (binder, inference->binders) {
        Kind *kind = variable_kind(binder.name.entity->typing);
        if (kind_is_unlifted_result(kind))
            report_mismatch(inference, binder.span, binder.name.text, &kind_lifted, kind);
    }
    return !inference->has_failed;
}
