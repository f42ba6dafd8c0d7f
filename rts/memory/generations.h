/* rts/memory/generations.h: the parts of a heap.
 *
 * Objects are born in the nursery. A minor collection copies its live ones to `survivors`, and the previous
 * survivors to `old`. A full collection copies `old` as well. A large object has a block of its own and never moves.
 *
 * Invariant: every slot outside the young pages that points into them is in `remembered`. */
#pragma once

#include "rts/memory/arena.h"
#include "rts/memory/words.h"
#include "rts/task.h"

enum { LARGE_OBJECT_WORDS = 2048, BLOCK_SIZES = 8 };

/* Blocks that are filled by bumping a pointer. */
typedef struct {
    Word *next, *end;
    Block *blocks;        /* the newest first, whose `fill` is only right after space_seal */
    size_t earlier_bytes; /* of the objects in all other blocks */
} Space;

typedef struct {
    Block *blocks;
    size_t bytes;
} LargeObjects;

typedef struct {
    size_t allocated_bytes; /* up to `counted` */
    size_t copied_bytes, max_live_bytes;
    size_t minor_collections, full_collections; /* the latter of all the task's heaps at once */
    size_t old_collections;                     /* of any old generation */
    size_t regions_entered, dropped_bytes, moved_out_bytes;
    double collection_seconds;
} HeapStatistics;

/* In the low bits of a slot's address, in `remembered` and in the collector's work list. */
enum {
    SLOT_IS_OLD = 1,
    SLOT_IS_FINAL = 2, /* it will not change, so what it points at lives as long and may as well be promoted now */
};

/* What the heap of a region has besides: see rts/memory/nesting.h. */
typedef struct {
    size_t depth;
    Word *floor;
    Words young_entrances, old_entrances; /* by the age of the slot */
    bool has_constants;                   /* a top-level constant may point into it */
    Heap *borrowed;                       /* an isolate, unless a region further out has borrowed it too */
    size_t limit_bytes;
    const Value *limit_failure; /* the exception for passing the limit */
    size_t check_at_bytes; /* the total allocation at which this region or an outer one may have passed its limit */
} Region;

/* Freed slots, by kind and size: see rts/region/slot.h. Each collection forgets them. */
typedef struct {
    uint64_t has_list;
    Word **lists;
} FreeSlots;

/* Emptied blocks that a task keeps. One whose heap is steady then takes nothing from the arena, where it would meet
 * the lock, and pages that other tasks have left untouched. */
typedef struct {
    Block *blocks[BLOCK_SIZES]; /* list k has those of 2^k pages */
    size_t bytes;
} Spares;

/* A task's, a region's or an isolate's. Only the first has a nursery, a schedule and statistics. An isolate uses
 * only `old`. */
struct Heap {
    Heap *outer, *inner; /* an inner one than the task's region is empty, and kept for the next time */
    Region region;
    FreeSlots free_slots;
    uint8_t old_flags; /* of its old pages, besides PAGE_HEAP */
    Value root;        /* of an isolate */

    Block *nursery;
    Word *counted; /* where allocation began after the last collection */
    Space survivors, old;
    LargeObjects large_young, large_old;
    Spares spares;
    Words remembered;
    Words young_holders, old_holders; /* these three are for rts/shared.h */
    size_t pressure_bytes;

    size_t full_at_bytes;                /* the size of the old generation that calls for a full collection */
    size_t census_at_bytes;              /* the total allocation that does */
    double recent_work;                  /* what minor collections copy and scan, as a share of the nursery */
    size_t work_at_this_size;            /* the same in bytes, since the nursery was last resized */
    size_t minor_work, full_work;        /* the bytes that the last collection of each kind copied and scanned */
    bool is_building;                    /* the last full collection freed little */
    unsigned collections_without_ageing; /* that many minor collections will promote all that they copy */
    size_t arrived_bytes; /* what has been copied in since the last collection, as by the end of a region */
    HeapStatistics statistics;
};

/* Starts a new block with room for `words`, or ends the process. */
void space_grow(Space *space, Heap *heap, uint8_t flags, size_t words);
/* Room for whole objects, outside a collection. */
Word *space_take(Space *space, Heap *heap, uint8_t flags, size_t words);
void space_seal(Space *space);
size_t space_bytes(const Space *space);
void large_objects_add(LargeObjects *objects, Block *block);

/* Frees a block that a collection has emptied, or keeps it for the next. */
void heap_recycle_block(Task *task, Block *block);
/* Gives the task a heap, and sets its heap pointer. */
void heap_create(Task *task, size_t nursery_bytes);
/* Replaces the nursery, which must be empty. False, keeping its size, if there is no room. */
bool heap_resize_nursery(Task *task, size_t bytes);
/* Frees the blocks and lists of a heap, but not its nursery. Release its holders first. */
void heap_free_contents(Heap *heap);
/* Frees a task's heap and all that it owns. */
void heap_destroy(Heap *heap);
void heap_statistics_add(HeapStatistics *sum, const HeapStatistics *more);
size_t heap_old_bytes(const Heap *heap);
/* All that it holds outside the nursery. */
size_t heap_held_bytes(const Heap *heap);
/* Of the running task's heap. */
INLINE size_t heap_allocated_bytes(const Heap *heap) {
    return heap->statistics.allocated_bytes + ((Word)heap_pointer - (Word)heap->counted);
}
/* Adds to a list of slots, in which duplicates do no harm. */
void heap_list_slot(Words *slots, Word slot);

INLINE bool value_is_young(Value value) { return !value_is_immediate(value) && arena_flags(value) & PAGE_YOUNG; }
