#include "core/support/spelling.h"

#include "tests/unit/unit.h"

static const char *guess(const char *written) {
    static const char *const known[] = {"length", "lengths", "putStrLn", "map"};
    Spelling spelling = {.written = written};
    for (size_t i = 0; i < COUNT_OF(known); i++) spelling_consider(&spelling, known[i]);
    return spelling.best;
}

TEST(the_nearest_word_wins) {
    ck_assert_str_eq(guess("lenght"), "length");
    ck_assert_str_eq(guess("putstrln"), "putStrLn");
}

TEST(a_distant_word_is_no_guess) {
    ck_assert_ptr_null(guess("width"));
    ck_assert_ptr_null(guess("ma"));
}
