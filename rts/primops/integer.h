/* rts/primops/integer.h: Integer#, with the common case inline.
 *
 * An integer that fits in 63 bits is always an immediate, 2n + 1. Any other is a Bytes of the magnitude's limbs,
 * least first and with no leading zero, whose layout gives the sign. So equal small integers are equal words.
 * A `_fast` function gives 0 for whatever it cannot do. Its partner takes any arguments. May collect. May raise. */
#pragma once

#include "rts/object.h"
#include "rts/primops/scalar.h"

/* The `index` of each tells whether it is the negative one. */
extern const Layout integer_positive_layout, integer_negative_layout;

INLINE bool integers_are_small(Value x, Value y) { return LIKELY(x & y & 1); }
/* Tells a big integer from the other byte arrays. */
INLINE bool integer_is_big(Value bytes) {
    return value_layout(bytes)->origin.name == integer_positive_layout.origin.name;
}
INLINE bool integer_is_negative(Value x) { return value_is_immediate(x) ? (Int)x < 0 : value_layout(x)->index; }

/* Conversions */

Value primop_int_to_integer(Word x);
Value primop_word_to_integer(Word x);
INLINE Value primop_int_to_integer_fast(Word x) { return LIKELY(immediate_fits(x)) ? immediate_from_word(x) : 0; }
INLINE Value primop_word_to_integer_fast(Word x) { return LIKELY(!(x >> 62)) ? immediate_from_word(x) : 0; }

/* The low 64 bits, in two's complement. */
INLINE Word primop_integer_to_int(Value x) {
    if (LIKELY(value_is_immediate(x))) return immediate_to_word(x);
    Word low = *(const Word *)((const Bytes *)primitive_object(x))->bytes;
    return integer_is_negative(x) ? -low : low;
}

/* `digits` may start with a minus sign, and lies outside the heap. */
Value integer_from_decimal(const char *digits);
INLINE Value primop_integer_from_decimal(Word digits) { return integer_from_decimal((const char *)digits); }
/* Rounds towards zero. An infinity or a NaN is taken for a number with the exponent after the largest. */
Value primop_double_to_integer(double x);

/* mantissa * 2^exponent. As in GHC 9.0, a mantissa that fits in an Int is rounded, and a larger one truncated. */
[[gnu::pure]] double integer_to_double(Value mantissa, Word exponent);
INLINE double primop_encode_double(Value mantissa, Word exponent) {
    if (LIKELY(value_is_immediate(mantissa) && !exponent)) return (double)(Int)immediate_to_word(mantissa);
    return integer_to_double(mantissa, exponent);
}

/* The nearest, with ties to even. The denominator is not negative. These do not collect. */
double primop_rational_to_double(Value numerator, Value denominator);
double primop_rational_to_float(Value numerator, Value denominator);

/* Comparisons, which do not collect */

[[gnu::pure]] int integer_compare(Value x, Value y);

INLINE Word primop_integer_equal(Value x, Value y) { return LIKELY((x | y) & 1) ? x == y : !integer_compare(x, y); }
INLINE Word primop_integer_less(Value x, Value y) {
    return integers_are_small(x, y) ? (Int)x < (Int)y : integer_compare(x, y) < 0;
}
INLINE Word primop_integer_not_equal(Value x, Value y) { return !primop_integer_equal(x, y); }
INLINE Word primop_integer_greater(Value x, Value y) { return primop_integer_less(y, x); }
INLINE Word primop_integer_less_equal(Value x, Value y) { return !primop_integer_less(y, x); }
INLINE Word primop_integer_greater_equal(Value x, Value y) { return !primop_integer_less(x, y); }
INLINE Word primop_integer_signum(Value x) { return integer_is_negative(x) ? (Word)-1 : x != immediate_from_word(0); }

/* Arithmetic */

Value primop_integer_add(Value x, Value y);
Value primop_integer_subtract(Value x, Value y);
Value primop_integer_multiply(Value x, Value y);
Value primop_integer_gcd(Value x, Value y);
Value primop_integer_power(Value x, Value exponent);

INLINE Value primop_integer_add_fast(Value x, Value y) {
    Int sum;
    return integers_are_small(x, y) && LIKELY(!ckd_add(&sum, (Int)x, (Int)(y - 1))) ? sum | 1 : 0;
}

INLINE Value primop_integer_subtract_fast(Value x, Value y) {
    Int difference;
    return integers_are_small(x, y) && LIKELY(!ckd_sub(&difference, (Int)x, (Int)y)) ? difference | 1 : 0;
}

INLINE Value primop_integer_multiply_fast(Value x, Value y) {
    Int product;
    return integers_are_small(x, y) && LIKELY(!ckd_mul(&product, (Int)(x - 1), (Int)y >> 1)) ? product | 1 : 0;
}

/* Dividing by -1 is the only way to overflow. */
#define DIVISION(name)                                                                             \
    Value primop_integer_##name(Value x, Value y);                                                 \
    INLINE Value primop_integer_##name##_fast(Value x, Value y) {                                  \
        if (!integers_are_small(x, y) || UNLIKELY(y == immediate_from_word(-1))) return 0;         \
        return immediate_from_word(primop_int_##name(immediate_to_word(x), immediate_to_word(y))); \
    }
DIVISION(quotient)
DIVISION(remainder)
DIVISION(divide)
DIVISION(modulo)
#undef DIVISION

/* Bits, as in two's complement without end */

Value primop_integer_and(Value x, Value y);
Value primop_integer_or(Value x, Value y);
Value primop_integer_xor(Value x, Value y);
Value primop_integer_shift_left(Value x, Word count);
Value primop_integer_shift_right(Value x, Word count);

INLINE Value primop_integer_and_fast(Value x, Value y) { return integers_are_small(x, y) ? x & y : 0; }
INLINE Value primop_integer_or_fast(Value x, Value y) { return integers_are_small(x, y) ? x | y : 0; }
INLINE Value primop_integer_xor_fast(Value x, Value y) { return integers_are_small(x, y) ? (x ^ y) | 1 : 0; }

INLINE Value primop_integer_shift_left_fast(Value x, Word count) {
    return count < 62 ? primop_integer_multiply_fast(x, immediate_from_word((Word)1 << count)) : 0;
}

INLINE Value primop_integer_shift_right_fast(Value x, Word count) {
    return value_is_immediate(x) ? (Int)x >> (count < 63 ? count : 63) | 1 : 0;
}

/* These do not collect. */
Word primop_integer_test_bit(Value x, Word index);
Word primop_integer_population(Value x);
Word primop_integer_bit_length(Value x);
