/* stg/passes/appends.h: nested calls of `++` are turned to the right as they run.
 *
 * Each level of ((a ++ b) ++ c) ++ d copies all that lies below it. So a thunk for `xs ++ ys` looks at `xs`, and if
 * that is a thunk for `a ++ b`, it computes a ++ (b ++ ys) and leaves `xs` alone. It does so only where `a` has a cell
 * to give, so that each step is paid for by a cell that it would have copied in any case, and no sharing is missed. */
#pragma once

#include "stg/ir/stg.h"

void stg_rotate_appends(StgProgram *program);
