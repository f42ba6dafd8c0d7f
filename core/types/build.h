/* core/types/build.h: constructors of the typed tree. */
#pragma once

#include "core/types/state.h"

TypedVar *build_variable(Symbol name, Span span, Type *type);
/* The variable of a binder, with its pragmas. It becomes the entity's `typing`. */
TypedVar *build_binder(Entity *entity, Type *type);

/* These two leave `as` to the caller. */
TypedExpr *build_expr(TypedKind kind, Span span, Type *type);
TypedPattern *build_pattern(TypedPatternKind kind, Span span, Type *type);

TypedExpr *build_use(Span span, TypedVar *variable);
TypedExpr *build_constructor(Span span, DataConstructor *constructor);
TypedExpr *build_method(Span span, Method *method);
TypedExpr *build_primitive(Span span, Type *type, Literal literal);
TypedExpr *build_apply(Span span, Type *type, TypedExpr *function, TypedExprs arguments);
TypedExpr *build_supply(Type *type, TypedExpr *function, Evidences evidence);
TypedExpr *build_method_call(Span span, Type *type, Method *method, Evidence *evidence, TypedExprs arguments);
/* Without dictionaries it may still be needed, to give the body another type. */
TypedExpr *build_abstract(Type *type, TypedVars dictionaries, TypedExpr *body);
TypedExpr *build_function(Span span, Type *type, TypedMatch *match);
TypedExpr *build_lambda(Checker *checker, Span span, TypedPattern *parameter, TypedExpr *body);
/* With no groups, the body itself. */
TypedExpr *build_let(Span span, TypedGroups groups, TypedExpr *body);

TypedPattern *build_variable_pattern(TypedVar *variable);
TypedPattern *build_constructor_pattern(Span span, Type *type, DataConstructor *constructor, TypedPatterns fields);
/* pattern -> body */
TypedClause build_clause(TypedPattern *pattern, TypedExpr *body);
/* Of one parameter. */
TypedMatch *build_match(const char *what, TypedClause first);
TypedBinding *build_binding(TypedVar *variable, TypedExpr *value);
