#include "core/optimise/split.h"

#include "core/support/map.h"

typedef struct {
    CoreVar *worker;
    uint32_t arity;
    void *plan;
} Split;

typedef struct {
    const Splitter *splitter;
    Map splits; /* CoreVar -> Split */
} Rewriter;

static CoreExpr *call_worker(const Rewriter *rewriter, const Split *split, CoreKind kind, Span span,
                             CoreExprs arguments) {
    CoreExprs own = VECTOR_SLICE(arguments, 0, split->arity),
              rest = VECTOR_SLICE(arguments, split->arity, arguments.count);
    CoreExpr *call = kind == CORE_JUMP ? core_jump(span, split->worker, VECTOR_COPY(own))
                                       : core_apply(span, core_variable(span, split->worker), VECTOR_COPY(own));
    return core_apply(span, rewriter->splitter->adapt_call(split->plan, call), rest);
}

static void plan_group(Rewriter *rewriter, const CoreExpr *let) {
    FOR_EACH (binding, let->as.let.bindings) {
        if (binding.value->kind != CORE_LAMBDA || binding.binder->convention || !uses_of(binding.binder)->calls)
            continue;
        void *plan = rewriter->splitter->plan(binding, let->kind == CORE_JOIN);
        if (!plan) continue;
        CoreVar *worker = core_clone_variable(binding.binder);
        facts_of(worker)->generation = facts_of(binding.binder)->generation;
        map_put(&rewriter->splits, binding.binder,
                MAKE(Split, worker, binding.value->as.lambda.parameters.count, plan));
    }
}

static CoreExpr *make_wrapper(const Rewriter *rewriter, const Split *split, const CoreExpr *function) {
    CoreVars parameters = {};
    FOR_EACH (parameter, function->as.lambda.parameters) VECTOR_PUSH(parameters, core_clone_variable(parameter));
    return core_lambda(function->span, parameters,
                       call_worker(rewriter, split, CORE_APPLY, function->span, tree_atoms(parameters)));
}

/* The next occurrence analysis finds out whether a group is really recursive. */
static void split_group(const Rewriter *rewriter, CoreExpr *let) {
    CoreBindings group = {};
    FOR_EACH (binding, let->as.let.bindings) {
        const Split *split = map_get(&rewriter->splits, binding.binder);
        if (split && let->kind == CORE_LET) {
            VECTOR_PUSH(group, (CoreBinding){binding.binder, make_wrapper(rewriter, split, binding.value)});
            binding.binder->inlining = INLINE_DEFAULT;
            let->as.let.is_recursive = true;
        }
        if (split) rewriter->splitter->make_worker(split->plan, &binding.value->as.lambda);
        VECTOR_PUSH(group, (CoreBinding){split ? split->worker : binding.binder, binding.value});
    }
    let->as.let.bindings = group;
}

static void rewrite(void *context, CoreExpr **slot) {
    Rewriter *rewriter = context;
    CoreExpr *expr = *slot;
    bool binds = expr->kind == CORE_LET || expr->kind == CORE_JOIN;
    if (binds) plan_group(rewriter, expr);
    tree_visit_children(expr, rewrite, rewriter);
    if (binds) split_group(rewriter, expr);
    const Split *split = tree_callee(expr) ? map_get(&rewriter->splits, tree_callee(expr)) : nullptr;
    if (split && tree_operands(expr)->count >= split->arity)
        *slot = call_worker(rewriter, split, expr->kind, expr->span, *tree_operands(expr));
}

CoreExpr *split_program(const Splitter *splitter, CoreExpr *program) {
    rewrite(&(Rewriter){.splitter = splitter}, &program);
    return program;
}
