#include "rts/memory/collect.h"

#include "rts/constant.h"
#include "rts/memory/dense.h"
#include "rts/memory/nesting.h"
#include "rts/memory/segment.h"
#include "rts/memory/shortcut.h"
#include "rts/runtime.h"
#include "rts/shared.h"
#include "rts/watch.h"

#include <stdlib.h>
#include <string.h>

enum { SLOT_FLAGS = SLOT_IS_OLD | SLOT_IS_FINAL };

typedef struct {
    Task *task;
    Heap *heap; /* where the next copy goes */
    Word nursery_start, nursery_bytes;
    bool is_minor;
    Words slots;         /* the work list: addresses of slots to trace, with their flags */
    Words large_objects; /* reached, but not yet scanned */
    Words selectors;
    Words mentions;        /* likewise */
    uint8_t *is_mentioned; /* by number; null unless all heaps are collected fully */

    bool is_nested;   /* each object goes to its own heap: see rts/memory/nesting.h */
    Heap *near;       /* the owner of the last one in the nursery */
    bool must_relist; /* some entrances are moving ... */
    Words relisted;   /* ... so these objects, by their old addresses, are searched for them afterwards */
    Words *loans;     /* Null unless this is a region's end */
} Collection;

static void mention(Collection *collection, const Mentions *mentions) {
    if (!mentions || collection->is_mentioned[mentions->number]) return;
    collection->is_mentioned[mentions->number] = true;
    words_push(&collection->mentions, (Word)mentions);
}

INLINE void remember(Word slot) { words_push(&block_at(slot)->heap->remembered, slot); }

/* See Note [Entrances]. */
static void consider_relisting(Collection *collection, const Heap *heap, const Object *object, ObjectKind kind) {
    if (collection->must_relist && heap != collection->task->region && kind != OBJECT_CONSTRUCTOR)
        words_push(&collection->relisted, (Word)object);
}

[[gnu::noinline]] static void choose_heap(Collection *collection, const Object *object, ObjectKind kind) {
    if ((Word)object - collection->nursery_start < collection->nursery_bytes)
        collection->heap = collection->near = nesting_nursery_owner(collection->task, collection->near, (Word)object);
    else
        collection->heap = block_at((Word)object)->heap;
    consider_relisting(collection, collection->heap, object, kind);
}

