#include "stg/passes/cells.h"

#include "stg/ir/walk.h"
#include "stg/passes/liveness.h"

static bool is_primop(const StgExpr *expr, PrimopId id) {
    return expr->kind == STG_PRIMOP && expr->as.primop->id == id;
}

StgVar *stg_new_mut_var_binder(const StgExpr *expr) {
    if (expr->kind != STG_CASE || !is_primop(expr->as.match.scrutinee, PRIMOP_NEW_MUT_VAR)) return nullptr;
    const StgCase *match = &expr->as.match;
    return match->binders.count == 1 && match->alternatives.count == 1 ? match->binders.items[0] : nullptr;
}

StgVar *stg_accessed_mut_var(const StgExpr *step) {
    bool is_access = is_primop(step, PRIMOP_READ_MUT_VAR) || is_primop(step, PRIMOP_WRITE_MUT_VAR);
    return is_access ? stg_atom_variable(step->atoms.items[0]) : nullptr;
}

typedef struct {
    Map cells;
    VECTOR(StgExpr *) births; /* of every MutVar# */
} Search;

static void rule_out(Search *search, StgAtoms atoms, uint32_t from) {
    for (uint32_t i = from; search->births.count && i < atoms.count; i++) {
        const StgVar *variable = stg_atom_variable(atoms.items[i]);
        if (variable && map_get(&search->cells, variable)) map_put(&search->cells, variable, nullptr);
    }
}

static void search_fields(void *search, StgVar *binder) { rule_out(search, binder->object->fields, 0); }

static void search_expr(void *context, StgExpr *expr) {
    Search *search = context;
    StgVar *variable = stg_new_mut_var_binder(expr);
    if (variable) {
        map_put(&search->cells, variable, variable);
        VECTOR_PUSH(search->births, expr);
    }
    rule_out(search, expr->atoms, stg_accessed_mut_var(expr) ? 1 : 0);
}

static Search find_cells(StgProgram *program) {
    Search search = {};
    stg_walk_program(&(StgVisitor){.binding = search_fields, .expr = search_expr, .context = &search}, program);
    return search;
}

Map stg_find_cells(StgProgram *program) { return find_cells(program).cells; }

/* Into registers. Nodes are changed in place, so that what liveness says of the other cells stays true. */

/* Returns what the cell holds after the step, which no longer mentions it. */
static StgAtom replace_access(StgExpr *step, const StgVar *cell, StgAtom contents, bool is_result_used) {
    if (stg_accessed_mut_var(step) != cell) return contents;
    bool is_write = is_primop(step, PRIMOP_WRITE_MUT_VAR);
    if (is_write) contents = step->atoms.items[1];
    step->kind = STG_RETURN;
    step->atoms = is_write || !is_result_used ? (StgAtoms){} : VECTOR_OF(StgAtoms, contents);
    return contents;
}

static void thread_contents(StgExpr *expr, const StgVar *cell, StgAtom contents);

static void thread_into_point(StgJoinPoint *point, const StgVar *cell) {
    if (!variables_contain(point->live, cell)) return;
    StgVar *parameter = stg_new_variable(cell->name, REP_LAZY, cell->span);
    VECTOR_PUSH(point->parameters, parameter);
    thread_contents(point->body, cell, stg_variable(parameter));
}

static void thread_contents(StgExpr *expr, const StgVar *cell, StgAtom contents) {
    if (!variables_contain(expr->live, cell)) return;
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP: replace_access(expr, cell, contents, true); break;
    case STG_JUMP: VECTOR_PUSH(expr->atoms, contents); break;
    case STG_LET: thread_contents(expr->as.let.body, cell, contents); break;
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points) thread_into_point(point, cell);
        thread_contents(expr->as.join.body, cell, contents);
        break;
    case STG_CASE:
        contents = replace_access(expr->as.match.scrutinee, cell, contents, expr->as.match.binders.count);
        FOR_EACH (alternative, expr->as.match.alternatives) thread_contents(alternative.body, cell, contents);
        break;
    }
}

static void rule_out_captured(void *search, StgVar *binder) {
    rule_out(search, stg_variables(binder->object->captured), 0);
}

/* A read becomes a case on the atom that was last written, so that a write is left with nothing to do. */
static void drop_empty_steps(void *, StgExpr *expr) {
    while (expr->kind == STG_CASE && expr->as.match.scrutinee->kind == STG_RETURN && !expr->as.match.binders.count &&
           expr->as.match.alternatives.count == 1)
        *expr = *expr->as.match.alternatives.items[0].body;
}

void stg_keep_cells_in_registers(StgProgram *program) {
    Search search = find_cells(program);
    bool has_cells = false;
    FOR_EACH (birth, search.births) has_cells |= map_get(&search.cells, stg_new_mut_var_binder(birth)) != nullptr;
    if (!has_cells) return;
    stg_find_live_variables(program);
    stg_walk_program(&(StgVisitor){.binding = rule_out_captured, .context = &search}, program);
    FOR_EACH (birth, search.births) {
        StgCase *match = &birth->as.match;
        if (!map_get(&search.cells, match->binders.items[0])) continue;
        thread_contents(match->alternatives.items[0].body, match->binders.items[0], match->scrutinee->atoms.items[0]);
        match->scrutinee = stg_step(STG_RETURN, birth->span, (StgAtoms){});
        match->binders = (StgVars){};
    }
    stg_walk_program(&(StgVisitor){.expr = drop_empty_steps}, program);
}
