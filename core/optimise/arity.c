/* core/optimise/arity.c: gives a function the parameters of the functions that it returns, where little or no work
 * lies between, so that a partial application had nothing worth sharing.
 *     many p = let q = some p in \s -> ..   ==>   many p s = (let q = some p in \s -> ..) s
 * Recursive functions start by assuming that their own calls are cheap. Calls that supply more arguments than this
 * finds are served by Note [Arity by specialisation]. */
#include "core/optimise/optimiser.h"

enum { MOST_WORK = 48, MOST_ITERATIONS = 8 };

/* The further arguments that an expression can take. */
typedef struct {
    bool is_open;        /* any number: it is a variable, or fails, or is an assumption */
    CoreVars parameters; /* examples of them */
    bool is_one_shot;    /* so it does not matter how much work comes first */
} Arity;

static const Arity open_arity = {.is_open = true, .is_one_shot = true}, no_arity;

/* Every let-bound function has an Arity for a note. Other variables have none. */
static const Arity *arity_of_callee(const CoreExpr *expr) {
    const CoreVar *callee = expr->kind == CORE_APPLY ? tree_callee(expr) : nullptr;
    return callee ? callee->note : nullptr;
}

static Arity arity_of_call(const CoreExpr *call) {
    const Arity *callee = arity_of_callee(call);
    uint32_t given = call->as.apply.arguments.count;
    if (!callee) return no_arity;
    if (callee->is_open) return open_arity;
    if (given >= callee->parameters.count) return no_arity;
    return (Arity){.parameters = VECTOR_SLICE(callee->parameters, given, callee->parameters.count)};
}

static Arity lesser(Arity left, Arity right) {
    Arity result = left.is_open || (!right.is_open && right.parameters.count < left.parameters.count) ? right : left;
    result.is_one_shot = left.is_one_shot && right.is_one_shot;
    return result;
}

/* The work to evaluate an expression, apart from that of the variables that it forces, which is shared. */
static uint32_t work_of(const CoreExpr *expr, uint32_t limit) {
    if (core_is_atom(expr) || tree_is_value(expr) || expr->kind == CORE_TUPLE || tree_is_total_primop(expr)) return 1;
    if (expr->kind == CORE_APPLY)
        return arity_of_call(expr).is_open || arity_of_call(expr).parameters.count ? 1 : MOST_WORK;
    uint32_t work = 1, rest = 0;
    if (limit <= 1) return MOST_WORK;
    if (expr->kind == CORE_LET) {
        FOR_EACH (binding, expr->as.let.bindings) work += work < limit ? work_of(binding.value, limit - work) : 0;
        return work < limit ? work + work_of(expr->as.let.body, limit - work) : MOST_WORK;
    }
    if (expr->kind != CORE_CASE) return MOST_WORK;
    work = work_of(expr->as.match.scrutinee, limit - 1);
    FOR_EACH (alternative, expr->as.match.alternatives)
        rest += work + rest < limit ? work_of(alternative.body, limit - work - rest) : MOST_WORK;
    return work + rest;
}

static Arity arity_of(const CoreExpr *expr, uint32_t work);

static Arity after_work(Arity arity, uint32_t work) { return work < MOST_WORK || arity.is_one_shot ? arity : no_arity; }

static Arity arity_of_join(CoreLet join, uint32_t work) {
    if (join.is_recursive) work = MOST_WORK;
    Arity arity = arity_of(join.body, work);
    FOR_EACH (point, join.bindings) arity = lesser(arity, arity_of(point.value->as.lambda.body, work));
    return arity;
}