/* Copies an object whose words from `first` on are `values` values, and lists those to be traced. */
INLINE Word copy(Collection *collection, Word *from, const Layout *layout, size_t size, size_t first, size_t values,
                 bool promote) {
    Space *space = promote ? &collection->heap->old : &collection->heap->survivors;
    if (UNLIKELY((size_t)(space->end - space->next) < size))
        space_grow(space, collection->heap, PAGE_HEAP | (promote ? collection->heap->old_flags : PAGE_YOUNG), size);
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

static void keep_large_object(Collection *collection, Object *object) {
    Block *block = block_at((Word)object);
    block_set_flags(block, PAGE_HEAP | PAGE_LARGE);
    if (collection->loans) block->heap = collection->heap;
    consider_relisting(collection, block->heap, object, object->layout->kind);
    words_push(&collection->large_objects, (Word)object);
}

static void mark(Collection *collection, Object *object) {
    *(Word *)object &= ~(Word)HEADER_STUCK;
    if (!dense_mark(object = object_enclosing(object))) return;
    ValueRange values = object_values(object);
    Word flags = object->layout->kind == OBJECT_MUT_VAR ? SLOT_IS_OLD : SLOT_FLAGS;
    words_reserve(&collection->slots, values.count);
    while (values.count--)
        if (!value_is_immediate(values.items[values.count]))
            *collection->slots.top++ = (Word)&values.items[values.count] + flags;
    mention(collection, object->layout->mentions);
}

/* Whether shortcut_value has something to do. */
INLINE bool is_reducible(Value value) {
    const Layout *layout = value_layout(value);
    if (value_is_evaluated(value) || (Word)layout & HEADER_STUCK) return false;
    return layout->kind == OBJECT_INDIRECTION ||
           (layout->kind == OBJECT_SELECTOR && !dense_is_marked(value_object(value)));
}

/* A value that stays where it is. */
INLINE void trace_in_place(Collection *collection, Value value, uint8_t page, Word slot) {
    if (page & PAGE_CONDEMNED) {
        keep_large_object(collection, value_object(value));
    } else if (page & PAGE_STAYING) {
        mark(collection, value_object(value));
    } else if (page & PAGE_YOUNG) {
        if (slot & SLOT_IS_OLD) remember(slot);
    } else if (!page && collection->is_mentioned) {
        mention(collection, static_mentions(value));
    } else if (UNLIKELY(page & PAGE_ISOLATE) && collection->loans &&
               block_at(value)->heap == collection->task->region->region.borrowed) {
        words_push(collection->loans, slot & ~(Word)SLOT_FLAGS);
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
                if (UNLIKELY(page & PAGE_STAYING) && is_reducible(value)) {
                    value = shortcut_value(value, &collection->selectors);
                    continue;
                }
                trace_in_place(collection, value, page, slot);
                break;
            }
            promote = true;
        }
        Object *object = value_object(value);
        Word header = (Word)object->layout, tag = value_tag(value) + offset;
        if (header & HEADER_FORWARDED) {
            if (header & HEADER_FORWARDED_YOUNG && slot & SLOT_IS_OLD) remember(slot);
            return (header & ~(Word)TAG_MASK) + tag;
        }
        const Layout *layout = (const Layout *)(header & ~(Word)HEADER_STUCK);
        bool is_plain = layout->kind < OBJECT_SELECTOR || header & HEADER_STUCK;
        if (is_plain || layout->kind > OBJECT_INNER) {
            if (slot & SLOT_IS_OLD && !promote) remember(slot);
            if (UNLIKELY(collection->is_nested)) choose_heap(collection, object, layout->kind);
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
    uint8_t wanted = collection->is_minor ? PAGE_YOUNG : 0;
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
    Word flags = collection->task->heap->collections_without_ageing && collection->is_minor ? SLOT_IS_FINAL : 0;
    size_t words = 0;
    for (Segment *segment = collection->task->segment; segment; segment = segment->previous) {
        if (segment->is_tenured && collection->is_minor) continue;
        ValueRange values = segment_values(collection->task, segment);
        segment->is_tenured = !trace_range(collection, values, flags) && segment != collection->task->segment;
        words += values.count;
    }
    return words * sizeof(Word);
}

/* Only a copy made by this collection is young and not condemned. */
static bool is_traced_already(const Collection *collection, Word slot) {
    Value value = *(Value *)(slot & ~(Word)SLOT_FLAGS);
    return value - collection->nursery_start >= collection->nursery_bytes && value_is_young(value) &&
           !(arena_flags(value) & PAGE_CONDEMNED);
}

/* A slot may be listed many times. It is listed again only once, or one that is always young would pile up. */
static void trace_remembered(Collection *collection, Heap *innermost) {
    Words remembered = innermost->remembered;
    innermost->remembered = (Words){};
    for (Heap *heap = innermost->outer; heap; heap = heap->outer)
        while (!words_are_empty(&heap->remembered)) words_push(&remembered, words_pop(&heap->remembered));
    for (Word *slot = remembered.items; slot < remembered.top; slot++)
        if (!is_traced_already(collection, *slot)) trace_from(collection, *slot);
    words_free(&remembered);
}

static void trace_entrances(Collection *collection, const Words *entrances, Word flags) {
    for (const Word *entrance = entrances->items; entrance < entrances->top; entrance++)
        trace_from(collection, (*entrance & ~(Word)ENTRANCE_IS_RESULT) + flags);
}

/* Forgets the entrances that lie in condemned objects. An old one that stays is a root of its region's old
 * generation; if it points at something young, it is remembered too. */
static void drop_moving_entrances(Collection *collection, Region *region) {
    collection->must_relist |= !words_are_empty(&region->young_entrances);
    region->young_entrances.top = region->young_entrances.items;
    if (collection->is_minor) return;
    Words *old = &region->old_entrances;
    Word *kept = old->items;
    for (const Word *entrance = old->items; entrance < old->top; entrance++)
        if (!(arena_flags(*entrance) & PAGE_CONDEMNED)) *kept++ = *entrance;
    collection->must_relist |= kept != old->top;
    old->top = kept;
}

static void relist_entrances(Collection *collection) {
    while (!words_are_empty(&collection->relisted)) {
        Word *object = (Word *)words_pop(&collection->relisted);
        Word address = *object & HEADER_FORWARDED ? *object & ~(Word)TAG_MASK : (Word)object;
        nesting_note_object(collection->task, (Object *)address);
    }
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
    if (!constants_are_own(collection->task)) return;
    if (!collection->is_mentioned) {
        trace_range(collection, (ValueRange){constants, program->constant_count}, 0);
        return;
    }
    mention(collection, static_mentions(program->failure));
    for (uint32_t i = 0; i < program->constant_count; i++)
        if (!static_mentions(program->stubs[i])) trace_from(collection, (Word)&constants[i]);
}

static void trace_watched(Collection *collection) {
    Watch *watch = collection->task->watch;
    if (!watch) return;
    watch->collections++;
    trace_range(collection, (ValueRange){watch->values.items, words_count(&watch->values)}, 0);
    trace_range(collection, (ValueRange){watch->held.items, words_count(&watch->held)}, 0);
}

/* The copy of a variable that has been reached, or 0. It stays a constant, for `spawn` to know it as one. */
static Value surviving_variable(Value value) {
    if (value_tag(value) != TAG_FIRST || !arena_contains(value)) return 0;
    Word header = (Word)value_layout(value);
    const Object *copy = value_object(header);
    return header & HEADER_FORWARDED && copy->layout->kind == OBJECT_MUT_VAR ? primitive_value(copy) : 0;
}

static void reset_unmentioned_constants(Collection *collection) {
    const Program *program = collection->task->program;
    for (uint32_t i = 0; i < program->constant_count; i++) {
        const Mentions *mentions = static_mentions(program->stubs[i]);
        if (!mentions || collection->is_mentioned[mentions->number]) continue;
        Value variable = surviving_variable(collection->task->constants[i]);
        collection->task->constants[i] = variable ? variable : program->stubs[i];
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

static void condemn_generations(Heap *heap, bool is_full, Block **condemned) {
    condemn(heap->survivors.blocks, condemned);
    condemn(heap->large_young.blocks, condemned);
    heap->survivors = (Space){};
    heap->large_young = (LargeObjects){};
    heap->free_slots.has_list = 0;
    if (!is_full) return;
    condemn(heap->old.blocks, condemned);
    condemn(heap->large_old.blocks, condemned);
    heap->old = (Space){};
    heap->large_old = (LargeObjects){};
    words_free(&heap->remembered);
}

static void seal(Heap *heap) {
    space_seal(&heap->survivors);
    space_seal(&heap->old);
}

static void finish(Collection *collection, Block *condemned) {
    for (Block *block = condemned, *next; block; block = next) {
        next = block->next;
        if (!(arena_flags((Word)block_start(block)) & PAGE_CONDEMNED)) {
            large_objects_add(&block->heap->large_old, block);
            continue;
        }
        if (runtime.options.stress) memset(block_start(block), 0, block_bytes(block));
        heap_recycle_block(collection->task, block);
    }
    words_free(&collection->slots);
    words_free(&collection->large_objects);
    words_free(&collection->selectors);
    words_free(&collection->mentions);
    words_free(&collection->relisted);
    free(collection->is_mentioned);
}

static bool lies_within(const Heap *heap, const Heap *from) { return from && heap->region.depth >= from->region.depth; }

static size_t small_object_bytes(const Task *task) {
    size_t bytes = 0;
    for (const Heap *heap = nesting_innermost(task); heap; heap = heap->outer)
        bytes += space_bytes(&heap->survivors) + space_bytes(&heap->old);
    return bytes;
}

size_t collect_heap(Task *task, Heap *from, Heap *isolate, bool may_leave_holes) {
    Heap *innermost = nesting_innermost(task);
    nesting_set_range(task, block_start(task->heap->nursery));
    Collection collection = {task,
                             innermost,
                             task->nursery_start,
                             task->nursery_bytes,
                             .is_minor = !from,
                             .is_nested = task->region,
                             .near = innermost};
    if (from == task->heap && !(collection.is_mentioned = calloc(task->program->mentions_count + 1, 1)))
        runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: no memory is left for the collector");
    may_leave_holes &= from && !task->region;
    Block *condemned = nullptr, *staying = may_leave_holes ? dense_choose(from) : nullptr;
    for (Heap *heap = innermost; heap; heap = heap->outer)
        condemn_generations(heap, lies_within(heap, from), &condemned);
    for (Heap *heap = innermost; heap->outer; heap = heap->outer) drop_moving_entrances(&collection, &heap->region);
    if (isolate) condemn_generations(isolate, true, &condemned);
    size_t kept_bytes = small_object_bytes(task);

    /* The remembered slots go first, so that what they keep for good is copied once only. */
    trace_remembered(&collection, innermost);
    for (Heap *heap = innermost; heap; heap = heap->outer)
        if (lies_within(heap, from)) trace_entrances(&collection, &heap->region.old_entrances, SLOT_IS_OLD);
    if (isolate) trace_from(&collection, (Word)&isolate->root);
    size_t scanned_bytes = trace_stack(&collection);
    trace_constants(&collection);
    trace_watched(&collection);
    trace_the_rest(&collection);

    if (collection.is_mentioned && constants_are_own(task)) reset_unmentioned_constants(&collection);
    relist_entrances(&collection);
    for (Heap *heap = innermost; heap; heap = heap->outer) {
        seal(heap);
        holders_sweep(heap, lies_within(heap, from));
    }
    if (isolate) {
        seal(isolate);
        holders_sweep(isolate, true);
    }
    finish(&collection, condemned);

    size_t copied_bytes = small_object_bytes(task) - kept_bytes;
    task->heap->statistics.copied_bytes += copied_bytes + (isolate ? heap_old_bytes(isolate) : 0);
    return copied_bytes + scanned_bytes / 4 + (may_leave_holes ? dense_finish(from, staying) : 0);
}

void collect_region(Task *task, Value *result, Words *loans) {
    Heap *heap = task->region;
    Collection collection = {task, heap->outer, task->nursery_start, task->nursery_bytes, .loans = loans};
    Block *condemned = nullptr;
    condemn_generations(heap, true, &condemned);
    trace_entrances(&collection, &heap->region.old_entrances, SLOT_IS_OLD);
    trace_entrances(&collection, &heap->region.young_entrances, 0);
    trace_from(&collection, (Word)result);
    if (heap->region.has_constants) trace_constants(&collection);
    trace_watched(&collection);
    trace_the_rest(&collection);
    seal(heap->outer);
    holders_sweep(heap, true);
    finish(&collection, condemned);
}
