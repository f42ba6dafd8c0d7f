/* Integer# and the text of numbers, against GMP and the C library, on seeded random operands. */
#include "tests/unit/unit.h"

#include "rts/exception.h"
#include "rts/io/text.h"
#include "rts/numbers/limbs.h"
#include "rts/runtime.h"
#include "rts/stack.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 3000 };

static gmp_randstate_t generator;

/* The smallest nursery, so that operands often move. */
static void in_task(void (*body)(void *)) {
    static Program program = {.failure = 1};
    runtime_initialise(&(RuntimeOptions){.nursery = 4096, .max_heap = 64 << 20}, 1, (char *[]){"test"});
    gmp_randinit_default(generator);
    gmp_randseed_ui(generator, 2010);
    task_run(task_new(&program), body, nullptr);
}

/* Check's own assertions write to a pipe even when they hold. */
#define EXPECT(condition, ...)                       \
    do {                                             \
        if (!(condition)) ck_abort_msg(__VA_ARGS__); \
    } while (0)

static Word below(Word limit) { return gmp_urandomm_ui(generator, limit); }

/* Long runs of ones and zeros, mostly near the sizes where the representation changes. */
static void random_number(mpz_ptr number) {
    static const int sizes[] = {0, 2, 31, 61, 62, 63, 64, 127, 190, 3000};
    mpz_rrandomb(number, generator, sizes[below(COUNT_OF(sizes))] + below(3));
    mpz_add_ui(number, number, below(2));
    if (below(2)) mpz_neg(number, number);
}

static char *decimal(mpz_srcptr number) {
    static char buffers[2][8192];
    static int next;
    return mpz_get_str(buffers[next ^= 1], 10, number);
}

static void push(mpz_srcptr number) {
    Value value = integer_from_decimal(decimal(number));
    roots_push(value);
}

static bool is_normal_form_of(Value value, mpz_srcptr number) {
    IntegerView view;
    bool is_small = mpz_fits_slong_p(number) && immediate_fits(mpz_get_si(number));
    if (is_small) return value == immediate_from_word(mpz_get_si(number));
    return !value_is_immediate(value) && limbs_count(value) == mpz_size(number) &&
           !mpz_cmp(limbs_view(&view, value), number);
}

typedef struct {
    const char *name;
    Value (*slow)(Value, Value), (*fast)(Value, Value);
    void (*oracle)(mpz_ptr, mpz_srcptr, mpz_srcptr);
    bool divides;
} Binary;

static void check_binary(const Binary *binary, mpz_srcptr x, mpz_srcptr y, mpz_ptr expected) {
    if (binary->divides && !mpz_sgn(y)) return;
    binary->oracle(expected, x, y);
    Value fast = binary->fast ? binary->fast(*roots_peek(1), *roots_peek(0)) : 0;
    Value slow = binary->slow(*roots_peek(1), *roots_peek(0));
    EXPECT(is_normal_form_of(slow, expected) && (!fast || fast == slow), "%s %s %s", binary->name, decimal(x),
           decimal(y));
}

static void check_arithmetic([[maybe_unused]] void *argument) {
#define BOTH(name) #name, primop_integer_##name, primop_integer_##name##_fast
    const Binary binaries[] = {
        {BOTH(add), mpz_add, false},
        {BOTH(subtract), mpz_sub, false},
        {BOTH(multiply), mpz_mul, false},
        {BOTH(quotient), mpz_tdiv_q, true},
        {BOTH(remainder), mpz_tdiv_r, true},
        {BOTH(divide), mpz_fdiv_q, true},
        {BOTH(modulo), mpz_fdiv_r, true},
        {BOTH(and), mpz_and, false},
        {BOTH(or), mpz_ior, false},
        {BOTH(xor), mpz_xor, false},
        {"gcd", primop_integer_gcd, nullptr, mpz_gcd, false},
    };
    mpz_t x, y, expected;
    mpz_inits(x, y, expected, nullptr);
    for (int trial = 0; trial < TRIALS * 10; trial++, stack_pointer -= 2) {
        random_number(x);
        random_number(y);
        push(x);
        push(y);
        for (size_t i = 0; i < COUNT_OF(binaries); i++) check_binary(&binaries[i], x, y, expected);
        EXPECT(primop_integer_less(*roots_peek(1), *roots_peek(0)) == (mpz_cmp(x, y) < 0) &&
                   primop_integer_equal(*roots_peek(1), *roots_peek(0)) == !mpz_cmp(x, y),
               "compare %s %s", decimal(x), decimal(y));
    }
    mpz_clears(x, y, expected, nullptr);
}

TEST(arithmetic_agrees_with_mpz) { in_task(check_arithmetic); }

static const char *spelling(Value text) { return text_c_string(text_to_c_string(text)); }

