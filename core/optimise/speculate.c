/* core/optimise/speculate.c: each cheap thunk is attempted before it is built. See core/optimise/attempt.h. */
#include "core/optimise/attempt.h"
#include "core/optimise/optimiser.h"

/* A thunk's note is the run of lets that binds it. Within that run it cannot have been evaluated. */
static void visit(void *context, CoreExpr **slot) {
    const CoreExpr *run = *slot;
    while ((*slot)->kind == CORE_LET) {
        CoreLet *let = &(*slot)->as.let;
        FOR_INDEX (i, let->bindings)
            if (!facts_of(let->bindings.items[i].binder)->is_piece) visit(context, &let->bindings.items[i].value);
        bool is_attempted = attempt_thunk((Attempt){.run = run}, slot, false);
        FOR_INDEX (i, let->bindings) {
            CoreBinding *binding = &let->bindings.items[i];
            if (!is_attempted && !binding->binder->module && !tree_is_value(binding->value))
                binding->binder->note = (void *)run;
        }
        slot = is_attempted ? &(*slot)->as.let.bindings.items[0].value->as.lambda.body : &let->body;
    }
    tree_visit_children(*slot, visit, context);
}

CoreExpr *speculate_thunks(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
