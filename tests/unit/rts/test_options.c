#include "rts/options.h"
#include "tests/unit/unit.h"

#include <stdlib.h>

TEST(sizes_take_a_unit) {
    ck_assert_uint_eq(runtime_parse_size("4096"), 4096);
    ck_assert_uint_eq(runtime_parse_size("64M"), 64 << 20);
    ck_assert_uint_eq(runtime_parse_size("1.5kb"), 1536);
    ck_assert_uint_eq(runtime_parse_size("-1M"), 0);
    ck_assert_uint_eq(runtime_parse_size("12 apples"), 0);
    ck_assert_uint_eq(runtime_parse_size("99999999999T"), 0);
}

TEST(the_environment_is_split_into_words_and_runs_nothing) {
    RuntimeOptions options = {};
    setenv("WHNF_RTS", "--stats --max-heap=2M --json 'my report.json'", 1);
    ck_assert(runtime_options_from_environment(&options));
    ck_assert(options.stats);
    ck_assert_uint_eq(options.max_heap, 2 << 20);
    ck_assert_str_eq(options.json_path, "my report.json");
    setenv("WHNF_RTS", "--json $(echo name)", 1);
    ck_assert(!runtime_options_from_environment(&options));
}
