/* core/optimise/simplify/fuse.c: short-cut fusion, after Gill, Launchbury and Peyton Jones (1993).
 *     listFoldr c n (build g)       ==>  g c n
 *     listFoldr c n (augment g ys)  ==>  g c (listFoldr c n ys)
 * `listFoldr` is strict in its list, so it is a context like a case, and reaches into lets and branches.
 *
 * Note [Twins]
 * A list function `f` of Whnf.Base may have a twin, `fFused`, that says the same with `build` and `listFoldr`. A call
 * becomes the twin's body only where it then meets a producer or a consumer. Elsewhere it stays the plain function,
 * which is smaller, and is all that -O0 sees. */
#include "core/optimise/simplify/simplifier.h"

/* How far to look for a producer, and how many written elements to unroll. */
enum { PEEK_STEPS = 24, MOST_ELEMENTS = 4 };

static const Magic *magic_of(const Simplifier *simplifier) { return &simplifier->round->optimiser->magic; }

static bool is_builder(const Simplifier *simplifier, const CoreVar *function) {
    return function == magic_of(simplifier)->build || function == magic_of(simplifier)->augment;
}

static bool is_fusing(const Simplifier *simplifier) {
    return phase_of(simplifier) <= PHASE_FUSION && has_feature(simplifier, FEATURE_FUSE);
}

bool fuse_holds_back(const Simplifier *simplifier, CoreVar *function) {
    return is_fusing(simplifier) &&
           (is_builder(simplifier, function) || function == magic_of(simplifier)->foldr || facts_of(function)->twin);
}

static Unfolding *twin_unfolding(const Simplifier *simplifier, CoreVar *function) {
    CoreVar *twin = facts_of(function)->twin;
    if (!twin) return nullptr;
    global_simplify(twin);
    return uses_of(twin)->is_loop_breaker ? nullptr : unfolding_of(simplifier, twin);
}

static bool ends_in_producer(Simplifier *simplifier, CoreExpr *expr, uint32_t *steps) {
    if (!*steps) return false;
    --*steps;
    if (expr->kind == CORE_CONSTRUCT && expr->as.construct.fields.count == 2) /* [x], as from `guard` or `return` */
        return expr->as.construct.fields.items[1]->kind == CORE_CONSTRUCT;
    if (expr->kind == CORE_LET || expr->kind == CORE_JOIN)
        return ends_in_producer(simplifier, expr->as.let.body, steps);
    if (expr->kind == CORE_CASE)
        FOR_EACH (alternative, expr->as.match.alternatives)
            if (ends_in_producer(simplifier, alternative.body, steps)) return true;
    CoreVar *callee = expr->kind == CORE_APPLY && tree_callee(expr)
                          ? tree_variable(scope_follow(simplifier, expr->as.apply.function))
                          : nullptr;
    if (!callee || is_builder(simplifier, callee)) return callee != nullptr;
    const Unfolding *unfolding = twin_unfolding(simplifier, callee);
    return unfolding && unfolding->returns_build;
}

bool fuse_is_producer(Simplifier *simplifier, CoreExpr *atom) {
    CoreExpr *value = scope_suspension(scope_follow(simplifier, atom));
    uint32_t steps = PEEK_STEPS;
    return is_fusing(simplifier) && value && ends_in_producer(simplifier, value, &steps);
}

static CoreExpr *suspend_fold(const Simplifier *simplifier, Span span, CoreExpr *cons, CoreExpr *nil, CoreExpr *list) {
    CoreExpr *foldr = core_variable(span, magic_of(simplifier)->foldr);
    return simplify_suspend(symbol_intern("rest"), core_apply(span, foldr, VECTOR_OF(CoreExprs, cons, nil, list)));
}

static bool fuse_builder(Simplifier *simplifier, CoreVar *builder, const Context *apply) {
    CoreExprs arguments = apply->arguments;
    const Context *fold = apply->next;
    if (arguments.count != (builder == magic_of(simplifier)->build ? 1 : 2)) return false;
    call_mark_one_shot(simplifier, arguments.items[0], 2);
    if (!fold || fold->kind != CONTEXT_FOLD) return false;
    CoreExpr *cons = fold->arguments.items[0], *nil = fold->arguments.items[1];
    if (arguments.count == 2) {
        cons = simplify_operand(simplifier, cons);
        nil = suspend_fold(simplifier, apply->span, cons, nil, arguments.items[1]);
    }
    simplifier->has_changed = true;
    simplify(simplifier, arguments.items[0], context_apply(apply->span, VECTOR_OF(CoreExprs, cons, nil), fold->next));
    return true;
}

static bool fuse_foldr(Simplifier *simplifier, const Context *apply) {
    CoreExprs arguments = apply->arguments;
    if (arguments.count < 3) return false;
    const Context *next = context_apply(apply->span, VECTOR_SLICE(arguments, 3, arguments.count), apply->next);
    CoreExpr *list = scope_follow(simplifier, arguments.items[2]), *suspended = scope_suspension(list);
    if (suspended) known_of(list->as.variable)->suspended = nullptr; /* not yet a change: it may be bound again */
    simplify(simplifier, suspended ? suspended : list,
             MAKE(Context, CONTEXT_FOLD, apply->span, .arguments = VECTOR_SLICE(arguments, 0, 2), .next = next));
    return true;
}

