#include "rts/numbers/limbs.h"

#include "rts/exception.h"
#include "rts/heap.h"

#include <string.h>

_Static_assert(GMP_NUMB_BITS == LIMB_BITS, "a limb is a word");

enum {
    MOST_LIMBS = 1 << 30, /* an mpz counts its limbs in an int */
    FEW_LIMBS = 1 << 12,  /* below this, GMP's working space does not matter */
    WORKING_SPACE_FACTOR = 3,
};

const Layout integer_positive_layout = {.kind = OBJECT_BYTES, .origin = {"Integer#", "Integer", .is_library = true}};
const Layout integer_negative_layout = {.kind = OBJECT_BYTES, .origin = {"Integer#", "Integer", .is_library = true}};

Bytes *limbs_allocate(size_t count, Value *x, Value *y) {
    if (count > MOST_LIMBS) exception_raise_failure(current_task, FAILURE_HEAP_OVERFLOW);
    size_t length = count * sizeof(mp_limb_t);
    if (count <= FEW_LIMBS / 16 && !heap_is_short(2 + count)) {
        Bytes *result = (Bytes *)heap_take(2 + count);
        *result = (Bytes){&integer_positive_layout, length};
        return result;
    }
    roots_push(*x);
    roots_push(*y);
    if (count > FEW_LIMBS) heap_require(current_task, length * WORKING_SPACE_FACTOR);
    Bytes *result = heap_allocate_bytes(current_task, &integer_positive_layout, length);
    *y = roots_pop();
    *x = roots_pop();
    return result;
}

Value limbs_finish(Bytes *result, size_t count, bool is_negative) {
    const mp_limb_t *limbs = limbs_of(result);
    while (count && !limbs[count - 1]) count--;
    if (!count) return immediate_from_word(0);
    if (count == 1 && limbs[0] < ((Word)1 << 62) + is_negative)
        return immediate_from_word(is_negative ? -limbs[0] : limbs[0]);
    *result = (Bytes){is_negative ? &integer_negative_layout : &integer_positive_layout, count * sizeof *limbs};
    return primitive_value(result);
}

Value limbs_take(Bytes *result, mpz_ptr number) {
    memcpy(limbs_of(result), mpz_limbs_read(number), mpz_size(number) * sizeof(mp_limb_t));
    Value value = limbs_finish(result, mpz_size(number), mpz_sgn(number) < 0);
    mpz_clear(number);
    return value;
}
