/* stg/passes/divergence.h: finding the code that always fails, which is taken to be rare.
 * A loop does not count, even one that only an exception can end. */
#pragma once

#include "stg/ir/stg.h"

/* Sets `always_fails` throughout, and drops the alternatives of a scrutinee that does. */
void stg_find_failures(StgProgram *program);
