/* rts/region/isolate.h: heaps with one owner. See papers/isolates.md.
 *
 * The owner is the one holder (rts/shared.h) that points at the isolate, called its handle. So the isolate is freed
 * with the handle, and moving it only empties the handle. The handle of a child lies in its parent's heap.
 *
 * Note [Loans]
 * Nothing in an isolate points out, and it holds no thunks, since all is forced and copied on the way in. A read hands
 * out a pointer into it. But each borrow is a region, and the write barrier takes such a pointer for one into that
 * region. So the region's end meets every one that survives, and points it at a copy. In the copy, references and the
 * handles of children are dead. Between borrows, then, nothing points in. */
#pragma once

#include "rts/fault.h"
#include "rts/memory/generations.h"
#include "rts/shared.h"

/* Numbered as the library passes them. */
typedef enum { BORROW_OPEN, BORROW_VIEW, BORROW_IMMUTABLE } BorrowMode;

typedef struct Isolate {
    Shared shared;
    Heap heap;
    Words stale; /* references that have been freed, and not yet poisoned: see Note [Poison] */
    bool never_frees;
    bool is_frozen; /* it or an ancestor is, so any task may be reading it and none may change a word of it */
    bool is_shared; /* it is the one that was frozen, and has any number of holders */

    size_t borrows, opens, immutable_borrows;
    size_t writers;         /* its opens, and its children that have writers */
    struct Isolate *parent; /* while it is borrowed */
} Isolate;

/* What a handle points at once `spawn` has captured it. */
extern Isolate unsendable_isolate;

/* The handle of a new, empty isolate. May collect. May raise. */
Value isolate_new(bool never_frees);
/* Runs an IO action in a region, with the isolate borrowed. Ask isolate_may_borrow first. May collect. May raise. */
Value isolate_borrow(Value handle, BorrowMode mode, Value action);
Fault isolate_may_borrow(Value handle, BorrowMode mode);

/* Null unless the holder points at one, frozen or not. */
Isolate *isolate_held_by(Value holder);
/* Whether a holder is a handle, live or not. */
bool isolate_is_handle(Value holder);
/* Storing, sending, freezing and destroying are all moves. */
Fault isolate_may_move(Value handle);
/* Empties the handle, and gives the caller its reference. */
Isolate *isolate_move(Value handle);
/* Makes an isolate that the caller owns, and all that it owns, immutable for good. */
void isolate_freeze(Isolate *isolate);

/* Collects an isolate that the task has open, if it has grown enough. May collect. May raise. */
void isolate_collect_if_due(Isolate *isolate);
/* Room for whole objects. */
Word *isolate_allocate(Heap *isolate, size_t words);
/* Only a collection of the parent finds that it has lost a child, so their bytes bring one nearer. */
void isolate_add_children(Heap *isolate, size_t bytes);

INLINE bool isolate_holds(const Heap *isolate, Value value) {
    return arena_flags(value) & PAGE_ISOLATE && block_at(value)->heap == isolate;
}
