/* stg/instrument/operands.h: what checked mode asks of a primop's operands, as far as its type and a table tell. */
#pragma once

#include "stg/ir/stg.h"

/* Puts the tests for the step before `body`. */
StgExpr *operands_require(const StgExpr *step, StgExpr *body);
/* How many arguments the runtime applies the operand to, of which the last is a State#; 0 if it is no function. */
uint32_t operands_callback_arity(const Primop *primop, uint32_t operand);
