/* core/optimise/sink.c: moves a let into the branches that use it (Peyton Jones, Partain and Santos 1996).
 * The others then allocate nothing, and a branch that is sure to need a thunk can evaluate it at once. */
#include "core/optimise/optimiser.h"

enum {
    SEARCH_STEPS = 6000, /* for each let, which keeps the pass linear */
    MOST_COPIES = 6,
    LARGEST_COPY = 12,
};

typedef struct {
    CoreVar *variable;
    CoreExpr *replacement; /* for every mention, if set */
    int32_t *steps;
    bool stops_at_first, is_mentioned, is_called, is_forced;
} Search;

static void search_child(void *context, CoreExpr **slot) {
    Search *search = context;
    CoreExpr *expr = *slot;
    if (!search->replacement && ((search->stops_at_first && search->is_mentioned) || --*search->steps < 0)) return;
    CoreExpr *head = expr->kind == CORE_CASE ? expr->as.match.scrutinee : nullptr;
    if (expr->kind == CORE_CASE)
        FOR_EACH (alternative, expr->as.match.alternatives)
            search->is_forced |= tree_variable(alternative.body) == search->variable;
    search->is_called |= tree_callee(expr) == search->variable;
    search->is_forced |= head && tree_variable(head) == search->variable;
    if (tree_variable(expr) != search->variable) {
        tree_visit_children(expr, search_child, search);
        return;
    }
    search->is_mentioned = true;
    if (search->replacement) *slot = search->replacement;
}

/* Out of steps, it answers that the variable is mentioned. */
static Search search_in(CoreExpr *expr, CoreVar *variable, int32_t *steps, bool stops_at_first) {
    Search search = {variable, .steps = steps, .stops_at_first = stops_at_first,
                     .is_forced = tree_variable(expr) == variable};
    search_child(&search, &expr);
    search.is_mentioned |= *steps < 0;
    return search;
}

typedef struct {
    const Optimiser *optimiser;
    int32_t steps, allowance;
} Sinker;

static void sink(Sinker *sinker, CoreExpr *let, CoreExpr **slot);

static CoreBinding only_binding(const CoreExpr *let) { return let->as.let.bindings.items[0]; }

static bool uses_let(CoreExpr *expr, const CoreExpr *let, int32_t *steps) {
    FOR_EACH (binding, let->as.let.bindings)
        if (search_in(expr, binding.binder, steps, true).is_mentioned) return true;
    return false;
}

static bool bindings_use_let(CoreLet bindings, const CoreExpr *let, int32_t *steps) {
    FOR_EACH (binding, bindings.bindings)
        if (uses_let(binding.value, let, steps)) return true;
    return false;
}

/* A selector thunk lets go of the rest of its pair as soon as it can, so it must exist while anything long runs. */
static bool may_pass(const CoreExpr *let, CoreExpr *scrutinee, int32_t *steps) {
    bool is_quick =
        tree_is_total_primop(scrutinee) || (core_is_atom(scrutinee) && core_atom_rep(scrutinee) != &rep_lazy);
    return (is_quick || !tree_is_selector(only_binding(let).value)) && !uses_let(scrutinee, let, steps);
}

/* Finding the users: places that cover every mention, and of which at most one is reached, once. */

typedef struct {
    CoreExpr *let;
    Sinker *sinker;
    VECTOR(CoreExpr **) places;
    bool has_passed_join;
    bool leads_on; /* the answer of `leads_to_use` */
} Users;

/* A join point has the let for its note if a use may follow a jump to it. */
static void note_jump(void *context, CoreExpr **slot) {
    Users *users = context;
    users->sinker->steps--;
    users->leads_on |= (*slot)->kind == CORE_JUMP && (*slot)->as.jump.target->note == users->let;
}

static bool leads_to_use(Users *users, CoreExpr **slot) {
    users->leads_on = users->sinker->steps < 0;
    if (!users->leads_on) tree_visit_tails(slot, note_jump, users);
    return users->leads_on;
}

static bool find_users_below(Users *users, CoreExpr *expr);

static bool find_users(Users *users, CoreExpr **slot) {
    if (!uses_let(*slot, users->let, &users->sinker->steps)) return true;
    if (users->has_passed_join && leads_to_use(users, slot))
        return users->sinker->steps >= 0 && find_users_below(users, *slot);
    VECTOR_PUSH(users->places, slot);
    return true;
}

