/* core/desugar/list.h: list literals and comprehensions.
 *
 * Without the optimiser a generator is a local loop that conses onto the rest of the result (Wadler, in Peyton Jones
 * 1987, chapter 7). With it, generators are folds inside a `build`, so that they can fuse (Gill et al. 1993). */
#pragma once

#include "core/desugar/desugarer.h"

CoreExpr *list_literal(Desugarer *desugarer, Code *code, TypedExpr *expr);
CoreExpr *list_comprehension(Desugarer *desugarer, Code *code, TypedExpr *expr);
