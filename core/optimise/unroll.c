/* core/optimise/unroll.c: a lazy producer runs a bounded distance ahead of its consumer, for as long as that is cheap.
 *     append xs ys = case xs of { [] -> ys; x : r -> let t = append r ys in x : t }
 * gets an eager form, which attempts its body (core/optimise/attempt.h) and returns a thunk where that fails:
 *     append' n xs ys | n > 0, isEvaluated# xs = case xs of
 *                           []    -> (# ys #)
 *                           x : r -> case append' (n - 1) r ys of (# t #) -> (# x : t #)
 *                     | otherwise = (# append xs ys #)
 * The original calls that instead of building `t`. So one thunk stands for a run of cells, not for each. */
#include "core/optimise/attempt.h"
#include "core/optimise/optimiser.h"

enum { FUEL = 16, LARGEST_PRODUCER = 160 };

typedef struct {
    Attempt attempt;
    uint32_t unrolled, most_unrolled; /* thunks on the current path, and on any */
} Unroller;

/* Only the thunks that the function itself builds, and not those within them. */
static void unroll_thunks(Unroller *unroller, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_CASE) {
        FOR_INDEX (i, expr->as.match.alternatives) unroll_thunks(unroller, &expr->as.match.alternatives.items[i].body);
    } else if (expr->kind == CORE_JOIN) {
        FOR_EACH (point, expr->as.let.bindings) unroll_thunks(unroller, &point.value->as.lambda.body);
        unroll_thunks(unroller, &expr->as.let.body);
    } else if (expr->kind == CORE_LET) {
        bool is_unrolled = attempt_thunk(unroller->attempt, slot, true);
        unroller->unrolled += is_unrolled;
        if (unroller->unrolled > unroller->most_unrolled) unroller->most_unrolled = unroller->unrolled;
        unroll_thunks(unroller,
                      is_unrolled ? &(*slot)->as.let.bindings.items[0].value->as.lambda.body : &expr->as.let.body);
        unroller->unrolled -= is_unrolled;
    }
}

static CoreBinding *declare_eager_form(CoreBinding function) {
    CoreVars parameters =
        VECTOR_OF(CoreVars, core_new_variable(symbol_intern("fuel"), &rep_word, function.value->span));
    FOR_EACH (parameter, function.value->as.lambda.parameters) VECTOR_PUSH(parameters, core_clone_variable(parameter));
    return MAKE(CoreBinding, core_clone_variable(function.binder), core_lambda(function.value->span, parameters, NULL));
}

/* False if the eager form could never go on to a second step. */
static bool define_eager_form(const Map *eager_forms, CoreBinding function) {
    CoreLambda *eager = &((CoreBinding *)map_get(eager_forms, function.binder))->value->as.lambda;
    CoreVar *fuel = eager->parameters.items[0];
    CoreVar *less = core_clone_variable(fuel);
    CoreExprs arguments = tree_atoms(VECTOR_SLICE(eager->parameters, 1, eager->parameters.count));
    Span span = function.value->span;

    Attempt attempt = {.wait = attempt_new_point("wait", span),
                       .may_build_closures = true,
                       .eager_forms = eager_forms,
                       .fuel = tree_atom(less)};
    CoreLambda original = function.value->as.lambda;
    CoreExpr *early = attempt_early(&attempt, tree_copy_substituting(original.body, original.parameters, arguments));
    if (!early) return false;
    Unroller unroller = {.attempt = {.may_build_closures = true, .eager_forms = eager_forms, .fuel = tree_atom(less)}};
    unroll_thunks(&unroller, &early);
    /* Running ahead in a tree wastes too much, since most of a lazy tree is often never visited. */
    if (unroller.most_unrolled != 1) return false;

    CoreExprs operands = VECTOR_OF(CoreExprs, tree_atom(fuel), core_word(span, 1));
    early = core_evaluate(span, core_primop(span, primop_get(PRIMOP_INT_SUBTRACT), operands), less, early);
    eager->body = attempt_or_wait(&attempt, attempt_if(&attempt, tree_atom(fuel), early),
                                  tree_derive_variable(function.binder, &rep_lazy),
                                  core_apply(span, tree_atom(function.binder), VECTOR_COPY(arguments)));
    return true;
}

static void unroll_function(CoreLet *group, uint32_t index) {
    CoreBinding function = group->bindings.items[index];
    if (function.value->kind != CORE_LAMBDA || tree_is_pinned(function.binder) || function.binder->is_dictionary ||
        tree_size(function.value, LARGEST_PRODUCER) >= LARGEST_PRODUCER)
        return;
    FOR_EACH (parameter, function.value->as.lambda.parameters)
        if (parameter->rep == &rep_void) return;
    Map eager_forms = {0};
    CoreBinding *eager = declare_eager_form(function);
    map_put(&eager_forms, function.binder, eager);
    if (!define_eager_form(&eager_forms, function)) return;
    Unroller unroller = {.attempt = {.may_build_closures = true,
                                     .eager_forms = &eager_forms,
                                     .fuel = core_word(function.value->span, FUEL)}};
    unroll_thunks(&unroller, &function.value->as.lambda.body);
    VECTOR_PUSH(group->bindings, *eager);
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, visit, context);
    if (expr->kind != CORE_LET || !expr->as.let.is_recursive) return;
    for (uint32_t i = 0, count = expr->as.let.bindings.count; i < count; i++) unroll_function(&expr->as.let, i);
}

CoreExpr *unroll_producers(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
