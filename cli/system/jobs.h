/* cli/system/jobs.h: other programs, run several at a time and never through a shell. */
#pragma once

#include "core/compiler.h"

typedef VECTOR(Strings) Jobs; /* each is a program's path, then its arguments */

/* The words with null after them, as `exec` wants. */
char **jobs_argv(Strings words);
/* How many can usefully run at once. */
uint32_t jobs_width();
/* Runs the jobs, whose temporary files and messages go to the `scratch` folder. Returns null when all succeed.
 * At the first failure or interrupt it stops the others, and returns what went wrong. */
const char *jobs_run(Jobs jobs, const char *scratch, const char *activity);
