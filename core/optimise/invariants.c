/* core/optimise/invariants.c: a loop that scrutinises a variable from outside takes it as a parameter instead.
 *     joinrec go i = case table of Array .. -> .. jump go j    ==>    joinrec go i table = .. jump go j table
 * If the loop is strict in it, core/optimise/arguments.c then takes it apart once, before the loop, and
 * core/optimise/loops.c drops the parts again. If not, every turn after the first finds it already evaluated. */
#include "core/optimise/optimiser.h"

enum { MOST_INVARIANTS = 6 };

/* A variable's note is the last loop that was seen to bind it, or to take it. */
typedef struct {
    CoreVar *name;
    CoreVars invariants;
    CoreExprs atoms;
} Loop;

static void mark_bound(Loop *loop, CoreVars binders) {
    FOR_EACH (binder, binders) binder->note = loop->name;
}

static void find_invariants(Loop *loop, CoreExpr *expr) {
    if (expr->kind == CORE_LET || expr->kind == CORE_JOIN) {
        FOR_EACH (binding, expr->as.let.bindings) {
            binding.binder->note = loop->name;
            if (expr->kind == CORE_LET) continue;
            mark_bound(loop, binding.value->as.lambda.parameters);
            find_invariants(loop, binding.value->as.lambda.body);
        }
        find_invariants(loop, expr->as.let.body);
    }
    if (expr->kind != CORE_CASE) return;
    CoreCase match = expr->as.match;
    CoreVar *subject = tree_variable(match.scrutinee);
    const CoreConstructor *only = match.alternatives.count == 1 ? match.alternatives.items[0].constructor : nullptr;
    if (subject && subject->note != loop->name && match.alternatives.count &&
        loop->invariants.count < MOST_INVARIANTS &&
        (subject->rep == &rep_lazy || (only && constructor_is_product(only)))) {
        subject->note = loop->name;
        VECTOR_PUSH(loop->invariants, subject);
    }
    match.binder->note = loop->name;
    FOR_EACH (alternative, match.alternatives) {
        mark_bound(loop, alternative.fields);
        find_invariants(loop, alternative.body);
    }
}

static void extend_jump(void *context, CoreExpr **slot) {
    Loop *loop = context;
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_JUMP && expr->as.jump.target == loop->name)
        expr->as.jump.arguments = tree_concatenate(expr->as.jump.arguments, loop->atoms);
}

static void pass_invariants(CoreExpr **join) {
    CoreBinding point = (*join)->as.let.bindings.items[0];
    CoreLambda *lambda = &point.value->as.lambda;
    Loop loop = {.name = point.binder};
    mark_bound(&loop, lambda->parameters);
    find_invariants(&loop, lambda->body);
    if (!loop.invariants.count) return;
    loop.atoms = tree_atoms(loop.invariants);
    tree_visit_tails(join, extend_jump, &loop);

    CoreVars parameters = {};
    FOR_EACH (invariant, loop.invariants) VECTOR_PUSH(parameters, tree_derive_variable(invariant, invariant->rep));
    lambda->body = tree_copy_substituting(lambda->body, loop.invariants, tree_atoms(parameters));
    lambda->parameters = VECTOR_COPY(lambda->parameters);
    VECTOR_APPEND(lambda->parameters, parameters);
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_JOIN && expr->as.let.is_recursive && expr->as.let.bindings.count == 1) pass_invariants(slot);
    tree_visit_children(expr, visit, context);
}

CoreExpr *pass_loop_invariants(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
