/* core/modules/resolve_expr.c: names in expressions, statements and clauses. */
#include "core/modules/resolver.h"

/* Leaves what the statements bind in scope. */
static void resolve_statements(Resolver *resolver, Statements statements) {
    FOR_EACH (statement, statements) {
        if (statement->kind == STATEMENT_LET)
            resolve_block(resolver, statement->block);
        else
            resolve_expr(resolver, statement->expr);
        if (statement->kind == STATEMENT_BIND)
            statement->pattern = resolve_parameter(resolver, scope_open(resolver), statement->pattern);
    }
}

static void resolve_guarded(Resolver *resolver, Guarded guarded) {
    Scope scope = scope_open(resolver);
    resolve_statements(resolver, guarded.guards);
    resolve_expr(resolver, guarded.body);
    scope_close(resolver, scope);
}

void resolve_clauses(Resolver *resolver, Clauses clauses) {
    FOR_EACH (clause, clauses) {
        Scope scope = scope_open(resolver);
        FOR_INDEX (i, clause->patterns)
            clause->patterns.items[i] = resolve_parameter(resolver, scope, clause->patterns.items[i]);
        if (clause->where) resolve_block(resolver, clause->where);
        FOR_EACH (guarded, clause->bodies) resolve_guarded(resolver, guarded);
        scope_close(resolver, scope);
    }
}

/* Some may be null. */
static void resolve_exprs(Resolver *resolver, Exprs exprs) {
    FOR_EACH (expr, exprs)
        if (expr) resolve_expr(resolver, expr);
}

static void check_buildable(Resolver *resolver, const Entity *entity, Span span) {
    if (entity && entity->kind == ENTITY_PATTERN_SYNONYM && !entity->as.pattern_synonym->builder)
        diagnostic_error(resolver->compiler, span,
                         "the pattern synonym `%s` can only be matched, since it is defined with `<-` and no `where`",
                         entity->name);
}

static void *combine_exprs(Resolver *resolver, void *left_operand, LocatedName symbol, void *right_operand) {
    Expr *left = left_operand, *right = right_operand, *function = expr_name(symbol.span, symbol.name);
    Span span = span_join(left ? left->span : symbol.span, right ? right->span : symbol.span);
    check_buildable(resolver, symbol.name.entity, symbol.span);
    if (!left) return MAKE(Expr, EXPR_RIGHT_SECTION, span, .as.section = {function, right});
    return expr_apply(span, function, right ? VECTOR_OF(Exprs, left, right) : VECTOR_OF(Exprs, left));
}

static void *negate_expr(Span minus, void *operand) {
    return MAKE(Expr, EXPR_NEGATE, span_join(minus, ((Expr *)operand)->span), .as.negated = operand);
}

static void resolve_chain(Resolver *resolver, Expr *expr) {
    static const OperatorRules rules = {SPACE_VALUES, combine_exprs, negate_expr};
    Span span = expr->span;
    FOR_EACH (operation, expr->as.operators)
        if (operation.operand) resolve_expr(resolver, operation.operand);
    *expr = *(Expr *)resolve_operators(resolver, expr->as.operators, &rules);
    expr->span = span;
}

/* (a,) is \field -> (a, field) */
static void resolve_tuple(Resolver *resolver, Expr *expr) {
    Exprs fields = expr->as.tuple.fields;
    resolve_exprs(resolver, fields);
    Patterns parameters = {};
    FOR_INDEX (i, fields) {
        if (fields.items[i]) continue;
        Name parameter = entity_name(entity_new_local("field", expr->span));
        VECTOR_PUSH(parameters, pattern_variable(expr->span, parameter));
        fields.items[i] = expr_name(expr->span, parameter);
    }
    if (parameters.count)
        *expr = *expr_lambda(expr->span, parameters, expr_tuple(expr->span, expr->as.tuple.form, fields));
}

static void resolve_do(Resolver *resolver, Statements statements) {
    resolve_statements(resolver, statements);
    if (VECTOR_LAST(statements)->kind != STATEMENT_EXPR)
        diagnostic_error(resolver->compiler, VECTOR_LAST(statements)->span,
                         "the last statement of a `do` block must be an expression");
}

/* (x, (y, ())) <- [(x, (y, ())) | statements], for the variables that they bind */
static Statement *resolve_branch(Resolver *resolver, Span span, Statements statements) {
    Scope scope = scope_open(resolver);
    resolve_statements(resolver, statements);
    Name unit = entity_name(base_tuple_constructor(resolver->compiler, 0));
    Expr *element = expr_name(span, unit);
    Pattern *pattern = pattern_wildcard(span);
    for (uint32_t i = scope; i < resolver->locals.count; i++) {
        const Local *local = resolver->locals.items[i];
        if (scope_find_local(resolver, SPACE_VALUES, (Name){.text = local->name}) != local->entity) continue;
        element = expr_tuple(span, TUPLE_BOXED, VECTOR_OF(Exprs, expr_name(span, entity_name(local->entity)), element));
        pattern = pattern_tuple(span, TUPLE_BOXED,
                                VECTOR_OF(Patterns, pattern_variable(span, (Name){.text = local->name}), pattern));
    }
    scope_close(resolver, scope);
    return statement_bind(span, pattern, expr_comprehension(span, element, statements));
}

