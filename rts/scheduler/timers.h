/* rts/scheduler/timers.h: the tasks that wait until some time, as a binary heap. Under the scheduler's lock. */
#pragma once

#include "rts/scheduler/fibre.h"

/* Times are nanoseconds of the monotonic clock. */
#define NEVER INT64_MAX
Int timers_now();

void timers_add(Fibre *fibre, Int deadline);
void timers_remove(Fibre *fibre);
bool timers_exist();
/* NEVER if there is none. */
Int timers_earliest();
/* A fibre whose time has come, or null. It keeps its timer. */
Fibre *timers_due(Int now);
