/* stg/machine/allocate.h: the code that builds objects. */
#pragma once

#include "stg/machine/places.h"

/* Builds the objects of a `let`, and defines its binders. */
void allocate_let(Lowering *lowering, const StgExpr *let);
/* Fetches the arguments of an unknown call, with the raw ones boxed. */
Operands allocate_arguments(Lowering *lowering, StgAtoms arguments, Needs needs);
/* Puts several results in one object. */
Operand allocate_results(Lowering *lowering, StgAtoms results, Needs needs);
