#include "rts/memory/arena.h"
#include "tests/unit/unit.h"

#include <stdlib.h>

enum { ARENA_BYTES = 16 << 20, HELD = 64 };

TEST(blocks_never_overlap_and_merge_again_when_freed) {
    arena_initialise(ARENA_BYTES);
    Block *held[HELD] = {};
    unsigned seed = 1;
    for (int step = 0; step < 5000; step++) {
        Word i = (Word)rand_r(&seed) % HELD;
        if (held[i]) {
            ck_assert_uint_eq(block_start(held[i])[0], i);
            ck_assert_uint_eq(block_end(held[i])[-1], i);
            ck_assert_ptr_eq(block_at((Word)block_end(held[i]) - 1), held[i]);
            block_free(held[i]);
        }
        held[i] = block_allocate(1 + (size_t)rand_r(&seed) % 100000, nullptr, PAGE_HEAP);
        block_start(held[i])[0] = block_end(held[i])[-1] = i;
    }
    ck_assert_ptr_null(block_allocate(ARENA_BYTES, nullptr, PAGE_HEAP));
    for (int i = 0; i < HELD; i++) block_free(held[i]);
    ck_assert_ptr_nonnull(block_allocate(ARENA_BYTES, nullptr, PAGE_HEAP));
}

TEST(trimming_clears_free_pages_only_and_loses_none) {
    enum { LARGE_ARENA_BYTES = 256 << 20, FREED_BYTES = 100 << 20 };
    arena_initialise(LARGE_ARENA_BYTES);
    Block *freed = block_allocate(FREED_BYTES, nullptr, PAGE_HEAP), *kept = block_allocate(1, nullptr, PAGE_HEAP);
    Word *freed_word = block_end(freed) - 1;
    *freed_word = *block_start(kept) = 7;
    block_free(freed);
    arena_trim(0);
    ck_assert_uint_eq(*freed_word, 0);
    ck_assert_uint_eq(*block_start(kept), 7);
    block_free(kept);
    ck_assert_ptr_nonnull(block_allocate(LARGE_ARENA_BYTES, nullptr, PAGE_HEAP));
}
