/* stg/interpreter/foreign.h: `foreign import`, through libffi. */
#pragma once

#include "core/ir/primop.h"
#include "stg/interpreter/code.h"

typedef struct ForeignFunction ForeignFunction;

/* Looks in the libraries that whnf itself links. Null when the function is not there. */
const ForeignFunction *foreign_find(const Primop *primop);

/* function (ARGUMENT)n; ends what an op_call runs. */
HANDLER(op_foreign);
