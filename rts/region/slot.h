/* rts/region/slot.h: slots that are freed and reused as with malloc, and the references that point at them.
 *
 * A slot is a mutable array, of values or of bytes, whose first word is its generation. A single slot is an array of
 * one value. Freeing a slot advances its generation, so a reference that recorded an earlier one is stale. A slot keeps
 * its kind and capacity for life, and is reused only by an inhabitant that fits, which therefore cannot reach a
 * generation. A free slot that nothing reuses before the next collection is garbage like any other.
 *
 * Note [Poison]
 * Each inhabitant has just one Ref, and an isolate lists those that are freed. Before an immutable borrow, it
 * overwrites their pointers with POISON. Nothing can be freed during that borrow, so a read need only look at the
 * pointer that it is about to follow. */
#pragma once

#include "rts/memory/words.h"

enum { POISON = 1 };

typedef struct {
    const Layout *layout;
    Value slot;
    Word generation; /* an immediate, as in the slot */
    Word length;     /* the inhabitant's, in elements */
} Ref;

extern const Layout ref_layout;

typedef enum { SLOT_OF_VALUES, SLOT_OF_BYTES } SlotKind;

INLINE Ref *as_ref(Value ref) { return primitive_object(ref); }
INLINE Word *slot_words(Value slot) { return ((Sequence *)primitive_object(slot))->items; }
INLINE bool ref_is_poisoned(const Ref *ref) { return ref->slot == POISON; }
INLINE bool ref_is_current(const Ref *ref) {
    return !ref_is_poisoned(ref) && slot_words(ref->slot)[0] == ref->generation;
}

struct Isolate;

/* A reference to a slot with room for that many words, all POISON or zero bytes. It lies in the isolate, or if that is
 * null in the innermost heap. May collect. May raise. */
Value slot_new(struct Isolate *isolate, SlotKind kind, size_t words, size_t length);
/* The reference must be current. */
void slot_free(struct Isolate *isolate, Ref *ref);
/* Empties a list of stale references. */
void slots_poison(Words *stale);