/* [e | p <- xs | q <- ys] is [e | (p, q) <- zip xs ys] */
static void zip_branches(Resolver *resolver, Expr *expr) {
    Span span = expr->span;
    Statement *all = resolve_branch(resolver, span, expr->as.comprehension.statements);
    FOR_EACH (statements, expr->as.comprehension.parallel) {
        Statement *next = resolve_branch(resolver, span, statements);
        all->pattern = pattern_tuple(span, TUPLE_BOXED, VECTOR_OF(Patterns, all->pattern, next->pattern));
        all->expr = resolver_call_base(resolver, span, "zip", VECTOR_OF(Exprs, all->expr, next->expr));
    }
    resolve_pattern(resolver, scope_open(resolver), all->pattern);
    expr->as.comprehension.statements = VECTOR_OF(Statements, all);
}

void resolve_expr(Resolver *resolver, Expr *expr) {
    Scope scope = scope_open(resolver);
    switch (expr->kind) {
    case EXPR_NAME:
        check_buildable(resolver, resolve_name(resolver, SPACE_VALUES, &expr->as.name, expr->span), expr->span);
        break;
    case EXPR_CONSTANT:
        if (resolver_overloads(resolver, expr->as.constant))
            *expr = *resolver_call_base(resolver, expr->span, "fromString",
                                        VECTOR_OF(Exprs, expr_constant(expr->span, expr->as.constant)));
        break;
    case EXPR_RIGHT_SECTION: break; /* the parser makes EXPR_OPERATORS for a section */
    case EXPR_APPLY:
        resolve_expr(resolver, expr->as.apply.function);
        resolve_exprs(resolver, expr->as.apply.arguments);
        break;
    case EXPR_TYPE_ARGUMENT:
        resolver->allows_wildcards = true;
        resolve_type(resolver, expr->as.type_argument);
        resolver->allows_wildcards = false;
        break;
    case EXPR_NEGATE: resolve_expr(resolver, expr->as.negated); break;
    case EXPR_LAMBDA: resolve_clauses(resolver, expr->as.lambda); break;
    case EXPR_LET:
        resolve_block(resolver, expr->as.let.block);
        resolve_expr(resolver, expr->as.let.body);
        break;
    case EXPR_IF:
        resolve_expr(resolver, expr->as.conditional.condition);
        resolve_expr(resolver, expr->as.conditional.consequent);
        resolve_expr(resolver, expr->as.conditional.alternative);
        break;
    case EXPR_MULTI_IF:
        FOR_EACH (guarded, expr->as.multi_if) resolve_guarded(resolver, guarded);
        break;
    case EXPR_CASE:
        resolve_expr(resolver, expr->as.match.scrutinee);
        resolve_clauses(resolver, expr->as.match.clauses);
        break;
    case EXPR_DO: resolve_do(resolver, expr->as.statements); break;
    case EXPR_TUPLE: resolve_tuple(resolver, expr); break;
    case EXPR_LIST: resolve_exprs(resolver, expr->as.list); break;
    case EXPR_RANGE:
        resolve_exprs(resolver, VECTOR_OF(Exprs, expr->as.range.from, expr->as.range.then, expr->as.range.to));
        break;
    case EXPR_COMPREHENSION:
        if (expr->as.comprehension.parallel.count)
            zip_branches(resolver, expr);
        else
            resolve_statements(resolver, expr->as.comprehension.statements);
        resolve_expr(resolver, expr->as.comprehension.element);
        break;
    case EXPR_RECORD:
        resolve_construction(resolver, expr->as.record, expr->span);
        check_buildable(resolver, expr->as.record->constructor.entity, expr->span);
        break;
    case EXPR_UPDATE:
        resolve_update(resolver, expr->as.update, expr->span);
        FOR_EACH (constructor, expr->as.update->constructors) check_buildable(resolver, constructor, expr->span);
        break;
    case EXPR_TYPED:
        expr->as.typed.type = resolve_closed_type(resolver, expr->as.typed.type, false);
        scope_add_signature(resolver, expr->as.typed.type);
        resolve_expr(resolver, expr->as.typed.expr);
        break;
    case EXPR_OPERATORS: resolve_chain(resolver, expr); break;
    }
    scope_close(resolver, scope);
}