static bool find_users_in_join(Users *users, CoreLet *join) {
    bool is_used = bindings_use_let(*join, users->let, &users->sinker->steps);
    if (is_used && tree_is_selector(only_binding(users->let).value)) return false;
    FOR_EACH (point, join->bindings)
        is_used |= users->has_passed_join && leads_to_use(users, &point.value->as.lambda.body);
    users->has_passed_join |= is_used;
    FOR_EACH (point, join->bindings) point.binder->note = is_used ? users->let : nullptr;
    FOR_EACH (point, join->bindings)
        if (!find_users(users, &point.value->as.lambda.body)) return false;
    return find_users(users, &join->body);
}

static bool find_users_below(Users *users, CoreExpr *expr) {
    if (expr->kind == CORE_JOIN) return find_users_in_join(users, &expr->as.let);
    if (expr->kind == CORE_LET)
        return !bindings_use_let(expr->as.let, users->let, &users->sinker->steps) &&
               find_users(users, &expr->as.let.body);
    if (expr->kind != CORE_CASE || !may_pass(users->let, expr->as.match.scrutinee, &users->sinker->steps)) return false;
    FOR_INDEX (i, expr->as.match.alternatives)
        if (!find_users(users, &expr->as.match.alternatives.items[i].body)) return false;
    return true;
}

/* Moving */

static void place(CoreExpr *let, CoreExpr **slot) {
    let->as.let.body = *slot;
    *slot = let;
}

/* let x = big in ..  ==>  let make = \s -> big in let x = make s in .., which is small enough to copy */
static CoreExpr *outline(CoreBinding binding, CoreExpr **slot) {
    Span span = binding.value->span;
    CoreExpr *nothing = tree_filler(span, &rep_void);
    CoreVar *maker = tree_derive_variable(binding.binder, &rep_lazy);
    *slot = core_let(span, maker, core_lambda(span, VECTOR_OF(CoreVars, tree_parameter_for(nothing)), binding.value),
                     *slot);
    return core_apply(span, tree_atom(maker), VECTOR_OF(CoreExprs, nothing));
}

static bool copying_pays(const Users *users, const CoreExpr *fork) {
    CoreBinding binding = only_binding(users->let);
    if (users->let->as.let.is_recursive || binding.value->kind == CORE_LAMBDA || users->places.count > MOST_COPIES)
        return false;
    if (binding.value->kind == CORE_CONSTRUCT)
        return fork->kind == CORE_JOIN || users->places.count < fork->as.match.alternatives.count;
    FOR_EACH (user, users->places) {
        Search search = search_in(*user, binding.binder, &users->sinker->steps, false);
        if (search.is_called || (search.is_forced && users->sinker->optimiser->phase > PHASE_ARGUMENTS)) return true;
    }
    return false;
}

static void sink_copies(const Users *users, CoreExpr **fork) {
    CoreBinding binding = only_binding(users->let);
    bool is_small = binding.value->kind == CORE_CONSTRUCT || tree_size(binding.value, LARGEST_COPY) < LARGEST_COPY;
    CoreExpr *value = is_small ? binding.value : outline(binding, fork);
    FOR_EACH (user, users->places) {
        CoreVar *copy = core_clone_variable(binding.binder);
        search_child(&(Search){binding.binder, tree_atom(copy), .steps = &users->sinker->steps}, user);
        sink(users->sinker, core_let(value->span, copy, tree_copy(value), nullptr), user);
    }
}

static void sink(Sinker *sinker, CoreExpr *let, CoreExpr **slot) {
    Users users = {let, .sinker = sinker};
    bool can_move = find_users_below(&users, *slot) && sinker->steps >= 0;
    if (can_move && users.places.count == 1)
        sink(sinker, let, users.places.items[0]);
    else if (can_move && copying_pays(&users, *slot))
        sink_copies(&users, slot);
    else
        place(let, slot);
}

static void visit(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, visit, context);
    if (expr->kind != CORE_LET || only_binding(expr).binder->module || tree_is_pinned(only_binding(expr).binder))
        return;
    *slot = expr->as.let.body;
    Sinker *sinker = context;
    sinker->steps = sinker->allowance;
    sink(sinker, expr, slot);
    /* In a very long run of lets, every search would fail. */
    sinker->allowance = sinker->steps < 0 ? sinker->allowance * 3 / 4 + 16
                                          : sinker->allowance + (SEARCH_STEPS - sinker->allowance) / 64;
}

CoreExpr *sink_lets(Optimiser *optimiser, CoreExpr *program) {
    visit(&(Sinker){optimiser, .allowance = SEARCH_STEPS}, &program);
    return program;
}
