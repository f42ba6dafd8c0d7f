/* rts/primops/spine.h: building lists and other spines from the front. */
#pragma once

#include "rts/heap.h"

/* Puts `next` in the hole of the last cell, which is an immediate while there is none. Returns the spine's start. */
INLINE Value primop_link_cell(Value first, Value last, Word hole, Value next) {
    if (value_is_immediate(last)) return next;
    Value *slot = &value_object(last)->fields[hole];
    if (LIKELY(heap_in_nursery(slot)))
        *slot = next;
    else
        heap_write_old(slot, next);
    return first;
}

INLINE Word primop_is_append(Value value) {
    return !value_is_evaluated(value) && ((Object *)value)->layout->index == INDEX_OF_APPEND;
}

INLINE Value primop_append_operand(Value thunk, Word number) { return ((Object *)thunk)->fields[number]; }
