#include "stg/passes/liveness.h"

#include "stg/ir/walk.h"

#include <stdlib.h>

static int compare_variables(const void *left, const void *right) {
    uint32_t first = (*(StgVar *const *)left)->id, second = (*(StgVar *const *)right)->id;
    return (first > second) - (first < second);
}

static StgVar **find_variable(StgVars set, const StgVar *variable) {
    return set.count ? bsearch(&variable, set.items, set.count, sizeof(StgVar *), compare_variables) : nullptr;
}

bool variables_contain(StgVars set, const StgVar *variable) { return find_variable(set, variable); }

StgVars variables_union(StgVars left, StgVars right) {
    if (!right.count || (left.items == right.items && left.count == right.count)) return left;
    if (!left.count) return right;
    StgVars both = {NEW_ARRAY(StgVar *, left.count + right.count), 0, 0};
    for (uint32_t i = 0, j = 0; i < left.count || j < right.count;) {
        int order = i == left.count ? 1 : j == right.count ? -1 : compare_variables(&left.items[i], &right.items[j]);
        both.items[both.count++] = order <= 0 ? left.items[i] : right.items[j];
        i += order <= 0;
        j += order >= 0;
    }
    return both.count == left.count ? left : both;
}

StgVars variables_without(StgVars set, StgVars removed) {
    StgVars rest = set;
    FOR_EACH (variable, removed) {
        StgVar **place = find_variable(set, variable);
        if (!place) continue;
        if (rest.items == set.items) rest = VECTOR_COPY(set);
        rest.items[place - set.items] = nullptr;
    }
    if (rest.items == set.items) return set;
    rest.count = 0;
    FOR_INDEX (i, set)
        if (rest.items[i]) rest.items[rest.count++] = rest.items[i];
    return rest;
}

static StgVars atoms_variables(StgAtoms atoms) {
    StgVars all = {}, set = {};
    FOR_EACH (atom, atoms) {
        StgVar *variable = stg_atom_variable(atom);
        if (variable && !variable->module && variable->rep != REP_VOID) VECTOR_PUSH(all, variable);
    }
    if (all.count < 2) return VECTOR_SLICE(all, 0, all.count);
    qsort(all.items, all.count, sizeof(StgVar *), compare_variables);
    set.items = all.items;
    FOR_EACH (variable, all)
        if (!set.count || VECTOR_LAST(set) != variable) set.items[set.count++] = variable;
    return set;
}

/* `is_unsettled` is set when a loop turns out to need more than its jumps were told. */
static StgVars find_live(StgExpr *expr, bool *is_unsettled);

static StgVars find_captured(StgVar *binder, bool *is_unsettled) {
    StgObject *object = binder->object;
    StgVars used = object->body ? find_live(object->body, is_unsettled) : atoms_variables(object->fields);
    used = variables_without(used, object->parameters);
    return object->captured = variables_without(used, (StgVars){&binder, 1, 0});
}

static StgVars find_live_in_let(StgLet *let, bool *is_unsettled) {
    StgVars live = find_live(let->body, is_unsettled);
    FOR_EACH (binder, let->binders) live = variables_union(live, find_captured(binder, is_unsettled));
    return variables_without(live, let->binders);
}

static StgVars find_live_in_join(StgJoin *join, bool *is_unsettled) {
    FOR_EACH (point, join->points) {
        StgVars live = variables_without(find_live(point->body, is_unsettled), point->parameters);
        *is_unsettled |= join->is_recursive && live.count != point->live.count;
        point->live = live;
    }
    return find_live(join->body, is_unsettled);
}

static StgVars find_live_in_case(StgCase *match, bool *is_unsettled) {
    StgVars live = {};
    FOR_EACH (alternative, match->alternatives)
        live = variables_union(live, variables_without(find_live(alternative.body, is_unsettled), alternative.fields));
    match->live_after = variables_without(live, match->binders);
    return variables_union(match->live_after, find_live(match->scrutinee, is_unsettled));
}

static StgVars find_live(StgExpr *expr, bool *is_unsettled) {
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP: return expr->live = atoms_variables(expr->atoms);
    case STG_JUMP: return expr->live = variables_union(expr->as.target->live, atoms_variables(expr->atoms));
    case STG_LET: return expr->live = find_live_in_let(&expr->as.let, is_unsettled);
    case STG_JOIN: return expr->live = find_live_in_join(&expr->as.join, is_unsettled);
    case STG_CASE: return expr->live = find_live_in_case(&expr->as.match, is_unsettled);
    }
    INTERNAL_ERROR("corrupt STG kind %d", (int)expr->kind);
}

static void forget_loops(void *, StgExpr *expr) {
    if (expr->kind == STG_JOIN)
        FOR_EACH (point, expr->as.join.points) point->live = (StgVars){};
}

void stg_find_live_variables(StgProgram *program) {
    stg_walk_program(&(StgVisitor){.expr = forget_loops}, program);
    FOR_EACH (global, program->globals) {
        for (bool is_unsettled = true; is_unsettled;) {
            is_unsettled = false;
            find_captured(global, &is_unsettled);
        }
    }
}
