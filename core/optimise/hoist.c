/* core/optimise/hoist.c: full laziness (Peyton Jones, Partain and Santos 1996), where it is safe for space.
 *     \row -> .. sort keys ..   ==>   let sorted = sort keys in \row -> .. sorted ..
 * The lambda holds the arguments already, so it may also hold a result that is no more than a constant times their
 * size: a machine number, an enumeration, or one of those in tables.h. */
#include "core/optimise/optimiser.h"

#include "core/optimise/tables.h"

/* A let-bound function or a loop, which may run many times. */
typedef struct {
    CoreBindings hoisted; /* to go just before it */
    Symbol module;        /* if that is the top level */
    bool is_open;         /* false for a thunk, and for a lambda that may yet merge with the one that returns it */
} Boundary;

enum { DEEPEST_LEVEL = 63 };

typedef struct {
    VECTOR(Boundary *) boundaries;
    Map data;                  /* for tables.h */
    bool trusts_names;         /* until workers share them */
    uint64_t mentioned_levels; /* a bit for each */
} Hoister;

/* A level is the number of boundaries around a place. */
typedef struct {
    uint32_t level;
    /* A thunk with one use can go along with that use, as far out as `floor`. */
    CoreExpr *value;
    uint32_t floor;
} Note;

static void set_level(CoreVar *variable, uint32_t level) { variable->note = MAKE(Note, .level = level); }

static void set_levels(const Hoister *hoister, CoreVars variables) {
    FOR_EACH (variable, variables) set_level(variable, hoister->boundaries.count);
}

static void mention(Hoister *hoister, const CoreVar *variable) {
    uint32_t level = ((Note *)variable->note)->level;
    hoister->mentioned_levels |= 1ULL << (level < DEEPEST_LEVEL ? level : DEEPEST_LEVEL);
}

/* What may be kept */

static bool is_call(const CoreExpr *expr) { return expr->kind == CORE_APPLY && tree_callee(expr); }

static bool is_scalar(const CoreConstructor *example) {
    if (constructor_is_box(example)) return !rep_is_pointer(example->fields.items[0].rep);
    FOR_EACH (constructor, example->type->constructors)
        if (constructor->fields.count) return false;
    return true;
}

static void note_scalar(void *is_found, CoreExpr **tail) {
    *(bool *)is_found |= (*tail)->kind == CORE_CONSTRUCT && is_scalar((*tail)->as.construct.constructor);
}

static bool is_bounded_thunk(CoreExpr *value) {
    bool is_found = false;
    if (!tree_is_value(value)) tree_visit_tails(&value, note_scalar, &is_found);
    return is_found;
}

static void note_costly(void *is_found, CoreExpr **slot) {
    const CoreExpr *expr = *slot;
    *(bool *)is_found |=
        (expr->kind == CORE_APPLY && !tree_diverges(expr)) || (expr->kind == CORE_JOIN && expr->as.let.is_recursive);
    if (!*(bool *)is_found) tree_visit_children(*slot, note_costly, is_found);
}

/* Plain arithmetic is quicker to repeat than to fetch from a thunk. */
static bool is_costly(CoreExpr *value) {
    bool is_found = false;
    note_costly(&is_found, &value);
    return is_found;
}

/* Moving */

/* The outermost boundary that code with no free variable above `floor` can pass, or else the current level. */
static uint32_t destination(const Hoister *hoister, uint32_t floor) {
    while (floor < hoister->boundaries.count && !hoister->boundaries.items[floor]->is_open) floor++;
    return floor;
}

static bool can_move(const Hoister *hoister, uint32_t floor) {
    return hoister->boundaries.count < DEEPEST_LEVEL && destination(hoister, floor) < hoister->boundaries.count;
}

static void move(Hoister *hoister, CoreBinding binding, uint32_t floor) {
    uint32_t level = destination(hoister, floor);
    Boundary *boundary = hoister->boundaries.items[level];
    binding.binder->module = boundary->module;
    set_level(binding.binder, level);
    mention(hoister, binding.binder);
    VECTOR_PUSH(boundary->hoisted, binding);
}

/* A thunk may go along only if the result is a scalar, since the lambda did not hold that thunk's value. */
static void hoist_call(Hoister *hoister, CoreExpr **slot, bool takes_thunks) {
    CoreExpr *value = *slot;
    if (tree_is_pinned(tree_callee(value)) || tree_diverges(value)) return;
    uint32_t floor = ((Note *)tree_callee(value)->note)->level;
    FOR_EACH (argument, (*slot)->as.apply.arguments) {
        if (core_atom_rep(argument) == &rep_void) return;
        const Note *note = tree_variable(argument) ? argument->as.variable->note : &(Note){};
        bool goes_along = takes_thunks && note->value;
        if (goes_along) value = core_let(value->span, argument->as.variable, note->value, value);
        uint32_t needed = goes_along ? note->floor : note->level;
        if (needed > floor) floor = needed;
    }
    if (!can_move(hoister, floor)) return;
    hoister->mentioned_levels |= (2ULL << floor) - 1; /* for the thunks that it stays within */
    CoreVar *name = core_new_variable(symbol_intern("invariant"), &rep_lazy, value->span);
    move(hoister, (CoreBinding){name, tree_copy(value)}, floor);
    *slot = tree_atom(name);
}

