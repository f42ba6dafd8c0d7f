/* rts/primops/scalar.h: arithmetic on machine numbers, for both engines and for the optimiser's constant folder.
 * Each function is defined for every argument, but for those that read through an address. */
#pragma once

#include "rts/word.h"

#include <stdckdint.h>

static inline Word primop_identity(Word x) { return x; }
static inline Word primop_add(Word x, Word y) { return x + y; }
static inline Word primop_subtract(Word x, Word y) { return x - y; }
static inline Word primop_multiply(Word x, Word y) { return x * y; }
static inline Word primop_negate(Word x) { return -x; }
static inline Word primop_word_multiply_high(Word x, Word y) { return (unsigned __int128)x * y >> 64; }

static inline Word primop_int_multiply_overflows(Word x, Word y) {
    Int product;
    return ckd_mul(&product, (Int)x, (Int)y);
}

static inline Word primop_power(Word x, Word exponent) {
    Word product = 1;
    for (; exponent; exponent >>= 1, x *= x)
        if (exponent & 1) product *= x;
    return product;
}

static inline Word word_magnitude(Word x) { return (Int)x < 0 ? -x : x; }

/* Stein's binary algorithm. */
static inline Word primop_int_gcd(Word signed_x, Word signed_y) {
    Word x = word_magnitude(signed_x), y = word_magnitude(signed_y);
    if (!x || !y) return x | y;
    int twos = __builtin_ctzll(x | y);
    for (x >>= __builtin_ctzll(x); y;) {
        y >>= __builtin_ctzll(y);
        Word least = x < y ? x : y;
        y = word_magnitude(y - x);
        x = least;
    }
    return x << twos;
}

/* Division. The library refuses a zero divisor; here it gives zero. */

/* Many processors divide 32 bits several times as fast as 64. A constant divisor is better left to the C compiler,
 * which multiplies instead. */
#define DIVISION_IS_NARROW(x, y) (!__builtin_constant_p(y) && !(((x) | (y)) >> 32) && (y))
#define DIVISION [[gnu::always_inline]] static inline Word

DIVISION primop_word_quotient(Word x, Word y) {
    return DIVISION_IS_NARROW(x, y) ? (uint32_t)x / (uint32_t)y : y ? x / y : 0;
}

DIVISION primop_word_remainder(Word x, Word y) {
    return DIVISION_IS_NARROW(x, y) ? (uint32_t)x % (uint32_t)y : y ? x % y : 0;
}

DIVISION primop_int_quotient(Word x, Word y) {
    if (DIVISION_IS_NARROW(x, y)) return (uint32_t)x / (uint32_t)y;
    return y + 1 <= 1 ? -x & y : (Word)((Int)x / (Int)y); /* 0 and -1 are the divisors that can trap */
}

DIVISION primop_int_remainder(Word x, Word y) {
    if (DIVISION_IS_NARROW(x, y)) return (uint32_t)x % (uint32_t)y;
    return y + 1 <= 1 ? 0 : (Word)((Int)x % (Int)y);
}

DIVISION primop_int_divide(Word x, Word y) {
    if (DIVISION_IS_NARROW(x, y)) return (uint32_t)x / (uint32_t)y;
    if ((Int)y > 0) {
        if (__builtin_constant_p(y) && !(y & (y - 1))) return (Int)x >> __builtin_ctzll(y);
        Word sign = (Int)x >> 63; /* the floor of a negative x / y is ~(~x / y) */
        return ((x ^ sign) / y) ^ sign;
    }
    return y + 1 <= 1 ? -x & y : (Word)((Int)x / (Int)y - ((Int)x % (Int)y > 0));
}

DIVISION primop_int_modulo(Word x, Word y) {
    if (DIVISION_IS_NARROW(x, y)) return (uint32_t)x % (uint32_t)y;
    if (__builtin_constant_p(y) && (Int)y > 0 && !(y & (y - 1))) return x & (y - 1);
    if ((Int)y > 0 && __builtin_expect((Int)x >= 0, 1)) return x % y;
    Word remainder = y + 1 <= 1 ? 0 : (Word)((Int)x % (Int)y);
    return remainder && (Int)(remainder ^ y) < 0 ? remainder + y : remainder;
}

#undef DIVISION
#undef DIVISION_IS_NARROW

/* Bits */

static inline Word primop_and(Word x, Word y) { return x & y; }
static inline Word primop_or(Word x, Word y) { return x | y; }
static inline Word primop_xor(Word x, Word y) { return x ^ y; }
static inline Word primop_not(Word x) { return ~x; }
static inline Word primop_shift_left(Word x, Word count) { return x << (count & 63); }
static inline Word primop_word_shift_right(Word x, Word count) { return x >> (count & 63); }
static inline Word primop_int_shift_right(Word x, Word count) { return (Int)x >> (count & 63); }
static inline Word primop_int_narrow_8(Word x) { return (int8_t)x; }
static inline Word primop_int_narrow_16(Word x) { return (int16_t)x; }
static inline Word primop_int_narrow_32(Word x) { return (int32_t)x; }
static inline Word primop_word_narrow_8(Word x) { return (uint8_t)x; }
static inline Word primop_word_narrow_16(Word x) { return (uint16_t)x; }
static inline Word primop_word_narrow_32(Word x) { return (uint32_t)x; }
static inline Word primop_population(Word x) { return __builtin_popcountll(x); }
static inline Word primop_leading_zeros(Word x) { return x ? __builtin_clzll(x) : 64; }
static inline Word primop_trailing_zeros(Word x) { return x ? __builtin_ctzll(x) : 64; }
static inline Word primop_swap_bytes(Word x) { return __builtin_bswap64(x); }