static void check_counted([[maybe_unused]] void *argument) {
    mpz_t x, expected;
    mpz_inits(x, expected, nullptr);
    for (int trial = 0; trial < TRIALS; trial++, roots_pop()) {
        random_number(x);
        push(x);
        Word count = below(200);
        mpz_mul_2exp(expected, x, count);
        Value fast = primop_integer_shift_left_fast(*roots_peek(0), count),
              slow = primop_integer_shift_left(*roots_peek(0), count);
        EXPECT(is_normal_form_of(slow, expected) && (!fast || fast == slow), "%s << %lu", decimal(x), count);
        mpz_fdiv_q_2exp(expected, x, count);
        fast = primop_integer_shift_right_fast(*roots_peek(0), count),
        slow = primop_integer_shift_right(*roots_peek(0), count);
        EXPECT(is_normal_form_of(slow, expected) && (!fast || fast == slow), "%s >> %lu", decimal(x), count);
        mpz_pow_ui(expected, x, count % 40);
        EXPECT(is_normal_form_of(primop_integer_power(*roots_peek(0), immediate_from_word(count % 40)), expected),
               "%s ^ %lu", decimal(x), count % 40);
        EXPECT(primop_integer_test_bit(*roots_peek(0), count) == (Word)mpz_tstbit(x, count), "bit %lu of %s", count,
               decimal(x));
        mpz_fdiv_r_2exp(expected, x, 64);
        EXPECT(primop_integer_to_int(*roots_peek(0)) == mpz_get_ui(expected), "low word of %s", decimal(x));
        EXPECT(!strcmp(spelling(primop_integer_to_text(*roots_peek(0), false)), decimal(x)), "show %s", decimal(x));
    }
    mpz_clears(x, expected, nullptr);
}

TEST(shifts_powers_and_digits_agree_with_mpz) { in_task(check_counted); }

static void check_rounding([[maybe_unused]] void *argument) {
    mpz_t digits, scale;
    mpz_inits(digits, scale, nullptr);
    for (int trial = 0; trial < TRIALS; trial++, stack_pointer -= 2) {
        mpz_rrandomb(digits, generator, 1 + below(trial % 2 ? 70 : 1100));
        Word tens = below(trial % 3 ? 50 : 400);
        mpz_ui_pow_ui(scale, 10, tens);
        push(digits);
        push(scale);
        char text[512];
        snprintf(text, sizeof text, "%se-%lu", decimal(digits), tens);
        EXPECT(primop_rational_to_double(*roots_peek(1), *roots_peek(0)) == strtod(text, nullptr), "double %s", text);
        EXPECT(primop_rational_to_float(*roots_peek(1), *roots_peek(0)) == strtof(text, nullptr), "float %s", text);
    }
    mpz_clears(digits, scale, nullptr);
}

TEST(a_rational_rounds_as_strtod_does) { in_task(check_rounding); }

static void check_shown([[maybe_unused]] void *argument) {
    for (int trial = 0; trial < TRIALS * 10; trial++) {
        Word bits = gmp_urandomb_ui(generator, 64) >> below(2) * below(64);
        double x = trial % 2 ? primop_bits_to_double(bits) : (double)bits / 1e6, narrow = primop_bits_to_float(bits);
        EXPECT(isnan(x) || strtod(spelling(primop_floating_to_text(x, 53, false)), nullptr) == x, "double %a", x);
        EXPECT(isnan(narrow) || strtof(spelling(primop_floating_to_text(narrow, 24, false)), nullptr) == narrow,
               "float %a", narrow);
    }
}

TEST(a_shown_number_reads_back) { in_task(check_shown); }

static Value power_of_two(Value exponent) { return primop_integer_power(immediate_from_word(2), exponent); }

static void check_limit([[maybe_unused]] void *argument) {
    ck_assert(exception_try(current_task, power_of_two, immediate_from_word((Word)1 << 40)).raised);
    ck_assert(exception_try(current_task, power_of_two, immediate_from_word((Word)1 << 30)).raised);
    ck_assert(!exception_try(current_task, power_of_two, immediate_from_word((Word)1 << 20)).raised);
}

TEST(a_result_too_large_for_the_heap_raises) { in_task(check_limit); }

TEST(word_division_agrees_with_wide_division) {
    static const Int edges[] = {INT64_MIN, INT64_MIN + 1, -(1L << 32), -7,       -2, -1, 0, 1, 2,
                                7,         UINT32_MAX,    1L << 32,    INT64_MAX};
    for (size_t i = 0; i < COUNT_OF(edges) * COUNT_OF(edges); i++) {
        __int128 x = edges[i / COUNT_OF(edges)], y = edges[i % COUNT_OF(edges)];
        if (!y) continue;
        __int128 modulus = (x % y + y) % y;
        EXPECT(primop_int_quotient(x, y) == (Word)(x / y) && primop_int_remainder(x, y) == (Word)(x % y) &&
                   primop_int_modulo(x, y) == (Word)modulus && primop_int_divide(x, y) == (Word)((x - modulus) / y),
               "%ld by %ld", (Int)x, (Int)y);
    }
}
