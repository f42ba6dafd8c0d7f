/* core/types/clauses.h: the clauses of functions and of `case`. */
#pragma once

#include "core/types/state.h"

typedef struct {
    Span span;
    const char *what; /* see TypedMatch */
    Symbol name;      /* of a function, or null */
} MatchSite;

/* Each clause has `arity` patterns. `expected` may be polymorphic, at the top and to the right of its arrows. */
TypedExpr *clauses_check_function(Checker *checker, MatchSite site, Clauses clauses, uint32_t arity, Type *expected);
/* The right-hand side of a binding of either kind. */
TypedExpr *clauses_check_binding(Checker *checker, Binding *binding, Type *expected);
TypedExpr *clauses_check_case(Checker *checker, MatchSite site, Expr *scrutinee, Clauses clauses, Type *expected);
