/* core/types/statements.h: guards, the qualifiers of comprehensions, and `do`. */
#pragma once

#include "core/types/state.h"

/* Enters the scopes of their patterns, which the caller must leave. */
TypedQualifiers statements_check_qualifiers(Checker *checker, Statements statements, bool draws_from_lists);
/* Makes calls of (>>=), (>>) and `fail`. */
TypedExpr *statements_check_do(Checker *checker, Statements statements, Type *expected);
