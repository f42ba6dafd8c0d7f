#include "stg/passes/delay.h"

#include "stg/passes/liveness.h"

/* With more fields, saving them across a call costs more than the object would. */
enum { MOST_FIELDS_PAST_CALL = 2, MOST_WAITING = 64 };

static void delay_in(StgExpr **slot, StgVars waiting);

static bool is_boxed_word(const StgVar *binder) {
    const StgConstructor *constructor = binder->object->constructor;
    return constructor->type->constructors.count == 1 && constructor->fields.count == 1 &&
           constructor->fields.items[0] == REP_WORD;
}

/* If the variable is waiting, builds it in front of the slot's expression, and returns that expression's new slot. */
static StgExpr **build(StgExpr **slot, StgVars *waiting, StgVar *variable) {
    if (!variable || !variables_contain(*waiting, variable)) return slot;
    StgVars binders = VECTOR_OF(StgVars, variable);
    *waiting = variables_without(*waiting, binders);
    FOR_EACH (field, variable->object->fields) slot = build(slot, waiting, stg_atom_variable(field));
    *slot = stg_let(variable->object->span, binders, *slot);
    return &(*slot)->as.let.body;
}

static StgExpr **build_atoms(StgExpr **slot, StgVars *waiting, StgAtoms atoms) {
    FOR_EACH (atom, atoms) slot = build(slot, waiting, stg_atom_variable(atom));
    return slot;
}

static bool can_wait(const StgLet *let, StgVars waiting) {
    const StgVar *binder = let->binders.items[0];
    if (let->binders.count > 1 || !binder->object->constructor || waiting.count >= MOST_WAITING) return false;
    FOR_EACH (field, binder->object->fields)
        if (stg_atom_variable(field) == binder) return false;
    return true;
}

static void delay_in_let(StgExpr **slot, StgVars waiting) {
    StgLet *let = &(*slot)->as.let;
    if (can_wait(let, waiting)) {
        *slot = let->body;
        delay_in(slot, variables_union(waiting, let->binders));
        return;
    }
    FOR_EACH (binder, let->binders) {
        slot = build_atoms(slot, &waiting, stg_variables(binder->object->captured));
        if (binder->object->body) delay_in(&binder->object->body, (StgVars){});
    }
    delay_in(&let->body, waiting);
}

static void delay_in_join(StgExpr **slot, StgVars waiting) {
    StgJoin *join = &(*slot)->as.join;
    StgVars candidates = waiting;
    FOR_EACH (point, join->points)
        FOR_EACH (variable, candidates)
            if (!point->body->always_fails && !is_boxed_word(variable) && variables_contain(point->live, variable))
                slot = build(slot, &waiting, variable);
    FOR_EACH (point, join->points) delay_in(&point->body, waiting);
    delay_in(&join->body, waiting);
}

static void delay_in_case(StgExpr **slot, StgVars waiting) {
    StgCase *match = &(*slot)->as.match;
    slot = build_atoms(slot, &waiting, match->scrutinee->atoms);
    StgVars candidates = match->scrutinee->kind == STG_APPLY ? waiting : (StgVars){};
    FOR_EACH (variable, candidates)
        if (variable->object->fields.count > MOST_FIELDS_PAST_CALL && variables_contain(match->live_after, variable))
            slot = build(slot, &waiting, variable);
    FOR_INDEX (i, match->alternatives) delay_in(&match->alternatives.items[i].body, waiting);
}

/* `waiting` is the set of variables whose `let` has been taken out and is not yet put back on this path. */
static void delay_in(StgExpr **slot, StgVars waiting) {
    switch ((*slot)->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP:
    case STG_JUMP: build_atoms(slot, &waiting, (*slot)->atoms); break;
    case STG_LET: delay_in_let(slot, waiting); break;
    case STG_JOIN: delay_in_join(slot, waiting); break;
    case STG_CASE: delay_in_case(slot, waiting); break;
    }
}

void stg_delay_constructors(StgProgram *program) {
    FOR_EACH (global, program->globals)
        if (global->object->body) delay_in(&global->object->body, (StgVars){});
}
