/* core/optimise/speculate.c: tries a cheap thunk before building it, as far as its operands turn out to be evaluated.
 *     let y = case x of I# n -> I# (n +# 1#) in e
 * becomes
 *     join done y = e in
 *     join wait = let y' = case x of .. in jump done y' in
 *     case isEvaluated# x of { 1# -> case x of I# n -> jump done (I# (n +# 1#)); _ -> jump wait }
 * The attempt gives up at anything that could fail or take long, so it cannot be observed. */
#include "core/optimise/optimiser.h"

#include <string.h>

enum { LARGEST_ATTEMPT = 48 };

typedef struct {
    CoreVar *done, *wait;
    uint32_t successes;
} Attempt;

static CoreExpr *attempt(Attempt *state, CoreExpr *expr, bool is_guarded);

static CoreExpr *give_up(const Attempt *state, Span span) { return core_jump(span, state->wait, (CoreExprs){0}); }

static CoreExpr *succeed(Attempt *state, CoreExpr *result) {
    state->successes++;
    if (core_is_atom(result)) return core_jump(result->span, state->done, VECTOR_OF(CoreExprs, result));
    CoreVar *value = core_new_variable(symbol_intern("early"), &rep_lazy, result->span);
    return core_let(result->span, value, result, succeed(state, tree_atom(value)));
}

static CoreExpr *only_if(const Attempt *state, PrimopId test, CoreExpr *operand, CoreExpr *then) {
    Span span = then->span;
    CoreAlternatives alternatives = VECTOR_OF(
        CoreAlternatives, {MATCH_LITERAL, .literal = 0, .body = give_up(state, span)}, {MATCH_DEFAULT, .body = then});
    return core_case(span, core_primop(span, primop_get(test), VECTOR_OF(CoreExprs, operand)),
                     core_new_variable(symbol_intern("ready"), &rep_word, span), alternatives);
}

static bool is_integer_arithmetic(const Primop *primop) {
    /* The library has already refused a zero divisor. */
    return primop->id >= PRIMOP_INTEGER_ADD && primop->id <= PRIMOP_INTEGER_XOR;
}

/* Reading an immutable array is safe once its bounds have been tested. */
static bool is_guarded_read(const Primop *primop, bool is_guarded) {
    return is_guarded && primop->effect == EFFECT_PARTIAL && primop->call == CALL_INLINE &&
           !strncmp(primop->name, "index", 5);
}

static CoreExpr *attempt_case(Attempt *state, CoreExpr *expr, bool is_guarded) {
    CoreExpr *scrutinee = expr->as.match.scrutinee;
    const Primop *primop = scrutinee->kind == CORE_PRIMOP ? scrutinee->as.primop.primop : NULL;
    bool is_cheap = core_is_atom(scrutinee) || tree_is_total_primop(scrutinee) ||
                    (primop && (is_integer_arithmetic(primop) || is_guarded_read(primop, is_guarded)));
    if (!is_cheap) return give_up(state, expr->span);

    uint32_t successes = state->successes;
    CoreAlternatives alternatives = expr->as.match.alternatives;
    FOR_INDEX (i, alternatives)
        alternatives.items[i].body = attempt(state, alternatives.items[i].body, is_guarded || alternatives.count > 1);
    if (state->successes == successes) return give_up(state, expr->span);

    if (primop && is_integer_arithmetic(primop))
        FOR_EACH (operand, scrutinee->as.primop.arguments)
            if (operand->kind == CORE_VARIABLE) expr = only_if(state, PRIMOP_IS_IMMEDIATE, operand, expr);
    if (!primop && core_atom_rep(scrutinee) == &rep_lazy) expr = only_if(state, PRIMOP_IS_EVALUATED, scrutinee, expr);
    return expr;
}

static CoreExpr *attempt_join(Attempt *state, CoreExpr *expr, bool is_guarded) {
    CoreLet *join = &expr->as.let;
    if (join->is_recursive) return give_up(state, expr->span);
    CoreLambda *point = &join->bindings.items[0].value->as.lambda;
    uint32_t successes = state->successes;
    point->body = attempt(state, point->body, is_guarded);
    join->bindings.items[0].binder->note = state->successes > successes ? state : NULL;
    state->successes = successes;
    join->body = attempt(state, join->body, is_guarded);
    return expr;
}

/* Rewrites a copy of the thunk's code. Only constructors are built on the way: a closure would be more code. */
static CoreExpr *attempt(Attempt *state, CoreExpr *expr, bool is_guarded) {
    if (core_is_atom(expr) || expr->kind == CORE_CONSTRUCT) return succeed(state, expr);
    if (expr->kind == CORE_CASE) return attempt_case(state, expr, is_guarded);
    if (expr->kind == CORE_JOIN) return attempt_join(state, expr, is_guarded);
    if (expr->kind == CORE_JUMP && expr->as.jump.target->note) {
        state->successes++;
        return expr;
    }
    if (expr->kind != CORE_LET || expr->as.let.is_recursive ||
        expr->as.let.bindings.items[0].value->kind != CORE_CONSTRUCT)
        return give_up(state, expr->span);
    expr->as.let.body = attempt(state, expr->as.let.body, is_guarded);
    return expr;
}

static CoreExpr *join_point(CoreVar *name, CoreVars parameters, CoreExpr *body, CoreExpr *scope) {
    return core_join(body->span, false, VECTOR_OF(CoreBindings, {name, core_lambda(body->span, parameters, body)}),
                     scope);
}

static void speculate(CoreExpr **slot) {
    CoreLet let = (*slot)->as.let;
    CoreBinding thunk = let.bindings.items[0];
    Span span = thunk.value->span;
    Attempt state = {core_new_variable(symbol_intern("done"), &rep_lazy, span),
                     core_new_variable(symbol_intern("wait"), &rep_lazy, span), 0};
    CoreExpr *early = attempt(&state, tree_copy(thunk.value), false);
    if (!state.successes) return;
    CoreVar *late = core_clone_variable(thunk.binder);
    CoreExpr *wait =
        core_let(span, late, thunk.value, core_jump(span, state.done, VECTOR_OF(CoreExprs, tree_atom(late))));
    *slot = join_point(state.done, VECTOR_OF(CoreVars, thunk.binder), let.body,
                       join_point(state.wait, (CoreVars){0}, wait, early));
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, visit, context);
    if (expr->kind != CORE_LET || expr->as.let.is_recursive) return;
    CoreBinding binding = expr->as.let.bindings.items[0];
    if (!binding.binder->module && !tree_is_value(binding.value) && !tree_is_pinned(binding.binder) &&
        tree_size(binding.value, LARGEST_ATTEMPT) < LARGEST_ATTEMPT)
        speculate(slot);
}

CoreExpr *speculate_thunks(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
