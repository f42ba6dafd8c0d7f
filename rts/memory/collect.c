#include "rts/memory/collect.h"

#include "rts/constant.h"
#include "rts/memory/generations.h"
#include "rts/memory/segment.h"
#include "rts/memory/shortcut.h"
#include "rts/runtime.h"
#include "rts/shared.h"

#include <stdlib.h>
#include <string.h>

enum { SLOT_FLAGS = SLOT_IS_OLD | SLOT_IS_FINAL };

typedef struct {
    Task *task;
    Heap *heap;
    Word nursery_start, nursery_bytes;
    Words slots;         /* the work list: addresses of slots to trace, with their flags */
    Words large_objects; /* reached, but not yet scanned */
    Words selectors;
    Words mentions;        /* likewise */
    uint8_t *is_mentioned; /* by number; NULL in a minor collection */
} Collection;

static void mention(Collection *collection, const Mentions *mentions) {
    if (!mentions || collection->is_mentioned[mentions->number]) return;
    collection->is_mentioned[mentions->number] = true;
    words_push(&collection->mentions, (Word)mentions);
}

INLINE void remember(Collection *collection, Word slot) { words_push(&collection->heap->remembered, slot); }

/* Copies an object whose words from `first` on are `values` values, and lists those to be traced. */
INLINE Word copy(Collection *collection, Word *from, const Layout *layout, size_t size, size_t first, size_t values,
                 bool promote) {
    Space *space = promote ? &collection->heap->old : &collection->heap->survivors;
    if (UNLIKELY((size_t)(space->end - space->next) < size))
        space_grow(space, collection->heap, promote ? PAGE_HEAP : PAGE_HEAP | PAGE_YOUNG, size);
    Word *to = space->next;
    space->next = to + size;
    to[0] = (Word)layout;
    from[0] = (Word)to + (promote ? HEADER_FORWARDED : HEADER_FORWARDED | HEADER_FORWARDED_YOUNG);
    if (first > 1) to[1] = from[1];
    for (size_t i = first + values; i < size; i++) {
        to[i] = from[i];
        __asm__(""); /* too few words to be worth a call of memcpy */
    }

    /* Backwards, so that a list's head is traced before its tail and the work list stays short. */
    Word flags = !promote ? 0 : layout->kind == OBJECT_MUT_VAR ? SLOT_IS_OLD : SLOT_FLAGS;
    words_reserve(&collection->slots, values);
    Word *top = collection->slots.top;
    for (size_t i = first + values; i-- > first;) {
        Value value = to[i] = from[i];
        *top = (Word)&to[i] + flags;
        top += !value_is_immediate(value);
        __builtin_prefetch((void *)value, 1);
    }
    collection->slots.top = top;
    if (collection->is_mentioned && UNLIKELY(layout->mentions)) mention(collection, layout->mentions);
    return (Word)to;
}

static Word copy_sized(Collection *collection, Object *object, bool promote) {
    return copy(collection, (Word *)object, object->layout, object_size(object), 2, object_values(object).count,
                promote);
}

/* A value that stays where it is. */
INLINE void trace_in_place(Collection *collection, Value value, uint8_t page, Word slot) {
    if (page & PAGE_CONDEMNED) {
        block_set_flags(block_at(value), PAGE_HEAP | PAGE_LARGE);
        words_push(&collection->large_objects, (Word)value_object(value));
    } else if (page & PAGE_YOUNG) {
        if (slot & SLOT_IS_OLD) remember(collection, slot);
    } else if (!page && collection->is_mentioned) {
        mention(collection, static_mentions(value));
    }
}

/* The new value for a slot. */
INLINE Value trace(Collection *collection, Value value, Word slot) {
    Word offset = 0; /* of an inner header */
    while (!value_is_immediate(value)) {
        bool promote = slot & SLOT_IS_FINAL;
        if (value - collection->nursery_start >= collection->nursery_bytes) {
            uint8_t page = arena_flags(value);
            if ((page & (PAGE_CONDEMNED | PAGE_LARGE)) != PAGE_CONDEMNED) {
                trace_in_place(collection, value, page, slot);
                break;
            }
            promote = true;
        }
        Object *object = value_object(value);
        Word header = (Word)object->layout, tag = value_tag(value) + offset;
        if (header & HEADER_FORWARDED) {
            if (header & HEADER_FORWARDED_YOUNG && slot & SLOT_IS_OLD) remember(collection, slot);
            return (header & ~(Word)TAG_MASK) + tag;
        }
        const Layout *layout = (const Layout *)(header & ~(Word)HEADER_STUCK);
        bool is_plain = layout->kind < OBJECT_SELECTOR || header & HEADER_STUCK;
        if (is_plain || layout->kind > OBJECT_INNER) {
            if (slot & SLOT_IS_OLD && !promote) remember(collection, slot);
            if (UNLIKELY(!is_plain)) return copy_sized(collection, object, promote) + tag;
            return copy(collection, (Word *)object, layout, layout->size, 1, layout->values, promote) + tag;
        }
        if (layout->kind == OBJECT_INDIRECTION && value_is_evaluated(object->fields[0])) {
            value = object->fields[0];
        } else if (layout->kind == OBJECT_INNER) {
            offset = layout->index * sizeof(Word);
            value -= offset;
        } else {
            value = shortcut_value(value, &collection->selectors);
        }
    }
    return value + offset;
}

/* Traces a slot, and all the small objects that it reaches. */
static void trace_from(Collection *collection, Word slot) {
    for (;; slot = words_pop(&collection->slots)) {
        Value *address = (Value *)(slot & ~(Word)SLOT_FLAGS);
        *address = trace(collection, *address, slot);
        if (words_are_empty(&collection->slots)) return;
    }
}

