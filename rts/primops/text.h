/* rts/primops/text.h: characters, and the text of numbers. A text is a ByteArray# of 32-bit characters. */
#pragma once

#include "rts/object.h"

/* Categories are in the order of Data.Char.GeneralCategory. */
enum { CATEGORY_LAST_LETTER = 4, CATEGORY_FIRST_NUMBER = 8, CATEGORY_LAST_NUMBER = 10, FIRST_NON_ASCII = 0x80 };

[[gnu::const]] Word primop_general_category(Word c);
[[gnu::const]] Word primop_to_title(Word c);
[[gnu::const]] Word unicode_to_upper(Word c);
[[gnu::const]] Word unicode_to_lower(Word c);

INLINE bool char_is_between(Word c, Word low, Word high) { return c - low <= high - low; }
INLINE bool char_is_ascii_letter(Word c) { return char_is_between(c | ('a' - 'A'), 'a', 'z'); }

/* The wide spaces are listed, so that a program which only skips spaces needs no Unicode tables. */
static inline Word primop_is_space(Word c) {
    if (LIKELY(c < FIRST_NON_ASCII)) return c == ' ' || char_is_between(c, '\t', '\r');
    return c == 0xa0 || c == 0x1680 || char_is_between(c, 0x2000, 0x200a) || c == 0x202f || c == 0x205f || c == 0x3000;
}

INLINE Word primop_is_alpha(Word c) {
    return LIKELY(c < FIRST_NON_ASCII) ? char_is_ascii_letter(c) : primop_general_category(c) <= CATEGORY_LAST_LETTER;
}

INLINE Word primop_is_alphanumeric(Word c) {
    if (LIKELY(c < FIRST_NON_ASCII)) return char_is_ascii_letter(c) || char_is_between(c, '0', '9');
    Word category = primop_general_category(c);
    return category <= CATEGORY_LAST_LETTER || (category >= CATEGORY_FIRST_NUMBER && category <= CATEGORY_LAST_NUMBER);
}

/* Letters count from 10, and anything else is 36. */
INLINE Word primop_digit_value(Word c) {
    return char_is_between(c, '0', '9') ? c - '0' : char_is_ascii_letter(c) ? (c | ('a' - 'A')) - 'a' + 10 : 36;
}

INLINE Word primop_to_upper(Word c) {
    return LIKELY(c < FIRST_NON_ASCII) ? c - char_is_between(c, 'a', 'z') * ('a' - 'A') : unicode_to_upper(c);
}

INLINE Word primop_to_lower(Word c) {
    return LIKELY(c < FIRST_NON_ASCII) ? c + char_is_between(c, 'A', 'Z') * ('a' - 'A') : unicode_to_lower(c);
}

/* What `show` gives. `precision` is 53 for a Double and 24 for a Float. These may collect, and may raise. */
Value primop_escape_to_text(Word c);
Value primop_integer_to_text(Value x, Word brackets_negative);
Value primop_floating_to_text(double x, Word precision, Word brackets_negative);
/* Every character is a digit in the base, which is at most 16. */
Value primop_text_to_integer(Value text, Word base);

/* A finite positive `x` is shown as these digits times ten to this exponent. */
Word primop_shortest_digits(double x, Word precision);
Word primop_shortest_exponent(double x, Word precision);
