#include "rts/memory/dense.h"

#include <stdlib.h>

/* Below this, copying is quick and its extra memory is of no account. */
enum { LEAST_OLD_BYTES_TO_STAY = 16 << 20 };

/* Nothing is known of a block that minor collections filled, except whether the heap as a whole is growing. */
static bool seems_dense(const Heap *heap, const Block *block) {
    return block->live_bytes ? block->live_bytes > block_bytes(block) / 4 * 3 : heap->is_building;
}

Block *dense_choose(Heap *heap) {
    if (space_bytes(&heap->old) < LEAST_OLD_BYTES_TO_STAY) return nullptr;
    space_seal(&heap->old);
    Block *staying = nullptr;
    for (Block **link = &heap->old.blocks, *block; (block = *link);) {
        if (!seems_dense(heap, block) || !(block->marks = calloc(block_bytes(block) / 64, 1))) {
            link = &block->next;
            continue;
        }
        *link = block->next;
        block->next = staying;
        block->live_bytes = 0;
        block_set_flags(staying = block, PAGE_HEAP | PAGE_STAYING);
    }
    return staying;
}

size_t dense_finish(Heap *heap, Block *staying) {
    for (Block *block = heap->old.blocks; block; block = block->next) block->live_bytes = block_bytes(block);
    if (staying && !heap->old.blocks) space_grow(&heap->old, heap, PAGE_HEAP, 0);
    size_t live_bytes = 0;
    for (Block *block = staying, *next; block; block = next) {
        next = block->next;
        free(block->marks);
        live_bytes += block->live_bytes;
        if (!block->live_bytes) {
            block_free(block);
            continue;
        }
        block_set_flags(block, PAGE_HEAP);
        block->next = heap->old.blocks->next;
        heap->old.blocks->next = block;
    }
    heap->old.earlier_bytes += live_bytes;
    return live_bytes;
}
