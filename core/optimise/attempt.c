#include "core/optimise/attempt.h"

#include <string.h>

enum { LARGEST_THUNK = 48 };

static CoreExpr *rewrite(Attempt *attempt, CoreExpr *expr, bool is_guarded);

CoreVar *attempt_new_point(const char *name, Span span) {
    return core_new_variable(symbol_intern(name), &rep_lazy, span);
}

static CoreExpr *give_up(const Attempt *attempt, Span span) { return core_jump(span, attempt->wait, (CoreExprs){0}); }

static const Rep *lazy_tuple(void) { return rep_tuple(VECTOR_OF(Reps, &rep_lazy)); }

static CoreExpr *deliver(const Attempt *attempt, CoreExpr *atom) {
    CoreExprs result = VECTOR_OF(CoreExprs, atom);
    return attempt->done ? core_jump(atom->span, attempt->done, result) : core_tuple(atom->span, lazy_tuple(), result);
}

static CoreExpr *succeed(Attempt *attempt, CoreExpr *result) {
    attempt->successes++;
    if (core_is_atom(result)) return deliver(attempt, result);
    CoreVar *value = attempt_new_point("early", result->span);
    return core_let(result->span, value, result, deliver(attempt, tree_atom(value)));
}

CoreExpr *attempt_if(const Attempt *attempt, CoreExpr *condition, CoreExpr *then) {
    Span span = then->span;
    CoreAlternatives alternatives = VECTOR_OF(
        CoreAlternatives, {MATCH_LITERAL, .literal = 0, .body = give_up(attempt, span)}, {MATCH_DEFAULT, .body = then});
    return core_case(span, condition, core_new_variable(symbol_intern("ready"), &rep_word, span), alternatives);
}

static CoreExpr *only_if(const Attempt *attempt, PrimopId test, CoreExpr *operand, CoreExpr *then) {
    return attempt_if(attempt, core_primop(then->span, primop_get(test), VECTOR_OF(CoreExprs, operand)), then);
}

/* Quick on small numbers. The library has already refused a zero divisor. */
static bool is_integer_arithmetic(const Primop *primop) {
    return primop->id >= PRIMOP_INTEGER_ADD && primop->id <= PRIMOP_INTEGER_XOR;
}

/* Reading an immutable array is safe once its bounds have been tested. */
static bool is_guarded_read(const Primop *primop, bool is_guarded) {
    return is_guarded && primop->effect == EFFECT_PARTIAL && !strncmp(primop->name, "index", strlen("index"));
}

static CoreExpr *rewrite_case(Attempt *attempt, CoreExpr *expr, bool is_guarded) {
    CoreExpr *scrutinee = expr->as.match.scrutinee;
    const Primop *primop = scrutinee->kind == CORE_PRIMOP ? scrutinee->as.primop.primop : NULL;
    bool is_cheap = core_is_atom(scrutinee) || tree_is_total_primop(scrutinee) ||
                    (primop && (is_integer_arithmetic(primop) || is_guarded_read(primop, is_guarded)));
    if (!is_cheap) return give_up(attempt, expr->span);

    uint32_t successes = attempt->successes;
    CoreAlternatives alternatives = expr->as.match.alternatives;
    FOR_INDEX (i, alternatives)
        alternatives.items[i].body = rewrite(attempt, alternatives.items[i].body, is_guarded || alternatives.count > 1);
    if (attempt->successes == successes) return give_up(attempt, expr->span);

    if (primop && is_integer_arithmetic(primop))
        FOR_EACH (operand, scrutinee->as.primop.arguments)
            if (operand->kind == CORE_VARIABLE) expr = only_if(attempt, PRIMOP_IS_IMMEDIATE, operand, expr);
    if (!primop && core_atom_rep(scrutinee) == &rep_lazy) expr = only_if(attempt, PRIMOP_IS_EVALUATED, scrutinee, expr);
    return expr;
}

/* A join point has a note if it can succeed. */
static CoreExpr *rewrite_join(Attempt *attempt, CoreExpr *expr, bool is_guarded) {
    CoreLet *join = &expr->as.let;
    if (join->is_recursive) return give_up(attempt, expr->span);
    CoreLambda *point = &join->bindings.items[0].value->as.lambda;
    uint32_t successes = attempt->successes;
    point->body = rewrite(attempt, point->body, is_guarded);
    join->bindings.items[0].binder->note = attempt->successes > successes ? attempt : NULL;
    attempt->successes = successes;
    join->body = rewrite(attempt, join->body, is_guarded);
    return expr;
}

