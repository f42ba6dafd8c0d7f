/* core/desugar/expr.h: expressions. Each function emits into `code` whatever must come before its result. */
#pragma once

#include "core/desugar/desugarer.h"

/* For a caller that evaluates the result at once, since `code` may now evaluate things too. */
CoreExpr *expr_value(Desugarer *desugarer, Code *code, TypedExpr *expr);
/* Standing alone, as a body or a thunk. */
CoreExpr *expr_whole(Desugarer *desugarer, TypedExpr *expr);
/* As the right-hand side of a `let`, which evaluates nothing. */
CoreExpr *expr_suspended(Desugarer *desugarer, Code *code, TypedExpr *expr);
/* As an argument: suspended if its type is lifted, and otherwise evaluated now. */
CoreExpr *expr_atom(Desugarer *desugarer, Code *code, TypedExpr *expr);
/* As an atom in weak head normal form. */
CoreExpr *expr_forced(Desugarer *desugarer, Code *code, TypedExpr *expr);
