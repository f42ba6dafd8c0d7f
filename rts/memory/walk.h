/* rts/memory/walk.h: visiting every object of a heap. Only right after a full collection do the blocks hold
 * nothing but live objects, end to end. */
#pragma once

#include "rts/task.h"

void heap_walk(const Heap *heap, void (*visit)(void *context, Object *object), void *context);
/* Aborts unless every value in the heap and on the stack is well formed and points at a live object. */
void heap_verify(Task *task);
