/* rts/census/stream.h: the file named by --census, which cli/profile/recording.c reads.
 *
 * Each line is a JSON object, whose "is" says which. Each sample is written at once, so that a crash loses none.
 *     start    the program has begun
 *     origin   the next Origin, before any path that uses it
 *     path     the next node of the tree: its kind, and "PARENT ORIGIN SITE REGION IS_ELIDED", with -1 for none
 *     sample   a task, its clock, and for speed one string of its cells: "PATH BYTES OBJECTS LINKS ..."
 *     end      the task's last clock, and the figures of the run
 * One thread at a time may call these, on its own stack. */
#pragma once

#include "rts/census/paths.h"
#include "rts/task.h"

void stream_begin();
/* With no paths, it says that the task holds nothing. */
void stream_sample(const Paths *paths, size_t task_number, size_t clock);
void stream_end(const Task *task, size_t task_number, size_t clock, size_t steps);
