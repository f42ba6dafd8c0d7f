/* core/optimise/loops.c: moves a function's recursion into an inner loop, without the arguments that never change.
 *     map f xs = .. map f ys ..   ==>   map f xs = letrec go xs = .. go ys .. in go xs
 * The outer function can then be inlined, which specialises the loop to `f`. A function that only calls itself in
 * tail position gets a join point for a loop. */
#include "core/optimise/optimiser.h"

typedef struct {
    CoreVar *function;
    CoreVars parameters;
    bool *varies, *is_called; /* for each parameter */
    CoreExprs calls;
    uint32_t mentions, tail_calls;
} Recursion;

static void survey(void *context, CoreExpr **slot) {
    Recursion *recursion = context;
    CoreExpr *expr = *slot;
    CoreVar *callee = tree_callee(expr);
    if (tree_variable(expr) == recursion->function || (expr->kind == CORE_JUMP && callee == recursion->function))
        recursion->mentions++;
    if (callee == recursion->function && tree_operands(expr)->count >= recursion->parameters.count) {
        VECTOR_PUSH(recursion->calls, expr);
        FOR_EACH (parameter, recursion->parameters)
            recursion->varies[parameter_index] |=
                tree_variable(tree_operands(expr)->items[parameter_index]) != parameter;
    } else if (callee && !callee->module) {
        FOR_INDEX (i, recursion->parameters) recursion->is_called[i] |= recursion->parameters.items[i] == callee;
    }
    tree_visit_children(expr, survey, recursion);
}

static void count_tail_call(void *context, CoreExpr **slot) {
    Recursion *recursion = context;
    recursion->tail_calls +=
        tree_callee(*slot) == recursion->function && tree_operands(*slot)->count == recursion->parameters.count;
}

static CoreExpr *enter_loop(const Recursion *recursion, CoreVar *loop, bool is_join, Span span, CoreExprs arguments) {
    CoreExprs varying = {};
    FOR_INDEX (i, arguments)
        if (i >= recursion->parameters.count || recursion->varies[i]) VECTOR_PUSH(varying, arguments.items[i]);
    return is_join ? core_jump(span, loop, varying) : core_apply(span, core_variable(span, loop), varying);
}

static void make_loop(const Recursion *recursion, CoreExpr *value, bool is_join) {
    CoreVar *loop = tree_derive_variable(recursion->function, &rep_lazy);
    FOR_EACH (call, recursion->calls) *call = *enter_loop(recursion, loop, is_join, call->span, *tree_operands(call));
    CoreVars outer = {}, inner = {};
    FOR_EACH (parameter, recursion->parameters) {
        bool varies = recursion->varies[parameter_index];
        if (varies) VECTOR_PUSH(inner, parameter);
        VECTOR_PUSH(outer, varies ? core_clone_variable(parameter) : parameter);
        parameter->is_one_shot = false;
    }
    CoreBindings group = VECTOR_OF(CoreBindings, {loop, core_lambda(value->span, inner, value->as.lambda.body)});
    CoreExpr *entry = enter_loop(recursion, loop, is_join, value->span, tree_atoms(outer));
    value->as.lambda = (CoreLambda){outer, is_join ? core_join(value->span, true, group, entry)
                                                   : core_let_recursive(value->span, group, entry)};
}

static void consider(CoreBinding binding, bool is_join_already) {
    CoreVars parameters = binding.value->as.lambda.parameters;
    Recursion recursion = {binding.binder, parameters, .varies = NEW_ARRAY(bool, parameters.count),
                           .is_called = NEW_ARRAY(bool, parameters.count)};
    survey(&recursion, &binding.value->as.lambda.body);
    if (recursion.calls.count != recursion.mentions) return;
    tree_visit_tails(&binding.value->as.lambda.body, count_tail_call, &recursion);
    uint32_t fixed = 0, fixed_functions = 0;
    FOR_INDEX (i, parameters) {
        recursion.varies[i] |= parameters.items[i]->rep == &rep_void;
        fixed += !recursion.varies[i];
        fixed_functions += !recursion.varies[i] && recursion.is_called[i];
    }
    if (is_join_already ? fixed > 0 : recursion.tail_calls == recursion.mentions)
        make_loop(&recursion, binding.value, true);
    else if (fixed_functions && fixed < parameters.count)
        make_loop(&recursion, binding.value, false);
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, visit, context);
    if ((expr->kind != CORE_LET && expr->kind != CORE_JOIN) || !expr->as.let.is_recursive) return;
    CoreBinding first = expr->as.let.bindings.items[0];
    if (expr->as.let.bindings.count == 1 && first.value->kind == CORE_LAMBDA && !first.binder->convention)
        consider(first, expr->kind == CORE_JOIN);
}

CoreExpr *make_loops(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