/* `work` has been done on the way here. */
static Arity arity_of(const CoreExpr *expr, uint32_t work) {
    Arity arity = open_arity;
    switch (expr->kind) {
    case CORE_VARIABLE: return after_work((Arity){.is_open = true}, work);
    case CORE_JUMP: return open_arity;
    case CORE_LITERAL:
    case CORE_CONSTRUCT:
    case CORE_TUPLE: return no_arity;
    case CORE_PRIMOP: return expr->as.primop.primop->effect == EFFECT_DIVERGES ? open_arity : no_arity;
    case CORE_APPLY:
        if (tree_diverges(expr)) return open_arity;
        return after_work(arity_of_call(expr), work);
    case CORE_LAMBDA: {
        CoreVars parameters = expr->as.lambda.parameters;
        return after_work((Arity){.parameters = parameters, .is_one_shot = parameters.items[0]->is_one_shot}, work);
    }
    case CORE_JOIN: return arity_of_join(expr->as.let, work);
    case CORE_LET:
        FOR_EACH (binding, expr->as.let.bindings) work += work < MOST_WORK ? work_of(binding.value, MOST_WORK) : 0;
        return arity_of(expr->as.let.body, work);
    case CORE_CASE:
        work += work < MOST_WORK ? work_of(expr->as.match.scrutinee, MOST_WORK) : 0;
        FOR_EACH (alternative, expr->as.match.alternatives) arity = lesser(arity, arity_of(alternative.body, work));
        break;
    }
    return arity;
}

/* All the parameters that the function can have. */
static CoreVars full_parameters(CoreLambda lambda) {
    if (tree_has_evaluated_parameter(lambda)) return lambda.parameters;
    Arity more = arity_of(lambda.body, 0);
    if (!more.parameters.count) return lambda.parameters;
    CoreVars all = VECTOR_COPY(lambda.parameters);
    VECTOR_APPEND(all, more.parameters);
    return all;
}

static void expand(CoreExpr *function, CoreVars all) {
    CoreLambda *lambda = &function->as.lambda;
    if (all.count == lambda->parameters.count) return;
    CoreVars extra = {};
    for (uint32_t i = lambda->parameters.count; i < all.count; i++)
        VECTOR_PUSH(extra, tree_derive_variable(all.items[i], all.items[i]->rep));
    lambda->body = tree_apply(lambda->body, tree_atoms(extra));
    lambda->parameters = VECTOR_COPY(lambda->parameters);
    lambda->parameters.items[0]->is_one_shot = false;
    VECTOR_APPEND(lambda->parameters, extra);
}

static bool can_expand(CoreBinding binding) {
    return binding.value->kind == CORE_LAMBDA && !binding.binder->convention;
}

static void assume_written_arities(CoreBindings group) {
    FOR_EACH (binding, group)
        binding.binder->note = binding.value->kind == CORE_LAMBDA
                                   ? MAKE(Arity, .parameters = binding.value->as.lambda.parameters)
                                   : nullptr;
}

static bool revise_assumptions(CoreBindings group) {
    bool has_changed = false;
    FOR_EACH (binding, group) {
        if (!can_expand(binding)) continue;
        Arity *assumed = binding.binder->note;
        CoreVars found = full_parameters(binding.value->as.lambda);
        has_changed |= assumed->is_open || found.count != assumed->parameters.count;
        *assumed = (Arity){.parameters = found};
    }
    return has_changed;
}

static void expand_group(CoreLet let) {
    FOR_EACH (binding, let.bindings)
        if (can_expand(binding)) ((Arity *)binding.binder->note)->is_open = true;
    uint32_t iterations = 0;
    while (revise_assumptions(let.bindings) && let.is_recursive && iterations < MOST_ITERATIONS) iterations++;
    if (iterations == MOST_ITERATIONS) assume_written_arities(let.bindings);
    FOR_EACH (binding, let.bindings)
        if (can_expand(binding)) expand(binding.value, ((Arity *)binding.binder->note)->parameters);
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (expr->kind != CORE_LET && expr->kind != CORE_JOIN) {
        tree_visit_children(expr, visit, context);
        if (expr->kind == CORE_LAMBDA) expand(expr, full_parameters(expr->as.lambda));
        return;
    }
    if (expr->kind == CORE_LET) assume_written_arities(expr->as.let.bindings);
    FOR_INDEX (i, expr->as.let.bindings) {
        CoreExpr **value = &expr->as.let.bindings.items[i].value;
        visit(context, (*value)->kind == CORE_LAMBDA ? &(*value)->as.lambda.body : value);
    }
    if (expr->kind == CORE_LET) expand_group(expr->as.let);
    visit(context, &expr->as.let.body);
}

CoreExpr *raise_arities(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
