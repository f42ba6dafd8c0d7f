#include "core/types/values.h"

#include "core/types/bindings.h"
#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/kind.h"
#include "core/types/print.h"
#include "core/types/records.h"
#include "core/types/report.h"
#include "core/types/signature.h"
#include "core/types/synonyms.h"
#include "core/types/unify.h"

#include <string.h>

/* forall a. a, which stands for the type of something that had an error, and so causes no more. */
static Type *value_broken_type() {
    Type *variable = type_variable((TypeVariable){.name = "a", .kind = &kind_any, .is_open = true});
    return type_forall(VECTOR_OF(Types, variable), (Types){}, variable);
}

TypedExpr *value_broken(Span span) {
    return build_primitive(span, value_broken_type(), (Literal){.kind = LITERAL_ABSENT});
}

/* Library functions that never hold their result, which may therefore be unlifted. */
static bool has_open_result(const Entity *entity) {
    static const char *const names[] = {
        "$",
        "$!",
        "seq",
        "runRW#",
        "raise#",
        "throw",
        "error",
        "errorAt",
        "errorWithoutStackTrace",
        "undefined",
        "undefinedAt",
        "patternFailure",
        "recordSelectorFailure",
        "recordUpdateFailure",
        "missingFieldFailure",
        "missingMethodFailure",
        "unsafeCoerce#",
    };
    for (size_t i = 0; entity->module && entity->module->is_library && i < COUNT_OF(names); i++)
        if (!strcmp(entity->name, names[i])) return true;
    return false;
}

static void open_variable(Type *type) {
    if (type->kind == TYPE_VARIABLE) type->as.variable.is_open = true;
}

static void open_result(const Entity *entity, Type *type) {
    bool is_coercion = entity->kind == ENTITY_BUILTIN && entity->as.builtin == BUILTIN_UNSAFE_COERCE;
    type = type_without_forall(type);
    for (Type *parameter; type_split_function(type, &parameter, &type);)
        if (is_coercion) open_variable(parameter);
    open_variable(type);
}

static Type *task_key_type(Checker *checker, Entity *entity, Type *type) {
    if (!type->has_forall && !type_is_unlifted(type)) return type_apply(constructor_base(checker, "Key"), type);
    diagnostic_error(checker->compiler, entity->span,
                     type->has_forall ? "the task local `%s` cannot have the polymorphic type `%s`\n"
                                        "it could be set at one type and read at another"
                                      : "the task local `%s` cannot have the unlifted type `%s`",
                     entity->name, type_describe(type));
    return nullptr;
}

TypedVar *value_declare(Checker *checker, Entity *entity) {
    TypeScope outer = entity->module ? checker_enter_top_level(checker, entity->module, entity->span) : checker->scope;
    TypeExpr *signature = resolve_signature(checker->compiler, entity);
    Type *type = signature ? signature_check(checker, signature, entity->name) : nullptr;
    if (type && entity->kind == ENTITY_TASK_LOCAL) type = task_key_type(checker, entity, type);
    if (type && has_open_result(entity)) open_result(entity, type);
    checker->scope = outer;
    TypedVar *variable = build_binder(entity, type ? type : value_broken_type());
    variable->details->has_signature = true;
    variable->details->is_broken = !type;
    return variable;
}

TypedVar *value_variable(Checker *checker, Entity *entity) {
    if (entity->typing) return entity->typing;
    if (entity->kind == ENTITY_FIELD) return build_binder(entity, record_selector_type(checker, entity));
    if (entity->kind == ENTITY_VARIABLE && !resolve_signature(checker->compiler, entity))
        bindings_check_top_level(checker, resolve_binding(checker->compiler, entity));
    return entity->typing ? entity->typing : value_declare(checker, entity);
}

static TypedExpr *use_variable(Checker *checker, Entity *entity, Span span) {
    TypedVar *variable = value_variable(checker, entity);
    if (!variable->type) return record_report_hidden_selector(checker, entity, span);
    TypedExpr *use = build_use(span, variable);
    InferredGroup *group = variable->details->group;
    if (group && group->is_open && group->owner != checker->scope.owner) {
        report_error(checker, span,
                     "the types of `%s` and of this pattern synonym depend on each other\nhint: give `%s` a signature",
                     entity->name, entity->name);
        return value_broken(span);
    }
    if (group && group->is_open) {
        unify_close_hole(variable->type);
        VECTOR_PUSH(group->recursive_uses, use);
    }
    checker->scope.owner->has_mismatch |= variable->details->is_broken;
    return use;
}

static TypedExpr *use_builtin(Checker *checker, Entity *entity, Span span) {
    Type *type = value_variable(checker, entity)->type;
    switch (entity->as.builtin) {
    case BUILTIN_REAL_WORLD: return build_primitive(span, type, (Literal){.kind = LITERAL_VOID});
    case BUILTIN_SEQ: return build_expr(TYPED_SEQ, span, type);
    case BUILTIN_UNSAFE_COERCE: return build_expr(TYPED_COERCE, span, type);
    case BUILTIN_TAG_TO_ENUM:
        VECTOR_PUSH(checker->tag_conversions, build_expr(TYPED_TAG_TO_ENUM, span, type));
        return VECTOR_LAST(checker->tag_conversions);
    }
    INTERNAL_ERROR("corrupt built-in %d", (int)entity->as.builtin);
}

TypedExpr *value_use(Checker *checker, Entity *entity, Span span) {
    switch (entity->kind) {
    case ENTITY_VARIABLE:
    case ENTITY_FIELD:
    case ENTITY_FOREIGN:
    case ENTITY_TASK_LOCAL: return use_variable(checker, entity, span);
    case ENTITY_METHOD: return build_method(span, constructor_method(checker, entity));
    case ENTITY_CONSTRUCTOR: return build_constructor(span, constructor_of_value(checker, entity));
    case ENTITY_PATTERN_SYNONYM: return synonym_use(checker, entity, span);
    case ENTITY_BUILTIN: return use_builtin(checker, entity, span);
    case ENTITY_PRIMOP: {
        TypedExpr *use = build_expr(TYPED_PRIMOP, span, value_variable(checker, entity)->type);
        use->as.primop = entity->as.primop;
        return use;
    }
    case ENTITY_DATA_TYPE:
    case ENTITY_TYPE_SYNONYM:
    case ENTITY_CLASS:
    case ENTITY_PRIMITIVE_TYPE:
    case ENTITY_TYPE_VARIABLE: break;
    }
    INTERNAL_ERROR("`%s` is not a value", entity->name);
}
