/* core/optimise/speculate.c: each cheap thunk is attempted before it is built. See core/optimise/attempt.h. */
#include "core/optimise/attempt.h"
#include "core/optimise/optimiser.h"

static void visit(void *context, CoreExpr **slot) {
    tree_visit_children(*slot, visit, context);
    attempt_thunk((Attempt){0}, slot, false);
}

CoreExpr *speculate_thunks(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
