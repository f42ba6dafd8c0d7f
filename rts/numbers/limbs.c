#include "rts/numbers/limbs.h"

#include "rts/exception.h"

#include <string.h>

static_assert(GMP_NUMB_BITS == LIMB_BITS, "a limb is a word");

enum {
    MOST_LIMBS = 1 << 30, /* an mpz counts its limbs in an int */
    FEW_LIMBS = 1 << 12,  /* below this, GMP's working space does not matter */
    WORKING_SPACE_FACTOR = 3,
};

static const char name[] = "Integer#"; /* one address for both: see integer_is_big */
const Layout integer_positive_layout = {.kind = OBJECT_BYTES, .origin = {name, "Integer", .is_library = true}};
const Layout integer_negative_layout = {
    .kind = OBJECT_BYTES, .index = 1, .origin = {name, "Integer", .is_library = true}};

Bytes *limbs_allocate_slowly(size_t count, Value *x, Value *y) {
    if (count > MOST_LIMBS) exception_raise_failure(current_task, FAILURE_HEAP_OVERFLOW);
    size_t length = count * sizeof(mp_limb_t);
    roots_push(*x);
    roots_push(*y);
    if (count > FEW_LIMBS) heap_require(current_task, length * WORKING_SPACE_FACTOR);
    Bytes *result = heap_allocate_bytes(current_task, &integer_positive_layout, length);
    *y = roots_pop();
    *x = roots_pop();
    return result;
}

mpz_ptr limbs_scratch() {
    static thread_local mpz_t scratch;
    static thread_local bool is_ready;
    if (!is_ready) mpz_init(scratch);
    is_ready = true;
    return scratch;
}

Value limbs_take(Bytes *result, mpz_ptr number) {
    memcpy(limbs_of(result), mpz_limbs_read(number), mpz_size(number) * sizeof(mp_limb_t));
    Value value = limbs_finish(result, mpz_size(number), mpz_sgn(number) < 0);
    if (result->length > FEW_LIMBS * sizeof(mp_limb_t)) mpz_realloc2(number, LIMB_BITS);
    return value;
}
