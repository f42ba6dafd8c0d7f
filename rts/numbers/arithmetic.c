/* rts/numbers/arithmetic.c: the slow paths of Integer#. What takes linear time is done in place by GMP's mpn
 * functions, which need no stack. The rest goes through an mpz, where one more copy does not show. */
#include "rts/numbers/limbs.h"

#include "rts/stack.h"

static size_t larger(size_t x, size_t y) { return x > y ? x : y; }
static size_t smaller(size_t x, size_t y) { return x < y ? x : y; }

static void swap(Value *x, Value *y) {
    Value first = *x;
    *x = *y;
    *y = first;
}

typedef void Operation(mpz_ptr result, mpz_srcptr x, mpz_srcptr y);

typedef struct {
    Operation *operation;
    Value x, y;
    Bytes *room;
    Value result;
} Computation;

static void compute_natively(void *argument) {
    Computation *computation = argument;
    IntegerView x, y;
    mpz_ptr result = limbs_scratch();
    computation->operation(result, limbs_view(&x, computation->x), limbs_view(&y, computation->y));
    computation->result = limbs_take(computation->room, result);
}

/* The result must fit in `most_limbs`. */
static Value compute(Operation *operation, Value x, Value y, size_t most_limbs) {
    Bytes *room = limbs_allocate(most_limbs, &x, &y);
    Computation computation = {operation, x, y, room, 0};
    stack_call_native(current_task, compute_natively, &computation);
    return computation.result;
}

/* Comparison and addition */

static int compare_magnitudes(Value x, Value y) {
    size_t count = limbs_count(x);
    if (count != limbs_count(y)) return count < limbs_count(y) ? -1 : 1;
    mp_limb_t small_x, small_y;
    return mpn_cmp(limbs_read(x, &small_x), limbs_read(y, &small_y), (mp_size_t)count);
}

int integer_compare(Value x, Value y) {
    if (integer_is_negative(x) != integer_is_negative(y)) return integer_is_negative(x) ? -1 : 1;
    return integer_is_negative(x) ? compare_magnitudes(y, x) : compare_magnitudes(x, y);
}

/* Adds y with the sign given, whatever its own. */
static Value add_signed(Value x, Value y, bool y_is_negative) {
    bool is_negative = integer_is_negative(x), signs_agree = is_negative == y_is_negative;
    if (compare_magnitudes(x, y) < 0) {
        swap(&x, &y);
        is_negative = y_is_negative;
    }
    mp_size_t x_count = (mp_size_t)limbs_count(x), y_count = (mp_size_t)limbs_count(y);
    Bytes *result = limbs_allocate(x_count + 1, &x, &y);
    mp_limb_t small_x, small_y, *sum = limbs_of(result);
    const mp_limb_t *x_limbs = limbs_read(x, &small_x), *y_limbs = limbs_read(y, &small_y);
    sum[x_count] = signs_agree ? mpn_add(sum, x_limbs, x_count, y_limbs, y_count)
                               : mpn_sub(sum, x_limbs, x_count, y_limbs, y_count);
    return limbs_finish(result, x_count + 1, is_negative);
}

Value primop_integer_add(Value x, Value y) {
    return y == immediate_from_word(0) ? x : add_signed(x, y, integer_is_negative(y));
}

Value primop_integer_subtract(Value x, Value y) { return add_signed(x, y, !integer_is_negative(y)); }

/* Multiplication */

static void multiply_natively(void *argument) {
    Computation *product = argument;
    mp_limb_t *limbs = limbs_of(product->room);
    const mp_limb_t *x = limbs_of(primitive_object(product->x)), *y = limbs_of(primitive_object(product->y));
    if (x == y)
        mpn_sqr(limbs, x, (mp_size_t)limbs_count(product->x));
    else
        mpn_mul(limbs, x, (mp_size_t)limbs_count(product->x), y, (mp_size_t)limbs_count(product->y));
}

