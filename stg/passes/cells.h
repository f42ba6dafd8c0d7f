/* stg/passes/cells.h: mutable variables that need no object of their own.
 *
 * A *cell* is a MutVar# that is only ever read and written, by name. One that no closure captures becomes a
 * parameter of the join points where it is live, and so stays in a register. For the others see stg/passes/share.h. */
#pragma once

#include "core/support/map.h"
#include "stg/ir/stg.h"

/* The cells, each mapped to itself. */
Map stg_find_cells(StgProgram *program);
/* The variable that a case binds to a new MutVar#, or null. */
StgVar *stg_new_mut_var_binder(const StgExpr *expr);
/* The variable that a step reads or writes, or null. */
StgVar *stg_accessed_mut_var(const StgExpr *step);

void stg_keep_cells_in_registers(StgProgram *program);
