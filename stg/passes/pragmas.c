#include "stg/passes/pragmas.h"

#include "core/support/graph.h"
#include "core/support/map.h"
#include "stg/ir/walk.h"

/* The graph of tail calls */

typedef struct {
    Vertex vertex;
    StgVar *binder; /* Null for the one that stands for every unknown callee */
    VECTOR(StgExpr *) tail_calls;
    StgAtoms results; /* of some return of a tuple that it reaches by known tail calls */
    StgVar *wrapper;
} Caller;

typedef struct {
    const Conventions *usual;
    bool varies_returns;
    Map callers; /* StgVar -> Caller */
    Vertices all;
    Caller unknown;
} Pragmas;

static Caller *caller_of(Pragmas *pragmas, StgVar *binder) {
    Caller *caller = binder ? map_get(&pragmas->callers, binder) : &pragmas->unknown;
    if (caller) return caller;
    map_put(&pragmas->callers, binder, caller = MAKE(Caller, .binder = binder));
    caller->vertex.value = caller;
    VECTOR_PUSH(pragmas->all, &caller->vertex);
    return caller;
}

static void find_endings(Pragmas *pragmas, Caller *caller, StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN:
        if (expr->atoms.count > 1) caller->results = expr->atoms;
        break;
    case STG_APPLY:
        VECTOR_PUSH(caller->tail_calls, expr);
        VECTOR_PUSH(caller->vertex.edges, &caller_of(pragmas, stg_known_callee(expr))->vertex);
        break;
    case STG_ENTER:
    case STG_PRIMOP:
    case STG_JUMP: break;
    case STG_LET: find_endings(pragmas, caller, expr->as.let.body); break;
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points) find_endings(pragmas, caller, point->body);
        find_endings(pragmas, caller, expr->as.join.body);
        break;
    case STG_CASE:
        FOR_EACH (alternative, expr->as.match.alternatives) find_endings(pragmas, caller, alternative.body);
        break;
    }
}

static void add_caller(void *context, StgVar *binder) {
    Pragmas *pragmas = context;
    if (binder->object->kind != STG_FUNCTION || !binder->object->body) return;
    Caller *caller = caller_of(pragmas, binder);
    find_endings(pragmas, caller, binder->object->body);
    if (binder->escapes) VECTOR_PUSH(pragmas->unknown.vertex.edges, &caller->vertex);
}

/* One convention for each cycle */

static int returns_of(const Pragmas *pragmas, const Caller *caller) {
    const Conventions *own = caller->binder ? caller->binder->object->conventions : nullptr;
    return (own ? own : pragmas->usual)->returns;
}

static void set_returns(const Pragmas *pragmas, const Caller *caller, int returns) {
    if (returns == returns_of(pragmas, caller)) return;
    StgObject *object = caller->binder->object;
    if (!object->conventions) object->conventions = memory_copy(pragmas->usual, sizeof(Conventions));
    object->conventions->returns = returns;
}

/* The cycles that it calls have been settled. */
static void settle_cycle(Pragmas *pragmas, Vertices cycle) {
    int usual = pragmas->usual->returns, returns = usual;
    bool has_unknown = false;
    StgAtoms results = {};
    FOR_EACH (vertex, cycle) {
        const Caller *caller = vertex->value;
        has_unknown |= !caller->binder;
        if (returns == usual) returns = returns_of(pragmas, caller);
        if (caller->results.count) results = caller->results;
        FOR_EACH (callee, vertex->edges)
            if (!results.count) results = ((Caller *)callee->value)->results;
    }
    FOR_EACH (vertex, cycle) {
        Caller *caller = vertex->value;
        if (!has_unknown) caller->results = results;
        set_returns(pragmas, caller, has_unknown || !results.count ? usual : returns);
    }
}

/* Borders */

static void repackage(StgExpr *call, StgAtoms like) {
    StgVars results = {};
    FOR_EACH (atom, like) {
        RepKind rep = rep_kind_is_value(stg_atom_rep(atom)) ? REP_LAZY : stg_atom_rep(atom);
        VECTOR_PUSH(results, stg_new_variable(symbol_intern("result"), rep, call->span));
    }
    StgAlternative only = {MATCH_DEFAULT, .body = stg_step(STG_RETURN, call->span, stg_variables(results))};
    *call = *stg_case(call->span, memory_copy(call, sizeof *call), results, VECTOR_OF(StgAlternatives, only));
}