Value primop_integer_multiply(Value x, Value y) {
    if (limbs_count(x) < limbs_count(y)) swap(&x, &y);
    if (y == immediate_from_word(1)) return x;
    size_t x_count = limbs_count(x), y_count = limbs_count(y);
    Bytes *result = limbs_allocate(x_count + y_count, &x, &y);
    mp_limb_t small_x, small_y, *product = limbs_of(result);
    if (y_count == 1)
        product[x_count] = mpn_mul_1(product, limbs_read(x, &small_x), (mp_size_t)x_count, *limbs_read(y, &small_y));
    else
        stack_call_native(current_task, multiply_natively, &(Computation){.x = x, .y = y, .room = result});
    return limbs_finish(result, x_count + y_count, integer_is_negative(x) != integer_is_negative(y));
}

static void raise_to(mpz_ptr result, mpz_srcptr x, mpz_srcptr exponent) { mpz_pow_ui(result, x, mpz_get_ui(exponent)); }

Value primop_integer_power(Value x, Value exponent) {
    Word bits = primop_integer_bit_length(x), count = primop_integer_to_int(exponent), result_bits;
    if (exponent == immediate_from_word(0)) return immediate_from_word(1);
    if (bits <= 1) return count & 1 ? x : immediate_from_word(bits); /* -1, 0 or 1 */
    if (!value_is_immediate(exponent) || ckd_mul(&result_bits, bits, count)) result_bits = UINT64_MAX;
    if (result_bits <= 62) return immediate_from_word(primop_power(immediate_to_word(x), count));
    if (x == immediate_from_word(2) && result_bits < UINT64_MAX)
        return primop_integer_shift_left(immediate_from_word(1), count);
    return compute(raise_to, x, exponent, result_bits / LIMB_BITS + 1);
}

/* Division. Rounding down differs from truncating only when the signs differ. */

static bool signs_differ(Value x, Value y) { return integer_is_negative(x) != integer_is_negative(y); }

/* Returns whether anything is left over. */
static bool divide_by_limb(mp_limb_t *result, const mp_limb_t *limbs, size_t count, Word divisor) {
    if (divisor & (divisor - 1)) return mpn_divrem_1(result, 0, limbs, (mp_size_t)count, divisor);
    if (divisor > 1) return mpn_rshift(result, limbs, (mp_size_t)count, (unsigned)__builtin_ctzll(divisor));
    mpn_copyi(result, limbs, (mp_size_t)count);
    return false;
}

static Value quotient(Value x, Value y, bool rounds_away) {
    size_t count = limbs_count(x);
    if (y == immediate_from_word(0)) return y;
    if (y == immediate_from_word(1)) return x;
    if (limbs_count(y) > 1)
        return compute(rounds_away ? mpz_fdiv_q : mpz_tdiv_q, x, y, count - smaller(count, limbs_count(y)) + 2);
    Bytes *result = limbs_allocate(count, &x, &y);
    mp_limb_t small_x, small_y, *limbs = limbs_of(result);
    bool is_inexact = divide_by_limb(limbs, limbs_read(x, &small_x), count, *limbs_read(y, &small_y));
    if (is_inexact && rounds_away) mpn_add_1(limbs, limbs, (mp_size_t)count, 1);
    return limbs_finish(result, count, signs_differ(x, y));
}

/* A divisor of zero stands for 2^64. */
static Word modulo_limb(const mp_limb_t *limbs, size_t count, Word divisor) {
    if (!(divisor & (divisor - 1))) return limbs[0] & (divisor - 1);
    if (count > 2) return mpn_mod_1(limbs, (mp_size_t)count, divisor);
    return count == 1 ? limbs[0] % divisor : ((unsigned __int128)limbs[1] << LIMB_BITS | limbs[0]) % divisor;
}

