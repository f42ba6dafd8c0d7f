/* rts/numbers/limbs.h: how GMP sees an Integer#, whose form rts/primops/integer.h gives.
 *
 * The heap owns the limbs of every Integer#. GMP's own come from malloc, and matter for one call on the native stack.
 * GMP cannot survive a failed allocation, so a result gets its room in the heap first, where running out is an
 * exception. That also means that nothing moves while GMP works. */
#pragma once

#include "rts/heap.h"
#include "rts/primops/integer.h"

#include <gmp.h>

enum { LIMB_BITS = 64 };

/* A read-only mpz. It points into the heap or into itself, so it is neither copied nor kept across a collection. */
typedef struct {
    mpz_t number;
    mp_limb_t small;
} IntegerView;

static inline mp_limb_t *limbs_of(const Bytes *big) { return (mp_limb_t *)big->bytes; }

/* Zero counts as one limb. */
static inline size_t limbs_count(Value x) {
    return value_is_immediate(x) ? 1 : ((const Bytes *)primitive_object(x))->length / sizeof(mp_limb_t);
}

static inline const mp_limb_t *limbs_read(Value x, mp_limb_t *small) {
    if (!value_is_immediate(x)) return limbs_of(primitive_object(x));
    *small = word_magnitude(immediate_to_word(x));
    return small;
}

static inline mpz_srcptr limbs_view(IntegerView *view, Value x) {
    mp_size_t count = (mp_size_t)limbs_count(x);
    return mpz_roinit_n(view->number, limbs_read(x, &view->small), integer_is_negative(x) ? -count : count);
}

Bytes *limbs_allocate_slowly(size_t count, Value *x, Value *y);

/* Room for a result. Two values are kept across the allocation. May collect. May raise. */
INLINE Bytes *limbs_allocate(size_t count, Value *x, Value *y) {
    if (count > HEAP_SLACK - 2 || heap_is_short(HEAP_SLACK)) return limbs_allocate_slowly(count, x, y);
    Bytes *result = (Bytes *)heap_take(2 + count);
    *result = (Bytes){&integer_positive_layout, count * sizeof(mp_limb_t)};
    return result;
}

INLINE bool magnitude_is_small(Word magnitude, bool is_negative) { return magnitude < ((Word)1 << 62) + is_negative; }

/* The integer of the first `count` limbs, which may have leading zeros. */
INLINE Value limbs_finish(Bytes *result, size_t count, bool is_negative) {
    const mp_limb_t *limbs = limbs_of(result);
    while (count && !limbs[count - 1]) count--;
    if (!count) return immediate_from_word(0);
    if (count == 1 && magnitude_is_small(limbs[0], is_negative))
        return immediate_from_word(is_negative ? -limbs[0] : limbs[0]);
    *result = (Bytes){is_negative ? &integer_negative_layout : &integer_positive_layout, count * sizeof *limbs};
    return primitive_value(result);
}

/* May collect. May raise. */
static inline Value limbs_from_magnitude(Word magnitude, bool is_negative) {
    Value small = immediate_from_word(is_negative ? -magnitude : magnitude);
    if (magnitude_is_small(magnitude, is_negative)) return small;
    Bytes *result = limbs_allocate(1, &small, &small);
    limbs_of(result)[0] = magnitude;
    return limbs_finish(result, 1, is_negative);
}

/* This thread's own mpz, which saves a small result a malloc. */
mpz_ptr limbs_scratch();
/* Moves that mpz into a result that has room for it. */
Value limbs_take(Bytes *result, mpz_ptr number);
