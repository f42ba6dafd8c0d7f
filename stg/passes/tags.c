#include "stg/passes/tags.h"

#include "stg/ir/walk.h"

enum { WHOLE = 64 };
static const uint64_t EVERY_RESULT = UINT64_MAX;

typedef struct Place Place;

/* Bit `from` of its source sets bit `to` of its target; or, if they are WHOLE, every bit sets its like. */
typedef struct {
    Place *target;
    uint32_t from, to;
} Edge;

/* The note of a lazy variable, which uses bit 0; of a function, with a bit for each result; or, one for each field,
 * of a constructor. A bit says that a thunk may get there. */
struct Place {
    uint64_t thunks;
    VECTOR(Edge) edges;
};

typedef struct {
    VECTOR(Place *) changed;
    StgVars lazy_variables;
    Place nowhere;
} Inference;

static void add_thunks(Inference *inference, Place *place, uint64_t thunks) {
    if (!(thunks & ~place->thunks)) return;
    place->thunks |= thunks;
    VECTOR_PUSH(inference->changed, place);
}

static Place *variable_place(Inference *inference, StgVar *variable) {
    if (variable->rep != REP_LAZY) return &inference->nowhere;
    if (variable->note) return variable->note;
    variable->note = NEW(Place);
    VECTOR_PUSH(inference->lazy_variables, variable);
    if (variable->object || variable->is_distrusted) add_thunks(inference, variable->note, 1);
    return variable->note;
}

static Place *results_place(StgObject *function) {
    return function->note ? function->note : (function->note = NEW(Place));
}

static Place *field_place(const StgConstructor *constructor, uint32_t field) {
    return (Place *)constructor->note + field;
}

static void connect(Inference *inference, Place *source, uint32_t from, Place *target, uint32_t to) {
    if (source != &inference->nowhere && target != &inference->nowhere)
        VECTOR_PUSH(source->edges, (Edge){target, from, to});
}

static void flow_atom(Inference *inference, StgAtom atom, Place *target, uint32_t bit) {
    if (atom.kind == ATOM_VARIABLE) connect(inference, variable_place(inference, atom.as.variable), 0, target, bit);
}

static void flow_arguments(Inference *inference, const StgAtom *arguments, StgVars parameters) {
    FOR_INDEX (i, parameters) flow_atom(inference, arguments[i], variable_place(inference, parameters.items[i]), 0);
}

static void flow_step(Inference *inference, const StgExpr *step, Place *results) {
    StgVar *callee = stg_known_callee(step);
    if (callee) {
        flow_arguments(inference, step->atoms.items + 1, callee->object->parameters);
        connect(inference, results_place(callee->object), WHOLE, results, WHOLE);
    } else if (step->kind == STG_RETURN) {
        FOR_INDEX (i, step->atoms) flow_atom(inference, step->atoms.items[i], results, i < WHOLE ? i : WHOLE - 1);
    } else if (step->kind == STG_APPLY || (step->kind == STG_PRIMOP && step->as.primop->effect != EFFECT_DIVERGES)) {
        add_thunks(inference, results, EVERY_RESULT);
    }
}

static void flow_expr(Inference *inference, const StgExpr *expr, Place *results);

static void flow_binding(Inference *inference, StgVar *binder) {
    StgObject *object = binder->object;
    FOR_INDEX (i, object->fields) flow_atom(inference, object->fields.items[i], field_place(object->constructor, i), 0);
    if (binder->escapes)
        FOR_EACH (parameter, object->parameters) add_thunks(inference, variable_place(inference, parameter), 1);
    if (object->body) flow_expr(inference, object->body, results_place(object));
}

static void flow_case(Inference *inference, const StgCase *match, Place *results) {
    Place *scrutinised = NEW(Place);
    flow_step(inference, match->scrutinee, scrutinised);
    FOR_INDEX (i, match->binders)
        connect(inference, scrutinised, i < WHOLE ? i : WHOLE - 1, variable_place(inference, match->binders.items[i]),
                0);
    FOR_EACH (alternative, match->alternatives) {
        FOR_INDEX (i, alternative.fields)
            connect(inference, field_place(alternative.constructor, i), 0,
                    variable_place(inference, alternative.fields.items[i]), 0);
        flow_expr(inference, alternative.body, results);
    }
}

static void flow_expr(Inference *inference, const StgExpr *expr, Place *results) {
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP: flow_step(inference, expr, results); break;
    case STG_JUMP: flow_arguments(inference, expr->atoms.items, expr->as.target->parameters); break;
    case STG_LET:
        FOR_EACH (binder, expr->as.let.binders) flow_binding(inference, binder);
        flow_expr(inference, expr->as.let.body, results);
        break;
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points) flow_expr(inference, point->body, results);
        flow_expr(inference, expr->as.join.body, results);
        break;
    case STG_CASE: flow_case(inference, &expr->as.match, results); break;
    }
}

static void propagate(Inference *inference) {
    while (inference->changed.count) {
        const Place *place = VECTOR_POP(inference->changed);
        FOR_EACH (edge, place->edges)
            add_thunks(inference, edge.target,
                       edge.from == WHOLE ? place->thunks : (place->thunks >> edge.from & 1) << edge.to);
    }
}

static void promote(Inference *inference, StgProgram *program) {
    FOR_EACH (variable, inference->lazy_variables) {
        if (!((Place *)variable->note)->thunks) variable->rep = REP_EVALUATED;
        variable->note = nullptr;
    }
    FOR_EACH (type, program->types)
        FOR_EACH (constructor, type->constructors)
            FOR_INDEX (i, constructor->fields)
                if (constructor->fields.items[i] == REP_LAZY && !field_place(constructor, i)->thunks)
                    constructor->fields.items[i] = REP_EVALUATED;
}

/* From here on, a variable's note is the variable that replaces it. */
static void substitute(void *, StgAtom *atom) {
    if (atom->kind == ATOM_VARIABLE && atom->as.variable->note) *atom = stg_variable(atom->as.variable->note);
}

static bool stop_entering(StgExpr *step) {
    if (step->kind != STG_ENTER) return false;
    substitute(nullptr, step->atoms.items);
    if (stg_atom_rep(step->atoms.items[0]) == REP_EVALUATED) step->kind = STG_RETURN;
    return step->kind == STG_RETURN;
}

static void remove_entry(void *, StgExpr *expr) {
    while (expr->kind == STG_CASE && expr->as.match.binders.count && stop_entering(expr->as.match.scrutinee)) {
        const StgCase *match = &expr->as.match;
        match->binders.items[0]->note = match->scrutinee->atoms.items[0].as.variable;
        if (match->alternatives.count != 1 || match->alternatives.items[0].kind != MATCH_DEFAULT) return;
        *expr = *match->alternatives.items[0].body;
    }
    stop_entering(expr);
}

void stg_infer_tags(StgProgram *program) {
    Inference inference = {};
    stg_find_escapes(program);
    FOR_EACH (type, program->types)
        FOR_EACH (constructor, type->constructors) constructor->note = NEW_ARRAY(Place, constructor->fields.count);
    FOR_EACH (global, program->globals) flow_binding(&inference, global);
    propagate(&inference);
    promote(&inference, program);
    stg_walk_program(&(StgVisitor){.expr = remove_entry, .atom = substitute}, program);
}