/* Comparisons */

static inline Word primop_word_equal(Word x, Word y) { return x == y; }
static inline Word primop_word_not_equal(Word x, Word y) { return x != y; }
static inline Word primop_double_equal(double x, double y) { return x == y; }
static inline Word primop_double_not_equal(double x, double y) { return x != y; }

#define ORDER(name, Argument, Compared)                                                                          \
    static inline Word primop_##name##_less(Argument x, Argument y) { return (Compared)x < (Compared)y; }        \
    static inline Word primop_##name##_less_equal(Argument x, Argument y) { return (Compared)x <= (Compared)y; } \
    static inline Word primop_##name##_greater(Argument x, Argument y) { return (Compared)x > (Compared)y; }     \
    static inline Word primop_##name##_greater_equal(Argument x, Argument y) { return (Compared)x >= (Compared)y; }
ORDER(int, Word, Int)
ORDER(word, Word, Word)
ORDER(double, double, double)
#undef ORDER

/* Addresses. A literal has no alignment, hence the copies. */

#define INDEX(name, Element)                                                                          \
    static inline Word primop_address_##name(Word address, Word index) {                              \
        Element element;                                                                              \
        __builtin_memcpy(&element, (const void *)(address + index * sizeof element), sizeof element); \
        return element;                                                                               \
    }
INDEX(byte, uint8_t)
INDEX(int8, int8_t)
INDEX(int16, int16_t)
INDEX(int32, int32_t)
INDEX(word, Word)
#undef INDEX

static inline Word primop_address_string_length(Word address) { return __builtin_strlen((const char *)address); }

/* Floating point */

static inline double primop_double_identity(double x) { return x; }
static inline double primop_double_add(double x, double y) { return x + y; }
static inline double primop_double_subtract(double x, double y) { return x - y; }
static inline double primop_double_multiply(double x, double y) { return x * y; }
static inline double primop_double_divide(double x, double y) { return x / y; }
static inline double primop_double_power(double x, double y) { return __builtin_pow(x, y); }
static inline double primop_double_negate(double x) { return -x; }
static inline double primop_double_absolute(double x) { return __builtin_fabs(x); }
static inline double primop_double_round(double x) { return __builtin_rint(x); }

static inline double primop_double_scale(double x, Word exponent) {
    enum { BEYOND_ANY_DOUBLE = 1 << 16 };
    Int clamped = (Int)exponent < -BEYOND_ANY_DOUBLE ? -BEYOND_ANY_DOUBLE : (Int)exponent;
    return __builtin_ldexp(x, clamped > BEYOND_ANY_DOUBLE ? BEYOND_ANY_DOUBLE : (int)clamped);
}

static inline double primop_float_add(double x, double y) { return (float)x + (float)y; }
static inline double primop_float_subtract(double x, double y) { return (float)x - (float)y; }
static inline double primop_float_multiply(double x, double y) { return (float)x * (float)y; }
static inline double primop_float_divide(double x, double y) { return (float)x / (float)y; }
static inline double primop_float_power(double x, double y) { return __builtin_powf((float)x, (float)y); }

#define MATH_FUNCTION(id, name)                                                         \
    static inline double primop_double_##name(double x) { return __builtin_##name(x); } \
    static inline double primop_float_##name(double x) { return __builtin_##name##f((float)x); }
#include "rts/primops/math.def"
#undef MATH_FUNCTION

/* Conversions. A double that does not fit in an Int becomes the least one, as it does on x86. */

static inline double primop_int_to_double(Word x) { return (double)(Int)x; }
static inline double primop_int_to_float(Word x) { return (float)(Int)x; }
static inline double primop_word_to_double(Word x) { return (double)x; }
static inline double primop_word_to_float(Word x) { return (float)x; }
static inline double primop_double_to_float(double x) { return (float)x; }
static inline Word primop_double_to_int(double x) { return __builtin_fabs(x) < 0x1p63 ? (Int)x : INT64_MIN; }
static inline Word primop_double_to_word(double x) { return x >= 0 && x < 0x1p64 ? (Word)x : primop_double_to_int(x); }

#define REINTERPRET(From, To, x) \
    (((union {                   \
         From from;              \
         To to;                  \
     }){.from = (From)(x)})      \
         .to)
static inline Word primop_double_to_bits(double x) { return REINTERPRET(double, Word, x); }
static inline double primop_bits_to_double(Word x) { return REINTERPRET(Word, double, x); }
static inline Word primop_float_to_bits(double x) { return REINTERPRET(float, uint32_t, x); }
static inline double primop_bits_to_float(Word x) { return REINTERPRET(uint32_t, float, x); }
#undef REINTERPRET

/* A double is its mantissa times two to its exponent. The mantissa has exactly 53 bits, unless both are zero. */

static inline Word double_biased_exponent(double x) { return primop_double_to_bits(x) >> 52 & 0x7ff; }
static inline Word double_fraction(double x) { return primop_double_to_bits(x) << 12 >> 12; }
static inline Word double_subnormal_shift(double x) { return primop_leading_zeros(double_fraction(x)) - 11; }

static inline Word primop_double_mantissa(double x) {
    Word fraction = double_fraction(x);
    Word magnitude = double_biased_exponent(x) ? fraction | (Word)1 << 52 : fraction << double_subnormal_shift(x);
    return __builtin_signbit(x) ? -magnitude : magnitude;
}

static inline Word primop_double_exponent(double x) {
    if (x == 0) return 0;
    return double_biased_exponent(x) ? double_biased_exponent(x) - 1075 : -1074 - double_subnormal_shift(x);
}
