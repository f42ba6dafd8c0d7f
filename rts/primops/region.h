/* rts/primops/region.h: regions, slots and isolates. The library checks references and indices before it uses them. */
#pragma once

#include "rts/heap.h"
#include "rts/region/slot.h"

/* A store is the address of an isolate, or else zero for the innermost heap, plus this if it never frees. */
enum { STORE_NEVER_FREES = 1 };

/* A negative limit is none. */
Value primop_region(Word limit, Value limit_failure, Value action);

Value primop_new_slots(Word store, Word length);
Value primop_new_byte_slots(Word store, Word length, Word bytes);
void primop_free_slots(Word store, Value ref);
INLINE Word primop_is_current(Value ref) { return ref_is_current(as_ref(ref)); }
INLINE Word primop_is_unpoisoned(Value ref) { return !ref_is_poisoned(as_ref(ref)); }
INLINE Value primop_read_slot(Value ref, Word index) { return slot_words(as_ref(ref)->slot)[1 + index]; }
/* Not for a slot of an isolate. */
INLINE void primop_write_slot(Value ref, Word index, Value value) {
    heap_write(&slot_words(as_ref(ref)->slot)[1 + index], value);
}
Word primop_fill_slots(Word store, Value ref, Word index, Word count, Value value);
/* Its first word is the generation. */
INLINE Value primop_slot_bytes(Value ref) { return as_ref(ref)->slot; }
INLINE Word primop_slot_count(Value ref) { return as_ref(ref)->length; }

Value primop_new_isolate(Word never_frees);
/* The one after it needs its consent. */
Word primop_may_borrow(Value handle, Word mode);
Value primop_borrow(Value handle, Word mode, Value action);
Word primop_isolate_store(Value handle);
Value primop_isolate_root(Word store);
Word primop_set_isolate_root(Word store, Value root);
/* The two after it need its consent. */
Word primop_may_move_isolate(Value handle);
void primop_destroy_isolate(Value handle);
Value primop_freeze_isolate(Value handle);
