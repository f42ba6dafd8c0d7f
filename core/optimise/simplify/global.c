/* core/optimise/simplify/global.c: the simplifier's top level.
 *
 * A top-level binding is simplified when it is first mentioned, and again until nothing changes. So what is inlined
 * has been simplified already, and what nothing needs, such as most methods of most dictionaries, never is.
 * A binding that is mentioned while it is being simplified lies on a cycle, and breaks it. */
#include "core/optimise/simplify/simplifier.h"

#include "core/optimise/occurrence.h"

enum { MOST_ITERATIONS = 8, LARGEST_OUTLINED = 120, BINDING_FUEL = 6000, FUEL_PER_SIZE = 30 };

static void define(CoreVar *binder, CoreExpr *value) {
    Known *known = known_of(binder);
    known->global->value = value;
    known->branch.definition = tree_is_value(value) && !core_is_atom(value) ? value : nullptr;
}

void global_declare(Round *round, CoreVar *binder, CoreExpr *value) {
    *known_of(binder) = (Known){.global = MAKE(Global, .round = round)};
    uses_of(binder)->is_loop_breaker = false;
    define(binder, value);
}

/* x = let y = e in C y  ==>  y = e; x = C y */
static CoreExpr *lift_lets(Round *round, CoreVar *owner, CoreExpr *value) {
    CoreExpr *result = value;
    while (result->kind == CORE_LET) result = result->as.let.body;
    if (!tree_is_value(result) && !core_is_atom(result)) return value;
    for (; value != result; value = value->as.let.body) {
        FOR_EACH (binding, value->as.let.bindings) {
            binding.binder->module = owner->module;
            facts_of(binding.binder)->generation = facts_of(owner)->generation;
            facts_of(binding.binder)->lineage = facts_of(owner)->lineage;
            global_declare(round, binding.binder, binding.value);
        }
    }
    return result;
}

static CoreExpr *iterate(Simplifier *simplifier, CoreVar *binder, CoreExpr *value) {
    simplifier->fuel = BINDING_FUEL + (int64_t)FUEL_PER_SIZE * tree_size(value, UINT32_MAX);
    simplifier->has_changed = true;
    for (uint32_t i = 0;; i++) {
        define(binder, value = lift_lets(simplifier->round, binder, value));
        /* A constructor's fields wait until they are selected, or the constructor is known to be needed. */
        if (value->kind == CORE_CONSTRUCT || !simplifier->has_changed || i == MOST_ITERATIONS) return value;
        simplifier->has_changed = false;
        simplifier->size = tree_size(value, UINT32_MAX);
        value = occurrence_analyse(simplify_in_block(simplifier, value, nullptr));
    }
}

static void count_returning(void *count, CoreExpr **tail) { *(uint32_t *)count += !tree_diverges(*tail); }

static void conclude(const Simplifier *simplifier, CoreVar *binder, CoreExpr *value) {
    Known *known = known_of(binder);
    Unfolding *unfolding = unfolding_of(simplifier, binder);
    if (unfolding) {
        facts_of(binder)->diverges = unfolding->diverges;
        facts_of(binder)->fatal_arguments = value->as.lambda.parameters.count;
        if (phase_of(simplifier) <= PHASE_FUSION && !unfolding->diverges && unfolding->size <= LARGEST_OUTLINED &&
            !tree_is_pinned(binder)) {
            failures_outline(simplifier->round, binder, value);
            known->unfolding = nullptr;
        }
        unfolding_of(simplifier, binder)->is_analysed = true;
    } else if (core_is_atom(value)) {
        value = scope_follow(simplifier, value);
        if (tree_variable(value) == binder) return;
        known->replacement = value;
        if (tree_variable(value)) uses_of(value->as.variable)->is_loop_breaker |= uses_of(binder)->is_loop_breaker;
        if (tree_variable(value)) uses_of(value->as.variable)->count += uses_of(binder)->count;
    } else {
        uint32_t returning = 0;
        tree_visit_tails(&value, count_returning, &returning);
        facts_of(binder)->diverges = !returning;
    }
}

void global_simplify(CoreVar *binder) {
    Global *global = known_of(binder)->global;
    if (global->state == GLOBAL_IN_PROGRESS) uses_of(binder)->is_loop_breaker = true;
    if (global->state != GLOBAL_WAITING) return;
    global->state = GLOBAL_IN_PROGRESS;
    Simplifier *simplifier = MAKE(Simplifier, .round = global->round, .owner = binder);
    conclude(simplifier, binder, iterate(simplifier, binder, global->value));
    global->state = GLOBAL_DONE;
}

/* Collecting what the roots reach */

typedef struct {
    Simplifier *simplifier;
    CoreVars reached;
} Collector;

static void reach(void *context, CoreExpr **slot) {
    Collector *collector = context;
    CoreVar *variable = tree_variable(*slot);
    if (!variable) {
        tree_visit_children(*slot, reach, collector);
        return;
    }
    if (!variable->module) return;
    variable = tree_variable(*slot = scope_resolve(collector->simplifier, *slot));
    if (!variable || known_of(variable)->global->is_reached) return;
    known_of(variable)->global->is_reached = true;
    VECTOR_PUSH(collector->reached, variable);
}

CoreExpr *simplify_program(Optimiser *optimiser, CoreExpr *program) {
    Round *round = MAKE(Round, optimiser, .fuel = 10 * BINDING_FUEL + (int64_t)FUEL_PER_SIZE * optimiser->source_size);
    for (; program->kind == CORE_LET; program = program->as.let.body)
        FOR_EACH (binding, program->as.let.bindings) global_declare(round, binding.binder, binding.value);

    Collector collector = {.simplifier = MAKE(Simplifier, .round = round)};
    CoreBindings bindings = {};
    reach(&collector, &program);
    FOR_EACH (binder, collector.reached) {
        Global *global = known_of(binder)->global;
        reach(&collector, &global->value);
        VECTOR_PUSH(bindings, (CoreBinding){binder, global->value});
    }
    return core_let_recursive(program->span, bindings, program);
}
