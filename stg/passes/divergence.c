#include "stg/passes/divergence.h"

/* Failure spreads by one call in a round, at worst. What is missed is only slower. */
enum { ROUNDS = 4 };

static bool enters_failure(StgAtom atom) {
    const StgVar *variable = stg_atom_variable(atom);
    const StgObject *object = variable ? variable->object : nullptr;
    return object && object->kind == STG_THUNK && object->body->always_fails;
}

static bool analyse(StgExpr *expr);

static void analyse_bindings(StgVars binders) {
    FOR_EACH (binder, binders)
        if (binder->object->body) analyse(binder->object->body);
}

static bool analyse_case(StgCase *match) {
    if (analyse(match->scrutinee)) match->alternatives.count = 0;
    bool all_fail = true;
    FOR_EACH (alternative, match->alternatives) all_fail &= analyse(alternative.body);
    return all_fail;
}

static bool always_fails(StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN: return false;
    case STG_ENTER: return enters_failure(expr->atoms.items[0]);
    case STG_APPLY:
        return stg_known_callee(expr) ? stg_known_callee(expr)->object->body->always_fails
                                      : enters_failure(expr->atoms.items[0]);
    case STG_PRIMOP: return expr->as.primop->effect == EFFECT_DIVERGES;
    case STG_JUMP: return expr->as.target->body->always_fails;
    case STG_LET: analyse_bindings(expr->as.let.binders); return analyse(expr->as.let.body);
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points) analyse(point->body);
        return analyse(expr->as.join.body);
    case STG_CASE: return analyse_case(&expr->as.match);
    }
    INTERNAL_ERROR("corrupt STG kind %d", (int)expr->kind);
}

static bool analyse(StgExpr *expr) { return expr->always_fails = always_fails(expr); }

void stg_find_failures(StgProgram *program) {
    for (int round = 0; round < ROUNDS; round++) analyse_bindings(program->globals);
}
