/* cli/profile/summary.h: a profile on one screen of a terminal. */
#pragma once

#include "cli/profile/breakdown.h"

#include <jansson.h>
#include <stdio.h>

/* `baseline` is an earlier profile's report, or null. */
void summary_print(FILE *out, const Recording *recording, const Breakdown *breakdown, const json_t *baseline);
