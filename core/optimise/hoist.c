/* core/optimise/hoist.c: full laziness (Peyton Jones, Partain and Santos 1996), for the calls where it is safe for
 * space. \row -> .. transpose m ..      ==>      let columns = transpose m in \row -> .. columns .. The lambda holds
 * the arguments already, so it may also hold a result that is no more than a constant times their size: a machine
 * number, an enumeration, or that of a library function which only rearranges or summarises a list. */
#include "core/optimise/optimiser.h"

#include <string.h>

/* A let-bound function, or a loop: code that may run many times. */
typedef struct {
    CoreBindings hoisted; /* to go just before it */
    Symbol module;        /* if that is the top level */
    bool is_open;         /* false for a lambda that a function returns, since the two may yet be merged */
} Boundary;

typedef struct {
    VECTOR(Boundary *) boundaries;
} Hoister;

/* A variable's note is its level: how many boundaries lie outside its binding. */
static uint32_t level_of(const CoreExpr *atom) {
    return tree_variable(atom) ? (uint32_t)(uintptr_t)atom->as.variable->note : 0;
}

static void set_level(CoreVar *variable, uint32_t level) { variable->note = (void *)(uintptr_t)level; }

static void set_levels(const Hoister *hoister, CoreVars variables) {
    FOR_EACH (variable, variables) set_level(variable, hoister->boundaries.count);
}

static bool keeps_size(const CoreVar *function) {
    static const char *const names[] = {"transpose", "reverse",     "sort",        "nub",
                                        "group",     "words",       "lines",       "listLength",
                                        "listSum",   "listProduct", "listMaximum", "listMinimum"};
    if (!function->module || (strcmp(function->module, "Whnf.Base") && strcmp(function->module, "Data.List")) ||
        span_is_users(function->span))
        return false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!strcmp(function->name, names[i])) return true;
    return false;
}

static bool matches_scalar(CoreCase match) {
    const CoreConstructor *example = match.alternatives.count ? match.alternatives.items[0].constructor : NULL;
    if (!example) return false;
    if (constructor_is_box(example)) return !rep_is_pointer(example->fields.items[0].rep);
    FOR_EACH (constructor, example->type->constructors)
        if (constructor->fields.count) return false;
    return true;
}

/* Binds the call to `name` as far out as it can go. False if that is no further than here. */
static bool hoist(Hoister *hoister, CoreVar *name, CoreExpr *call) {
    uint32_t level = level_of(call->as.apply.function);
    FOR_EACH (argument, call->as.apply.arguments) {
        if (core_atom_rep(argument) == &rep_void) return false;
        if (level_of(argument) > level) level = level_of(argument);
    }
    while (level < hoister->boundaries.count && !hoister->boundaries.items[level]->is_open) level++;
    if (level >= hoister->boundaries.count || tree_is_pinned(tree_callee(call)) || tree_diverges(call)) return false;
    Boundary *boundary = hoister->boundaries.items[level];
    name->module = boundary->module;
    set_level(name, level);
    VECTOR_PUSH(boundary->hoisted, (CoreBinding){name, call});
    return true;
}

static bool hoist_in_place(Hoister *hoister, CoreExpr **call) {
    CoreVar *name = core_new_variable(symbol_intern("invariant"), &rep_lazy, (*call)->span);
    if (!hoist(hoister, name, *call)) return false;
    *call = tree_atom(name);
    return true;
}

static bool is_call(const CoreExpr *expr) { return expr->kind == CORE_APPLY && tree_callee(expr); }

static void visit(void *context, CoreExpr **slot);

static void visit_lambda(Hoister *hoister, CoreLambda *lambda, Boundary *boundary) {
    if (boundary) VECTOR_PUSH(hoister->boundaries, boundary);
    set_levels(hoister, lambda->parameters);
    visit(hoister, &lambda->body);
    hoister->boundaries.count -= boundary != NULL;
}

static void visit_let(Hoister *hoister, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    CoreLet *let = &expr->as.let;
    Boundary boundary = {.module = let->bindings.items[0].binder->module, .is_open = true};
    /* Nothing that mentions the group can go before it. */
    FOR_EACH (binding, let->bindings) set_level(binding.binder, hoister->boundaries.count + 1);
    FOR_INDEX (i, let->bindings) {
        CoreExpr **value = &let->bindings.items[i].value;
        bool may_repeat = expr->kind == CORE_LET || let->is_recursive;
        if ((*value)->kind == CORE_LAMBDA)
            visit_lambda(hoister, &(*value)->as.lambda, may_repeat ? &boundary : NULL);
        else
            visit(hoister, value);
    }
    FOR_EACH (binding, let->bindings) set_level(binding.binder, hoister->boundaries.count);
    visit(hoister, &let->body);
    FOR_EACH_REVERSED (binding, boundary.hoisted)
        *slot = core_let(binding.value->span, binding.binder, binding.value, *slot);
}

static void visit(void *context, CoreExpr **slot) {
    Hoister *hoister = context;
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_LET || expr->kind == CORE_JOIN) {
        CoreBinding first = expr->as.let.bindings.items[0];
        if (expr->as.let.is_recursive || !is_call(first.value) || !keeps_size(tree_callee(first.value)) ||
            tree_is_pinned(first.binder) || !hoist(hoister, first.binder, first.value)) {
            visit_let(hoister, slot);
            return;
        }
        *slot = expr->as.let.body;
        visit(hoister, slot);
    } else if (expr->kind == CORE_LAMBDA) {
        visit_lambda(hoister, &expr->as.lambda, &(Boundary){.is_open = false});
    } else if (expr->kind == CORE_CASE) {
        CoreCase *match = &expr->as.match;
        if (is_call(match->scrutinee) && matches_scalar(*match)) hoist_in_place(hoister, &match->scrutinee);
        set_level(match->binder, hoister->boundaries.count);
        FOR_EACH (alternative, match->alternatives) set_levels(hoister, alternative.fields);
        tree_visit_children(expr, visit, hoister);
    } else if (!is_call(expr) || !keeps_size(tree_callee(expr)) || !hoist_in_place(hoister, slot)) {
        tree_visit_children(expr, visit, hoister);
    }
}

CoreExpr *hoist_invariants(Optimiser *optimiser, CoreExpr *program) {
    (void)optimiser;
    visit(&(Hoister){0}, &program);
    return program;
}
