/* rts/memory/arena.h: the one range of addresses from which all heaps and stacks take blocks of pages.
 * Its size bounds the process's memory. An address outside it is static. Any thread may call these. */
#pragma once

#include "rts/object.h"

enum { PAGE_SHIFT = 12, PAGE_BYTES = 1 << PAGE_SHIFT, HUGE_PAGE_BYTES = 2 << 20 };

/* One byte for each page, so that the collector and the write barrier need not find the block. */
enum {
    PAGE_HEAP = 1,      /* holds objects */
    PAGE_YOUNG = 2,     /* in the nursery, or has survived only one collection */
    PAGE_LARGE = 4,     /* holds one object, which never moves */
    PAGE_CONDEMNED = 8, /* is being collected */
    PAGE_STACK = 16,
    PAGE_ISOLATE = 32,
    PAGE_STAYING = 128, /* is being collected in place: see rts/memory/dense.h */
};

typedef struct Block {
    struct Block *next, *previous; /* in its owner's list; only the arena's own lists use `previous` */
    struct Heap *heap;             /* the owner, if it holds objects */
    Word *fill;                    /* the end of its objects */
    size_t pages;
    Word *marks; /* these two are for rts/memory/dense.h */
    uint32_t live_bytes;
    bool is_free;
} Block;

typedef struct {
    Word start, bytes;
    uint8_t *page_flags;
    uint32_t *first_page; /* for each page, that of its block */
    Block *blocks;        /* by first page */
} Arena;

extern Arena arena;

/* Reserves up to that many bytes. */
void arena_initialise(size_t bytes);
/* At least that many bytes, not cleared. Null when the arena is full. */
Block *block_allocate(size_t bytes, struct Heap *heap, uint8_t flags);
/* The same from the far end of the arena, where a block that is freed and taken again larger keeps its pages. */
Block *block_allocate_at_top(size_t bytes, struct Heap *heap, uint8_t flags);
void block_free(Block *block);
void block_free_list(Block *first);
void block_set_flags(Block *block, uint8_t flags);
/* Of all blocks with PAGE_ISOLATE. */
size_t arena_isolate_bytes();
/* Gives free pages back to the system, if far more have been touched than the `expected_bytes` soon in use. */
void arena_trim(size_t expected_bytes);

INLINE bool arena_contains(Word address) { return address - arena.start < arena.bytes; }
INLINE size_t arena_page(Word address) { return (address - arena.start) >> PAGE_SHIFT; }
/* None for a static address. */
INLINE uint8_t arena_flags(Word address) { return arena_contains(address) ? arena.page_flags[arena_page(address)] : 0; }
INLINE Block *block_at(Word address) { return &arena.blocks[arena.first_page[arena_page(address)]]; }
INLINE Word *block_start(const Block *block) {
    return (Word *)(arena.start + (Word)(block - arena.blocks) * PAGE_BYTES);
}
INLINE size_t block_bytes(const Block *block) { return block->pages * PAGE_BYTES; }
INLINE Word *block_end(const Block *block) { return block_start(block) + block_bytes(block) / sizeof(Word); }
