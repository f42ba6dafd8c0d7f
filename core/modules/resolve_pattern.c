/* core/modules/resolve_pattern.c: names in patterns. */
#include "core/modules/resolver.h"

#include "core/syntax/literal.h"

static bool is_successor(const Pattern *pattern) {
    return !name_is_constructor(pattern->as.operators.items[0].symbol.name.text);
}

/* The patterns directly inside one, from left to right. */
static Patterns subpatterns(const Pattern *pattern) {
    Patterns patterns = {};
    switch (pattern->kind) {
    case PATTERN_WILDCARD:
    case PATTERN_VARIABLE:
    case PATTERN_CONSTANT: break;
    case PATTERN_CONSTRUCTOR: return pattern->as.constructor.fields;
    case PATTERN_TUPLE: return pattern->as.tuple.fields;
    case PATTERN_LIST: return pattern->as.list;
    case PATTERN_AS: return VECTOR_OF(Patterns, pattern->as.alias.pattern);
    case PATTERN_LAZY:
    case PATTERN_BANG: return VECTOR_OF(Patterns, pattern->as.inner);
    case PATTERN_VIEW: return VECTOR_OF(Patterns, pattern->as.view.pattern);
    case PATTERN_TYPED: return VECTOR_OF(Patterns, pattern->as.typed.pattern);
    case PATTERN_RECORD:
        FOR_EACH (field, pattern->as.record->fields) VECTOR_PUSH(patterns, field.pattern);
        break;
    case PATTERN_OPERATORS:
        FOR_EACH (operation, pattern->as.operators) VECTOR_PUSH(patterns, operation.operand);
        break;
    }
    return patterns;
}

static Name *own_variable(Pattern *pattern) {
    if (pattern->kind == PATTERN_VARIABLE) return &pattern->as.variable;
    return pattern->kind == PATTERN_AS ? &pattern->as.alias.variable : nullptr;
}

static void add_binders(Resolver *resolver, Pattern *pattern, PatternBinders *binders) {
    if (own_variable(pattern)) VECTOR_PUSH(*binders, (PatternBinder){own_variable(pattern), pattern->span});
    if (pattern->kind == PATTERN_RECORD) resolve_record_labels(resolver, pattern->as.record, pattern->span);
    Patterns inner = subpatterns(pattern);
    FOR_EACH (each, inner) add_binders(resolver, each, binders);
}

PatternBinders pattern_binders(Resolver *resolver, Pattern *pattern) {
    PatternBinders binders = {};
    add_binders(resolver, pattern, &binders);
    return binders;
}

static void check_arity(Resolver *resolver, const Pattern *pattern) {
    const Entity *constructor = pattern->as.constructor.name.entity;
    uint32_t given = pattern->as.constructor.fields.count, arity = constructor ? entity_arity(constructor) : given;
    if (arity != given)
        diagnostic_error(resolver->compiler, pattern->span, "the %s `%s` takes %u field%s, but this pattern has %u%s",
                         entity_kind_describe(constructor), constructor->name, arity, arity == 1 ? "" : "s", given,
                         given ? "" : "\nas an argument, a constructor with its fields needs parentheses");
}

static void *combine_patterns(Resolver *resolver, void *left, LocatedName symbol, void *right) {
    Patterns fields = VECTOR_OF(Patterns, left, right);
    Pattern *pattern =
        pattern_constructor(span_join(fields.items[0]->span, fields.items[1]->span), symbol.name, fields);
    check_arity(resolver, pattern);
    return pattern;
}

Expr *resolver_call_base(Resolver *resolver, Span span, const char *name, Exprs arguments) {
    return entity_call(span, base_value(resolver->compiler, name), arguments);
}

/* n + k is ((\x -> if x >= k then Just (x - k) else Nothing) -> Just n) */
static Pattern *expand_successor(Resolver *resolver, const Pattern *pattern) {
    Span span = pattern->span;
    Patterns parts = subpatterns(pattern);
    Name x = entity_name(entity_new_local("x", span));
    Constant step = parts.items[1]->as.constant;
    Expr *test =
        resolver_call_base(resolver, span, ">=", VECTOR_OF(Exprs, expr_name(span, x), expr_constant(span, step)));
    Expr *rest =
        resolver_call_base(resolver, span, "-", VECTOR_OF(Exprs, expr_name(span, x), expr_constant(span, step)));
    Expr *body = expr_if(span, test, resolver_call_base(resolver, span, "Just", VECTOR_OF(Exprs, rest)),
                         resolver_call_base(resolver, span, "Nothing", (Exprs){}));
    Expr *view = expr_lambda(span, VECTOR_OF(Patterns, pattern_variable(span, x)), body);
    Pattern *result =
        pattern_constructor(span, entity_name(base_value(resolver->compiler, "Just")), VECTOR_SLICE(parts, 0, 1));
    return MAKE(Pattern, PATTERN_VIEW, span, .as.view = {view, result});
}

bool resolver_overloads(const Resolver *resolver, Constant constant) {
    return constant.kind == CONSTANT_STRING && resolver_allows(resolver, EXTENSION_OVERLOADED_STRINGS);
}

/* "a" is ((== fromString "a") -> True) */
static Pattern *expand_string(Resolver *resolver, const Pattern *pattern) {
    Span span = pattern->span;
    Expr *string =
        resolver_call_base(resolver, span, "fromString", VECTOR_OF(Exprs, expr_constant(span, pattern->as.constant)));
    Expr *test = MAKE(Expr, EXPR_RIGHT_SECTION, span,
                      .as.section = {resolver_call_base(resolver, span, "==", (Exprs){}), string});
    Pattern *holds = pattern_constructor(span, entity_name(base_value(resolver->compiler, "True")), (Patterns){});
    return MAKE(Pattern, PATTERN_VIEW, span, .as.view = {test, holds});
}

