#include "cli/compare/timing.h"

#include <math.h>
#include <stdlib.h>

static constexpr double CRITICAL_DEVIATIONS = 1.96;
static constexpr double LEAST_SHARE = 0.02;
static constexpr double LEAST_SECONDS = 0.001;

static int by_size(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right);
}

static Numbers sorted(Numbers numbers) {
    numbers = VECTOR_COPY(numbers);
    qsort(numbers.items, numbers.count, sizeof(double), by_size);
    return numbers;
}

static double median(Numbers rising) {
    return (rising.items[(rising.count - 1) / 2] + rising.items[rising.count / 2]) / 2;
}

/* By the normal approximation, with the correction for continuity. */
static bool ranks_differ(Numbers left, Numbers right) {
    double pairs = (double)left.count * right.count, wins = 0;
    FOR_EACH (first, left)
        FOR_EACH (second, right) wins += first > second ? 1 : first == second ? 0.5 : 0;
    return fabs(wins - pairs / 2) - 0.5 > CRITICAL_DEVIATIONS * sqrt(pairs * (left.count + right.count + 1) / 12);
}

Timing timing_of(Numbers seconds, Numbers baseline) {
    seconds = sorted(seconds);
    double middle = median(seconds), usual = median(sorted(baseline));
    bool is_large = fabs(middle - usual) > fmax(LEAST_SHARE * usual, LEAST_SECONDS);
    return (Timing){middle, seconds.items[0], VECTOR_LAST(seconds), usual > 0 ? middle / usual : 1,
                    !is_large || !ranks_differ(seconds, baseline)};
}
