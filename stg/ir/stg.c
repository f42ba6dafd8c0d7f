#include "stg/ir/stg.h"

#include "core/support/text.h"

#include <string.h>

static uint32_t fresh_id() {
    static uint32_t last_id;
    return ++last_id;
}

StgVar *stg_new_variable(Symbol name, RepKind rep, Span span) {
    return MAKE(StgVar, .name = name, .id = fresh_id(), .rep = rep, .span = span);
}

StgJoinPoint *stg_new_join_point(Symbol name, StgVars parameters) {
    return MAKE(StgJoinPoint, .name = name, .id = fresh_id(), .parameters = parameters);
}

StgObject *stg_bind(StgVar *variable, StgObjectKind kind, Span span) {
    variable->rep = kind == STG_THUNK ? REP_LAZY : REP_EVALUATED;
    return variable->object = MAKE(StgObject, .kind = kind, .span = span);
}

StgAtom stg_variable(StgVar *variable) { return (StgAtom){ATOM_VARIABLE, .as.variable = variable}; }

StgAtom stg_literal(Literal literal) { return (StgAtom){ATOM_LITERAL, .as.literal = literal}; }

StgAtoms stg_variables(StgVars variables) {
    StgAtoms atoms = {};
    FOR_EACH (variable, variables) VECTOR_PUSH(atoms, stg_variable(variable));
    return atoms;
}

RepKind stg_atom_rep(StgAtom atom) {
    if (atom.kind == ATOM_VARIABLE) return atom.as.variable->rep;
    return atom.kind == ATOM_LITERAL ? literal_rep(atom.as.literal)->kind : REP_EVALUATED;
}

StgVar *stg_atom_variable(StgAtom atom) { return atom.kind == ATOM_VARIABLE ? atom.as.variable : nullptr; }

StgExpr *stg_step(StgKind kind, Span span, StgAtoms atoms) { return MAKE(StgExpr, kind, span, .atoms = atoms); }

StgExpr *stg_primop(Span span, const Primop *primop, StgAtoms atoms) {
    return MAKE(StgExpr, STG_PRIMOP, span, atoms, .as.primop = primop);
}

StgExpr *stg_jump(Span span, StgJoinPoint *target, StgAtoms atoms) {
    return MAKE(StgExpr, STG_JUMP, span, atoms, .as.target = target);
}

StgExpr *stg_let(Span span, StgVars binders, StgExpr *body) {
    return MAKE(StgExpr, STG_LET, span, .as.let = {binders, body});
}

StgExpr *stg_join(Span span, bool is_recursive, StgJoinPoints points, StgExpr *body) {
    return MAKE(StgExpr, STG_JOIN, span, .as.join = {is_recursive, points, body});
}

StgExpr *stg_case(Span span, StgExpr *scrutinee, StgVars binders, StgAlternatives alternatives) {
    return MAKE(StgExpr, STG_CASE, span, .as.match = {scrutinee, binders, .alternatives = alternatives});
}

StgVar *stg_known_callee(const StgExpr *expr) {
    StgVar *callee = expr->kind == STG_APPLY ? stg_atom_variable(expr->atoms.items[0]) : nullptr;
    const StgObject *object = callee ? callee->object : nullptr;
    return object && object->kind == STG_FUNCTION && object->parameters.count == expr->atoms.count - 1 ? callee
                                                                                                       : nullptr;
}

RepKind stg_primop_result(const Primop *primop) {
    return primop->result->kind == REP_TUPLE ? VECTOR_LAST(primop->result->fields)->kind : primop->result->kind;
}

StgReps stg_primop_operands(const Primop *primop) {
    StgReps reps = {};
    FOR_EACH (rep, primop->arguments)
        if (rep != &rep_void) VECTOR_PUSH(reps, rep->kind);
    return reps;
}

bool stg_is_internal(const Primop *primop) {
    static const PrimopId others[] = {PRIMOP_READ_CELL, PRIMOP_WRITE_CELL, PRIMOP_ENTER, PRIMOP_HAS_VALUE};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (primop->id == others[i]) return true;
    return (primop->id >= PRIMOP_HAS_TYPE && primop->id <= PRIMOP_APPEND_OPERAND) || strchr(primop->name, ' ');
}

bool stg_step_has_results(const StgExpr *step) {
    return step->kind == STG_RETURN || (step->kind == STG_PRIMOP && step->as.primop->effect != EFFECT_DIVERGES);
}

StgReps stg_step_results(const StgExpr *step) {
    if (step->kind == STG_RETURN) return stg_atoms_reps(step->atoms);
    RepKind only = step->kind == STG_ENTER      ? REP_EVALUATED
                   : stg_step_has_results(step) ? stg_primop_result(step->as.primop)
                                                : REP_VOID;
    return only == REP_VOID ? (StgReps){} : VECTOR_OF(StgReps, only);
}

StgReps stg_atoms_reps(StgAtoms atoms) {
    StgReps reps = {};
    FOR_EACH (atom, atoms) VECTOR_PUSH(reps, stg_atom_rep(atom));
    return reps;
}

StgReps stg_variables_reps(StgVars variables) {
    StgReps reps = {};
    FOR_EACH (variable, variables) VECTOR_PUSH(reps, variable->rep);
    return reps;
}

const char *stg_reps_describe(StgReps reps) {
    Text text = {};
    FOR_EACH (rep, reps) text_print(&text, "%s%s", rep_index ? ", " : "", rep_describe(&(Rep){.kind = rep}));
    return !reps.count ? "nothing" : reps.count == 1 ? text_string(&text) : text_format("(%s)", text_string(&text));
}

bool stg_is_users(const StgVar *global) { return span_is_users(global->span); }
