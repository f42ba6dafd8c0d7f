/* core/optimise/occurrence.h: occurrence analysis, after Peyton Jones and Marlow (2002). */
#pragma once

#include "core/ir/core.h"

/* Sets the `uses` of every variable that the expression binds, and clears its `note` and `known`. On the way
 * it drops dead code, splits recursive groups, and turns bindings that are only tail-called into join points.
 * It works in place, and a lambda stays the same node. Free variables are left alone. */
CoreExpr *occurrence_analyse(CoreExpr *expr);
