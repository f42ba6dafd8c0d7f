/* rts/numbers/conversion.c: Integer# to and from words, doubles and digits. */
#include "rts/numbers/limbs.h"

#include "rts/io/text.h"
#include "rts/stack.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* Words */

Value primop_int_to_integer(Word x) { return limbs_from_magnitude(word_magnitude(x), (Int)x < 0); }
Value primop_word_to_integer(Word x) { return limbs_from_magnitude(x, false); }

/* Floating point */

Value primop_double_to_integer(double x) {
    if (fabs(x) < 0x1p63) return primop_int_to_integer(primop_double_to_int(x));
    return primop_integer_shift_left(immediate_from_word(primop_double_mantissa(x)), primop_double_exponent(x));
}

double integer_to_double(Value mantissa, Word exponent) {
    if (primop_integer_bit_length(mantissa) < LIMB_BITS)
        return primop_double_scale(primop_int_to_double(primop_integer_to_int(mantissa)), exponent);
    IntegerView view;
    long bits;
    double fraction = mpz_get_d_2exp(&bits, limbs_view(&view, mantissa));
    return primop_double_scale(fraction, (Int)exponent > INT32_MAX ? exponent : exponent + bits);
}

enum { QUOTIENT_BITS = DBL_MANT_DIG + 2 };

/* |numerator| * 2^shift / denominator, with its lowest bit set if it is inexact. */
typedef struct {
    Value numerator, denominator;
    Int shift;
    Word quotient;
} ScaledDivision;

static void divide_scaled(void *argument) {
    ScaledDivision *division = argument;
    IntegerView view;
    mpz_t numerator, denominator;
    mpz_inits(numerator, denominator, nullptr);
    mpz_mul_2exp(numerator, limbs_view(&view, division->numerator), division->shift > 0 ? division->shift : 0);
    mpz_mul_2exp(denominator, limbs_view(&view, division->denominator), division->shift < 0 ? -division->shift : 0);
    mpz_tdiv_qr(numerator, denominator, numerator, denominator);
    division->quotient = mpz_get_ui(numerator) | (mpz_sgn(denominator) != 0);
    mpz_clears(numerator, denominator, nullptr);
}

/* Rounds to `precision` bits, of which none is worth less than 2^least_exponent. */
static double round_rational(Value numerator, Value denominator, int precision, int least_exponent) {
    Int top = (Int)primop_integer_bit_length(numerator), bottom = (Int)primop_integer_bit_length(denominator);
    if (!top || !bottom || (top <= precision && bottom <= precision))
        return integer_to_double(numerator, 0) / integer_to_double(denominator, 0);
    ScaledDivision division = {numerator, denominator, QUOTIENT_BITS + bottom - top, 0};
    stack_call_native(current_task, divide_scaled, &division);
    Int excess = LIMB_BITS - (Int)primop_leading_zeros(division.quotient) - precision;
    if (excess < least_exponent + division.shift) excess = least_exponent + division.shift;
    double magnitude = 0;
    if (excess < LIMB_BITS) {
        Word below_half = ((Word)1 << (excess - 1)) - 1, is_odd = division.quotient >> excess & 1;
        magnitude =
            primop_double_scale((double)((division.quotient + below_half + is_odd) >> excess), excess - division.shift);
    }
    return integer_is_negative(numerator) ? -magnitude : magnitude;
}

double primop_rational_to_double(Value numerator, Value denominator) {
    return round_rational(numerator, denominator, DBL_MANT_DIG, DBL_MIN_EXP - DBL_MANT_DIG);
}

double primop_rational_to_float(Value numerator, Value denominator) {
    return (float)round_rational(numerator, denominator, FLT_MANT_DIG, FLT_MIN_EXP - FLT_MANT_DIG);
}

/* Digits */

typedef struct {
    const char *digits;
    int base;
    Bytes *room;
    Value result;
} Parse;

static void parse_natively(void *argument) {
    Parse *parse = argument;
    mpz_ptr number = limbs_scratch();
    mpz_set_str(number, parse->digits, parse->base);
    parse->result = limbs_take(parse->room, number);
}

/* Keeps `*owner` across the allocation. A digit has at most four bits. */
static Bytes *allocate_for_digits(size_t count, Value *owner) { return limbs_allocate(count / 16 + 1, owner, owner); }

static Value parse_digits(Bytes *room, const char *digits, int base) {
    Parse parse = {digits, base, room, 0};
    stack_call_native(current_task, parse_natively, &parse);
    return parse.result;
}

Value integer_from_decimal(const char *digits) {
    Value unused = immediate_from_word(0);
    return parse_digits(allocate_for_digits(strlen(digits), &unused), digits, 10);
}

Value primop_text_to_integer(Value text, Word base) {
    Value digits = text_to_c_string(text);
    Bytes *room = allocate_for_digits(strlen(text_c_string(digits)), &digits);
    return parse_digits(room, text_c_string(digits), (int)base);
}

typedef struct {
    Value number;
    char *digits;
} Printing;

static void print_natively(void *argument) {
    Printing *printing = argument;
    IntegerView view;
    mpz_get_str(printing->digits, 10, limbs_view(&view, printing->number));
}

Value primop_integer_to_text(Value x, Word brackets_negative) {
    enum { DIGITS_IN_A_LIMB = 20, PUNCTUATION = sizeof "(-)" };
    roots_push(x);
    Bytes *text = text_allocate(limbs_count(x) * DIGITS_IN_A_LIMB + PUNCTUATION);
    x = roots_pop();
    bool is_bracketed = brackets_negative && integer_is_negative(x);
    char *start = (char *)text->bytes, *end = start;
    if (is_bracketed) *end++ = '(';
    if (value_is_immediate(x)) {
        end = text_put_decimal(end, (Int)immediate_to_word(x));
    } else {
        stack_call_native(current_task, print_natively, &(Printing){x, end});
        end += strlen(end);
    }
    if (is_bracketed) *end++ = ')';
    return text_widen(text, end - start);
}
