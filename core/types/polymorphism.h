/* core/types/polymorphism.h: taking a `forall` off a type, and putting one on. */
#pragma once

#include "core/types/state.h"

/* Replaces the outer quantifiers of the expression's type by unknowns, and wants their contexts. */
TypedExpr *polymorphism_instantiate(Checker *checker, TypedExpr *expr, Origin origin);
/* expr @argument */
TypedExpr *polymorphism_apply_type(Checker *checker, TypedExpr *expr, TypeExpr *argument, Origin origin);

/* Enters a scope in which these very variables are rigid and the context is given. Whatever names the variables in the
 * source then means them, which is all there is to scoped type variables. */
TypedVars polymorphism_enter(Checker *checker, Types variables, Types context, Span span);
/* Likewise for the variables that a signature binds, if any. Returns what they quantify. */
Type *polymorphism_enter_signature(Checker *checker, TypeExpr *signature, Type *type, TypedVars *dictionaries);
/* Enters a scope for the outer quantifiers of a type, with rigid copies of their variables. Returns what they
 * quantify, and pushes a dictionary for each constraint. */
Type *polymorphism_skolemise(Checker *checker, Type *type, Span span, TypedVars *dictionaries);
/* Checks that an expression is at least as polymorphic as `expected`. */
TypedExpr *polymorphism_subsume(Checker *checker, TypedExpr *expr, Type *expected, Span span, Symbol name);

typedef struct {
    Types variables, context;
    TypedVars dictionaries;
    Wanted *irregular; /* a constraint that was quantified though no variable heads any of its arguments */
} Generalisation;

/* Quantifies over the unknowns of `types` that are above the current level, and over what has been wanted of them since
 * `checker->wanted` had `mark` entries. The monomorphism restriction instead keeps constrained unknowns as they are. */
Generalisation polymorphism_generalise(Checker *checker, Types types, uint32_t mark, bool is_restricted, Span span);
