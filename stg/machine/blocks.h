/* stg/machine/blocks.h: the one object that holds several closures (stg/passes/share.h), and the code that uses it.
 *
 *     header | cells | captured values | captured raw words | a header for each further function
 *
 * With cells, the first header makes the block a MutVar#, and each cell's variable points at it. With none it is the
 * first function's. A function's value points at its own header, from which it reaches the rest by an offset. */
#pragma once

#include "stg/machine/places.h"

/* Builds the block that a `let` binds, and defines its members. */
void blocks_allocate(Lowering *lowering, const StgExpr *let);
/* At the start of a member's code, defines what it captured. */
void blocks_define_captured(Lowering *lowering, const StgVar *function);
