/* rts/region/region.h: running an action in a heap of its own. How such heaps nest is in rts/memory/nesting.h.
 *
 * At the region's end, by a result or an exception, its survivors move to the heap around it, and the nursery is
 * wound back to where the region began. Nothing else is looked at, whether garbage inside or live outside. */
#pragma once

#include "rts/exception.h"

typedef struct {
    size_t limit_bytes;         /* or SIZE_MAX */
    const Value *limit_failure; /* a root */
    Heap *borrowed;             /* an isolate that nothing may point into afterwards, or NULL */
} RegionOptions;

/* Runs an IO action. May collect. */
Outcome region_run(Task *task, RegionOptions options, Value action);
/* Returns the result of region_run, or raises its exception. May collect. May raise. */
Value region_finish(Task *task, Outcome outcome);
