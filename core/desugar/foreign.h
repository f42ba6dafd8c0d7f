/* core/desugar/foreign.h: a `foreign import` is a function that unboxes its arguments, calls C and boxes the result. */
#pragma once

#include "core/desugar/desugarer.h"

CoreExpr *foreign_desugar(Desugarer *desugarer, const TypedExpr *expr);
