/* stg/passes/pragmas.h: the CONVENTION pragma, by which one function's known calls differ from the program's.
 *
 * Note [Borders between ways of returning]
 * A tail call hands the callee's results to the caller's caller, so both must return alike. Where they do not,
 *     f x = g x    becomes    f x = case g x of a b -> return a b
 * That must not happen in a cycle of tail calls, which would then grow the stack: a whole cycle takes one
 * convention, and one that may pass through an unknown call keeps the program's. A function that is also used
 * as a value gets a wrapper for that use. */
#pragma once

#include "stg/conventions.h"
#include "stg/ir/stg.h"

/* Sets the `conventions` of the functions that have their own. */
void stg_apply_pragmas(StgProgram *program, const Conventions *conventions);
