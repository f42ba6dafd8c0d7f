#include "core/syntax/ast.h"

#include "core/support/text.h"
#include "core/syntax/character.h"

#include <inttypes.h>
#include <string.h>

static Pattern *pattern_new(PatternKind kind, Span span) { return MAKE(Pattern, .kind = kind, .span = span); }
TypeExpr *type_expr_new(TypeExprKind kind, Span span) { return MAKE(TypeExpr, .kind = kind, .span = span); }

Constant constant_integer(int64_t value) {
    return (Constant){.kind = CONSTANT_INTEGER, .as.number.digits = symbol_format("%" PRId64, value)};
}

Constant constant_raw_int(int64_t value) {
    Constant constant = constant_integer(value);
    constant.kind = CONSTANT_RAW_INT;
    return constant;
}

Constant constant_string(const char *text) {
    return (Constant){.kind = CONSTANT_STRING, .as.string = {text, strlen(text)}};
}

Expr *expr_name(Span span, Name name) { return MAKE(Expr, EXPR_NAME, span, .as.name = name); }

Expr *expr_constant(Span span, Constant constant) { return MAKE(Expr, EXPR_CONSTANT, span, .as.constant = constant); }

Expr *expr_apply(Span span, Expr *function, Exprs arguments) {
    return arguments.count ? MAKE(Expr, EXPR_APPLY, span, .as.apply = {function, arguments}) : function;
}

Expr *expr_lambda(Span span, Patterns patterns, Expr *body) {
    return MAKE(Expr, EXPR_LAMBDA, span, .as.lambda = VECTOR_OF(Clauses, clause_new(span, patterns, body)));
}

Expr *expr_if(Span span, Expr *condition, Expr *consequent, Expr *alternative) {
    return MAKE(Expr, EXPR_IF, span, .as.conditional = {condition, consequent, alternative});
}

Expr *expr_case(Span span, Expr *scrutinee, Clauses clauses) {
    return MAKE(Expr, EXPR_CASE, span, .as.match = {scrutinee, clauses});
}

Expr *expr_do(Span span, Statements statements) { return MAKE(Expr, EXPR_DO, span, .as.statements = statements); }

Expr *expr_tuple(Span span, TupleForm form, Exprs fields) {
    return MAKE(Expr, EXPR_TUPLE, span, .as.tuple = {form, fields});
}

Expr *expr_list(Span span, Exprs elements) { return MAKE(Expr, EXPR_LIST, span, .as.list = elements); }

Expr *expr_comprehension(Span span, Expr *element, Statements statements) {
    return MAKE(Expr, EXPR_COMPREHENSION, span, .as.comprehension = {.element = element, .statements = statements});
}

Pattern *pattern_wildcard(Span span) { return pattern_new(PATTERN_WILDCARD, span); }

Pattern *pattern_variable(Span span, Name variable) {
    return MAKE(Pattern, PATTERN_VARIABLE, span, .as.variable = variable);
}

Pattern *pattern_constant(Span span, Constant constant) {
    return MAKE(Pattern, PATTERN_CONSTANT, span, .as.constant = constant);
}

Pattern *pattern_constructor(Span span, Name constructor, Patterns fields) {
    return MAKE(Pattern, PATTERN_CONSTRUCTOR, span, .as.constructor = {constructor, fields});
}

Pattern *pattern_tuple(Span span, TupleForm form, Patterns fields) {
    return MAKE(Pattern, PATTERN_TUPLE, span, .as.tuple = {form, fields});
}

Pattern *pattern_wrap(PatternKind kind, Span span, Pattern *inner) {
    return MAKE(Pattern, kind, span, .as.inner = inner);
}

TypeExpr *type_expr_name(TypeExprKind kind, Span span, Name name) {
    return MAKE(TypeExpr, kind, span, .as.name = name);
}

TypeExpr *type_expr_apply(TypeExpr *function, TypeExpr *argument) {
    return MAKE(TypeExpr, TYPE_EXPR_APPLY, span_join(function->span, argument->span), .as.apply = {function, argument});
}

TypeExpr *type_expr_function(TypeExpr *from, TypeExpr *to) {
    return MAKE(TypeExpr, TYPE_EXPR_FUNCTION, span_join(from->span, to->span), .as.function = {from, to});
}

TypeExpr *type_expr_forall(Span span, TypeForall forall) {
    return MAKE(TypeExpr, TYPE_EXPR_FORALL, span, .as.forall = memory_copy(&forall, sizeof forall));
}

TypeExpr *type_expr_head(TypeExpr *type, TypeExprs *arguments) {
    if (type->kind != TYPE_EXPR_APPLY) return type;
    TypeExpr *head = type_expr_head(type->as.apply.function, arguments);
    if (arguments) VECTOR_PUSH(*arguments, type->as.apply.argument);
    return head;
}

Statement *statement_expr(Expr *expr) { return MAKE(Statement, STATEMENT_EXPR, expr->span, .expr = expr); }

Statement *statement_bind(Span span, Pattern *pattern, Expr *expr) {
    return MAKE(Statement, STATEMENT_BIND, span, .pattern = pattern, .expr = expr);
}

Clause *clause_new(Span span, Patterns patterns, Expr *body) {
    return MAKE(Clause, .span = span, .patterns = patterns, .bodies = VECTOR_OF(Guardeds, {.body = body}));
}

Binding *binding_function(Span span, Name name, Clauses clauses) {
    Binding *binding = MAKE(Binding, BINDING_FUNCTION, span, .name = name, .clauses = clauses);
    if (name.entity) binding->variables = VECTOR_OF(Entities, name.entity);
    return binding;
}

const char *name_describe(Name name) {
    return name.qualifier ? text_format("%s.%s", name.qualifier, name.text) : name.text;
}

bool name_is_operator(Symbol text) { return character_at(text).class == CHARACTER_SYMBOL; }

bool name_is_constructor(Symbol text) {
    return *text == ':' || *text == '(' || *text == '[' || character_at(text).class == CHARACTER_UPPER;
}
