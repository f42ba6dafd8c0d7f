#include "cli/diagnostics.h"

#include "core/support/text.h"
#include "tests/unit/unit.h"

#include <string.h>

static Source *source_of(const char *path, const char *text) { return source_new(path, text, strlen(text)); }

static Span span_of(Source *source, const char *word) {
    uint32_t start = (uint32_t)(strstr(source->text, word) - source->text);
    return (Span){source, start, start + (uint32_t)strlen(word)};
}

static const char *render_one(const char *text, const char *word, const char *message) {
    Compiler compiler = {};
    diagnostic_error(&compiler, span_of(source_of("a.hs", text), word), "%s", message);
    return diagnostics_render(&compiler, false);
}

TEST(an_error_shows_its_line_and_an_underline) {
    ck_assert_str_eq(render_one("x = 1\r\nmain = print totl\r\n", "totl", "unknown\nTry `total`."),
                     "a.hs:2:14: error: unknown\n"
                     "    Try `total`.\n"
                     "  2 | main = print totl\n"
                     "    |              ^^^^\n");
}

TEST(the_underline_allows_for_tabs_and_wide_characters) {
    ck_assert_str_eq(render_one("f\t= 日本 bad", "bad", "no"), "a.hs:1:14: error: no\n"
                                                               "  1 | f       = 日本 bad\n"
                                                               "    |                ^^^\n");
}

TEST(a_span_of_many_lines_underlines_the_first) {
    ck_assert_str_eq(render_one("a b\nc", "b\nc", "no"), "a.hs:1:3: error: no\n  1 | a b\n    |   ^\n");
}

TEST(source_text_cannot_steer_the_terminal) {
    ck_assert_str_eq(render_one("\033[2J\xFF x", "x", "\033no"),
                     "a.hs:1:7: error: \uFFFDno\n  1 | \uFFFD[2J\uFFFD x\n    |       ^\n");
}

TEST(a_long_line_is_cut_around_the_error) {
    const char *rendered = render_one(text_format("%5000s bad %5000s", "", "end"), "bad", "no");
    ck_assert_uint_lt(strlen(rendered), 500);
    const char *line = strstr(rendered, "| ..."), *underline = strrchr(rendered, '|');
    ck_assert_int_eq(strstr(line, "bad") - line, strstr(underline, "^^^\n") - underline);
}

TEST(errors_come_in_source_order_without_repeats) {
    Compiler compiler = {};
    Source *first = source_of("z.hs", "a b"), *second = source_of("m.hs", "c");
    diagnostic_error(&compiler, span_of(first, "b"), "two");
    diagnostic_error(&compiler, span_of(second, "c"), "three");
    diagnostic_error(&compiler, span_of(first, "a"), "one");
    diagnostic_error(&compiler, span_of(first, "b"), "two");
    ck_assert_str_eq(diagnostics_render(&compiler, false), "z.hs:1:1: error: one\n  1 | a b\n    | ^\n\n"
                                                           "z.hs:1:3: error: two\n  1 | a b\n    |   ^\n\n"
                                                           "m.hs:1:1: error: three\n  1 | c\n    | ^\n");
}

TEST(an_error_with_no_place_has_no_excerpt) {
    Compiler compiler = {};
    diagnostic_error(&compiler, (Span){}, "cannot read it");
    ck_assert_str_eq(diagnostics_render(&compiler, false), "whnf: error: cannot read it\n");
}
