/* rts/tallies.h: what --count reports, in total and for each function. */
#pragma once

#include "rts/runtime.h"

#include <jansson.h>

/* Adds a figure for each counter, and `functions`: a record for each that did anything, the busiest first. */
void tallies_add_figures(json_t *figures, const Program *program, const Counters *of_runtime);
/* A table of the first few `functions`, on stderr. */
void tallies_print_busiest(const json_t *figures);
