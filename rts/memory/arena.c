#include "rts/memory/arena.h"

#include "rts/runtime.h"

#include <pthread.h>
#include <string.h>
#include <sys/mman.h>

enum {
    SMALLEST_ARENA_BYTES = 8 << 20,
    UNTRIMMED_BYTES = 64 << 20,
    SIZE_CLASSES = 33,
};

Arena arena;

/* Free blocks are merged with their neighbours, so `first_page` is right at both ends of one. */
static struct {
    pthread_mutex_t lock;
    pthread_mutex_t trimming;  /* held while free blocks are off their lists, being given back to the system */
    Block *free[SIZE_CLASSES]; /* class k has from 2^k pages up to twice that */
    size_t used_bytes, touched_bytes;
    _Atomic size_t isolate_bytes;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .trimming = PTHREAD_MUTEX_INITIALIZER};

static unsigned size_class(size_t pages) { return 63 - (unsigned)__builtin_clzll(pages); }

static void link_free(size_t first, size_t pages) {
    Block *block = &arena.blocks[first], **list = &pool.free[size_class(pages)];
    *block = (Block){.next = *list, .pages = pages, .is_free = true};
    if (*list) (*list)->previous = block;
    *list = block;
    arena.first_page[first] = arena.first_page[first + pages - 1] = (uint32_t)first;
}

static void unlink_free(Block *block) {
    *(block->previous ? &block->previous->next : &pool.free[size_class(block->pages)]) = block->next;
    if (block->next) block->next->previous = block->previous;
}

static bool reserve(size_t pages) {
    pages -= pages % (HUGE_PAGE_BYTES / PAGE_BYTES);
    size_t table_bytes = pages * (sizeof(Block) + sizeof(uint32_t) + 1);
    char *start = mmap(nullptr, table_bytes + HUGE_PAGE_BYTES + pages * PAGE_BYTES, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) return false;
    arena.blocks = (Block *)start;
    arena.first_page = (uint32_t *)(arena.blocks + pages);
    arena.page_flags = (uint8_t *)(arena.first_page + pages);
    arena.start = ((Word)start + table_bytes + HUGE_PAGE_BYTES - 1) & -(Word)HUGE_PAGE_BYTES;
    arena.bytes = pages * PAGE_BYTES;
    return true;
}

