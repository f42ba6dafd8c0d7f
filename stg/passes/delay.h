/* stg/passes/delay.h: building a constructor only on the paths that use it.
 *
 * Its `let` moves down to the first use in each branch. It passes into a join point, where it might be built a second
 * time, only if the join point always fails or if it is a boxed word, which as a rule allocates nothing. */
#pragma once

#include "stg/ir/stg.h"

/* Needs liveness, which it outdates, and stg_find_failures. */
void stg_delay_constructors(StgProgram *program);