/* A callee that always fails gives back nothing to convert. */
static void convert_at_borders(Pragmas *pragmas, const Caller *caller) {
    FOR_EACH (call, caller->tail_calls) {
        const Caller *callee = caller_of(pragmas, stg_known_callee(call));
        if (returns_of(pragmas, callee) != returns_of(pragmas, caller) && !call->always_fails)
            repackage(call, callee->results.count ? callee->results : caller->results);
    }
}

static StgVar *make_wrapper(const Caller *caller) {
    StgVar *function = caller->binder, *wrapper = stg_new_variable(function->name, REP_EVALUATED, function->span);
    wrapper->module = function->module;
    wrapper->parent = function->parent;
    StgObject *object = stg_bind(wrapper, STG_FUNCTION, function->object->span);
    StgAtoms atoms = VECTOR_OF(StgAtoms, stg_variable(function));
    FOR_EACH (parameter, function->object->parameters) {
        VECTOR_PUSH(object->parameters, stg_new_variable(parameter->name, parameter->rep, parameter->span));
        VECTOR_PUSH(atoms, stg_variable(VECTOR_LAST(object->parameters)));
    }
    object->body = stg_step(STG_APPLY, object->span, atoms);
    repackage(object->body, caller->results);
    return wrapper;
}

static StgVar *wrapper_of(const Pragmas *pragmas, const StgVar *variable) {
    const Caller *caller = variable ? map_get(&pragmas->callers, variable) : nullptr;
    return caller ? caller->wrapper : nullptr;
}

static void use_wrappers(const Pragmas *pragmas, StgAtoms atoms, uint32_t from) {
    for (uint32_t i = from; i < atoms.count; i++) {
        StgVar *wrapper = wrapper_of(pragmas, stg_atom_variable(atoms.items[i]));
        if (wrapper) atoms.items[i] = stg_variable(wrapper);
    }
}

static void bind_wrappers(const Pragmas *pragmas, StgVars *binders) {
    FOR_EACH (binder, *binders)
        if (wrapper_of(pragmas, binder)) VECTOR_PUSH(*binders, wrapper_of(pragmas, binder));
}

static void wrap_in_fields(void *pragmas, StgVar *binder) { use_wrappers(pragmas, binder->object->fields, 0); }

static void wrap_in_expr(void *pragmas, StgExpr *expr) {
    use_wrappers(pragmas, expr->atoms, stg_known_callee(expr) ? 1 : 0);
    if (expr->kind == STG_LET) bind_wrappers(pragmas, &expr->as.let.binders);
}

static void reconcile_returns(Pragmas *pragmas, StgProgram *program) {
    pragmas->unknown.vertex.value = &pragmas->unknown;
    stg_find_escapes(program);
    stg_walk_program(&(StgVisitor){.binding = add_caller, .context = pragmas}, program);
    Components cycles = graph_components(pragmas->all);
    FOR_EACH (cycle, cycles) settle_cycle(pragmas, cycle);
    FOR_EACH (vertex, pragmas->all) {
        Caller *caller = vertex->value;
        convert_at_borders(pragmas, caller);
        if (caller->binder->escapes && returns_of(pragmas, caller) != pragmas->usual->returns)
            caller->wrapper = make_wrapper(caller);
    }
    bind_wrappers(pragmas, &program->globals);
    stg_walk_program(&(StgVisitor){.binding = wrap_in_fields, .expr = wrap_in_expr, .context = pragmas}, program);
}

static void read_pragma(void *context, StgVar *binder) {
    Pragmas *pragmas = context;
    StgObject *object = binder->object;
    if (!object->convention) return;
    object->conventions = memory_copy(pragmas->usual, sizeof(Conventions));
    conventions_set_pragma(object->conventions, object->convention);
    pragmas->varies_returns |= object->conventions->returns != pragmas->usual->returns;
}

void stg_apply_pragmas(StgProgram *program, const Conventions *conventions) {
    Pragmas pragmas = {.usual = conventions};
    stg_walk_program(&(StgVisitor){.binding = read_pragma, .context = &pragmas}, program);
    if (pragmas.varies_returns) reconcile_returns(&pragmas, program);
}
