/* core/optimise/simplify/unfolding.c: decides what to inline. Sizes are those of `tree_size`. */
#include "core/optimise/simplify/simplifier.h"

#include "core/optimise/occurrence.h"

enum {
    TINY_JOIN_SIZE = 2,
    USEFUL_JOIN_SIZE = 14,
    SMALL_SIZE = 10,         /* inlined everywhere */
    USEFUL_SIZE = 36,        /* inlined where an argument or the context is of some use */
    HIGHER_ORDER_SIZE = 240, /* inlined where that makes an unknown call known */
    PRAGMA_SIZE = 600,
    SINGLE_CALL_SIZE = 1200,  /* of the caller afterwards: the C compiler is slow on huge functions */
    HUGE_CALLER_SIZE = 40000, /* such a function, which is generated or runs once, takes in only glue */
    GLUE_SIZE = 6,
    LARGEST_SIZE = 4000, /* nothing is measured further */
};

/* Summaries */

typedef struct {
    const Simplifier *simplifier;
    Unfolding *unfolding;
    uint32_t returning_tails;
} Summary;

static ParameterUse *use_of(const Summary *summary, const CoreExpr *atom) {
    CoreVars parameters = summary->unfolding->lambda->as.lambda.parameters;
    if (atom->kind == CORE_VARIABLE)
        FOR_INDEX (i, parameters)
            if (parameters.items[i] == atom->as.variable) return &summary->unfolding->parameters[i];
    return nullptr;
}

static void summarise_call(Summary *summary, CoreApply apply) {
    ParameterUse *use = use_of(summary, apply.function);
    if (use) use->is_called = true;
    summary->unfolding->folds += tree_variable(apply.function) == summary->simplifier->round->optimiser->magic.foldr;
    CoreVar *callee = tree_variable(apply.function);
    const Unfolding *inner = callee ? known_of(callee)->unfolding : nullptr;
    const Magic *magic = &summary->simplifier->round->optimiser->magic;
    FOR_INDEX (i, apply.arguments) {
        if (!callee || !(use = use_of(summary, apply.arguments.items[i]))) continue;
        if (callee == magic->foldr) use->is_folded |= i == 2, use->is_called |= i == 0;
        if (!inner || i >= inner->lambda->as.lambda.parameters.count) continue;
        use->is_called |= inner->parameters[i].is_called;
        use->is_folded |= inner->parameters[i].is_folded;
    }
}

static void summarise(void *context, CoreExpr **slot);

/* A known scrutinee leaves only one alternative, which is at worst the largest. */
static void summarise_case(Summary *summary, CoreCase match) {
    Unfolding *unfolding = summary->unfolding;
    summarise(summary, &match.scrutinee);
    uint32_t before = unfolding->size, largest = 0;
    FOR_EACH (alternative, match.alternatives) {
        uint32_t start = unfolding->size;
        summarise(summary, &alternative.body);
        if (unfolding->size - start > largest) largest = unfolding->size - start;
    }
    ParameterUse *use = use_of(summary, match.scrutinee);
    if (use) use->saving += 3 + unfolding->size - before - largest;
}

static void summarise(void *context, CoreExpr **slot) {
    Summary *summary = context;
    CoreExpr *expr = *slot;
    if (summary->unfolding->size >= LARGEST_SIZE) return;
    summary->unfolding->size += tree_own_size(expr);
    summary->unfolding->has_loop |= (expr->kind == CORE_LET || expr->kind == CORE_JOIN) && expr->as.let.is_recursive;
    if (expr->kind == CORE_APPLY) summarise_call(summary, expr->as.apply);
    if (expr->kind == CORE_CASE)
        summarise_case(summary, expr->as.match);
    else
        tree_visit_children(expr, summarise, summary);
}

static void summarise_tail(void *context, CoreExpr **slot) {
    Summary *summary = context;
    Unfolding *unfolding = summary->unfolding;
    CoreExpr *expr = *slot;
    CoreVar *callee = tree_callee(expr);
    const Magic *magic = &summary->simplifier->round->optimiser->magic;
    unfolding->returns_constructor |= expr->kind == CORE_CONSTRUCT || expr->kind == CORE_TUPLE;
    unfolding->returns_function |= expr->kind == CORE_LAMBDA;
    unfolding->returns_build |=
        callee && (callee == magic->build || callee == magic->augment || facts_of(callee)->twin);
    summary->returning_tails += !tree_diverges(expr);
}

Unfolding *unfolding_of(const Simplifier *simplifier, CoreVar *variable) {
    Known *known = known_of(variable);
    CoreExpr *lambda = known->branch.definition;
    if (!lambda || lambda->kind != CORE_LAMBDA) return nullptr;
    if (known->unfolding && known->unfolding->lambda == lambda) return known->unfolding;
    Summary summary = {simplifier, MAKE(Unfolding, .lambda = lambda), 0};
    summary.unfolding->parameters = NEW_ARRAY(ParameterUse, lambda->as.lambda.parameters.count);
    summarise(&summary, &lambda->as.lambda.body);
    if (summary.unfolding->size < LARGEST_SIZE) {
        tree_visit_tails(&lambda->as.lambda.body, summarise_tail, &summary);
        summary.unfolding->diverges = !summary.returning_tails;
    }
    return known->unfolding = summary.unfolding;
}

