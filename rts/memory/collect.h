/* rts/memory/collect.h: the exact copying collector.
 *
 * It copies depth first, from a work list of slots, so that a list or a tree stays together in memory.
 * On the way it removes indirections and reduces selector thunks (rts/memory/shortcut.h). */
#pragma once

#include "rts/memory/words.h"
#include "rts/task.h"

/* Call these on the thread's own stack. They leave the heap pointer alone. */

/* Empties the nursery. Collects the old generations of `from` and of all heaps within it too, unless that is null,
 * and an isolate that one of those has borrowed, unless that is. Returns the bytes that it copied or scanned.
 * For `may_leave_holes`, see rts/memory/dense.h. */
size_t collect_heap(Task *task, Heap *from, Heap *isolate, bool may_leave_holes);
/* Moves what the result, the entrances and the constants reach from the innermost region to the heap around it, and
 * frees the rest. Adds to `loans` each of their slots that points into the isolate that the region has borrowed. */
void collect_region(Task *task, Value *result, Words *loans);
