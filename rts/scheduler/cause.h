/* rts/scheduler/cause.h: why a failure group died. A cause is reported on stderr when the last task that died of it can
 * no longer be awaited, or when the program ends, unless it was dismissed before. Any thread may call these. */
#pragma once

#include "rts/scheduler/link.h"
#include "rts/shared.h"

typedef struct Cause {
    Shared shared;
    Link unreported;
    char reason[];
} Cause;

/* The caller gets a reference. */
Cause *cause_new(const char *reason);
void cause_dismiss(Cause *cause);
void causes_report_all();
