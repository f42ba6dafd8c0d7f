#include "stg/passes/lift.h"

#include "core/support/map.h"
#include "rts/convention.h"
#include "stg/ir/walk.h"
#include "stg/passes/liveness.h"

typedef struct {
    StgProgram *program;
    Lifting lifting;
    StgVar *owner; /* the top-level binding being walked */
    Map captured;  /* variables that some object outside their own group holds */
    Map added;     /* lifted function -> the StgVars that it now takes first */
} Lifter;

static void note_captures(void *context, StgExpr *expr) {
    Lifter *lifter = context;
    if (expr->kind != STG_LET) return;
    FOR_EACH (binder, expr->as.let.binders) {
        StgVars held = variables_without(binder->object->captured, expr->as.let.binders);
        FOR_EACH (variable, held)
            if (variable->object && variable->object->kind == STG_FUNCTION)
                map_put(&lifter->captured, variable, variable);
    }
}

/* What the group captures, now that some of that has been lifted. */
static StgVars group_needs(const Lifter *lifter, StgVars group) {
    StgVars captured = {}, needs = {};
    FOR_EACH (binder, group) captured = variables_union(captured, binder->object->captured);
    captured = variables_without(captured, group);
    FOR_EACH (variable, captured)
        if (!variable->module) VECTOR_PUSH(needs, variable);
    FOR_EACH (variable, captured) {
        const StgVars *added = map_get(&lifter->added, variable);
        if (added) needs = variables_union(needs, *added);
    }
    return needs;
}

static uint32_t count_doubles(StgVars variables) {
    uint32_t count = 0;
    FOR_EACH (variable, variables) count += variable->rep == REP_DOUBLE;
    return count;
}

static uint32_t count_words(StgVars variables) {
    uint32_t count = 0;
    FOR_EACH (variable, variables) count += variable->rep != REP_DOUBLE && variable->rep != REP_VOID;
    return count;
}

static bool may_lift(const Lifter *lifter, const StgVar *binder, StgVars needs) {
    const StgObject *object = binder->object;
    if (!needs.count) return object->kind != STG_THUNK;
    if (object->kind != STG_FUNCTION || binder->escapes) return false;
    if (lifter->lifting != LIFT_WHERE_IT_PAYS) return lifter->lifting == LIFT_WHERE_POSSIBLE;
    if (needs.count > 1 && map_get(&lifter->captured, binder)) return false; /* other closures would grow */
    return count_words(needs) + count_words(object->parameters) <= REGISTER_ARGUMENTS &&
           count_doubles(needs) + count_doubles(object->parameters) <= REGISTER_DOUBLES;
}

static bool try_lifting(Lifter *lifter, StgVars group) {
    StgVars needs = group_needs(lifter, group);
    FOR_EACH (binder, group)
        if (!may_lift(lifter, binder, needs)) return false;
    FOR_EACH (binder, group) {
        StgVars parameters = VECTOR_COPY(needs);
        VECTOR_APPEND(parameters, binder->object->parameters);
        binder->object->parameters = parameters;
        binder->module = lifter->owner->module;
        binder->parent = lifter->owner->parent ? lifter->owner->parent : lifter->owner;
        map_put(&lifter->added, binder, memory_copy(&needs, sizeof needs));
        VECTOR_PUSH(lifter->program->globals, binder);
    }
    return true;
}

static void lift_in_expr(void *context, StgExpr *expr) {
    Lifter *lifter = context;
    while (expr->kind == STG_LET && try_lifting(lifter, expr->as.let.binders)) *expr = *expr->as.let.body;
    if (expr->kind != STG_APPLY || expr->atoms.items[0].kind != ATOM_VARIABLE) return;
    const StgVars *added = map_get(&lifter->added, expr->atoms.items[0].as.variable);
    if (!added) return;
    StgAtoms atoms = VECTOR_OF(StgAtoms, expr->atoms.items[0]);
    FOR_EACH (variable, *added) VECTOR_PUSH(atoms, stg_variable(variable));
    for (uint32_t i = 1; i < expr->atoms.count; i++) VECTOR_PUSH(atoms, expr->atoms.items[i]);
    expr->atoms = atoms;
}

void stg_lift(StgProgram *program, Lifting lifting) {
    Lifter lifter = {program, .lifting = lifting};
    stg_find_escapes(program);
    stg_walk_program(&(StgVisitor){.expr = note_captures, .context = &lifter}, program);
    /* A lifted binding is walked when this loop reaches it. */
    FOR_EACH (global, program->globals) {
        lifter.owner = global;
        stg_walk_binding(&(StgVisitor){.expr = lift_in_expr, .context = &lifter}, global);
    }
}
