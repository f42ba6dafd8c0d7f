#include "stg/passes/retention.h"

#include "stg/passes/liveness.h"

/* Sets are kept in words, and the work is cubic in the members. */
enum { MOST_HELD = 64, MOST_MEMBERS = 16 };

typedef uint64_t Held; /* a set of places in `holdings` */

typedef struct {
    BlockMembers members;
    VECTOR(const void *) holdings; /* variables of unbounded size, and nodes of the graph of mentions */
    Held by_member[MOST_MEMBERS], by_block;
} Retention;

bool block_has_member(BlockMembers members, const StgVar *variable) {
    FOR_EACH (member, members)
        if (member.binder == variable) return true;
    return false;
}

static bool holds_no_values(const StgConstructor *constructor) {
    FOR_EACH (rep, constructor->fields)
        if (rep_kind_is_value(rep)) return false;
    return true;
}

static bool is_bounded(const StgVar *variable) {
    if (!rep_kind_is_value(variable->rep)) return true;
    return variable->object && variable->object->constructor && holds_no_values(variable->object->constructor);
}

static Held find_holding(const Retention *retention, const void *thing) {
    FOR_EACH (holding, retention->holdings)
        if (holding == thing && holding_index < MOST_HELD) return UINT64_C(1) << holding_index;
    return 0;
}

static Held add_holding(Retention *retention, const void *thing) {
    if (!find_holding(retention, thing)) VECTOR_PUSH(retention->holdings, thing);
    return find_holding(retention, thing);
}

static Held held_directly(Retention *retention, BlockMember member) {
    if (member.contents.count) return add_holding(retention, member.binder);
    const struct MachineMentions *mentions = member.binder->object->body->mentions;
    Held held = mentions ? add_holding(retention, mentions) : 0;
    FOR_EACH (variable, member.captured)
        if (!is_bounded(variable) && !block_has_member(retention->members, variable))
            held |= add_holding(retention, variable);
    return held;
}

static Held held_through(const Retention *retention, StgVars variables) {
    Held held = 0;
    FOR_EACH (variable, variables) held |= find_holding(retention, variable);
    FOR_EACH (member, retention->members)
        if (variables_contain(variables, member.binder)) held |= retention->by_member[member_index];
    return held;
}

/* Code that holds a cell. `small` is what has been, or is being, evaluated to a type that holds no values. */

static bool has_cell(const Retention *retention, StgVars variables) {
    FOR_EACH (member, retention->members)
        if (member.contents.count && variables_contain(variables, member.binder)) return true;
    return false;
}

static bool may_keep(const Retention *retention, StgVars variables, Held small) {
    return !has_cell(retention, variables) || (held_through(retention, variables) | small) == retention->by_block;
}

static Held proved_small(const Retention *retention, const StgCase *match) {
    const StgConstructor *first = match->alternatives.count ? match->alternatives.items[0].constructor : nullptr;
    if (!first || match->scrutinee->kind > STG_ENTER) return 0;
    FOR_EACH (constructor, first->type->constructors)
        if (!holds_no_values(constructor)) return 0;
    return find_holding(retention, stg_atom_variable(match->scrutinee->atoms.items[0]));
}

static bool may_take_long(const StgExpr *step) {
    return step->kind == STG_PRIMOP ? step->as.primop->call == CALL_COLLECTS : step->kind != STG_RETURN;
}

static bool uses_cells_safely(const Retention *retention, const StgExpr *expr, Held small) {
    if (!has_cell(retention, expr->live)) return true;
    if (expr->kind == STG_LET) {
        FOR_EACH (binder, expr->as.let.binders) {
            const StgObject *object = binder->object;
            if (!may_keep(retention, object->captured, small)) return false;
            if (object->body && !uses_cells_safely(retention, object->body, small)) return false;
        }
        return uses_cells_safely(retention, expr->as.let.body, small);
    }
    if (expr->kind == STG_JOIN) {
        FOR_EACH (point, expr->as.join.points)
            if ((expr->as.join.is_recursive && !may_keep(retention, point->live, small)) ||
                !uses_cells_safely(retention, point->body, small))
                return false;
        return uses_cells_safely(retention, expr->as.join.body, small);
    }
    if (expr->kind != STG_CASE) return true;
    const StgCase *match = &expr->as.match;
    small |= proved_small(retention, match);
    if (may_take_long(match->scrutinee) && !may_keep(retention, match->live_after, small)) return false;
    FOR_EACH (alternative, match->alternatives)
        if (!uses_cells_safely(retention, alternative.body, small)) return false;
    return true;
}

static bool all_use_cells_safely(const Retention *retention, const StgExpr *rest) {
    FOR_EACH (member, retention->members)
        if (!member.contents.count && !uses_cells_safely(retention, member.binder->object->body, 0)) return false;
    return rest && uses_cells_safely(retention, rest, 0);
}

bool retention_is_unchanged(BlockMembers members, const StgExpr *rest) {
    if (members.count > MOST_MEMBERS) return false;
    Retention retention = {.members = members};
    FOR_EACH (member, members)
        retention.by_block |= retention.by_member[member_index] = held_directly(&retention, member);
    if (retention.holdings.count > MOST_HELD) return false;
    FOR_INDEX (round, members)
        FOR_EACH (member, members)
            if (!member.contents.count) retention.by_member[member_index] |= held_through(&retention, member.captured);
    bool has_lesser_cell = false;
    FOR_EACH (member, members) {
        if (retention.by_member[member_index] == retention.by_block) continue;
        if (!member.contents.count) return false;
        has_lesser_cell = true;
    }
    return !has_lesser_cell || all_use_cells_safely(&retention, rest);
}
