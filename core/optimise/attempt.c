#include "core/optimise/attempt.h"

#include <string.h>

enum { LARGEST_THUNK = 48 };

static CoreExpr *rewrite(Attempt *attempt, CoreExpr *expr, bool is_guarded);

CoreVar *attempt_new_point(const char *name, Span span) {
    return core_new_variable(symbol_intern(name), &rep_lazy, span);
}

static CoreExpr *give_up(const Attempt *attempt, Span span) { return core_jump(span, attempt->wait, (CoreExprs){}); }

static const Rep *lazy_tuple() { return rep_tuple(VECTOR_OF(Reps, &rep_lazy)); }

static const Rep *flagged(const Rep *tuple) {
    Reps fields = VECTOR_OF(Reps, &rep_word);
    VECTOR_APPEND(fields, tuple->fields);
    return rep_tuple(fields);
}

static CoreExpr *flagged_tuple(const Attempt *attempt, Span span, bool has_succeeded, CoreExprs fields) {
    return core_tuple(span, flagged(attempt->tuple),
                      tree_concatenate(VECTOR_OF(CoreExprs, core_word(span, has_succeeded)), fields));
}

static CoreExpr *deliver(const Attempt *attempt, CoreExpr *atom) {
    CoreExprs result = VECTOR_OF(CoreExprs, atom);
    return attempt->done ? core_jump(atom->span, attempt->done, result) : core_tuple(atom->span, lazy_tuple(), result);
}

static CoreExpr *succeed(Attempt *attempt, CoreExpr *result) {
    const Rep *tuple = result->kind == CORE_TUPLE ? result->as.tuple.rep : nullptr;
    if (attempt->tuple ? !tuple || !rep_equal(tuple, attempt->tuple) : tuple != nullptr)
        return give_up(attempt, result->span);
    attempt->successes++;
    if (attempt->tuple) return flagged_tuple(attempt, result->span, true, result->as.tuple.fields);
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

/* Null unless it is a call of the function that has an eager form. */
static CoreExpr *eager_call(Attempt *attempt, const CoreExpr *call) {
    const EagerForm *callee = attempt->callee;
    if (!callee || tree_callee(call) != callee->original || call->as.apply.arguments.count != callee->arity)
        return nullptr;
    attempt->eager_calls++;
    return core_apply(call->span, tree_atom(callee->eager),
                      tree_concatenate(VECTOR_OF(CoreExprs, attempt->fuel), call->as.apply.arguments));
}

/* Only a thunk's attempt does this. In an eager form, one failure would waste the work of every level. */
static CoreExpr *rewrite_tuple_call(Attempt *attempt, CoreExpr *expr, bool is_guarded) {
    CoreCase *match = &expr->as.match;
    if (!attempt->done || !attempt->callee || !attempt->callee->tuple || match->alternatives.count != 1 ||
        match->alternatives.items[0].kind != MATCH_TUPLE || uses_of(match->binder)->count ||
        !rep_equal(match->binder->rep, attempt->callee->tuple))
        return give_up(attempt, expr->span);
    CoreAlternative *only = &match->alternatives.items[0];
    uint32_t successes = attempt->successes;
    CoreExpr *body = rewrite(attempt, only->body, is_guarded);
    CoreExpr *call = attempt->successes > successes ? eager_call(attempt, match->scrutinee) : nullptr;
    if (!call) {
        attempt->successes = successes;
        return give_up(attempt, expr->span);
    }
    CoreVars fields = VECTOR_OF(CoreVars, core_new_variable(symbol_intern("ready"), &rep_word, expr->span));
    VECTOR_APPEND(fields, only->fields);
    *only =
        (CoreAlternative){MATCH_TUPLE, .fields = fields, .body = attempt_if(attempt, tree_atom(fields.items[0]), body)};
    match->scrutinee = call;
    match->binder->rep = flagged(match->binder->rep);
    return expr;
}

static CoreExpr *rewrite_case(Attempt *attempt, CoreExpr *expr, bool is_guarded) {
    if (expr->as.match.scrutinee->kind == CORE_APPLY) return rewrite_tuple_call(attempt, expr, is_guarded);
    CoreExpr *scrutinee = expr->as.match.scrutinee;
    const Primop *primop = scrutinee->kind == CORE_PRIMOP ? scrutinee->as.primop.primop : nullptr;
    bool is_cheap = core_is_atom(scrutinee) || tree_is_total_primop(scrutinee) ||
                    (primop && (is_integer_arithmetic(primop) || is_guarded_read(primop, is_guarded)));
    bool is_thunk = attempt->run && tree_variable(scrutinee) && scrutinee->as.variable->note == attempt->run;
    if (!is_cheap || is_thunk) return give_up(attempt, expr->span);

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
    join->bindings.items[0].binder->note = attempt->successes > successes ? attempt : nullptr;
    attempt->successes = successes;
    join->body = rewrite(attempt, join->body, is_guarded);
    return expr;
}

static CoreExpr *rewrite_call(Attempt *attempt, CoreExpr *call) {
    Span span = call->span;
    if (!(call = eager_call(attempt, call))) return give_up(attempt, span);
    attempt->successes++;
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
    case CORE_TUPLE:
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
        uint32_t successes = attempt->successes;
        expr->as.let.body = rewrite(attempt, expr->as.let.body, is_guarded);
        if (attempt->successes == successes) break;
        return expr;
    case CORE_LITERAL:
    case CORE_PRIMOP:
    case CORE_LAMBDA: break;
    }
    return give_up(attempt, expr->span);
}

CoreExpr *attempt_early(Attempt *attempt, CoreExpr *expr) {
    CoreExpr *early = rewrite(attempt, tree_copy(expr), false);
    return attempt->successes ? early : nullptr;
}

static CoreExpr *join_point(CoreVar *name, CoreVars parameters, CoreExpr *body, CoreExpr *scope) {
    CoreBinding point = {name, core_lambda(body->span, parameters, body)};
    return core_join(body->span, false, VECTOR_OF(CoreBindings, point), scope);
}

CoreExpr *attempt_or_wait(const Attempt *attempt, CoreExpr *early, CoreVar *thunk, CoreExpr *late) {
    if (attempt->tuple) {
        CoreExprs fillers = {};
        FOR_EACH (field, attempt->tuple->fields) VECTOR_PUSH(fillers, tree_filler(late->span, field));
        return join_point(attempt->wait, (CoreVars){}, flagged_tuple(attempt, late->span, false, fillers), early);
    }
    facts_of(thunk)->is_last_resort = true;
    return join_point(attempt->wait, (CoreVars){},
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
