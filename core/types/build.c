#include "core/types/build.h"

#include "core/types/constructors.h"

Evidence *evidence_resolve(Evidence *evidence) {
    while (evidence->forward) evidence = evidence->forward;
    return evidence;
}

TypedVar *build_variable(Symbol name, Span span, Type *type) {
    return MAKE(TypedVar, .name = name, .span = span, .type = type, .details = NEW(struct VarDetails));
}

TypedVar *build_binder(Entity *entity, Type *type) {
    TypedVar *variable = build_variable(entity->name, entity->span, type);
    variable->module = entity->module ? entity->module->name : nullptr;
    variable->inlining = entity->inlining;
    variable->convention = entity->convention;
    variable->details->entity = entity;
    entity->typing = variable;
    return variable;
}

TypedExpr *build_expr(TypedKind kind, Span span, Type *type) {
    return MAKE(TypedExpr, .kind = kind, .span = span, .type = type);
}

TypedPattern *build_pattern(TypedPatternKind kind, Span span, Type *type) {
    return MAKE(TypedPattern, .kind = kind, .span = span, .type = type);
}

TypedExpr *build_use(Span span, TypedVar *variable) {
    TypedExpr *expr = build_expr(TYPED_VARIABLE, span, variable->type);
    expr->as.variable = variable;
    return expr;
}

TypedExpr *build_constructor(Span span, DataConstructor *constructor) {
    TypedExpr *expr = build_expr(TYPED_CONSTRUCTOR, span, constructor->type);
    expr->as.constructor = constructor;
    return expr;
}

TypedExpr *build_method(Span span, Method *method) {
    TypedExpr *expr = build_expr(TYPED_METHOD, span, method->type);
    expr->as.method.class = method->class;
    expr->as.method.index = method->index;
    return expr;
}

TypedExpr *build_primitive(Span span, Type *type, Literal literal) {
    TypedExpr *expr = build_expr(TYPED_PRIMITIVE, span, type);
    expr->as.primitive = literal;
    return expr;
}

TypedExpr *build_apply(Span span, Type *type, TypedExpr *function, TypedExprs arguments) {
    TypedExpr *expr = build_expr(TYPED_APPLY, span, type);
    expr->as.apply.function = function;
    expr->as.apply.arguments = arguments;
    return expr;
}

TypedExpr *build_supply(Type *type, TypedExpr *function, Evidences evidence) {
    TypedExpr *expr = build_expr(TYPED_SUPPLY, function->span, type);
    expr->as.supply.function = function;
    expr->as.supply.evidence = evidence;
    return expr;
}

TypedExpr *build_method_call(Span span, Type *type, Method *method, Evidence *evidence, TypedExprs arguments) {
    TypedExpr *selected = build_supply(method->type, build_method(span, method), VECTOR_OF(Evidences, evidence));
    return build_apply(span, type, selected, arguments);
}

TypedExpr *build_abstract(Type *type, TypedVars dictionaries, TypedExpr *body) {
    if (!dictionaries.count && body->type == type) return body;
    TypedExpr *expr = build_expr(TYPED_ABSTRACT, body->span, type);
    expr->as.abstract.dictionaries = dictionaries;
    expr->as.abstract.body = body;
    return expr;
}

TypedExpr *build_function(Span span, Type *type, TypedMatch *match) {
    TypedExpr *expr = build_expr(TYPED_FUNCTION, span, type);
    expr->as.function = match;
    return expr;
}

TypedExpr *build_lambda(Checker *checker, Span span, TypedPattern *parameter, TypedExpr *body) {
    return build_function(span, constructor_function(checker, parameter->type, body->type),
                          build_match("lambda", build_clause(parameter, body)));
}

TypedExpr *build_let(Span span, TypedGroups groups, TypedExpr *body) {
    if (!groups.count) return body;
    TypedExpr *expr = build_expr(TYPED_LET, span, body->type);
    expr->as.let.groups = groups;
    expr->as.let.body = body;
    return expr;
}

TypedPattern *build_variable_pattern(TypedVar *variable) {
    TypedPattern *pattern = build_pattern(TYPED_PATTERN_VARIABLE, variable->span, variable->type);
    pattern->as.variable.variable = variable;
    pattern->as.variable.inner = build_pattern(TYPED_PATTERN_WILDCARD, variable->span, variable->type);
    return pattern;
}

TypedPattern *build_constructor_pattern(Span span, Type *type, DataConstructor *constructor, TypedPatterns fields) {
    TypedPattern *pattern = build_pattern(TYPED_PATTERN_CONSTRUCTOR, span, type);
    pattern->as.constructor = (TypedConstructorPattern){.constructor = constructor, .fields = fields};
    return pattern;
}

TypedClause build_clause(TypedPattern *pattern, TypedExpr *body) {
    TypedClause clause = {.span = pattern->span, .patterns = VECTOR_OF(TypedPatterns, pattern)};
    VECTOR_PUSH(clause.bodies, (TypedGuarded){.body = body});
    return clause;
}

TypedMatch *build_match(const char *what, TypedClause first) {
    TypedMatch *match = MAKE(TypedMatch, .what = what, .parameters = VECTOR_OF(Types, first.patterns.items[0]->type));
    VECTOR_PUSH(match->clauses, first);
    return match;
}

TypedBinding *build_binding(TypedVar *variable, TypedExpr *value) {
    return MAKE(TypedBinding, .span = variable->span, .variable = variable, .value = value);
}
