/* core/types/signature.h: from types as they are written to types, with the checks that kinds do not make. */
#pragma once

#include "core/types/state.h"

/* These three need the kinds to have been checked. Each reports its mistakes, and gives some type all the same. */

/* A `forall` may stand at the top and on either side of an arrow. */
Type *signature_convert(Checker *checker, TypeExpr *type);
Type *signature_convert_monotype(Checker *checker, TypeExpr *type);
/* Each constraint of the result is a class applied to types. */
Types signature_convert_context(Checker *checker, TypeExprs context);

/* The type variables that kind_bind made. */
Types signature_variables(TypeBinders binders);
/* Says in messages where the variables come from. `binder` is a format for `owner`. */
void signature_name_binder(Types variables, const char *binder, Symbol owner);

/* Checks and converts the type of a value called `name`, or of an expression if that is null. Null after an error. */
Type *signature_check(Checker *checker, TypeExpr *type, Symbol name);
/* Reports a constraint that no use of the type could ever determine. */
void signature_check_unambiguous(Checker *checker, Type *type, Span span, Symbol name);
