/* rts/memory/nesting.h: the heaps of regions, which nest inside a task's own. See papers/regions.md.
 *
 * They all share the task's nursery, as a stack: a region owns what lies above its `floor`, and the innermost one
 * allocates. Each has generations of its own, and a collection leaves every object in the heap that it was born in.
 * A borrowed isolate counts as a part of the outermost region that has borrowed it.
 *
 * Note [Entrances]
 * An *entrance* is a slot that points into a region from further out. Every one is listed with that region, so its end
 * need look at nothing else outside. Only a write makes one. The collector must not make more, as it would by
 * short-cutting an outer indirection to an inner value. So an outer thunk that is updated with such a value becomes a
 * *crossing*, which the collector takes for a thunk, until its value has moved out as far as itself.
 * It follows that the stack below a region's start never points into it. */
#pragma once

#include "rts/memory/generations.h"

/* In the low bit of an entrance's address: the slot is the result of a thunk. */
enum { ENTRANCE_IS_RESULT = 1 };

INLINE Heap *nesting_innermost(const Task *task) { return task->region ? task->region : task->heap; }

/* The heap that owns an address of the nursery. The search starts at `near`. */
Heap *nesting_nursery_owner(const Task *task, Heap *near, Word address);
/* The heap whose lifetime an object or slot shares: the outermost for a static one. */
Heap *nesting_owner(const Task *task, Word address);
/* The outermost region that has borrowed the isolate with this heap, or null. */
Heap *nesting_borrower(const Task *task, const Heap *isolate);

/* The write barrier's part. Call it before the store. */
void nesting_note_write(Task *task, Value *slot, Value value);
/* Lists a slot if it is an entrance. */
void nesting_note_slot(Task *task, Value *slot);
/* The same for the result of a thunk, which it makes a crossing or a plain indirection, as it must be. */
void nesting_note_result(Task *task, Object *thunk);
/* For each slot of an object that has moved. */
void nesting_note_object(Task *task, Object *object);

/* Makes a place in the nursery the floor of the innermost heap, and so the start of the barrier's quick range. */
INLINE void nesting_set_range(Task *task, const Word *floor) {
    task->nursery_bytes += task->nursery_start - (Word)floor;
    task->nursery_start = (Word)floor;
}

/* Frees the records that are kept for regions within a heap. No region may be running. */
void nesting_free(Heap *heap);
