#include "core/ir/core.h"

static uint32_t fresh_id() {
    static uint32_t last_id;
    return ++last_id;
}

CoreVar *core_new_variable(Symbol name, const Rep *rep, Span span) {
    return MAKE(CoreVar, .name = name, .id = fresh_id(), .rep = rep, .span = span);
}

CoreVar *core_clone_variable(const CoreVar *variable) {
    CoreVar *clone = memory_copy(variable, sizeof *variable);
    clone->id = fresh_id();
    clone->note = nullptr;
    clone->facts = nullptr;
    return clone;
}

CoreExpr *core_variable(Span span, CoreVar *variable) {
    return MAKE(CoreExpr, CORE_VARIABLE, span, .as.variable = variable);
}

CoreExpr *core_literal(Span span, Literal literal) { return MAKE(CoreExpr, CORE_LITERAL, span, .as.literal = literal); }

CoreExpr *core_word(Span span, int64_t word) { return core_literal(span, (Literal){LITERAL_WORD, .as.word = word}); }

CoreExpr *core_construct(Span span, CoreConstructor *constructor, CoreExprs fields) {
    return MAKE(CoreExpr, CORE_CONSTRUCT, span, .as.construct = {constructor, fields});
}

CoreExpr *core_tuple(Span span, const Rep *rep, CoreExprs fields) {
    return MAKE(CoreExpr, CORE_TUPLE, span, .as.tuple = {rep, fields});
}

CoreExpr *core_primop(Span span, const Primop *primop, CoreExprs arguments) {
    return MAKE(CoreExpr, CORE_PRIMOP, span, .as.primop = {primop, arguments});
}

CoreExpr *core_apply(Span span, CoreExpr *function, CoreExprs arguments) {
    return arguments.count ? MAKE(CoreExpr, CORE_APPLY, span, .as.apply = {function, arguments}) : function;
}

CoreExpr *core_lambda(Span span, CoreVars parameters, CoreExpr *body) {
    return MAKE(CoreExpr, CORE_LAMBDA, span, .as.lambda = {parameters, body});
}

CoreExpr *core_let(Span span, CoreVar *binder, CoreExpr *value, CoreExpr *body) {
    return MAKE(CoreExpr, CORE_LET, span, .as.let = {false, VECTOR_OF(CoreBindings, {binder, value}), body});
}

CoreExpr *core_let_recursive(Span span, CoreBindings bindings, CoreExpr *body) {
    return MAKE(CoreExpr, CORE_LET, span, .as.let = {true, bindings, body});
}

CoreExpr *core_join(Span span, bool is_recursive, CoreBindings points, CoreExpr *body) {
    return MAKE(CoreExpr, CORE_JOIN, span, .as.let = {is_recursive, points, body});
}

CoreExpr *core_jump(Span span, CoreVar *target, CoreExprs arguments) {
    return MAKE(CoreExpr, CORE_JUMP, span, .as.jump = {target, arguments});
}

CoreExpr *core_case(Span span, CoreExpr *scrutinee, CoreVar *binder, CoreAlternatives alternatives) {
    return MAKE(CoreExpr, CORE_CASE, span, .as.match = {scrutinee, binder, alternatives});
}

CoreExpr *core_evaluate(Span span, CoreExpr *scrutinee, CoreVar *binder, CoreExpr *body) {
    return core_case(span, scrutinee, binder, VECTOR_OF(CoreAlternatives, {.kind = MATCH_DEFAULT, .body = body}));
}

bool core_is_atom(const CoreExpr *expr) {
    return expr->kind == CORE_VARIABLE || expr->kind == CORE_LITERAL ||
           (expr->kind == CORE_CONSTRUCT && !expr->as.construct.fields.count);
}

const Rep *core_atom_rep(const CoreExpr *atom) {
    if (atom->kind == CORE_VARIABLE) return atom->as.variable->rep;
    return atom->kind == CORE_LITERAL ? literal_rep(atom->as.literal) : &rep_evaluated;
}

const Rep *literal_rep(Literal literal) {
    switch (literal.kind) {
    case LITERAL_WORD:
    case LITERAL_STRING: return &rep_word;
    case LITERAL_DOUBLE: return &rep_double;
    case LITERAL_INTEGER:
    case LITERAL_ABSENT: return &rep_evaluated;
    case LITERAL_VOID: return &rep_void;
    }
    INTERNAL_ERROR("corrupt literal kind %d", (int)literal.kind);
}
