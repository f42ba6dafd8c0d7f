/* core/types/solve.h: class constraints: assuming them, wanting them, and finding their evidence. */
#pragma once

#include "core/types/state.h"

/* How many instances may lead one to another before the solver gives up. */
enum { SOLVE_DEPTH_LIMIT = 200 };

/* Brings a dictionary for each constraint into the current scope, whose level the caller has raised. */
TypedVars solve_assume(Checker *checker, Types context, Span span);
/* Likewise for equalities, which have no dictionaries. */
void solve_assume_equal(Checker *checker, Types lefts, Types rights);
/* The given in scope that is equal to the constraint, or null. */
Given *solve_find_given(Given *givens, Type *constraint);

/* The evidence is filled in later. */
Evidence *solve_want(Checker *checker, Type *constraint, Origin origin);
/* Wants a class of Whnf.Base at a type. */
Evidence *solve_want_base(Checker *checker, const char *class, Type *type, Origin origin);
/* Wants each constraint of a context, under a substitution. */
Evidences solve_want_all(Checker *checker, Types context, Types variables, Types replacements, Origin origin);

/* Solves what it can, and returns the constraints that remain. Only equalities and functional dependencies solve
 * unknowns. */
Wanteds solve_simplify(Checker *checker, Wanteds wanteds);
/* Takes out of `checker->wanted` all that came after its first `count`, and simplifies those. */
Wanteds solve_simplify_since(Checker *checker, uint32_t count);