static void visit(void *context, CoreExpr **slot);

static void visit_lambda(Hoister *hoister, CoreLambda *lambda, Boundary *boundary) {
    if (boundary) VECTOR_PUSH(hoister->boundaries, boundary);
    set_levels(hoister, lambda->parameters);
    visit(hoister, &lambda->body);
    hoister->boundaries.count -= boundary != nullptr;
}

/* Returns the highest level of its free variables. */
static uint32_t visit_thunk(Hoister *hoister, CoreExpr **value) {
    uint64_t outer = hoister->mentioned_levels;
    uint32_t floor = hoister->boundaries.count;
    hoister->mentioned_levels = 0;
    VECTOR_PUSH(hoister->boundaries, NEW(Boundary));
    visit(hoister, value);
    hoister->boundaries.count--;
    while (floor && floor < DEEPEST_LEVEL && !(hoister->mentioned_levels >> floor & 1)) floor--;
    hoister->mentioned_levels |= outer;
    return floor;
}

static void visit_local_thunk(Hoister *hoister, CoreExpr **slot) {
    CoreLet *let = &(*slot)->as.let;
    CoreBinding *thunk = &let->bindings.items[0];
    if (hoister->trusts_names && tables_is_table(&hoister->data, thunk->value, false))
        thunk->value = tables_with_own_data(&hoister->data, thunk->value);
    uint32_t floor = visit_thunk(hoister, &thunk->value);

    bool is_movable = can_move(hoister, floor) && !tree_is_pinned(thunk->binder);
    bool is_table = is_movable && hoister->trusts_names && tables_is_table(&hoister->data, thunk->value, !floor);
    if (is_table || (is_movable && is_bounded_thunk(thunk->value) && is_costly(thunk->value))) {
        move(hoister, *thunk, floor);
        *slot = let->body;
        visit(hoister, slot);
        return;
    }
    bool goes_along = is_movable && uses_of(thunk->binder)->count == 1 && !uses_of(thunk->binder)->is_under_lambda;
    thunk->binder->note = MAKE(Note, hoister->boundaries.count, goes_along ? thunk->value : nullptr, floor);
    visit(hoister, &let->body);
}

static void visit_let(Hoister *hoister, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    CoreLet *let = &expr->as.let;
    CoreBinding first = let->bindings.items[0];
    if (!let->is_recursive && !first.binder->module && first.value->kind != CORE_LAMBDA) {
        visit_local_thunk(hoister, slot);
        return;
    }
    Boundary boundary = {.module = first.binder->module, .is_open = true};
    /* Nothing that mentions the group can go before it. */
    FOR_EACH (binding, let->bindings) set_level(binding.binder, hoister->boundaries.count + 1);
    FOR_INDEX (i, let->bindings) {
        CoreExpr **value = &let->bindings.items[i].value;
        bool may_repeat = expr->kind == CORE_LET || let->is_recursive;
        if ((*value)->kind == CORE_LAMBDA)
            visit_lambda(hoister, &(*value)->as.lambda, may_repeat ? &boundary : nullptr);
        else
            visit_thunk(hoister, value);
    }
    FOR_EACH (binding, let->bindings) set_level(binding.binder, hoister->boundaries.count);
    visit(hoister, &let->body);
    FOR_EACH_REVERSED (binding, boundary.hoisted)
        *slot = core_let(binding.value->span, binding.binder, binding.value, *slot);
}

static void visit_case(Hoister *hoister, CoreExpr *expr) {
    CoreCase *match = &expr->as.match;
    const CoreConstructor *example = match->alternatives.count ? match->alternatives.items[0].constructor : nullptr;
    if (is_call(match->scrutinee) && example && is_scalar(example)) hoist_call(hoister, &match->scrutinee, true);
    set_level(match->binder, hoister->boundaries.count);
    FOR_EACH (alternative, match->alternatives) set_levels(hoister, alternative.fields);
    tree_visit_children(expr, visit, hoister);
}

static void visit(void *context, CoreExpr **slot) {
    Hoister *hoister = context;
    if (is_call(*slot) && hoister->trusts_names && tables_keeps_size(tree_callee(*slot)))
        hoist_call(hoister, slot, false);
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_VARIABLE)
        mention(hoister, expr->as.variable);
    else if (expr->kind == CORE_LET || expr->kind == CORE_JOIN)
        visit_let(hoister, slot);
    else if (expr->kind == CORE_LAMBDA)
        visit_lambda(hoister, &expr->as.lambda, NEW(Boundary));
    else if (expr->kind == CORE_CASE)
        visit_case(hoister, expr);
    else
        tree_visit_children(expr, visit, hoister);
}

CoreExpr *hoist_invariants(Optimiser *optimiser, CoreExpr *program) {
    visit(&(Hoister){.data = tables_find_data(program), .trusts_names = optimiser->phase <= PHASE_ARGUMENTS}, &program);
    return program;
}
