#include "stg/ir/walk.h"

static void walk_atoms(const StgVisitor *visitor, StgAtoms atoms) {
    if (visitor->atom)
        FOR_INDEX (i, atoms) visitor->atom(visitor->context, &atoms.items[i]);
}

void stg_walk_binding(const StgVisitor *visitor, StgVar *binder) {
    if (visitor->binding) visitor->binding(visitor->context, binder);
    walk_atoms(visitor, binder->object->fields);
    if (binder->object->body) stg_walk_expr(visitor, binder->object->body);
}

void stg_walk_expr(const StgVisitor *visitor, StgExpr *expr) {
    if (visitor->expr) visitor->expr(visitor->context, expr);
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP:
    case STG_JUMP: walk_atoms(visitor, expr->atoms); break;
    case STG_LET:
        FOR_EACH (binder, expr->as.let.binders) stg_walk_binding(visitor, binder);
        stg_walk_expr(visitor, expr->as.let.body);
        break;
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points) stg_walk_expr(visitor, point->body);
        stg_walk_expr(visitor, expr->as.join.body);
        break;
    case STG_CASE:
        stg_walk_expr(visitor, expr->as.match.scrutinee);
        FOR_EACH (alternative, expr->as.match.alternatives) stg_walk_expr(visitor, alternative.body);
        break;
    }
}

void stg_walk_program(const StgVisitor *visitor, StgProgram *program) {
    FOR_EACH (global, program->globals) stg_walk_binding(visitor, global);
}

StgExprs stg_continuations(const StgExpr *expr) {
    StgExprs next = {};
    if (expr->kind == STG_LET) VECTOR_PUSH(next, expr->as.let.body);
    if (expr->kind == STG_JOIN) {
        VECTOR_PUSH(next, expr->as.join.body);
        FOR_EACH (point, expr->as.join.points) VECTOR_PUSH(next, point->body);
    }
    if (expr->kind == STG_CASE)
        FOR_EACH (alternative, expr->as.match.alternatives) VECTOR_PUSH(next, alternative.body);
    return next;
}

static void mark_escaping(StgAtoms atoms, uint32_t from) {
    for (uint32_t i = from; i < atoms.count; i++)
        if (atoms.items[i].kind == ATOM_VARIABLE) atoms.items[i].as.variable->escapes = true;
}

static void escape_by_fields(void *, StgVar *binder) { mark_escaping(binder->object->fields, 0); }

static void escape_by_operands(void *, StgExpr *expr) { mark_escaping(expr->atoms, stg_known_callee(expr) ? 1 : 0); }

void stg_find_escapes(StgProgram *program) {
    program->main->escapes = program->failure->escapes = true;
    stg_walk_program(&(StgVisitor){.binding = escape_by_fields, .expr = escape_by_operands}, program);
}
