#include "rts/memory/generations.h"

#include "rts/runtime.h"

#include <stdlib.h>

enum { LARGEST_BLOCK_BYTES = 512 << 10 };

static _Noreturn void fail_for_memory(void) { runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory"); }

void space_seal(Space *space) {
    if (space->blocks) space->blocks->fill = space->next;
}

size_t space_bytes(const Space *space) {
    return space->earlier_bytes + (space->blocks ? (Word)space->next - (Word)block_start(space->blocks) : 0);
}

/* Blocks double in size, so that a small heap stays small and a large one has few. */
void space_grow(Space *space, Heap *heap, uint8_t flags, size_t words) {
    size_t bytes = space->blocks ? 2 * block_bytes(space->blocks) : PAGE_BYTES;
    if (bytes > LARGEST_BLOCK_BYTES) bytes = LARGEST_BLOCK_BYTES;
    if (bytes < words * sizeof(Word)) bytes = words * sizeof(Word);
    Block *block = block_allocate(bytes, heap, flags);
    if (!block) fail_for_memory();
    space_seal(space);
    block->next = space->blocks;
    *space = (Space){block_start(block), block_end(block), block, space_bytes(space)};
}

void large_objects_add(LargeObjects *objects, Block *block) {
    block->next = objects->blocks;
    objects->blocks = block;
    objects->bytes += (Word)block->fill - (Word)block_start(block);
}

bool heap_resize_nursery(Task *task, size_t bytes) {
    Heap *heap = task->heap;
    Block *nursery = block_allocate(bytes, heap, PAGE_HEAP | PAGE_YOUNG);
    if (!nursery) return false;
    if (heap->nursery) block_free(heap->nursery);
    heap->nursery = nursery;
    heap_pointer = heap->counted = block_start(nursery);
    task->nursery_start = (Word)heap_pointer;
    task->nursery_bytes = block_bytes(nursery);
    return true;
}

void heap_create(Task *task, size_t nursery_bytes) {
    task->heap = calloc(1, sizeof(Heap));
    if (!task->heap || !heap_resize_nursery(task, nursery_bytes)) fail_for_memory();
}

size_t heap_old_bytes(const Heap *heap) { return space_bytes(&heap->old) + heap->large_old.bytes; }

size_t heap_allocated_bytes(const Heap *heap) {
    return heap->statistics.allocated_bytes + ((Word)heap_pointer - (Word)heap->counted);
}
