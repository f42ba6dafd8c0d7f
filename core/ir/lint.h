/* core/ir/lint.h: checks the invariants of core/ir/core.h, and that representations agree wherever both are known.
 *
 * One rule is beyond it: a lifted REP_EVALUATED parameter looks like an Array#, so it cannot tell that a function
 * which has one never escapes. */
#pragma once

#include "core/ir/core.h"

/* On a fault, prints the offending binding and stops with an internal error that names the pass. */
void core_lint(const CoreProgram *program, const char *pass_name);
/* What is wrong with the program, or null. */
const char *core_find_fault(const CoreProgram *program);
