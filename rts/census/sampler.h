/* rts/census/sampler.h: when to take a census, under the option --census.
 *
 * A task's clock counts the bytes that it has allocated, or added to its stack, so a run always gives the same samples.
 * The interval is a fixed share of the clock, which gives a short run and a long one each a curve. It is also a
 * multiple of the live size, which bounds the cost. Call all of these on the thread's own stack, unless they say
 * otherwise. */
#pragma once

#include "rts/task.h"

/* One task's schedule. */
typedef struct Sampling {
    size_t task_number;
    size_t stack_growth;                   /* the part of the clock that is stack */
    size_t clock, stack_bytes, live_bytes; /* at the last sample */
    size_t counted_bytes, cost;            /* likewise; the first has isolates too, and the second is in live bytes */
    size_t due;                            /* on the clock */
} Sampling;

void sampler_start(Task *task);
/* After each full collection, which found so many bytes live. Sets the heap's `census_at_bytes`. */
void sampler_consider(Task *task, size_t live_bytes);
/* When the task enters a further segment. On any stack. */
void sampler_note_stack(Task *task);
/* Before a task is freed. */
void sampler_end_task(Task *task);
/* When the program ends. */
void sampler_finish(Task *task);
