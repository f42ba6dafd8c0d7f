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

/* More fuel would speed up long streams, at the cost of consumers that take a cell or two. */
enum { FUEL = 40, TUPLE_FUEL = 16, LARGEST_PRODUCER = 160, MOST_OTHER_THUNKS = 4 };

typedef struct {
    Attempt attempt;
    uint32_t unrolled, most_unrolled; /* thunks on the current path, and on any */
    uint32_t built, most_built;       /* the same for those that stay thunks */
} Unroller;

static bool is_thunk_let(const CoreExpr *expr) {
    return expr->kind == CORE_LET && !expr->as.let.is_recursive && !tree_is_value(expr->as.let.bindings.items[0].value);
}

/* Other thunks go before the attempt, so that only constructors follow its call: see stg/passes/spines.h. */
static void build_thunks_first(CoreExpr **attempt) {
    CoreExpr *join = *attempt;
    CoreLambda *done = &join->as.let.bindings.items[0].value->as.lambda;
    while (is_thunk_let(done->body) &&
           !tree_mentions(done->body->as.let.bindings.items[0].value, done->parameters.items[0])) {
        CoreExpr *let = *attempt = done->body;
        facts_of(let->as.let.bindings.items[0].binder)->stays_put = true;
        done->body = let->as.let.body;
        *(attempt = &let->as.let.body) = join;
    }
}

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
        bool is_built = !is_unrolled && is_thunk_let(expr);
        unroller->built += is_built;
        if (unroller->built > unroller->most_built) unroller->most_built = unroller->built;
        unroller->unrolled += is_unrolled;
        if (unroller->unrolled > unroller->most_unrolled) unroller->most_unrolled = unroller->unrolled;
        unroll_thunks(unroller,
                      is_unrolled ? &(*slot)->as.let.bindings.items[0].value->as.lambda.body : &expr->as.let.body);
        unroller->unrolled -= is_unrolled;
        unroller->built -= is_built;
        if (is_unrolled) build_thunks_first(slot);
        if (is_built && unroller->most_unrolled) facts_of(expr->as.let.bindings.items[0].binder)->stays_put = true;
    }
}

typedef struct {
    const Rep *tuple;
    bool is_lifted;
} Results;

static void note_result(void *context, CoreExpr **slot) {
    Results *results = context;
    if ((*slot)->kind == CORE_TUPLE) results->tuple = (*slot)->as.tuple.rep;
    results->is_lifted |= (*slot)->kind == CORE_CONSTRUCT;
}

/* Whether the function returns constructors, or else a tuple of plain values, and takes no State#. */
static bool describe(CoreBinding function, EagerForm *form) {
    CoreLambda *lambda = &function.value->as.lambda;
    Results results = {};
    tree_visit_tails(&lambda->body, note_result, &results);
    FOR_EACH (parameter, lambda->parameters)
        if (parameter->rep == &rep_void) return false;
    if (results.tuple)
        FOR_EACH (field, results.tuple->fields)
            if (field->kind == REP_TUPLE) return false;
    *form = (EagerForm){function.binder, core_clone_variable(function.binder), lambda->parameters.count, results.tuple};
    return results.tuple || results.is_lifted;
}

/* Null if it could never go on to a second step. */
static CoreExpr *define_eager_form(const EagerForm *form, const CoreExpr *function) {
    Span span = function->span;
    CoreLambda original = function->as.lambda;
    CoreVar *fuel = core_new_variable(symbol_intern("fuel"), &rep_word, span), *less = core_clone_variable(fuel);
    CoreVars parameters = VECTOR_OF(CoreVars, fuel);
    FOR_EACH (parameter, original.parameters) VECTOR_PUSH(parameters, core_clone_variable(parameter));
    CoreExprs arguments = tree_atoms(VECTOR_SLICE(parameters, 1, parameters.count));

    Attempt attempt = {.wait = attempt_new_point("wait", span),
                       .tuple = form->tuple,
                       .may_build_closures = true,
                       .callee = form,
                       .fuel = tree_atom(less)};
    CoreExpr *early = attempt_early(&attempt, tree_copy_substituting(original.body, original.parameters, arguments));
    if (!early) return nullptr;
    Unroller unroller = {.attempt = {.may_build_closures = true, .callee = form, .fuel = tree_atom(less)}};
    unroll_thunks(&unroller, &early);
    /* Running ahead in a tree wastes too much, since most of a lazy tree is often never visited. A step that
     * builds many thunks saves too few of them. */
    if (unroller.most_unrolled != 1 || unroller.most_built > MOST_OTHER_THUNKS) return nullptr;

    CoreExprs operands = VECTOR_OF(CoreExprs, tree_atom(fuel), core_word(span, 1));
    early = core_evaluate(span, core_primop(span, primop_get(PRIMOP_INT_SUBTRACT), operands), less, early);
    CoreExpr *late = core_apply(span, tree_atom(form->original), VECTOR_COPY(arguments));
    CoreVar *thunk = tree_derive_variable(form->original, &rep_lazy);
    return core_lambda(span, parameters,
                       attempt_or_wait(&attempt, attempt_if(&attempt, tree_atom(fuel), early), thunk, late));
}

static void unroll_function(CoreLet *group, uint32_t index) {
    CoreBinding function = group->bindings.items[index];
    EagerForm form;
    if (function.value->kind != CORE_LAMBDA || tree_is_pinned(function.binder) || function.binder->is_dictionary ||
        tree_size(function.value, LARGEST_PRODUCER) >= LARGEST_PRODUCER || !describe(function, &form))
        return;
    CoreExpr *eager = define_eager_form(&form, function.value);
    if (!eager) return;
    Unroller unroller = {.attempt = {.may_build_closures = true,
                                     .callee = &form,
                                     .fuel = core_word(eager->span, form.tuple ? TUPLE_FUEL : FUEL)}};
    unroll_thunks(&unroller, &function.value->as.lambda.body);
    VECTOR_PUSH(group->bindings, (CoreBinding){form.eager, eager});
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
