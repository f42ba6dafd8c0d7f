/* stg/passes/share.h: shared activation records (papers/shared-activation-records.md).
 *
 * The local functions of one activation, and its cells (stg/passes/cells.h), are gathered in one `let`, which is
 * allocated as one block: see stg/machine/blocks.h. A later one moves up to the block if all that it captures is in
 * scope there. Failing that the block moves down to it, if nothing has used the block yet. Or else it starts another.
 * Each turn of a loop is an activation of its own, and functions that are recursive with a thunk are left alone.
 * `must_be_safe` leaves out any member that would cost space: see Note [Sharing safely]. */
#pragma once

#include "stg/ir/stg.h"

/* A cell is bound to a constructor whose one field is its first contents. */
typedef struct StgBlock {
    StgVars cells, functions;
    struct BlockShape *shape;
} StgBlock;

/* Needs liveness, and keeps it up to date. Sets the `block` of each member's object. */
void stg_share_closures(StgProgram *program, bool must_be_safe);
