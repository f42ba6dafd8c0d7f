/* stg/passes/liveness.h: which local variables each expression and object may still use.
 * A closure or a frame holds just these, which is what makes the machine safe for space. */
#pragma once

#include "stg/ir/stg.h"

/* Fills in every `live`, `live_after` and `captured`. A State# is never live. */
void stg_find_live_variables(StgProgram *program);

/* Sets of variables are vectors in order of id, which are shared and never changed. */
bool variables_contain(StgVars set, const StgVar *variable);
StgVars variables_union(StgVars left, StgVars right);
/* `removed` may be in any order. */
StgVars variables_without(StgVars set, StgVars removed);