/* What a pattern itself mentions or binds, before the patterns inside it. */
static void resolve_own_names(Resolver *resolver, Scope scope, Pattern *pattern) {
    Name *variable = own_variable(pattern);
    if (variable && !variable->entity) scope_bind(resolver, scope, ENTITY_VARIABLE, variable, pattern->span);
    if (pattern->kind == PATTERN_CONSTRUCTOR) {
        resolve_top_name(resolver, SPACE_VALUES, &pattern->as.constructor.name, pattern->span);
        check_arity(resolver, pattern);
    } else if (pattern->kind == PATTERN_RECORD) {
        resolve_record_labels(resolver, pattern->as.record, pattern->span);
    } else if (pattern->kind == PATTERN_VIEW) {
        resolve_expr(resolver, pattern->as.view.function);
    } else if (pattern->kind == PATTERN_TYPED) {
        pattern->as.typed.binders = resolve_open_type(resolver, pattern->as.typed.type);
        scope_add_binders(resolver, pattern->as.typed.binders);
    }
}

void resolve_pattern(Resolver *resolver, Scope scope, Pattern *pattern) {
    static const OperatorRules rules = {SPACE_VALUES, combine_patterns, nullptr};
    resolve_own_names(resolver, scope, pattern);
    Patterns inner = subpatterns(pattern);
    FOR_EACH (each, inner) resolve_pattern(resolver, scope, each);
    if (pattern->kind == PATTERN_CONSTANT && resolver_overloads(resolver, pattern->as.constant))
        *pattern = *expand_string(resolver, pattern);
    if (pattern->kind != PATTERN_OPERATORS) return;
    *pattern = is_successor(pattern) ? *expand_successor(resolver, pattern)
                                     : *(Pattern *)resolve_operators(resolver, pattern->as.operators, &rules);
}

Pattern *pattern_make_strict(Pattern *pattern) {
    if (pattern->kind == PATTERN_LAZY) return pattern->as.inner;
    return pattern->kind == PATTERN_BANG ? pattern : pattern_wrap(PATTERN_BANG, pattern->span, pattern);
}

Pattern *resolve_parameter(Resolver *resolver, Scope scope, Pattern *pattern) {
    resolve_pattern(resolver, scope, pattern);
    return resolver_allows(resolver, EXTENSION_STRICT) ? pattern_make_strict(pattern) : pattern;
}

/* Patterns as expressions, for synonyms that are written with `=` */

static Exprs subpatterns_to_exprs(Resolver *resolver, const Pattern *pattern) {
    Exprs exprs = {};
    Patterns inner = subpatterns(pattern);
    FOR_EACH (each, inner) VECTOR_PUSH(exprs, pattern_to_expr(resolver, each));
    return exprs;
}

static Expr *constant_to_expr(Span span, Constant constant) {
    if (constant_is_raw(constant) || !constant_is_number(constant) || *constant.as.number.digits != '-')
        return expr_constant(span, constant);
    return MAKE(Expr, EXPR_NEGATE, span, .as.negated = expr_constant(span, constant_negate(constant)));
}

static Expr *record_to_expr(Resolver *resolver, const Pattern *pattern) {
    const RecordPattern *from = pattern->as.record;
    RecordExpr *record = MAKE(RecordExpr, .constructor = from->constructor, .has_wildcard = from->has_wildcard);
    FOR_EACH (field, from->fields)
        VECTOR_PUSH(
            record->fields,
            (FieldValue){field.label, .value = field.pattern ? pattern_to_expr(resolver, field.pattern) : nullptr});
    return MAKE(Expr, EXPR_RECORD, pattern->span, .as.record = record);
}

Expr *pattern_to_expr(Resolver *resolver, const Pattern *pattern) {
    Span span = pattern->span;
    switch (pattern->kind) {
    case PATTERN_VARIABLE: return expr_name(span, pattern->as.variable);
    case PATTERN_CONSTANT: return constant_to_expr(span, pattern->as.constant);
    case PATTERN_CONSTRUCTOR:
        return expr_apply(span, expr_name(span, pattern->as.constructor.name), subpatterns_to_exprs(resolver, pattern));
    case PATTERN_RECORD: return record_to_expr(resolver, pattern);
    case PATTERN_TUPLE: return expr_tuple(span, pattern->as.tuple.form, subpatterns_to_exprs(resolver, pattern));
    case PATTERN_LIST: return expr_list(span, subpatterns_to_exprs(resolver, pattern));
    case PATTERN_BANG:
    case PATTERN_TYPED: return subpatterns_to_exprs(resolver, pattern).items[0];
    case PATTERN_OPERATORS: {
        if (is_successor(pattern)) break;
        Operations operations = VECTOR_COPY(pattern->as.operators);
        FOR_INDEX (i, operations) operations.items[i].operand = pattern_to_expr(resolver, operations.items[i].operand);
        return MAKE(Expr, EXPR_OPERATORS, span, .as.operators = operations);
    }
    case PATTERN_WILDCARD:
    case PATTERN_AS:
    case PATTERN_LAZY:
    case PATTERN_VIEW: break;
    }
    diagnostic_error(resolver->compiler, span,
                     "this pattern cannot be built, so its synonym needs `<-` rather than `=`");
    return expr_constant(span, constant_integer(0));
}
