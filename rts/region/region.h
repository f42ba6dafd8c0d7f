/* rts/region/region.h: running an action in a heap of its own. How such heaps nest is in rts/memory/nesting.h.
 *
 * At the region's end, by a result or an exception, its survivors move to the heap around it, and the nursery is
 * wound back to where the region began. Nothing else is looked at, whether garbage inside or live outside. */
#pragma once

#include "rts/exception.h"

/* Runs an IO action. `limit_bytes` may be SIZE_MAX, and `limit_failure` is a root. Nothing will point into the isolate
 * `borrowed` afterwards, if there is one. May collect. */
Outcome region_run(Task *task, Value action, size_t limit_bytes, const Value *limit_failure, Heap *borrowed);
/* Returns the result of region_run, or raises its exception. May collect. May raise. */
Value region_finish(Task *task, Outcome outcome);
