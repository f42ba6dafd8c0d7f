/* rts/report.h: the figures of a run, for --stats and --json. */
#pragma once

#include "rts/task.h"

/* Seconds since some fixed moment. */
double report_clock();
/* The reported times count from here. */
void report_start();
/* Writes what the options ask for. False if the JSON file could not be written. Call it on the thread's own stack. */
bool report_write(const Task *task);
