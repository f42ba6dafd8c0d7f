/* rts/numbers/shortest.c: the fewest decimal digits that tell a floating-point number from its neighbours.
 *
 * The number and the midpoints on either side are scaled, exactly, to whole numbers of 18 or 19 digits. Digits are then
 * dropped while a number still lies between the midpoints, after Adams's Ryu (2018). As in GHC, a midpoint itself
 * does not count, so 1e23 is 9.999999999999999e22. */
#include "rts/io/text.h"
#include "rts/primops/scalar.h"
#include "rts/stack.h"

#include <float.h>
#include <gmp.h>
#include <math.h>
#include <string.h>

/* digits * 10^exponent */
typedef struct {
    Word digits;
    Int exponent;
} Decimal;

/* factor * 2^twos * 5^fives, rounded down. It must fit in a word. */
typedef struct {
    Word factor;
    Int twos, fives;
    Word whole;
    bool is_exact;
} Scaling;

static void scale_natively(void *argument) {
    Scaling *scaling = argument;
    mpz_t numerator, denominator;
    mpz_inits(numerator, denominator, nullptr);
    mpz_ui_pow_ui(numerator, 5, scaling->fives > 0 ? scaling->fives : 0);
    mpz_ui_pow_ui(denominator, 5, scaling->fives < 0 ? -scaling->fives : 0);
    mpz_mul_ui(numerator, numerator, scaling->factor);
    mpz_ptr doubled = scaling->twos > 0 ? numerator : denominator;
    mpz_mul_2exp(doubled, doubled, word_magnitude(scaling->twos));
    mpz_tdiv_qr(numerator, denominator, numerator, denominator);
    scaling->whole = mpz_get_ui(numerator);
    scaling->is_exact = !mpz_sgn(denominator);
    mpz_clears(numerator, denominator, nullptr);
}

static Scaling scale(Word factor, Int twos, Int fives) {
    enum { MOST_FIVES_IN_A_WORD = 27 };
    Scaling scaling = {.factor = factor, .twos = twos, .fives = fives};
    if (fives < 0 || fives > MOST_FIVES_IN_A_WORD) {
        stack_call_native(current_task, scale_natively, &scaling);
        return scaling;
    }
    unsigned __int128 product = (unsigned __int128)factor * primop_power(5, fives);
    scaling.whole = twos >= 0 ? product << twos : product >> -twos;
    scaling.is_exact = twos >= 0 || (unsigned __int128)scaling.whole << -twos == product;
    return scaling;
}

/* `x` is finite and positive, and has `precision` bits: a float's or a double's. */
static Decimal shortest_decimal(double x, Int precision) {
    Int least = precision == FLT_MANT_DIG ? FLT_MIN_EXP - FLT_MANT_DIG : DBL_MIN_EXP - DBL_MANT_DIG;
    Int bits = (Int)primop_double_exponent(x) + DBL_MANT_DIG;
    Int exponent = bits - precision > least ? bits - precision : least;
    Word mantissa = primop_double_mantissa(x) >> (exponent - (bits - DBL_MANT_DIG));
    bool is_closer_below = mantissa == (Word)1 << (precision - 1) && exponent > least;

    Int tens = 17 - (Int)floor((double)(bits - 1) * (M_LN2 / M_LN10)), twos = exponent - 2 + tens;
    Scaling above = scale(4 * mantissa + 2, twos, tens);
    Word low = scale(4 * mantissa - 2 + is_closer_below, twos, tens).whole, high = above.whole - above.is_exact;
    Decimal decimal = {scale(4 * mantissa, twos, tens).whole, -tens};

    Word dropped = 0; /* the candidates are low + 1 to high, and at first they are more than ten */
    for (; low / 10 < high / 10; low /= 10, high /= 10, decimal.exponent++) {
        dropped = decimal.digits % 10;
        decimal.digits /= 10;
    }
    decimal.digits += decimal.digits == low || (dropped >= 5 && decimal.digits < high);
    return decimal;
}

Word primop_shortest_digits(double x, Word precision) { return shortest_decimal(x, (Int)precision).digits; }
Word primop_shortest_exponent(double x, Word precision) { return shortest_decimal(x, (Int)precision).exponent; }

/* Puts `whole` digits, with zeros to make them up, then the point, then at least one digit. */
static char *put_with_point(char *out, const char *digits, Int whole) {
    if (!whole) *out++ = '0';
    while (whole--) *out++ = *digits ? *digits++ : '0';
    *out++ = '.';
    return stpcpy(out, *digits ? digits : "0");
}

static char *put_magnitude(char *out, double x, Int precision) {
    if (!isfinite(x) || x == 0) return stpcpy(out, isnan(x) ? "NaN" : x == 0 ? "0.0" : "Infinity");
    Decimal decimal = shortest_decimal(x, precision);
    char digits[sizeof "18446744073709551615"], *end = text_put_decimal(digits, (Int)decimal.digits);
    *end = '\0';
    Int whole = end - digits + decimal.exponent;
    if (whole >= 0 && whole <= 7) return put_with_point(out, digits, whole);
    out = put_with_point(out, digits, 1);
    *out++ = 'e';
    return text_put_decimal(out, whole - 1);
}

Value primop_floating_to_text(double x, Word precision, Word brackets_negative) {
    Bytes *text = text_allocate(sizeof "(-2.2250738585072014e-308)");
    bool is_negative = signbit(x) && !isnan(x), is_bracketed = is_negative && brackets_negative;
    char *start = (char *)text->bytes, *end = start;
    if (is_bracketed) *end++ = '(';
    if (is_negative) *end++ = '-';
    end = put_magnitude(end, fabs(x), (Int)precision);
    if (is_bracketed) *end++ = ')';
    return text_widen(text, end - start);
}
