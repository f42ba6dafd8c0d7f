/* core/types/infer.h: the types of expressions. After an error the result is still a tree, of no meaning. */
#pragma once

#include "core/types/state.h"

/* `expected` may be polymorphic. */
TypedExpr *infer_check(Checker *checker, Expr *expr, Type *expected);
/* The type of the result has no outer quantifier. */
TypedExpr *infer_expr(Checker *checker, Expr *expr);
