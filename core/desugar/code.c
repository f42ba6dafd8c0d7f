#include "core/desugar/code.h"

Code code_at(CoreExpr **hole) { return (Code){.hole = hole}; }

CoreExpr **code_hole(Code *code) { return code->hole ? code->hole : &code->start; }

CoreExpr *code_finish(Code *code, CoreExpr *last) {
    *code_hole(code) = last;
    return code->start;
}

static void emit(Code *code, CoreExpr *expr, CoreExpr **hole) {
    *code_hole(code) = expr;
    code->hole = hole;
}

void code_let(Code *code, CoreVar *binder, CoreExpr *value) {
    CoreExpr *let = core_let(value->span, binder, value, nullptr);
    emit(code, let, &let->as.let.body);
}

void code_let_recursive(Code *code, Span span, CoreBindings bindings) {
    CoreExpr *let = core_let_recursive(span, bindings, nullptr);
    emit(code, let, &let->as.let.body);
}

void code_case(Code *code, Span span, CoreExpr *scrutinee, CoreVar *binder, CoreAlternatives alternatives) {
    emit(code, core_case(span, scrutinee, binder, alternatives), &alternatives.items[0].body);
    code->evaluates = true;
}

CoreVars code_unpack(Code *code, CoreExpr *scrutinee, CoreConstructor *constructor, const Rep *rep) {
    CoreAlternative only = {constructor ? MATCH_CONSTRUCTOR : MATCH_TUPLE, .constructor = constructor};
    Symbol name = symbol_intern("field");
    if (constructor)
        FOR_EACH (field, constructor->fields)
            VECTOR_PUSH(only.fields, core_new_variable(name, field.rep, scrutinee->span));
    FOR_EACH (field, rep->fields) VECTOR_PUSH(only.fields, core_new_variable(name, field, scrutinee->span));
    code_case(code, scrutinee->span, scrutinee, variable_for_result(scrutinee, rep), VECTOR_OF(CoreAlternatives, only));
    return only.fields;
}

CoreExpr *code_allocate(Code *code, const char *name, CoreExpr *value) {
    if (core_is_atom(value)) return value;
    CoreVar *binder = variable_new(name, &rep_lazy, value->span);
    code_let(code, binder, value);
    return atom_of(binder);
}

CoreExpr *code_force(Code *code, const char *name, const Rep *rep, CoreExpr *value) {
    if (core_is_atom(value) && core_atom_rep(value)->kind != REP_LAZY) return value;
    if (value->kind == CORE_CONSTRUCT || value->kind == CORE_LAMBDA) return code_allocate(code, name, value);
    CoreVar *binder = variable_for_result(value, rep);
    if (value->kind != CORE_VARIABLE) binder->name = symbol_intern(name);
    code_case(code, value->span, value, binder, VECTOR_OF(CoreAlternatives, {.kind = MATCH_DEFAULT}));
    return atom_of(binder);
}

CoreExpr *code_suspend(Code *code, Span span, Code *inner, CoreExpr *last) {
    if (!inner->evaluates && last->kind == CORE_CONSTRUCT) {
        if (inner->start) emit(code, inner->start, inner->hole);
        return last;
    }
    CoreExpr *value = code_finish(inner, last);
    value->span = span;
    return value;
}

CoreVar *variable_new(const char *name, const Rep *rep, Span span) {
    return core_new_variable(symbol_intern(name), rep, span);
}

CoreVar *variable_for_result(const CoreExpr *scrutinee, const Rep *rep) {
    if (rep->kind == REP_LAZY) rep = &rep_evaluated;
    if (scrutinee->kind != CORE_VARIABLE) return variable_new("value", rep, scrutinee->span);
    const CoreVar *variable = scrutinee->as.variable;
    CoreVar *binder = core_new_variable(variable->name, rep, scrutinee->span);
    binder->is_dictionary = variable->is_dictionary;
    return binder;
}

CoreExpr *atom_of(CoreVar *variable) { return core_variable(variable->span, variable); }

CoreExprs atoms_of(CoreVars variables) {
    CoreExprs atoms = {};
    FOR_EACH (variable, variables) VECTOR_PUSH(atoms, atom_of(variable));
    return atoms;
}

CoreExpr *atom_at(Span span, const CoreExpr *atom) {
    CoreExpr *copy = memory_copy(atom, sizeof *atom);
    copy->span = span;
    return copy;
}

CoreExpr *atom_absent(Span span) { return core_literal(span, (Literal){.kind = LITERAL_ABSENT}); }

CoreExpr *function_of(Span span, CoreVars parameters, CoreExpr *body) {
    if (!parameters.count) return body;
    if (body->kind != CORE_LAMBDA) return core_lambda(span, parameters, body);
    CoreVars all = VECTOR_COPY(parameters);
    VECTOR_APPEND(all, body->as.lambda.parameters);
    return core_lambda(span, all, body->as.lambda.body);
}
