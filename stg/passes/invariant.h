/* stg/passes/invariant.h: taking a value apart before a loop, instead of at every turn.
 *
 * Matching the only constructor of an evaluated variable is safe anywhere. Entering a variable moves only if the first
 * turn is sure to do it, or to fail with an imprecise exception, before it has any effect. */
#pragma once

#include "stg/ir/stg.h"

/* Needs stg_find_failures. */
void stg_hoist_invariants(StgProgram *program);
