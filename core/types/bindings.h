/* core/types/bindings.h: `let`, `where` and top-level bindings.
 *
 * Note [Needless dictionaries]
 * In `total n = go 0 n where go acc k = ...` the local `go` is generalised over `Num a`, as the language says it must
 * be, and then used at one type. When every use of a local function passes the same dictionaries, and those are in
 * scope where it is bound, it takes none and mentions them directly. */
#pragma once

#include "core/types/state.h"

TypedGroups bindings_check_block(Checker *checker, Block *block);
/* Checks the binding's group, unless that is done, and leaves each binding in the details of its variables. */
void bindings_check_top_level(Checker *checker, Binding *binding);
/* The value of a function binding whose variable has been declared with a signature. */
TypedExpr *bindings_check_signed(Checker *checker, Binding *binding);
/* let variable = value in body */
TypedExpr *bindings_let(Checker *checker, TypedVar *variable, TypedExpr *value, TypedExpr *body);

/* Once all types are known: makes the unlifted bindings strict, and drops needless dictionaries. */
void bindings_finish(Checker *checker);