/* Returns whether any of the values is still young. */
static bool trace_range(Collection *collection, ValueRange range, Word flags) {
    uint8_t wanted = collection->is_mentioned ? 0 : PAGE_YOUNG;
    bool has_young = false;
    for (Value *slot = range.items; slot < range.items + range.count; slot++) {
        if (value_is_immediate(*slot) || (arena_flags(*slot) & wanted) != wanted) continue;
        trace_from(collection, (Word)slot + flags);
        has_young |= value_is_young(*slot);
    }
    return has_young;
}

/* Returns the bytes scanned. */
static size_t trace_stack(Collection *collection) {
    Word flags = collection->heap->collections_without_ageing && !collection->is_mentioned ? SLOT_IS_FINAL : 0;
    size_t words = 0;
    for (Segment *segment = collection->task->segment; segment; segment = segment->previous) {
        if (segment->is_tenured && !collection->is_mentioned) continue;
        ValueRange values = segment_values(collection->task, segment);
        segment->is_tenured = !trace_range(collection, values, flags) && segment != collection->task->segment;
        words += values.count;
    }
    return words * sizeof(Word);
}

static void trace_remembered(Collection *collection) {
    Words remembered = collection->heap->remembered;
    collection->heap->remembered = (Words){0};
    if (!collection->is_mentioned)
        for (Word *slot = remembered.items; slot < remembered.top; slot++) trace_from(collection, *slot);
    words_free(&remembered);
}

/* See Note [Collecting constants]. */
static void follow_mentions(Collection *collection, const Mentions *mentions) {
    Task *task = collection->task;
    int32_t constant = mentions->constant;
    if (constant != NO_CONSTANT && task->constants[constant] != task->program->stubs[constant])
        trace_from(collection, (Word)&task->constants[constant]);
    else
        for (uint32_t i = 0; i < mentions->edge_count; i++) mention(collection, mentions->edges[i]);
}

static void trace_constants(Collection *collection) {
    const Program *program = collection->task->program;
    Value *constants = collection->task->constants;
    if (!collection->is_mentioned) {
        trace_range(collection, (ValueRange){constants, program->constant_count}, 0);
        return;
    }
    mention(collection, static_mentions(program->failure));
    for (uint32_t i = 0; i < program->constant_count; i++)
        if (!static_mentions(program->stubs[i])) trace_from(collection, (Word)&constants[i]);
}

static void reset_unmentioned_constants(Collection *collection) {
    const Program *program = collection->task->program;
    for (uint32_t i = 0; i < program->constant_count; i++) {
        const Mentions *mentions = static_mentions(program->stubs[i]);
        if (mentions && !collection->is_mentioned[mentions->number]) collection->task->constants[i] = program->stubs[i];
    }
}

static void trace_the_rest(Collection *collection) {
    for (;;) {
        if (!words_are_empty(&collection->large_objects))
            trace_range(collection, object_values((Object *)words_pop(&collection->large_objects)), SLOT_FLAGS);
        else if (!words_are_empty(&collection->mentions))
            follow_mentions(collection, (const Mentions *)words_pop(&collection->mentions));
        else
            return;
    }
}

/* Marks the blocks, and moves them to the front of `condemned`. */
static void condemn(Block *blocks, Block **condemned) {
    for (Block *block = blocks, *next; block; block = next) {
        next = block->next;
        block_set_flags(block, arena_flags((Word)block_start(block)) | PAGE_CONDEMNED);
        block->next = *condemned;
        *condemned = block;
    }
}

static Block *condemn_generations(Heap *heap, bool is_full) {
    Block *condemned = NULL;
    condemn(heap->survivors.blocks, &condemned);
    condemn(heap->large_young.blocks, &condemned);
    heap->survivors = (Space){0};
    heap->large_young = (LargeObjects){0};
    if (!is_full) return condemned;
    condemn(heap->old.blocks, &condemned);
    condemn(heap->large_old.blocks, &condemned);
    heap->old = (Space){0};
    heap->large_old = (LargeObjects){0};
    return condemned;
}

static void sweep(Heap *heap, Block *condemned) {
    for (Block *block = condemned, *next; block; block = next) {
        next = block->next;
        if (!(arena_flags((Word)block_start(block)) & PAGE_CONDEMNED)) {
            large_objects_add(&heap->large_old, block);
            continue;
        }
        if (runtime.options.stress) memset(block_start(block), 0, block_bytes(block));
        block_free(block);
    }
}

size_t collect_heap(Task *task, bool is_full) {
    Heap *heap = task->heap;
    Collection collection = {task, heap, task->nursery_start, task->nursery_bytes, .is_mentioned = NULL};
    if (is_full && !(collection.is_mentioned = calloc(task->program->mentions_count + 1, 1)))
        runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: no memory is left for the collector");
    Block *condemned = condemn_generations(heap, is_full);
    size_t old_bytes = space_bytes(&heap->old);

    /* The remembered slots go first, so that what they keep for good is copied once only. */
    trace_remembered(&collection);
    size_t scanned_bytes = trace_stack(&collection);
    trace_constants(&collection);
    trace_the_rest(&collection);

    if (is_full) reset_unmentioned_constants(&collection);
    space_seal(&heap->survivors);
    space_seal(&heap->old);
    holders_sweep(heap, is_full);
    sweep(heap, condemned);
    words_free(&collection.slots);
    words_free(&collection.large_objects);
    words_free(&collection.selectors);
    words_free(&collection.mentions);
    free(collection.is_mentioned);

    size_t copied_bytes = space_bytes(&heap->survivors) + space_bytes(&heap->old) - old_bytes;
    heap->statistics.copied_bytes += copied_bytes;
    return copied_bytes + scanned_bytes / 4;
}
