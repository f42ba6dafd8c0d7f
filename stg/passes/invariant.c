#include "stg/passes/invariant.h"

#include "core/support/map.h"

typedef struct {
    StgExpr **loop; /* the slot that holds it; what is hoisted goes in front */
    Map varying;    /* the variables bound inside */
    bool has_calls; /* so more fields in variables would mean more to save */
} Hoisting;

static void note_varying(Hoisting *hoisting, StgVars variables) {
    FOR_EACH (variable, variables) map_put(&hoisting->varying, variable, variable);
}

static bool takes_state(const StgExpr *step) {
    if (step->kind == STG_PRIMOP) return step->as.primop->effect >= EFFECT_STATE;
    FOR_EACH (atom, step->atoms)
        if (stg_atom_rep(atom) == REP_VOID) return true;
    return false;
}

static bool fails_purely(const StgExpr *expr) {
    if (!expr->always_fails) return false;
    if (expr->kind == STG_LET) return fails_purely(expr->as.let.body);
    if (expr->kind == STG_JUMP) return fails_purely(expr->as.target->body);
    if (expr->kind == STG_CASE) return !expr->as.match.alternatives.count && fails_purely(expr->as.match.scrutinee);
    return expr->kind != STG_JOIN && !takes_state(expr);
}

static bool can_hoist(const Hoisting *hoisting, const StgCase *match, bool is_certain) {
    const StgExpr *step = match->scrutinee;
    if (step->kind > STG_ENTER || step->atoms.count != 1 || match->alternatives.count != 1) return false;
    const StgVar *subject = stg_atom_variable(step->atoms.items[0]);
    if (!subject || map_get(&hoisting->varying, subject) || (step->kind == STG_ENTER && !is_certain)) return false;
    const StgConstructor *constructor = match->alternatives.items[0].constructor;
    if (!constructor) return step->kind == STG_ENTER;
    return !hoisting->has_calls && constructor->type->constructors.count == 1;
}

static void hoist_from(Hoisting *hoisting, StgExpr **slot, bool is_certain);

static void hoist_from_case(Hoisting *hoisting, StgExpr **slot, bool is_certain) {
    StgExpr *expr = *slot;
    StgCase *match = &expr->as.match;
    if (can_hoist(hoisting, match, is_certain)) {
        StgExpr **body = &match->alternatives.items[0].body;
        *slot = *body;
        *body = *hoisting->loop;
        *hoisting->loop = expr;
        hoisting->loop = body;
        hoist_from(hoisting, slot, is_certain);
        return;
    }
    note_varying(hoisting, match->binders);
    uint32_t ways_on = 0;
    FOR_EACH (alternative, match->alternatives) ways_on += !fails_purely(alternative.body);
    is_certain &= ways_on == 1 && match->scrutinee->kind != STG_APPLY && !takes_state(match->scrutinee);
    FOR_INDEX (i, match->alternatives) {
        note_varying(hoisting, match->alternatives.items[i].fields);
        hoist_from(hoisting, &match->alternatives.items[i].body, is_certain);
    }
}

/* `is_certain` says that the loop's first turn gets here, with no effect on the way. */
static void hoist_from(Hoisting *hoisting, StgExpr **slot, bool is_certain) {
    StgExpr *expr = *slot;
    if (expr->always_fails) return;
    if (expr->kind == STG_CASE) {
        hoist_from_case(hoisting, slot, is_certain);
    } else if (expr->kind == STG_LET) {
        note_varying(hoisting, expr->as.let.binders);
        hoist_from(hoisting, &expr->as.let.body, is_certain);
    } else if (expr->kind == STG_JOIN) {
        hoist_from(hoisting, &expr->as.join.body, is_certain);
        FOR_EACH (point, expr->as.join.points) {
            note_varying(hoisting, point->parameters);
            hoist_from(hoisting, &point->body, false);
        }
    }
}

static bool hoist_in(StgExpr **slot);

static void hoist_in_bindings(StgVars binders) {
    FOR_EACH (binder, binders)
        if (binder->object->body) hoist_in(&binder->object->body);
}

static bool hoist_in_join(StgExpr **slot) {
    StgJoin *join = &(*slot)->as.join;
    Hoisting hoisting = {.loop = slot};
    FOR_EACH (point, join->points) hoisting.has_calls |= hoist_in(&point->body);
    bool body_has_calls = hoist_in(&join->body);
    if (join->is_recursive && join->body->kind == STG_JUMP) {
        FOR_EACH (point, join->points) {
            note_varying(&hoisting, point->parameters);
            hoist_from(&hoisting, &point->body, point == join->body->as.target);
        }
    }
    return hoisting.has_calls || body_has_calls;
}

/* Inner loops go first, so that what leaves them can leave the outer ones too. Returns whether there is a call. */
static bool hoist_in(StgExpr **slot) {
    StgExpr *expr = *slot;
    if (expr->kind == STG_JOIN) return hoist_in_join(slot);
    if (expr->kind == STG_LET) {
        hoist_in_bindings(expr->as.let.binders);
        return hoist_in(&expr->as.let.body);
    }
    if (expr->kind != STG_CASE) return false;
    bool has_calls = expr->as.match.scrutinee->kind == STG_APPLY;
    FOR_INDEX (i, expr->as.match.alternatives) has_calls |= hoist_in(&expr->as.match.alternatives.items[i].body);
    return has_calls && !expr->always_fails;
}

void stg_hoist_invariants(StgProgram *program) { hoist_in_bindings(program->globals); }
