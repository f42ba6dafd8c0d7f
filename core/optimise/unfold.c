/* core/optimise/unfold.c: a small function that calls itself outside tail position is inlined into itself, once.
 * Half of the calls in a tree recursion are to its leaves, and those then cost only their test. */
#include "core/optimise/optimiser.h"

enum { LARGEST_FUNCTION = 48, LARGEST_GROWTH = 120 };

typedef struct {
    CoreBinding function;
    VECTOR(CoreExpr *) calls;
    uint32_t tail_calls;
    bool builds_closures; /* each copy of one would be another function to compile */
} Survey;

static void survey_child(void *context, CoreExpr **slot) {
    Survey *survey = context;
    CoreExpr *expr = *slot, *scrutinee = expr->kind == CORE_CASE ? expr->as.match.scrutinee : nullptr;
    if (scrutinee && tree_callee(scrutinee) == survey->function.binder &&
        scrutinee->as.apply.arguments.count == survey->function.value->as.lambda.parameters.count)
        VECTOR_PUSH(survey->calls, scrutinee);
    if (expr->kind == CORE_LET)
        FOR_EACH (binding, expr->as.let.bindings) survey->builds_closures |= binding.value->kind != CORE_CONSTRUCT;
    tree_visit_children(expr, survey_child, survey);
}

static void count_tail_call(void *context, CoreExpr **slot) {
    Survey *survey = context;
    survey->tail_calls += tree_callee(*slot) == survey->function.binder;
}

static void unfold(CoreBinding function) {
    uint32_t size = tree_size(function.value, LARGEST_FUNCTION);
    if (size >= LARGEST_FUNCTION || tree_is_pinned(function.binder)) return;
    Survey survey = {.function = function};
    survey_child(&survey, &function.value);
    tree_visit_tails(&function.value->as.lambda.body, count_tail_call, &survey);
    if (survey.builds_closures || survey.calls.count + survey.tail_calls < 2 ||
        size * survey.calls.count > LARGEST_GROWTH)
        return;
    CoreExpr *original = tree_copy(function.value);
    FOR_EACH (call, survey.calls) call->as.apply.function = tree_copy(original);
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, visit, context);
    if (expr->kind != CORE_LET || !expr->as.let.is_recursive) return;
    FOR_EACH (binding, expr->as.let.bindings)
        if (binding.value->kind == CORE_LAMBDA) unfold(binding);
}

CoreExpr *unfold_recursion(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