static Value remainder_of(Value x, Value y, bool rounds_away) {
    if (y == immediate_from_word(0)) return y;
    mp_limb_t small_x, small_y;
    const mp_limb_t *limbs = limbs_read(x, &small_x), *divisor = limbs_read(y, &small_y);
    bool is_word_modulus = limbs_count(y) == 2 && divisor[1] == 1 && !divisor[0]; /* 2^64, which hashes use */
    if (limbs_count(y) > 1 && !is_word_modulus)
        return compute(rounds_away ? mpz_fdiv_r : mpz_tdiv_r, x, y, limbs_count(y));
    Word left = modulo_limb(limbs, limbs_count(x), divisor[0]);
    if (left && rounds_away) return limbs_from_magnitude(divisor[0] - left, integer_is_negative(y));
    return limbs_from_magnitude(left, integer_is_negative(x));
}

Value primop_integer_quotient(Value x, Value y) { return quotient(x, y, false); }
Value primop_integer_divide(Value x, Value y) { return quotient(x, y, signs_differ(x, y)); }
Value primop_integer_remainder(Value x, Value y) { return remainder_of(x, y, false); }
Value primop_integer_modulo(Value x, Value y) { return remainder_of(x, y, signs_differ(x, y)); }

Value primop_integer_gcd(Value x, Value y) {
    if (value_is_immediate(x)) swap(&x, &y);
    if (!value_is_immediate(x) && value_is_immediate(y) && y != immediate_from_word(0)) x = remainder_of(x, y, false);
    if (integers_are_small(x, y))
        return primop_word_to_integer(primop_int_gcd(immediate_to_word(x), immediate_to_word(y)));
    return compute(mpz_gcd, x, y,
                   y == immediate_from_word(0) ? limbs_count(x) : smaller(limbs_count(x), limbs_count(y)));
}

/* Bits */

static Value combine_bits(Operation *operation, Value x, Value y) {
    return compute(operation, x, y, larger(limbs_count(x), limbs_count(y)) + 1);
}

Value primop_integer_and(Value x, Value y) {
    if (value_is_immediate(x) && !integer_is_negative(x)) swap(&x, &y);
    bool is_small_mask = value_is_immediate(y) && !integer_is_negative(y);
    return is_small_mask ? immediate_from_word(primop_integer_to_int(x)) & y : combine_bits(mpz_and, x, y);
}

Value primop_integer_or(Value x, Value y) { return combine_bits(mpz_ior, x, y); }
Value primop_integer_xor(Value x, Value y) { return combine_bits(mpz_xor, x, y); }

static void shift_right(mpz_ptr result, mpz_srcptr x, mpz_srcptr count) {
    mpz_fdiv_q_2exp(result, x, mpz_get_ui(count));
}

Value primop_integer_shift_left(Value x, Word count) {
    if (x == immediate_from_word(0)) return x;
    size_t whole = count / LIMB_BITS, size = limbs_count(x);
    Bytes *result = limbs_allocate(whole + size + 1, &x, &x);
    mp_limb_t small, *shifted = limbs_of(result) + whole;
    mpn_zero(limbs_of(result), (mp_size_t)whole);
    shifted[size] = mpn_mul_1(shifted, limbs_read(x, &small), (mp_size_t)size, (Word)1 << count % LIMB_BITS);
    return limbs_finish(result, whole + size + 1, integer_is_negative(x));
}

Value primop_integer_shift_right(Value x, Word count) {
    if (count / LIMB_BITS >= limbs_count(x)) return immediate_from_word(integer_is_negative(x) ? -1 : 0);
    return compute(shift_right, x, immediate_from_word(count), limbs_count(x) - count / LIMB_BITS + 1);
}

Word primop_integer_test_bit(Value x, Word index) {
    if (value_is_immediate(x)) return (Int)immediate_to_word(x) >> smaller(index, LIMB_BITS - 1) & 1;
    IntegerView view;
    return mpz_tstbit(limbs_view(&view, x), index);
}

Word primop_integer_population(Value x) {
    mp_limb_t small;
    return mpn_popcount(limbs_read(x, &small), (mp_size_t)limbs_count(x));
}

Word primop_integer_bit_length(Value x) {
    mp_limb_t small;
    return limbs_count(x) * LIMB_BITS - primop_leading_zeros(limbs_read(x, &small)[limbs_count(x) - 1]);
}
