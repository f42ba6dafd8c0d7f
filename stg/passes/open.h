/* stg/passes/open.h: chooses the calls at the end of thunks that get a copy of their callee's machine code.
 * The thunk then updates itself where the result is built, and a lazy stream costs one call for each step, not two. */
#pragma once

#include "stg/ir/stg.h"

/* Sets `is_opened` on them. */
void stg_open_thunks(StgProgram *program);
