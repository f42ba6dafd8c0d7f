#include "core/desugar/expr.h"

#include "core/desugar/binding.h"
#include "core/desugar/call.h"
#include "core/desugar/foreign.h"
#include "core/desugar/list.h"
#include "core/desugar/literal.h"
#include "core/desugar/match.h"
#include "core/types/constructors.h"

static CoreExpr *desugar_abstraction(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    CoreVars dictionaries = variables_declare(expr->as.abstract.dictionaries);
    if (!dictionaries.count) return expr_value(desugarer, code, expr->as.abstract.body);
    return function_of(expr->span, dictionaries, expr_whole(desugarer, expr->as.abstract.body));
}

/* The one place where a strict tuple is strict: its representation marks the fields to force. */
static CoreExpr *desugar_tuple(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    const Rep *rep = type_rep(expr->type);
    CoreExprs fields = {};
    FOR_EACH (element, expr->as.elements) {
        bool is_strict = rep->fields.items[element_index]->kind == REP_EVALUATED;
        VECTOR_PUSH(fields, is_strict ? expr_forced(desugarer, code, element) : expr_atom(desugarer, code, element));
    }
    return core_tuple(expr->span, rep, fields);
}

/* Keys with different numbers are different values, which no optimisation can merge. */
static CoreExpr *new_task_key(Desugarer *desugarer, Code *code, Span span) {
    TypedNumber number = {.numerator = symbol_format("%u", desugarer->compiler->task_key_count++)};
    return literal_number(desugarer, code, span, number, constructor_base(desugarer->checker, "Int"));
}

CoreExpr *expr_value(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    Span span = expr->span;
    switch (expr->kind) {
    case TYPED_VARIABLE:
    case TYPED_CONSTRUCTOR:
    case TYPED_METHOD:
    case TYPED_PRIMOP:
    case TYPED_SEQ:
    case TYPED_TAG_TO_ENUM:
    case TYPED_COERCE:
    case TYPED_APPLY:
    case TYPED_SUPPLY: return call_desugar(desugarer, code, expr);
    case TYPED_FOREIGN: return foreign_desugar(desugarer, expr);
    case TYPED_TASK_KEY: return new_task_key(desugarer, code, span);
    case TYPED_PRIMITIVE: return core_literal(span, expr->as.primitive);
    case TYPED_NUMBER: return literal_number(desugarer, code, span, expr->as.number, expr->type);
    case TYPED_STRING: return literal_string(desugarer, code, span, expr->as.string);
    case TYPED_ABSTRACT: return desugar_abstraction(desugarer, code, expr);
    case TYPED_FUNCTION: return match_function(desugarer, code, span, expr->as.function);
    case TYPED_CASE: return match_case(desugarer, span, expr->as.match.scrutinee, expr->as.match.match);
    case TYPED_LET:
        binding_desugar_groups(desugarer, code, expr->as.let.groups);
        return expr_value(desugarer, code, expr->as.let.body);
    case TYPED_TUPLE: return desugar_tuple(desugarer, code, expr);
    case TYPED_LIST: return list_literal(desugarer, code, expr);
    case TYPED_COMPREHENSION: return list_comprehension(desugarer, code, expr);
    }
    INTERNAL_ERROR("corrupt typed kind %d", (int)expr->kind);
}

CoreExpr *expr_whole(Desugarer *desugarer, TypedExpr *expr) {
    Code code = {};
    return code_finish(&code, expr_value(desugarer, &code, expr));
}

CoreExpr *expr_suspended(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    Code inner = {};
    return code_suspend(code, expr->span, &inner, expr_value(desugarer, &inner, expr));
}

/* Profiles and debuggers show it for a value that the source left unnamed. */
static const char *name_for(const CoreExpr *value) {
    if (value->kind == CORE_LAMBDA) return "lambda";
    return value->kind == CORE_CONSTRUCT ? "cell" : "thunk";
}

static bool is_scalar(const Desugarer *desugarer, Type *type) {
    static const char *const names[] = {"Int", "Word", "Integer", "Double", "Float", "Char", "Bool"};
    const TypeConstructor *head = type_constructor_of(type);
    for (size_t i = 0; head && i < COUNT_OF(names); i++)
        if (desugarer_is_base(desugarer, head->module, head->name, names[i])) return true;
    return false;
}

CoreExpr *expr_atom(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    if (type_rep(expr->type)->kind != REP_LAZY) return expr_forced(desugarer, code, expr);
    CoreExpr *value = expr_suspended(desugarer, code, expr);
    CoreExpr *atom = code_allocate(code, name_for(value), value);
    if (!core_is_atom(value)) atom->as.variable->is_scalar = is_scalar(desugarer, expr->type);
    return atom;
}

CoreExpr *expr_forced(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    return code_force(code, "value", type_rep(expr->type), expr_value(desugarer, code, expr));
}
