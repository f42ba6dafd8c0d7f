#include "cli/compare/timing.h"
#include "tests/unit/unit.h"

TEST(times_that_never_overlap_differ) {
    Timing timing = timing_of(VECTOR_OF(Numbers, 2.2, 2.0, 2.4, 2.1), VECTOR_OF(Numbers, 1.0, 1.1, 1.05, 1.15));
    ck_assert(!timing.is_within_noise);
    ck_assert_double_eq_tol(timing.median, 2.15, 1e-9);
    ck_assert_double_eq_tol(timing.ratio, 2, 1e-9);
    ck_assert(timing.least == 2.0 && timing.most == 2.4);
}

TEST(times_that_mingle_are_noise) {
    ck_assert(timing_of(VECTOR_OF(Numbers, 1.1, 1.5, 1.6, 1.9, 1.3), VECTOR_OF(Numbers, 1.0, 1.2, 1.4, 1.8, 1.25))
                  .is_within_noise);
}

TEST(three_runs_or_one_percent_prove_nothing) {
    ck_assert(timing_of(VECTOR_OF(Numbers, 5, 5, 5), VECTOR_OF(Numbers, 1, 1, 1)).is_within_noise);
    ck_assert(timing_of(VECTOR_OF(Numbers, 1.01, 1.01, 1.01, 1.01), VECTOR_OF(Numbers, 1, 1, 1, 1)).is_within_noise);
}
