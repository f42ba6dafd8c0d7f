/* cli/compare/trial.h: one run of a program, in a child process. */
#pragma once

#include "cli/compare/comparison.h"

#include <jansson.h>

typedef struct {
    int status; /* as `wait` gives it */
    Text output, errors;
    json_t *report; /* the caller's to free; null if the program wrote none */
} Trial;

/* `options` are those of `whnf run`. A subject that takes our input gets as much as it reads, and keeps that. */
Trial trial_run(Strings options, Subject *subject);
