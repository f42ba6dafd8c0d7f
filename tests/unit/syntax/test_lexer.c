#include "core/syntax/lexer.h"

#include "core/support/text.h"
#include "tests/unit/unit.h"

static Tokens lex_with(const char *text, Extensions extensions, bool defers) {
    Source *source = source_new("test", text, strlen(text));
    return lexer_tokenise((Span){source, 0, (uint32_t)source->length}, extensions, defers);
}

static Tokens lex(const char *text) { return lex_with(text, extensions_of_core(), false); }

/* The text of each token, with a space after it. */
static const char *split(const char *text, Extensions extensions) {
    Tokens tokens = lex_with(text, extensions, false);
    Text result = {};
    tokens.count--;
    FOR_EACH (token, tokens) text_print(&result, "%.*s ", (int)(token.end - token.start), text + token.start);
    return text_string(&result);
}

static Constant constant(const char *text) {
    Token token = lex(text).items[0];
    ck_assert_int_eq(token.kind, TOKEN_CONSTANT);
    return *token.as.constant;
}

TEST(dots_qualify_only_after_a_capital) {
    ck_assert_str_eq(split("f.g F.g f.. F.. A.B.c [A ..] [1..2]", 0), "f . g F.g f .. F.. A.B.c [ A .. ] [ 1 .. 2 ] ");
}

TEST(comments_nest_and_dashes_may_be_operators) {
    ck_assert_str_eq(split("a {- {- \xFF -} -} --> b |-- c --- d\ne {-# SCC x #-}", 0), "a --> b |-- c e ");
}

TEST(hashes_depend_on_the_extensions) {
    const char *text = "(#! x#, -1# !#) (#) (a #)";
    ck_assert_str_eq(split(text, extensions_of_core()), "(#! x# , -1# !#) ( # ) ( a # ) ");
    ck_assert_str_eq(split(text, extensions_of_haskell()), "( #! x # , - 1 # !# ) ( # ) ( a # ) ");
}

TEST(numbers_become_decimal) {
    ck_assert_str_eq(constant("0xFFFF_FFFF_FFFF_FFFF_F").as.number.digits, "295147905179352825855");
    ck_assert_str_eq(constant("0o17").as.number.digits, "15");
    ck_assert_str_eq(constant("0b101##").as.number.digits, "5");
    Constant fraction = constant("00.0250e+7");
    ck_assert_int_eq(fraction.kind, CONSTANT_FRACTION);
    ck_assert_str_eq(fraction.as.number.digits, "250");
    ck_assert_int_eq(fraction.as.number.exponent, 3);
}

TEST(strings_are_in_modified_utf8) {
    ck_assert_str_eq(constant("\"\\SOH\\SO\\&H\\^A\\x41\\o101\\0\\955\\ \r\n \\!\"").as.string.bytes,
                     "\1\16H\1AA\xC0\x80λ!");
    ck_assert_str_eq(constant("\"\\255\"#").as.string.bytes, "\xFF");
    ck_assert_uint_eq(constant("'\\''").as.character, '\'');
}

TEST(malformed_literals_are_errors) {
    static const char *const texts[] = {"\"open",        "''",         "'ab'", "\"\\q\"", "'\\1114112'",
                                        "1e99999999999", "\"\\256\"#", "{- a"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        ck_assert_msg(lex(texts[i]).items[0].kind == TOKEN_ERROR, "%s", texts[i]);
}

TEST(columns_count_characters_and_tab_stops) {
    Tokens tokens = lex("λé x\r\n \ty");
    ck_assert_uint_eq(tokens.items[1].column, 4);
    ck_assert_uint_eq(tokens.items[2].column, 9);
    ck_assert(tokens.items[2].starts_line && !tokens.items[1].starts_line);
}

TEST(library_bindings_are_deferred_under_their_names) {
    Tokens tokens = lex_with("f, (+) :: T\nf = '\n-- note\nx + y = \"\n{-# INLINE g #-}\ndata D\n", 0, true);
    ck_assert_int_eq(tokens.items[0].kind, TOKEN_DEFERRED);
    ck_assert_str_eq(tokens.items[1].text, "f");
    ck_assert_str_eq(tokens.items[2].text, "+");
    ck_assert_int_eq(tokens.items[3].kind, TOKEN_PRAGMA);
    ck_assert_int_eq(tokens.items[4].kind, TOKEN_DATA);
}
