/* cli/step/stepper.h: decides where the machine stops, and holds the conversation there. See docs/stepper.md. */
#pragma once

#include "cli/pipeline.h"
#include "cli/step/moment.h"
#include "cli/system/line_editor.h"
#include "rts/runtime.h"

typedef struct {
    const char *place; /* as the user wrote it */
    bool *is_at;       /* for each site; null once deleted */
    bool is_line;
} Breakpoint;

typedef struct {
    Watch watch; /* first, so that its hooks can find the rest */
    Viewer viewer;
    const Program *program;
    bool shows_library;
    LineEditor *editor; /* Null under --trace */
    Moment moment;
    uint32_t last_site; /* of the transition before that could have been shown */

    VECTOR(Breakpoint) breakpoints;
    size_t stops_left;    /* shown transitions until it stops; 0 to run on */
    size_t deepest;       /* only those with no more frames than this count */
    const char *repeated; /* what an empty line means */
} Stepper;

/* Call it on the compiler's stack. The program is ready to run, once the runtime has the stepper's watch. */
Stepper *stepper_new(const Compilation *compiled);
/* Ctrl-C then stops the machine at its next transition. Call it after runtime_initialise. */
void stepper_attach(Stepper *stepper);
