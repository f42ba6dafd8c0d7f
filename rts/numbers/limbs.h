/* rts/numbers/limbs.h: how GMP sees an Integer#, whose form rts/primops/integer.h gives.
 *
 * The heap owns the limbs of every Integer#. GMP's own come from malloc, and last for one call on the native stack.
 * GMP cannot survive a failed allocation, so a result gets its room in the heap first, where running out is an
 * exception. That also means that nothing moves while GMP works. */
#pragma once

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

/* Room for a result. Two values are kept across the allocation. May collect. May raise. */
Bytes *limbs_allocate(size_t count, Value *x, Value *y);
/* The integer of the first `count` limbs, which may have leading zeros. */
Value limbs_finish(Bytes *result, size_t count, bool is_negative);
/* Moves `number` into a result that has room for it, and clears it. */
Value limbs_take(Bytes *result, mpz_ptr number);