static const CoreLambda *known_function(Simplifier *simplifier, CoreExpr *atom) {
    atom = scope_resolve(simplifier, atom);
    const CoreExpr *value = scope_suspension(atom) ? scope_suspension(atom) : scope_definition(atom);
    return value && value->kind == CORE_LAMBDA ? &value->as.lambda : nullptr;
}

static bool is_cons(Simplifier *simplifier, CoreExpr *function) {
    const CoreLambda *lambda = known_function(simplifier, function);
    if (!lambda || lambda->parameters.count != 2 || lambda->body->kind != CORE_CONSTRUCT) return false;
    CoreConstruct cell = lambda->body->as.construct;
    return cell.constructor == magic_of(simplifier)->cons &&
           tree_variable(cell.fields.items[0]) == lambda->parameters.items[0] &&
           tree_variable(cell.fields.items[1]) == lambda->parameters.items[1];
}

/* listFoldr (:) ys xs  ==>  xs ++ ys, once it is clear that it will not fuse */
static bool restore_append(Simplifier *simplifier, const Context *apply) {
    if (apply->arguments.count != 3 || !is_cons(simplifier, apply->arguments.items[0])) return false;
    CoreExpr *back = apply->arguments.items[1], *front = apply->arguments.items[2];
    CoreExpr *append = core_variable(apply->span, magic_of(simplifier)->append);
    bool is_copy = scope_follow(simplifier, back)->kind == CORE_CONSTRUCT;
    simplifier->has_changed = true;
    simplify(simplifier, is_copy ? front : core_apply(apply->span, append, VECTOR_OF(CoreExprs, front, back)),
             apply->next);
    return true;
}

/* See Note [Twins]. */
static bool fuse_twin(Simplifier *simplifier, CoreVar *function, const Context *apply) {
    Unfolding *twin = twin_unfolding(simplifier, function);
    if (!twin || apply->arguments.count < twin->lambda->as.lambda.parameters.count) return false;
    bool meets = twin->returns_build && apply->next && apply->next->kind == CONTEXT_FOLD;
    FOR_INDEX (i, twin->lambda->as.lambda.parameters) {
        CoreExpr *argument = apply->arguments.items[i];
        meets |= twin->parameters[i].is_folded && fuse_is_producer(simplifier, argument);
        /* One like `concatMap` also folds what its function returns. */
        meets |= twin->folds > 1 && twin->parameters[i].is_called && known_function(simplifier, argument);
    }
    if (!meets || !scope_spend(simplifier, twin->size)) return false;
    simplify_beta(simplifier, unfolding_instantiate(twin, apply->span), apply->arguments, apply->next);
    return true;
}

bool fuse_call(Simplifier *simplifier, CoreVar *function, const Context *apply) {
    if (!fuse_holds_back(simplifier, function))
        return function == magic_of(simplifier)->foldr && phase_of(simplifier) == PHASE_LISTS &&
               restore_append(simplifier, apply);
    if (is_builder(simplifier, function)) return fuse_builder(simplifier, function, apply);
    return function == magic_of(simplifier)->foldr ? fuse_foldr(simplifier, apply)
                                                   : fuse_twin(simplifier, function, apply);
}

static bool is_short_list(Simplifier *simplifier, CoreExpr *list) {
    for (uint32_t i = 0; i < MOST_ELEMENTS && list->as.construct.fields.count == 2; i++) {
        CoreExpr *tail = scope_follow(simplifier, list->as.construct.fields.items[1]);
        if (fuse_is_producer(simplifier, tail)) return true;
        list = tail->kind == CORE_VARIABLE ? scope_suspension(tail) : tail;
        if (!list || list->kind != CORE_CONSTRUCT) return false;
    }
    return !list->as.construct.fields.count;
}

/* listFoldr c n []  ==>  n        listFoldr c n (x : xs)  ==>  c x (listFoldr c n xs) */
bool fuse_constructor(Simplifier *simplifier, CoreExpr *list, const Context *fold) {
    if (list->kind != CORE_CONSTRUCT || !is_short_list(simplifier, list)) return false;
    CoreExpr *cons = fold->arguments.items[0], *nil = fold->arguments.items[1];
    CoreExprs fields = list->as.construct.fields;
    simplifier->has_changed = true;
    if (!fields.count) {
        simplify(simplifier, nil, fold->next);
        return true;
    }
    if (scope_follow(simplifier, fields.items[1])->kind == CORE_VARIABLE) {
        cons = simplify_operand(simplifier, cons);
        nil = suspend_fold(simplifier, fold->span, cons, nil, fields.items[1]);
    }
    simplify(simplifier, cons, context_apply(fold->span, VECTOR_OF(CoreExprs, fields.items[0], nil), fold->next));
    return true;
}
