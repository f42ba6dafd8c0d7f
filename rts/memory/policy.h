/* rts/memory/policy.h: when to collect, how much, and how large the nursery is. */
#pragma once

#include "rts/task.h"

/* Sets up the schedule of a new heap. */
void policy_start(Task *task);
/* Puts the heap limit where the next collection is due. */
void policy_set_limit(Task *task);
/* Collects, fully if that is asked for or due, and leaves room for `words` in the nursery.
 * Returns the live bytes of heap and stack after a full collection, and otherwise 0. May raise HeapOverflow. */
size_t policy_collect(Task *task, size_t words, bool is_full);
