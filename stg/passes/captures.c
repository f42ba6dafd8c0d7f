#include "stg/passes/captures.h"

#include "core/support/map.h"
#include "stg/ir/walk.h"

#include <string.h>

/* Which operands are mutable objects, as bits. Those that read or write one take it before any function. */
static unsigned mutable_operands(const Primop *primop) {
    if (primop->id == PRIMOP_FOREIGN || primop->id == PRIMOP_CHECK_ALIVE || primop->call != CALL_INLINE) return 0;
    unsigned operands = 0, bit = 1;
    for (const char *type = primop->type, *arrow; (arrow = strstr(type, " -> "));
         type = arrow + strlen(" -> "), bit *= 2)
        if (strncmp(type, "Mut", strlen("Mut")) == 0) operands |= bit;
    return operands;
}

/* The use takes what the check gives, which for a top-level variable is the task's own. */
static void check_before(StgExpr *expr, StgAtom *object) {
    StgExpr *use = memory_copy(expr, sizeof *expr);
    StgExpr *check = stg_primop(expr->span, primop_get(PRIMOP_CHECK_ALIVE), VECTOR_OF(StgAtoms, *object));
    StgVar *alive = stg_new_variable(symbol_intern("alive"), REP_EVALUATED, expr->span);
    *object = stg_variable(alive);
    *expr = *stg_case(expr->span, check, VECTOR_OF(StgVars, alive),
                      VECTOR_OF(StgAlternatives, (StgAlternative){MATCH_DEFAULT, .body = use}));
}

/* A step is known by its operands, which stay where they are when it is copied. */
static void check_operands(void *done, StgExpr *expr) {
    StgExpr step = expr->kind == STG_CASE ? *expr->as.match.scrutinee : *expr;
    unsigned operands = step.kind == STG_PRIMOP ? mutable_operands(step.as.primop) : 0;
    if (!operands || map_get(done, step.atoms.items)) return;
    map_put(done, step.atoms.items, expr);
    FOR_INDEX (i, step.atoms)
        if (operands >> i & 1) check_before(expr, &step.atoms.items[i]);
}

void stg_check_captures(StgProgram *program) {
    stg_walk_program(&(StgVisitor){.expr = check_operands, .context = &(Map){}}, program);
}
