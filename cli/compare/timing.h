/* cli/compare/timing.h: what a few noisy times allow one to say. */
#pragma once

#include "cli/compare/comparison.h"

typedef struct {
    double median, least, most;
    double ratio; /* of the median to the baseline's */
    bool is_within_noise;
} Timing;

/* A difference counts if the rank-sum test of Mann and Whitney finds it at the 5% level, which takes four runs of
 * each, and if it is over 2% and a millisecond, which the mere placement of code can cause. */
Timing timing_of(Numbers seconds, Numbers baseline);
