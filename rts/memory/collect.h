/* rts/memory/collect.h: the exact copying collector.
 *
 * It copies depth first, from a work list of slots, so that a list or a tree stays together in memory.
 * On the way it removes indirections and reduces selector thunks (rts/memory/shortcut.h). */
#pragma once

#include "rts/task.h"

/* Empties the nursery, but leaves the heap pointer alone. Returns the bytes that it copied or scanned.
 * Call it on the thread's own stack. */
size_t collect_heap(Task *task, bool is_full);
