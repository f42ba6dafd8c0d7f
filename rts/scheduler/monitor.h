/* rts/scheduler/monitor.h: the thread that runs no task, but watches the clock and the workers. It wakes the tasks
 * whose time has come, pre-empts those that have had their turn, and replaces a worker that is stuck in a blocking
 * call. It also takes the process's signals. */
#pragma once

#include "rts/scheduler/fibre.h"

/* Sets up the signals of a new worker thread. */
void monitor_prepare_worker();

/* These need the scheduler's lock. */

/* Returns after monitor_stop. It gives up the lock while it sleeps. */
void monitor_run(Fibre *main);
void monitor_stop();
/* Makes it look again at that time at the latest. */
void monitor_wake_by(Int time);
