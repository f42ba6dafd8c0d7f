/* core/types/unify.h: unknowns, and making types equal.
 *
 * Note [Levels]
 * The level rises on entering a binding that will be generalised, a signature, or a pattern with existentials (after
 * Rémy, 1992). An unknown has the level of the outermost type that mentions it, and a rigid variable has the level of
 * its binder. So a binding is generalised over just the unknowns above the level outside it, and a rigid variable
 * escapes just when it would become part of an unknown of a lower level.
 *
 * Note [Holes]
 * There is no separate mode for inferring a type: the expression is checked against a hole. That is an unknown which
 * may take a type with a `forall` inside, as that of `\(f :: forall a. a -> a) -> f`. A hole turns into an ordinary
 * unknown as soon as it is the type of a variable or part of an ordinary unknown, so instantiation stays predicative.
 */
#pragma once

#include "core/types/state.h"

/* For a lifted type. */
Type *unify_fresh(Checker *checker);
/* For a type that may be unlifted. */
Type *unify_fresh_open(Checker *checker);
Type *unify_fresh_hole(Checker *checker);
/* One for each variable. */
Types unify_fresh_for(Checker *checker, Types variables);
/* Copies of the variables, rigid at the current level. */
Types unify_rigid_for(Checker *checker, Types variables);
/* If the type is an empty hole, it becomes an ordinary unknown. */
void unify_close_hole(Type *type);

typedef enum { CLASH_NONE, CLASH_SHAPE, CLASH_INFINITE, CLASH_ESCAPE, CLASH_UNLIFTED, CLASH_POLYMORPHIC } ClashKind;

/* Why two types cannot be equal. For CLASH_SHAPE, the parts that differ; otherwise an unknown and what it refused. */
typedef struct {
    ClashKind kind;
    Type *left, *right;
} Clash;

/* What was solved before a clash stays solved. */
Clash unify_types(Checker *checker, Type *left, Type *right);
/* Like type_split_function, but makes an unknown into a function. */
bool unify_function(Checker *checker, Type *type, Type **parameter, Type **result);

typedef enum { FIT_NEVER, FIT_PERHAPS, FIT_NOW } Fit;

/* Whether `type` is an instance of `pattern`, or may become one as its unknowns are solved. Solves none of them.
 * `images` has an entry for each of the pattern's `variables`, which is null until something matches it. */
Fit unify_match(Type *pattern, Type *type, Types variables, Type **images);
