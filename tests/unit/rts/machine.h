/* tests/unit/rts/machine.h: running a piece of a test inside a task of an empty program. */
#pragma once

#include "rts/runtime.h"

void run_in_task(RuntimeOptions options, void (*body)(void *));
