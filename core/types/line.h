/* core/types/line.h: what the prompt needs of the checker beyond whole modules. The expressions are resolved. */
#pragma once

#include "core/types/checker.h"
#include "core/syntax/ast.h"

/* Checks a line's declarations. Even after an error, the checker is ready for another line. */
void line_check_module(Checker *checker, struct Module *module);
/* An expression of type `IO t`, where whatever nothing determines in `t` is `()`. Null after an error. */
TypedExpr *line_check_action(Checker *checker, struct Module *module, Expr *action);
/* Gives a new top-level variable its type and its definition. */
void line_define_variable(Checker *checker, Entity *variable, Type *type, Expr *value);
/* The entity is a variable, a field or a foreign import. */
TypedExpr *line_use_variable(Checker *checker, Entity *variable);