void arena_initialise(size_t bytes) {
    size_t pages = bytes / PAGE_BYTES < UINT32_MAX ? bytes / PAGE_BYTES : UINT32_MAX;
    for (; !reserve(pages); pages -= pages / 4)
        if (pages * PAGE_BYTES < SMALLEST_ARENA_BYTES) runtime_fail(EXIT_HEAP_EXHAUSTED, "cannot reserve a heap");
    /* A short program stays within the first huge page, and is better off not clearing all of it. */
    madvise((char *)arena.start + HUGE_PAGE_BYTES, arena.bytes - HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    link_free(0, arena.bytes / PAGE_BYTES);
}

/* Small classes come first, so pages that were used before are preferred to the untouched rest. */
static Block *find_free(size_t pages) {
    enum { MOST_TRIES = 8 };
    unsigned own_class = size_class(pages);
    Block *block = pool.free[own_class];
    for (int tries = 0; block && tries < MOST_TRIES; block = block->next, tries++)
        if (block->pages >= pages) return block;
    for (unsigned larger = own_class + 1; larger < SIZE_CLASSES; larger++)
        if (pool.free[larger]) return pool.free[larger];
    while (block && block->pages < pages) block = block->next;
    return block;
}

static Block *largest_free(size_t pages) {
    unsigned size = SIZE_CLASSES - 1;
    while (size && !pool.free[size]) size--;
    return pool.free[size] && pool.free[size]->pages >= pages ? pool.free[size] : find_free(pages);
}

static Block *try_allocate(size_t bytes, struct Heap *heap, uint8_t flags, bool at_top) {
    size_t pages = (bytes + PAGE_BYTES - 1) / PAGE_BYTES;
    pthread_mutex_lock(&pool.lock);
    Block *block = at_top ? largest_free(pages) : find_free(pages);
    if (block) {
        size_t start = (size_t)(block - arena.blocks), spare = block->pages - pages,
               first = at_top ? start + spare : start;
        unlink_free(block);
        if (spare) link_free(at_top ? start : start + pages, spare);
        block = &arena.blocks[first];
        *block = (Block){.heap = heap, .fill = block_start(block), .pages = pages};
        for (size_t i = 0; i < pages; i++) arena.first_page[first + i] = (uint32_t)first;
        block_set_flags(block, flags);
        pool.used_bytes += block_bytes(block);
        if (flags & PAGE_ISOLATE) pool.isolate_bytes += block_bytes(block);
        if (pool.used_bytes > pool.touched_bytes) pool.touched_bytes = pool.used_bytes;
    }
    pthread_mutex_unlock(&pool.lock);
    return block;
}

static Block *allocate(size_t bytes, struct Heap *heap, uint8_t flags, bool at_top) {
    if (bytes > arena.bytes) return nullptr;
    Block *block = try_allocate(bytes, heap, flags, at_top);
    if (block) return block;
    pthread_mutex_lock(&pool.trimming);
    block = try_allocate(bytes, heap, flags, at_top);
    pthread_mutex_unlock(&pool.trimming);
    return block;
}

Block *block_allocate(size_t bytes, struct Heap *heap, uint8_t flags) { return allocate(bytes, heap, flags, false); }

Block *block_allocate_at_top(size_t bytes, struct Heap *heap, uint8_t flags) {
    return allocate(bytes, heap, flags, true);
}

/* The free block that holds a page at one of its ends, taken off its list. */
static Block *take_free_neighbour(size_t page) {
    if (page >= arena.bytes / PAGE_BYTES) return nullptr;
    Block *block = &arena.blocks[arena.first_page[page]];
    if (!block->is_free) return nullptr;
    unlink_free(block);
    return block;
}

static void release(Block *block, size_t used_bytes) {
    pthread_mutex_lock(&pool.lock);
    pool.used_bytes -= used_bytes;
    size_t first = (size_t)(block - arena.blocks), end = first + block->pages;
    Block *before = take_free_neighbour(first - 1), *after = take_free_neighbour(end);
    if (before) first -= before->pages;
    if (after) end += after->pages;
    link_free(first, end - first);
    pthread_mutex_unlock(&pool.lock);
}

void block_free(Block *block) {
    if (arena_flags((Word)block_start(block)) & PAGE_ISOLATE) pool.isolate_bytes -= block_bytes(block);
    block_set_flags(block, 0);
    release(block, block_bytes(block));
}

void block_free_list(Block *first) {
    while (first) {
        Block *next = first->next;
        block_free(first);
        first = next;
    }
}

void block_set_flags(Block *block, uint8_t flags) {
    memset(&arena.page_flags[block - arena.blocks], flags, block->pages);
}

size_t arena_isolate_bytes() { return pool.isolate_bytes; }

/* Takes the large free blocks out of the pool, as a list. The start of each stays free, for other threads to go on
 * with. */
static Block *take_large_free_blocks() {
    enum { LEFT_PAGES = HUGE_PAGE_BYTES / PAGE_BYTES };
    Block *taken = nullptr;
    for (unsigned size = size_class(LEFT_PAGES) + 1; size < SIZE_CLASSES; size++)
        for (Block *block; (block = pool.free[size]);) {
            size_t first = (size_t)(block - arena.blocks) + LEFT_PAGES, pages = block->pages - LEFT_PAGES;
            unlink_free(block);
            link_free(first - LEFT_PAGES, LEFT_PAGES);
            arena.blocks[first] = (Block){.next = taken, .pages = pages};
            arena.first_page[first] = arena.first_page[first + pages - 1] = (uint32_t)first;
            taken = &arena.blocks[first];
        }
    return taken;
}

/* The system takes milliseconds over it, so the pool stays open meanwhile. */
void arena_trim(size_t expected_bytes) {
    if (pthread_mutex_trylock(&pool.trimming)) return;
    pthread_mutex_lock(&pool.lock);
    bool is_due = pool.touched_bytes > UNTRIMMED_BYTES + 2 * (pool.used_bytes + expected_bytes);
    Block *taken = is_due ? take_large_free_blocks() : nullptr;
    if (is_due) pool.touched_bytes = pool.used_bytes;
    pthread_mutex_unlock(&pool.lock);
    for (Block *block = taken, *next; block; block = next) {
        next = block->next;
        madvise(block_start(block), block_bytes(block), MADV_DONTNEED);
        release(block, 0);
    }
    pthread_mutex_unlock(&pool.trimming);
}
