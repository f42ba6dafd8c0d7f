/* rts/memory/dense.h: leaving the dense blocks of a large old generation where they are.
 *
 * Copying them would free little, and would need as much memory again. So a full collection marks their objects in
 * place, and counts what is live in each. A block that turns out sparse is copied the next time. A block that stays
 * has holes, so it cannot be walked: only an ordinary scheduled collection leaves any. */
#pragma once

#include "rts/memory/generations.h"

/* Takes the blocks that will stay out of the old generation, and gives them PAGE_STAYING. */
Block *dense_choose(Heap *heap);
/* Puts back those in which something is live, and frees the rest. Returns the live bytes. */
size_t dense_finish(Heap *heap, Block *staying);

/* For an object on a page that stays. */
INLINE Word *dense_mark_word(const Object *object, Word *bit) {
    const Block *block = block_at((Word)object);
    size_t index = (size_t)((const Word *)object - block_start(block));
    *bit = (Word)1 << index % 64;
    return &block->marks[index / 64];
}

INLINE bool dense_is_marked(const Object *object) {
    Word bit;
    return *dense_mark_word(object, &bit) & bit;
}

/* False if it was marked already. */
INLINE bool dense_mark(const Object *object) {
    Word bit, *word = dense_mark_word(object, &bit);
    if (*word & bit) return false;
    *word |= bit;
    block_at((Word)object)->live_bytes += object_size(object) * sizeof(Word);
    return true;
}