static CoreExpr *rewrite_call(Attempt *attempt, CoreExpr *call) {
    const CoreBinding *eager =
        attempt->eager_forms && tree_callee(call) ? map_get(attempt->eager_forms, tree_callee(call)) : NULL;
    CoreExprs arguments = tree_concatenate(VECTOR_OF(CoreExprs, attempt->fuel), call->as.apply.arguments);
    if (!eager || arguments.count != eager->value->as.lambda.parameters.count) return give_up(attempt, call->span);
    attempt->successes++;
    attempt->eager_calls++;
    call = core_apply(call->span, tree_atom(eager->binder), arguments);
    if (!attempt->done) return call;
    CoreVar *value = attempt_new_point("early", call->span);
    CoreAlternative only = {MATCH_TUPLE, .fields = VECTOR_OF(CoreVars, value),
                            .body = deliver(attempt, tree_atom(value))};
    return core_case(call->span, call, tree_derive_variable(value, lazy_tuple()), VECTOR_OF(CoreAlternatives, only));
}

static CoreExpr *rewrite(Attempt *attempt, CoreExpr *expr, bool is_guarded) {
    switch (expr->kind) {
    case CORE_VARIABLE:
        /* A top-level thunk here is nearly always an error, and need not be mentioned twice. */
        return tree_diverges(expr) ? give_up(attempt, expr->span) : succeed(attempt, expr);
    case CORE_CONSTRUCT: return succeed(attempt, expr);
    case CORE_CASE: return rewrite_case(attempt, expr, is_guarded);
    case CORE_JOIN: return rewrite_join(attempt, expr, is_guarded);
    case CORE_APPLY: return rewrite_call(attempt, expr);
    case CORE_JUMP:
        if (!expr->as.jump.target->note) break;
        attempt->successes++;
        return expr;
    case CORE_LET:
        if (expr->as.let.is_recursive) break;
        if (!attempt->may_build_closures && expr->as.let.bindings.items[0].value->kind != CORE_CONSTRUCT) break;
        expr->as.let.body = rewrite(attempt, expr->as.let.body, is_guarded);
        return expr;
    case CORE_LITERAL:
    case CORE_TUPLE:
    case CORE_PRIMOP:
    case CORE_LAMBDA: break;
    }
    return give_up(attempt, expr->span);
}

CoreExpr *attempt_early(Attempt *attempt, CoreExpr *expr) {
    CoreExpr *early = rewrite(attempt, tree_copy(expr), false);
    return attempt->successes ? early : NULL;
}

static CoreExpr *join_point(CoreVar *name, CoreVars parameters, CoreExpr *body, CoreExpr *scope) {
    CoreBinding point = {name, core_lambda(body->span, parameters, body)};
    return core_join(body->span, false, VECTOR_OF(CoreBindings, point), scope);
}

CoreExpr *attempt_or_wait(const Attempt *attempt, CoreExpr *early, CoreVar *thunk, CoreExpr *late) {
    facts_of(thunk)->is_last_resort = true;
    return join_point(attempt->wait, (CoreVars){0},
                      core_let(late->span, thunk, late, deliver(attempt, tree_atom(thunk))), early);
}

bool attempt_thunk(Attempt attempt, CoreExpr **let, bool needs_call) {
    if ((*let)->kind != CORE_LET || (*let)->as.let.is_recursive) return false;
    CoreBinding thunk = (*let)->as.let.bindings.items[0];
    if (thunk.binder->module || tree_is_value(thunk.value) || tree_is_pinned(thunk.binder) ||
        facts_of(thunk.binder)->is_last_resort || tree_size(thunk.value, LARGEST_THUNK) >= LARGEST_THUNK)
        return false;
    attempt.done = attempt_new_point("done", thunk.value->span);
    attempt.wait = attempt_new_point("wait", thunk.value->span);
    CoreExpr *early = attempt_early(&attempt, thunk.value);
    if (!early || (needs_call && !attempt.eager_calls)) return false;
    *let = join_point(attempt.done, VECTOR_OF(CoreVars, thunk.binder), (*let)->as.let.body,
                      attempt_or_wait(&attempt, early, core_clone_variable(thunk.binder), thunk.value));
    return true;
}
