/* stg/interpreter/primops.h: handlers for the rows of rts/primops.def. Operands are written as in operations.h. */
#pragma once

#include "core/ir/primop.h"
#include "stg/interpreter/code.h"

/* Those that the row's call has no use for are null. */
typedef struct {
    Handler in_line;    /* TO (ARGUMENT)n */
    Handler fast;       /* TO (ARGUMENT)n @slow */
    Handler collecting; /* (ARGUMENT)n; ends what an op_call runs */
} PrimopHandlers;

PrimopHandlers primop_handlers(const Primop *primop);
/* For a comparison, TO (ARGUMENT)n @zero @one. Null for any other primop. */
Handler primop_branching_handler(const Primop *primop);
