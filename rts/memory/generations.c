#include "rts/memory/generations.h"

#include "rts/memory/nesting.h"
#include "rts/runtime.h"
#include "rts/shared.h"
#include "rts/stack.h"

#include <stdlib.h>

enum {
    LARGEST_BLOCK_BYTES = PAGE_BYTES << (BLOCK_SIZES - 1),
    MOST_SPARE_BYTES = 4 << 20,
    SLOTS_WITHOUT_SUSPICION = 1 << 20,
};

[[noreturn]] static void fail_for_memory() { runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory"); }

void space_seal(Space *space) {
    if (space->blocks) space->blocks->fill = space->next;
}

size_t space_bytes(const Space *space) {
    return space->earlier_bytes + (space->blocks ? (Word)space->next - (Word)block_start(space->blocks) : 0);
}

/* Null if blocks of that size are not kept. */
static Block **spare_list(Heap *heap, size_t bytes) {
    bool is_kept = bytes <= LARGEST_BLOCK_BYTES && !(bytes & (bytes - 1));
    return is_kept ? &heap->spares.blocks[__builtin_ctzll(bytes) - PAGE_SHIFT] : nullptr;
}

void heap_recycle_block(Task *task, Block *block) {
    Spares *spares = &task->heap->spares;
    Block **list = spare_list(task->heap, block_bytes(block));
    size_t bytes = spares->bytes + block_bytes(block);
    if (!list || block->heap != task->heap || bytes > MOST_SPARE_BYTES || bytes > 4 * task->nursery_bytes)
        return block_free(block);
    block_set_flags(block, 0);
    block->next = *list; /* field by field, since the arena may be reading `is_free` */
    block->fill = block_start(block);
    block->live_bytes = 0;
    *list = block;
    spares->bytes = bytes;
}

static Block *take_block(Heap *heap, size_t bytes, uint8_t flags) {
    Block **list = spare_list(heap, bytes), *block = list ? *list : nullptr;
    if (!block) return block_allocate(bytes, heap, flags);
    *list = block->next;
    heap->spares.bytes -= bytes;
    block_set_flags(block, flags);
    return block;
}

/* Blocks double in size, so that a small heap stays small and a large one has few. */
void space_grow(Space *space, Heap *heap, uint8_t flags, size_t words) {
    size_t bytes = space->blocks ? 2 * block_bytes(space->blocks) : PAGE_BYTES;
    if (bytes > LARGEST_BLOCK_BYTES) bytes = LARGEST_BLOCK_BYTES;
    if (bytes < words * sizeof(Word)) bytes = words * sizeof(Word);
    Block *block = take_block(heap, bytes, flags);
    if (!block) fail_for_memory();
    space_seal(space);
    block->next = space->blocks;
    *space = (Space){block_start(block), block_end(block), block, space_bytes(space)};
}

Word *space_take(Space *space, Heap *heap, uint8_t flags, size_t words) {
    if ((size_t)(space->end - space->next) < words) space_grow(space, heap, flags, words);
    space->next += words;
    space_seal(space);
    return space->next - words;
}

void large_objects_add(LargeObjects *objects, Block *block) {
    block->next = objects->blocks;
    objects->blocks = block;
    objects->bytes += (Word)block->fill - (Word)block_start(block);
}

bool heap_resize_nursery(Task *task, size_t bytes) {
    Heap *heap = task->heap;
    size_t old_bytes = heap->nursery ? block_bytes(heap->nursery) : 0;
    if (heap->nursery) block_free(heap->nursery);
    Block *nursery =
        (bytes < HUGE_PAGE_BYTES ? block_allocate : block_allocate_at_top)(bytes, heap, PAGE_HEAP | PAGE_YOUNG);
    bool is_resized = nursery;
    if (!nursery && !(old_bytes && (nursery = block_allocate(old_bytes, heap, PAGE_HEAP | PAGE_YOUNG))))
        fail_for_memory();
    heap->nursery = nursery;
    heap_pointer = heap->counted = heap->region.floor = block_start(nursery);
    task->nursery_start = (Word)heap_pointer;
    task->nursery_bytes = block_bytes(nursery);
    return is_resized;
}

void heap_create(Task *task, size_t nursery_bytes) {
    task->heap = calloc(1, sizeof(Heap));
    if (!task->heap || !heap_resize_nursery(task, nursery_bytes)) fail_for_memory();
    task->heap->region.limit_bytes = task->heap->region.check_at_bytes = SIZE_MAX;
}

void heap_free_contents(Heap *heap) {
    Block *blocks[] = {heap->survivors.blocks, heap->old.blocks, heap->large_young.blocks, heap->large_old.blocks};
    for (size_t i = 0; i < sizeof blocks / sizeof(Block *); i++) block_free_list(blocks[i]);
    words_free(&heap->remembered);
    words_free(&heap->region.young_entrances);
    words_free(&heap->region.old_entrances);
    free(heap->free_slots.lists);
}

void heap_destroy(Heap *heap) {
    holders_release_all(heap);
    nesting_free(heap);
    heap_free_contents(heap);
    for (size_t i = 0; i < BLOCK_SIZES; i++) block_free_list(heap->spares.blocks[i]);
    block_free(heap->nursery);
    free(heap);
}

void heap_statistics_add(HeapStatistics *sum, const HeapStatistics *more) {
    sum->allocated_bytes += more->allocated_bytes;
    sum->copied_bytes += more->copied_bytes;
    if (more->max_live_bytes > sum->max_live_bytes) sum->max_live_bytes = more->max_live_bytes;
    sum->minor_collections += more->minor_collections;
    sum->full_collections += more->full_collections;
    sum->old_collections += more->old_collections;
    sum->regions_entered += more->regions_entered;
    sum->dropped_bytes += more->dropped_bytes;
    sum->moved_out_bytes += more->moved_out_bytes;
    sum->collection_seconds += more->collection_seconds;
}

size_t heap_old_bytes(const Heap *heap) { return space_bytes(&heap->old) + heap->large_old.bytes; }

size_t heap_held_bytes(const Heap *heap) {
    return heap_old_bytes(heap) + space_bytes(&heap->survivors) + heap->large_young.bytes;
}

/* A loop that allocates nothing can still list the same slots without end. */
static void grow_slots(void *argument) {
    Words *slots = argument;
    if (words_count(slots) >= SLOTS_WITHOUT_SUSPICION) words_remove_duplicates(slots);
    words_grow(slots, 1);
}

void heap_list_slot(Words *slots, Word slot) {
    if (!words_are_empty(slots) && slots->top[-1] == slot) return;
    if (UNLIKELY(slots->top == slots->end)) stack_call_native(current_task, grow_slots, slots);
    *slots->top++ = slot;
}
