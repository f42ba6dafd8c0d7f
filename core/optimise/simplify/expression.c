/* core/optimise/simplify/expression.c: takes an expression apart, and puts it back together with its context. */
#include "core/optimise/simplify/simplifier.h"

static bool is_kind(const Context *context, ContextKind kind) { return context && context->kind == kind; }

const Context *context_apply(Span span, CoreExprs arguments, const Context *next) {
    if (!arguments.count) return next;
    if (!is_kind(next, CONTEXT_APPLY)) return MAKE(Context, CONTEXT_APPLY, span, .arguments = arguments, .next = next);
    return context_apply(span, tree_concatenate(arguments, next->arguments), next->next);
}

static void rebuild_apply(Simplifier *simplifier, CoreExpr *function, const Context *apply) {
    CoreExprs arguments = simplify_operands(simplifier, apply->arguments);
    CoreExpr *call = core_apply(apply->span, function, arguments), *known = select_find_available(simplifier, call);
    simplifier->has_changed |= known != nullptr;
    if (known)
        simplify(simplifier, known, apply->next);
    else
        simplify_rebuild(simplifier, call, apply->next);
}

static void rebuild_fold(Simplifier *simplifier, CoreExpr *list, const Context *fold) {
    if (!core_is_atom(list)) {
        CoreVar *binder = core_new_variable(symbol_intern("list"), &rep_lazy, list->span);
        CoreExpr *let = core_let(list->span, binder, list, nullptr);
        block_extend(simplifier, let, &let->as.let.body, 0);
        list = tree_atom(binder);
    }
    CoreExprs arguments = tree_concatenate(fold->arguments, VECTOR_OF(CoreExprs, list));
    CoreExpr *foldr = core_variable(fold->span, simplifier->round->optimiser->magic.foldr);
    rebuild_apply(simplifier, foldr, context_apply(fold->span, arguments, fold->next));
}

void simplify_rebuild(Simplifier *simplifier, CoreExpr *expr, const Context *context) {
    if (!context || tree_diverges(expr)) {
        /* A bare variable would claim to be a lifted result, which the context's need not be. */
        block_finish(simplifier, context && expr->kind == CORE_VARIABLE ? tree_never_returns(expr) : expr);
        return;
    }
    switch (context->kind) {
    case CONTEXT_APPLY: rebuild_apply(simplifier, expr, context); break;
    case CONTEXT_SELECT: select_on(simplifier, expr, context); break;
    case CONTEXT_FOLD: rebuild_fold(simplifier, expr, context); break;
    }
}

void simplify_beta(Simplifier *simplifier, CoreExpr *lambda, CoreExprs arguments, const Context *context) {
    CoreVars parameters = lambda->as.lambda.parameters;
    uint32_t bound = arguments.count < parameters.count ? arguments.count : parameters.count;
    CoreExpr *body = lambda->as.lambda.body;
    if (bound < parameters.count) {
        arguments = simplify_operands(simplifier, arguments); /* what remains may be called many times */
        body = core_lambda(lambda->span, VECTOR_SLICE(parameters, bound, parameters.count), body);
    }
    for (uint32_t i = 0; i < bound; i++) simplify_substitute(simplifier, parameters.items[i], arguments.items[i]);
    simplifier->has_changed = true;
    simplify(simplifier, body, context_apply(lambda->span, VECTOR_SLICE(arguments, bound, arguments.count), context));
}

static CoreExpr *simplify_lambda(Simplifier *simplifier, CoreExpr *expr) {
    CoreVars parameters = expr->as.lambda.parameters;
    CoreExpr *body = simplify_in_block(simplifier, expr->as.lambda.body, nullptr);
    if (body->kind != CORE_LAMBDA || tree_has_evaluated_parameter(expr->as.lambda))
        return core_lambda(expr->span, parameters, body);
    parameters.items[0]->is_one_shot &= body->as.lambda.parameters.items[0]->is_one_shot;
    parameters = VECTOR_COPY(parameters);
    VECTOR_APPEND(parameters, body->as.lambda.parameters);
    return core_lambda(expr->span, parameters, body->as.lambda.body);
}

