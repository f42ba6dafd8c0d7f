/* cli/step/moment.h: one transition of the machine, and the stack at that time, in the terms of STG.
 * The rules are named after those of the eval/apply machine (Marlow and Peyton Jones, 2004). */
#pragma once

#include "cli/step/objects.h"

#include <stdio.h>

typedef struct {
    size_t number; /* every transition counts, shown or not */
    const StepSite *site;
    const WatchFrame *update; /* the frame that has been popped, if that is the transition */
} Moment;

/* All that is in scope and still needed. */
Slots moment_variables(const Viewer *viewer, const Moment *moment);
/* Depth 0 is the top of the stack. */
Slots moment_frame_variables(const Viewer *viewer, size_t depth);
const char *moment_frame_title(const Viewer *viewer, size_t depth);

/* The rule, the source line, the STG and its variables. */
void moment_print(FILE *out, Viewer *viewer, const Moment *moment);
/* The same on one line. */
void moment_log(FILE *out, Viewer *viewer, const Moment *moment);
void moment_print_stack(FILE *out, Viewer *viewer, size_t most_frames);
