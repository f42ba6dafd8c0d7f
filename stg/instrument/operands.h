/* stg/instrument/operands.h: what checked mode asks of a primop's operands, as far as its type and a table tell. */
#pragma once

#include "stg/ir/stg.h"

/* Puts the tests for the step before `body`. */
StgExpr *operands_require(const StgExpr *step, StgExpr *body);
/* What the runtime applies the operand to: nothing, unless it is a function. */
StgReps operands_callback_parameters(const Primop *primop, uint32_t operand);
