/* stg/passes/spines.h: a function that calls itself only to put the result in a constructor becomes a loop.
 *     case call f xs of r -> let c = C x r in return c
 * builds `c` with a hole and goes round again, and the next turn fills the hole (Minamide 1998). Nothing else can
 * reach the cells until the last is filled. */
#pragma once

#include "stg/ir/stg.h"

void stg_loop_spines(StgProgram *program);