static void relocate(void *call, CoreExpr **slot) {
    if (core_is_atom(*slot)) return;
    if (!span_is_users((*slot)->span)) (*slot)->span = *(const Span *)call;
    tree_visit_children(*slot, relocate, call);
}

CoreExpr *unfolding_instantiate(Unfolding *unfolding, Span call) {
    if (!unfolding->is_analysed) occurrence_analyse(unfolding->lambda);
    unfolding->is_analysed = true;
    CoreExpr *copy = tree_copy(unfolding->lambda);
    if (span_is_users(call)) relocate(&call, &copy);
    return copy;
}

/* Decisions */

typedef struct {
    uint32_t saving;
    bool is_useful, is_higher_order;
} Benefit;

static const CoreExpr *peek_value(CoreExpr *atom) {
    const CoreExpr *value = scope_suspension(atom);
    if (!value) return scope_definition(atom);
    for (uint32_t i = 0; value->kind == CORE_LET && i < 8; i++) value = value->as.let.body;
    return value;
}

static void add_argument(Simplifier *simplifier, Benefit *benefit, ParameterUse use, CoreExpr *argument) {
    if (!use.saving && !use.is_called && !use.is_folded) return;
    argument = scope_resolve(simplifier, argument);
    const CoreExpr *value = peek_value(argument);
    if (!value) return;
    if (use.saving && (value->kind == CORE_CONSTRUCT || value->kind == CORE_LITERAL)) {
        benefit->saving += use.saving;
        benefit->is_useful = true;
    }
    /* A thunk that the body would only evaluate is never built. */
    benefit->is_useful |= use.saving && scope_suspension(argument);
    if (use.is_called && value->kind == CORE_LAMBDA) {
        benefit->is_useful = true;
        /* For a top-level function, one specialisation serves every such call. */
        benefit->is_higher_order |= !argument->as.variable->module;
    }
    benefit->is_higher_order |= use.is_folded && fuse_is_producer(simplifier, argument);
}

static Benefit benefit_of_arguments(Simplifier *simplifier, const Unfolding *unfolding, CoreExprs arguments) {
    Benefit benefit = {};
    FOR_INDEX (i, unfolding->lambda->as.lambda.parameters)
        add_argument(simplifier, &benefit, unfolding->parameters[i], arguments.items[i]);
    return benefit;
}

static bool is_only_call(const Simplifier *simplifier, CoreVar *function, const Unfolding *unfolding) {
    return function->module && phase_of(simplifier) >= PHASE_FUSION && has_feature(simplifier, FEATURE_SINGLE_CALLS) &&
           uses_of(function)->count == 1 && uses_of(function)->calls == 1 &&
           simplifier->size + unfolding->size <= SINGLE_CALL_SIZE;
}

bool unfolding_is_worthwhile(Simplifier *simplifier, CoreVar *function, CoreExprs arguments, const Context *context) {
    if (uses_of(function)->is_loop_breaker || tree_is_pinned(function) || !has_feature(simplifier, FEATURE_INLINE))
        return false;
    const Unfolding *unfolding = unfolding_of(simplifier, function);
    if (unfolding->diverges && function->module)
        return phase_of(simplifier) > PHASE_LISTS && is_only_call(simplifier, function, unfolding);
    if (facts_of(simplifier->owner)->is_piece || simplifier->size > HUGE_CALLER_SIZE)
        return unfolding->size <= GLUE_SIZE;
    if ((unfolding->size <= SMALL_SIZE && !unfolding->has_loop) || is_only_call(simplifier, function, unfolding))
        return true;
    if (function->inlining == INLINE_ALWAYS && unfolding->size <= PRAGMA_SIZE) return true;

    Benefit benefit = benefit_of_arguments(simplifier, unfolding, arguments);
    benefit.is_useful &= !unfolding->has_loop; /* knowing where a loop starts saves little */
    if (arguments.count > unfolding->lambda->as.lambda.parameters.count) {
        benefit.is_useful |= unfolding->returns_function;
    } else if (context) {
        benefit.is_useful |= context->kind == CONTEXT_SELECT && unfolding->returns_constructor;
        benefit.is_higher_order |= context->kind == CONTEXT_FOLD && unfolding->returns_build;
    }
    if (benefit.is_higher_order) return unfolding->size <= HIGHER_ORDER_SIZE + benefit.saving;
    return benefit.is_useful && unfolding->size <= USEFUL_SIZE + benefit.saving;
}

bool unfolding_is_worthwhile_jump(Simplifier *simplifier, CoreVar *target, CoreExprs arguments) {
    CoreExpr *point = known_of(target)->branch.definition;
    if (!point || uses_of(target)->is_loop_breaker) return false;
    enum { LARGEST_JOIN_SIZE = 80 };
    if (!known_of(target)->unfolding && tree_size(point, LARGEST_JOIN_SIZE) >= LARGEST_JOIN_SIZE) return false;
    const Unfolding *unfolding = unfolding_of(simplifier, target);
    if (unfolding->size <= TINY_JOIN_SIZE) return true;
    Benefit benefit = benefit_of_arguments(simplifier, unfolding, arguments);
    return benefit.is_useful && unfolding->size <= USEFUL_JOIN_SIZE + benefit.saving;
}
