/* cli/compare/measure.h: building and running every variant of every program. */
#pragma once

#include "cli/compare/comparison.h"

/* Fails if a program does not compile, or if its output or exit status differs between any two runs. */
Comparison *measure_comparison(const Invocation *invocation, Variants variants, uint32_t rounds);
