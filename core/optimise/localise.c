/* core/optimise/localise.c: a top-level thunk that is mentioned once, by code that runs once, moves into that code.
 * There it can be inlined, fused or evaluated early. This is also what takes the user's `main` to its State#. */
#include "core/optimise/optimiser.h"

/* The note of a variable that can move is its value. */
static bool can_move(CoreBinding binding) {
    Uses uses = *uses_of(binding.binder);
    return uses.count == 1 && !uses.is_under_lambda && !tree_is_value(binding.value) &&
           !tree_is_pinned(binding.binder) && !binding.binder->is_dictionary;
}

static void collect(void *context, CoreExpr **slot) {
    CoreVar *variable = tree_variable(*slot);
    if (variable && variable->module && variable->note) VECTOR_PUSH(*(CoreVars *)context, variable);
    tree_visit_children(*slot, collect, context);
}

static void adopt_constants(CoreExpr **value) {
    if ((*value)->kind == CORE_CONSTRUCT || core_is_atom(*value)) return;
    CoreExpr **body = (*value)->kind == CORE_LAMBDA ? &(*value)->as.lambda.body : value;
    CoreVars constants = {};
    collect(&constants, body);
    FOR_EACH (constant, constants) {
        *body = core_let(constant->span, constant, constant->note, *body);
        constant->module = nullptr;
    }
}

CoreExpr *localise_constants(Optimiser *, CoreExpr *program) {
    for (CoreExpr *let = program; let->kind == CORE_LET; let = let->as.let.body) {
        CoreBindings bindings = let->as.let.bindings;
        if (let->as.let.is_recursive) continue;
        adopt_constants(&bindings.items[0].value);
        if (can_move(bindings.items[0])) bindings.items[0].binder->note = bindings.items[0].value;
    }
    for (CoreExpr **slot = &program; (*slot)->kind == CORE_LET;) {
        CoreLet *let = &(*slot)->as.let;
        if (let->bindings.items[0].binder->module)
            slot = &let->body;
        else
            *slot = let->body;
    }
    return program;
}
