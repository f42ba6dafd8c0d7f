/* rts/memory/policy.h: when to collect, how much, and how large the nursery is. */
#pragma once

#include "rts/task.h"

/* How much a heap, and an isolate, may always grow between full collections. */
enum { LEAST_OLD_BYTES = 2 << 20, LEAST_ISOLATE_GARBAGE = 256 << 10 };

/* Sets up the schedule of a new heap. */
void policy_start(Task *task);
/* Puts the heap limit where the next collection is due. */
void policy_set_limit(Task *task);
/* Collects, fully if that is asked for or due, and leaves room for `words` in the nursery.
 * Returns the live bytes of heap and stack after a full collection, and otherwise 0.
 * May raise HeapOverflow, or the exception of a region that has passed its limit. */
size_t policy_collect(Task *task, size_t words, bool is_full);
/* Collects an isolate that the task has open, with the regions that may point into it. May raise. */
void policy_collect_isolate(Task *task, Heap *isolate);
/* Raises a region's exception if that many more bytes would take it past its limit. May collect. */
void policy_require_in_regions(Task *task, size_t bytes);
/* What all the task's heaps hold outside the nursery. */
size_t policy_held_bytes(const Task *task);
