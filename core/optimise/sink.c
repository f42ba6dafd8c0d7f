/* core/optimise/sink.c: moves a let into the branches that use it (Peyton Jones, Partain and Santos 1996).
 * The others then allocate nothing, and a branch that is sure to need a thunk can evaluate it at once. */
#include "core/optimise/optimiser.h"

enum {
    SEARCH_STEPS = 3000, /* for each let, which keeps the pass linear */
    MOST_COPIES = 6,
    LARGEST_COPY = 12,
};

typedef struct {
    CoreVar *variable;
    CoreExpr *replacement; /* for every mention, if set */
    int32_t *steps;
    bool is_mentioned, is_forced;
} Search;

static void search_child(void *context, CoreExpr **slot) {
    Search *search = context;
    CoreExpr *expr = *slot;
    if (--*search->steps < 0 && !search->replacement) return;
    CoreExpr *head = expr->kind == CORE_CASE ? expr->as.match.scrutinee : NULL;
    if (expr->kind == CORE_CASE)
        FOR_EACH (alternative, expr->as.match.alternatives)
            search->is_forced |= tree_variable(alternative.body) == search->variable;
    search->is_forced |= tree_callee(expr) == search->variable || (head && tree_variable(head) == search->variable);
    if (tree_variable(expr) != search->variable) {
        tree_visit_children(expr, search_child, search);
        return;
    }
    search->is_mentioned = true;
    if (search->replacement) *slot = search->replacement;
}

/* Out of steps, it answers that the variable is mentioned. */
static Search search_in(CoreExpr *expr, CoreVar *variable, int32_t *steps) {
    Search search = {variable, .steps = steps, .is_forced = tree_variable(expr) == variable};
    search_child(&search, &expr);
    search.is_mentioned |= *steps < 0;
    return search;
}

static bool mentions(CoreExpr *expr, CoreVar *variable, int32_t *steps) {
    return search_in(expr, variable, steps).is_mentioned;
}

static bool is_mentioned_by_bindings(CoreLet let, CoreVar *variable, int32_t *steps) {
    FOR_EACH (binding, let.bindings)
        if (mentions(binding.value, variable, steps)) return true;
    return false;
}

static void sink(CoreBinding binding, CoreExpr **slot, int32_t *steps);

static void place(CoreBinding binding, CoreExpr **slot) {
    *slot = core_let(binding.value->span, binding.binder, binding.value, *slot);
}

/* let x = big in ..  ==>  let make = \s -> big in let x = make s in .., which is small enough to copy */
static CoreExpr *outline(CoreBinding binding, CoreExpr **slot) {
    Span span = binding.value->span;
    CoreExpr *nothing = tree_filler(span, &rep_void);
    CoreVar *maker = tree_derive_variable(binding.binder, &rep_lazy);
    place((CoreBinding){maker, core_lambda(span, VECTOR_OF(CoreVars, tree_parameter_for(nothing)), binding.value)},
          slot);
    return core_apply(span, tree_atom(maker), VECTOR_OF(CoreExprs, nothing));
}

static bool sink_into_branches(CoreBinding binding, CoreExpr **slot, int32_t *steps) {
    CoreAlternatives alternatives = (*slot)->as.match.alternatives;
    VECTOR(CoreExpr **) users = {0};
    bool is_forced = false;
    FOR_INDEX (i, alternatives) {
        Search search = search_in(alternatives.items[i].body, binding.binder, steps);
        if (search.is_mentioned) VECTOR_PUSH(users, &alternatives.items[i].body);
        is_forced |= search.is_forced;
    }
    if (*steps < 0 || users.count > MOST_COPIES) return false;
    if (users.count == 1) {
        sink(binding, users.items[0], steps);
        return true;
    }
    bool pays = binding.value->kind == CORE_CONSTRUCT ? users.count < alternatives.count : is_forced;
    if (!pays || binding.value->kind == CORE_LAMBDA) return false;
    bool is_small = binding.value->kind == CORE_CONSTRUCT || tree_size(binding.value, LARGEST_COPY) < LARGEST_COPY;
    CoreExpr *value = is_small ? binding.value : outline(binding, slot);
    FOR_EACH (user, users) {
        CoreVar *copy = core_clone_variable(binding.binder);
        search_child(&(Search){binding.binder, tree_atom(copy), .steps = steps}, user);
        sink((CoreBinding){copy, tree_copy(value)}, user, steps);
    }
    return true;
}

/* A selector thunk lets go of the rest of its pair as soon as it can, so it must exist while anything long runs. */
static bool may_pass(CoreBinding binding, const CoreExpr *scrutinee) {
    if (!tree_is_selector(binding.value) || tree_is_total_primop(scrutinee)) return true;
    return core_is_atom(scrutinee) && core_atom_rep(scrutinee) != &rep_lazy;
}

/* A join point runs after the code that jumps to it, so the two cannot each have a copy. */
static CoreExpr **only_user_in_join(CoreLet *join, CoreBinding binding, int32_t *steps) {
    if (!is_mentioned_by_bindings(*join, binding.binder, steps)) return &join->body;
    if (join->is_recursive || tree_is_selector(binding.value) || mentions(join->body, binding.binder, steps))
        return NULL;
    return &join->bindings.items[0].value->as.lambda.body;
}

static void sink(CoreBinding binding, CoreExpr **slot, int32_t *steps) {
    for (CoreExpr **next = slot; next;) {
        CoreExpr *expr = *(slot = next);
        next = NULL;
        if (expr->kind == CORE_LET) {
            if (!is_mentioned_by_bindings(expr->as.let, binding.binder, steps)) next = &expr->as.let.body;
        } else if (expr->kind == CORE_JOIN) {
            next = only_user_in_join(&expr->as.let, binding, steps);
        } else if (expr->kind == CORE_CASE && may_pass(binding, expr->as.match.scrutinee) &&
                   !mentions(expr->as.match.scrutinee, binding.binder, steps)) {
            if (expr->as.match.alternatives.count == 1)
                next = &expr->as.match.alternatives.items[0].body;
            else if (sink_into_branches(binding, slot, steps))
                return;
        }
    }
    place(binding, slot);
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, visit, context);
    if (expr->kind != CORE_LET || expr->as.let.is_recursive) return;
    CoreBinding binding = expr->as.let.bindings.items[0];
    if (binding.binder->module || tree_is_pinned(binding.binder)) return;
    *slot = expr->as.let.body;
    sink(binding, slot, &(int32_t){SEARCH_STEPS});
}

CoreExpr *sink_lets(Optimiser *optimiser, CoreExpr *program) {
    visit(optimiser, &program);
    return program;
}
