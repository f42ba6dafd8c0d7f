/* rts/heap.h: allocation and the write barrier. The heap's structure is in rts/memory/generations.h.
 *
 * Note [Heap slack]
 * The limit stands HEAP_SLACK words short of the nursery's end. So one comparison of the heap pointer with the
 * limit buys that many words, and the allocations that follow, up to the next call, only bump the pointer. */
#pragma once

#include "rts/task.h"

/* Whether heap_make_room must be called before `words` are taken. */
INLINE bool heap_is_short(size_t words) {
    Word *limit = __atomic_load_n(&current_task->heap_limit, __ATOMIC_RELAXED);
    return UNLIKELY(heap_pointer + (words > HEAP_SLACK ? words - HEAP_SLACK : 0) > limit);
}

/* Leaves room for `words`, and for HEAP_SLACK at least. May collect. May raise. */
void heap_make_room(size_t words);

INLINE Word *heap_take(size_t words) {
    Word *object = heap_pointer;
    heap_pointer += words;
    return object;
}

/* An object of any size, with its header set. Fill it before anything else may collect. May collect. May raise. */
void *heap_allocate(Task *task, const Layout *layout, size_t words);
/* Room for whole objects that point only at each other. Fill it at once. May collect. May raise. */
Word *heap_allocate_many(Task *task, size_t words);
/* With its length set and its bytes not. May collect. May raise. */
Bytes *heap_allocate_bytes(Task *task, const Layout *layout, size_t length);
/* Raises HeapOverflow if an object of that size could never fit: ask before a library allocates as much itself. */
void heap_require(Task *task, size_t bytes);
/* Collects everything, and returns the bytes of heap and stack that are live. May raise. */
size_t heap_collect_fully(Task *task);

INLINE bool heap_in_nursery(const void *address) {
    return (Word)address - current_task->nursery_start < current_task->nursery_bytes;
}

/* Stores into a slot outside the nursery, and remembers it if it now points at something younger. */
void heap_write_old(Value *slot, Value value);
/* The same for the first field of a thunk, which may hold rubbish, once the thunk has its last layout. */
void heap_set_result(Object *thunk, Value value);

/* Every change to a value in a filled object goes through here. */
INLINE void heap_write(Value *slot, Value value) {
    if (value_is_immediate(value) || heap_in_nursery(slot))
        *slot = value;
    else
        heap_write_old(slot, value);
}

/* A constructor of one word, such as I#: an immediate if it fits, or else two words of the slack. */
INLINE Value heap_box_word(const Layout *layout, Word word) {
    Int doubled;
    if (LIKELY(!ckd_add(&doubled, (Int)word, (Int)word))) return (Value)doubled + 1;
    Word *box = heap_take(2);
    box[0] = (Word)layout;
    box[1] = word;
    return primitive_value(box);
}

/* The same pair with no branch, for words such as hashes, half of which fit. */
INLINE Value heap_box_any_word(const Layout *layout, Word word) {
    Word *box = heap_pointer, too_large = (Word)((Int)(word ^ word << 1) >> 63);
    box[0] = (Word)layout;
    box[1] = word;
    heap_pointer += too_large & 2;
    return (primitive_value(box) & too_large) | (immediate_from_word(word) & ~too_large);
}

INLINE Word heap_unbox_any_word(Value value) {
    Word is_boxed = (value & 1) - 1;
    const Word *box = (const Word *)(((value - TAG_FIRST) & is_boxed) | ((Word)current_task & ~is_boxed));
    return (box[1] & is_boxed) | (immediate_to_word(value) & ~is_boxed);
}

INLINE Word heap_unbox_word(Value value) {
    return LIKELY(value_is_immediate(value)) ? immediate_to_word(value) : ((Word *)primitive_object(value))[1];
}
