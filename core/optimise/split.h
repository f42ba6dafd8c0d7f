/* core/optimise/split.h: the worker/wrapper transformation (Gill and Hutton 2009), for any change of convention.
 * Every saturated call is rewritten to call the worker. The original name stays, as a wrapper, for other uses. */
#pragma once

#include "core/optimise/optimiser.h"

typedef struct {
    /* Null leaves the function or join point alone. */
    void *(*plan)(CoreBinding binding, bool is_join);
    /* Changes the function into the worker. */
    void (*make_worker)(void *plan, CoreLambda *function);
    /* `call` is a call or jump to the worker, but has the original's arguments. Returns code that does the same. */
    CoreExpr *(*adapt_call)(void *plan, CoreExpr *call);
} Splitter;

CoreExpr *split_program(const Splitter *splitter, CoreExpr *program);
