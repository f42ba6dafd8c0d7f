#include "core/support/source.h"

#include "core/support/text.h"
#include "tests/unit/unit.h"

#include <errno.h>
#include <string.h>

static const char *describe_x(const char *text) {
    Source *source = source_new("a.hs", text, strlen(text));
    uint32_t offset = (uint32_t)(strchr(source->text, 'x') - source->text);
    return span_describe((Span){source, offset, offset + 1});
}

TEST(lines_and_columns_count_from_one) { ck_assert_str_eq(describe_x("a\r\nb\n  x"), "a.hs:3:3"); }

TEST(a_tab_goes_to_the_next_stop) { ck_assert_str_eq(describe_x("ab\tx"), "a.hs:1:9"); }

TEST(a_column_counts_characters) { ck_assert_str_eq(describe_x("\xEF\xBB\xBFλ→x"), "a.hs:1:3"); }

TEST(a_line_loses_its_ending) {
    Source *source = source_read(unit_write_file("a.hs", "one\r\ntwo"));
    ck_assert_str_eq(source_line(source, 1), "one");
    ck_assert_str_eq(source_line(source, 2), "two");
    ck_assert_str_eq(source_line(source, 3), "");
}

TEST(a_missing_file_sets_errno) {
    Source *source = source_read(unit_path("missing.hs"));
    int failure = errno;
    ck_assert_ptr_null(source);
    ck_assert_int_eq(failure, ENOENT);
}

TEST(columns_are_right_far_along_a_long_line) {
    Text text = {};
    text_append(&text, "first\n\t");
    for (int i = 0; i < 1000; i++) text_append(&text, "\xCE\xBB");
    Source *source = source_new("long.hs", text_string(&text), text.length);
    for (uint32_t before = 1000; before > 0; before -= 100) {
        Position position = span_position((Span){source, 7 + 2 * before, 7 + 2 * before});
        ck_assert_uint_eq(position.line, 2);
        ck_assert_uint_eq(position.column, 9 + before);
    }
}