static void simplify_variable(Simplifier *simplifier, CoreExpr *atom, const Context *context) {
    atom = scope_follow(simplifier, atom);
    CoreExpr *suspended = scope_suspension(atom);
    if (suspended) {
        known_of(atom->as.variable)->suspended = nullptr;
        simplifier->has_changed = true;
        simplify(simplifier, suspended, context);
    } else if (atom->kind == CORE_VARIABLE && is_kind(context, CONTEXT_APPLY)) {
        call_variable(simplifier, atom, context);
    } else if ((atom = scope_resolve(simplifier, atom))->kind == CORE_VARIABLE) {
        simplify_rebuild(simplifier, atom, context);
    } else {
        simplify(simplifier, atom, context);
    }
}

static CoreExpr *with_simplified_operands(Simplifier *simplifier, CoreExpr *expr) {
    if (core_is_atom(expr)) return expr;
    CoreExpr *copy = memory_copy(expr, sizeof *expr);
    *tree_operands(copy) = simplify_operands(simplifier, *tree_operands(expr));
    return copy;
}

static void simplify_primop(Simplifier *simplifier, CoreExpr *expr, const Context *context) {
    if (expr->as.primop.primop->id == PRIMOP_CATCH)
        call_mark_one_shot(simplifier, expr->as.primop.arguments.items[0], 1);
    expr = with_simplified_operands(simplifier, expr);
    CoreExpr *simpler = fold_primop(expr);
    if (!simpler) simpler = select_find_available(simplifier, expr);
    simplifier->has_changed |= simpler != nullptr;
    if (simpler)
        simplify(simplifier, simpler, context);
    else
        simplify_rebuild(simplifier, expr, context);
}

static CoreExpr *build_or_reuse(Simplifier *simplifier, CoreExpr *data) {
    data = with_simplified_operands(simplifier, data);
    CoreExpr *existing = data->kind == CORE_CONSTRUCT ? select_find_available(simplifier, data) : nullptr;
    return existing ? existing : data;
}

static void simplify_data(Simplifier *simplifier, CoreExpr *expr, const Context *context) {
    if (is_kind(context, CONTEXT_SELECT))
        select_on_value(simplifier, expr, context);
    else if (!is_kind(context, CONTEXT_FOLD) || !fuse_constructor(simplifier, expr, context))
        simplify_rebuild(simplifier, build_or_reuse(simplifier, expr), context);
}

void simplify(Simplifier *simplifier, CoreExpr *expr, const Context *context) {
    switch (expr->kind) {
    case CORE_VARIABLE: simplify_variable(simplifier, expr, context); return;
    case CORE_LITERAL: simplify_rebuild(simplifier, expr, context); return;
    case CORE_CONSTRUCT:
    case CORE_TUPLE: simplify_data(simplifier, expr, context); return;
    case CORE_PRIMOP: simplify_primop(simplifier, expr, context); return;
    case CORE_APPLY:
        simplify(simplifier, expr->as.apply.function, context_apply(expr->span, expr->as.apply.arguments, context));
        return;
    case CORE_LAMBDA:
        if (is_kind(context, CONTEXT_APPLY))
            simplify_beta(simplifier, expr, context->arguments, context->next);
        else if (is_kind(context, CONTEXT_SELECT))
            select_on_value(simplifier, expr, context);
        else
            simplify_rebuild(simplifier, simplify_lambda(simplifier, expr), context);
        return;
    case CORE_LET: simplify_let(simplifier, expr, context); return;
    case CORE_JOIN: simplify_join(simplifier, expr, context); return;
    case CORE_JUMP: call_jump(simplifier, expr, context); return;
    case CORE_CASE:
        simplify(simplifier, expr->as.match.scrutinee,
                 MAKE(Context, CONTEXT_SELECT, expr->span, .match = expr, .next = context));
        return;
    }
}

CoreExpr *simplify_in_block(Simplifier *simplifier, CoreExpr *expr, const Context *context) {
    Block block, *outer = simplifier->block;
    block_open(simplifier, &block);
    simplify(simplifier, expr, context);
    simplifier->block = outer;
    return block_close(simplifier, &block);
}
