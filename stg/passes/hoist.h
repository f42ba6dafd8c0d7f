/* stg/passes/hoist.h: a function in a loop is allocated once, before it, if the loop does not bind what it captures.
 *
 * A loop is a recursive join point or a recursive local function. This is safe for space: the function does no work
 * until it is called, and what it captures was live throughout the loop already. */
#pragma once

#include "stg/ir/stg.h"

/* Needs liveness, and keeps it up to date. If lambda lifting follows, a function that it may take is left to it. */
void stg_hoist_functions(StgProgram *program, bool is_lifting_next);
