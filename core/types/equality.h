/* core/types/equality.h: the equalities that GADTs, type families and `a ~ b` bring, after OutsideIn (Vytiniotis,
 * Peyton Jones, Schrijvers and Sulzmann, 2011). They need no evidence, since types end at Core.
 *
 * A given equality is a Refinement in the scope. Whoever compares types first rewrites them, by the refinements and by
 * the equations of families. An equality that cannot be decided yet waits, as a wanted `a ~ b`.
 *
 * Note [Untouchable unknowns]
 *     eval :: Expr a -> Maybe a;  eval e = Just (case e of { Number n -> n; Truth b -> b })
 * The first branch must not solve the type of the `case` as Int, which is equal to `a` there but not elsewhere. So
 * under a refinement an unknown from outside is left for the outside to solve, and solved inside only as a last resort.
 */
#pragma once

#include "core/types/state.h"

static inline bool equality_rewrites(const Checker *checker) {
    return checker->has_families || checker->scope.refinements;
}

/* The type itself, if nothing in it can be rewritten. */
Type *equality_rewrite(Checker *checker, Type *type);
/* Adds to the current scope, whose level the caller has raised. An equality that cannot hold adds nothing. */
void equality_assume(Checker *checker, Type *left, Type *right);
bool equality_is_untouchable(const Checker *checker, const Type *unknown);
void equality_postpone(Checker *checker, Type *left, Type *right);
/* Whether a constraint is `a ~ b`. */
bool equality_is_constraint(Type *constraint);
