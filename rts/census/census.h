/* rts/census/census.h: counting every live byte of a task, by the path that keeps it alive.
 *
 * An object with several holders is counted once, for the one that will probably let go last: a top-level constant, or
 * else the oldest frame. Since the paths know layouts and sites, every other breakdown is a sum over them. */
#pragma once

#include "rts/census/memory.h"
#include "rts/census/paths.h"
#include "rts/memory/words.h"
#include "rts/task.h"

typedef struct {
    Paths paths;
    Marks marks;
    Words waiting; /* pairs: a value, and the path of its holder */
} Census;

/* Sets the counts of every path and returns the total. Call it on the thread's own stack, after a full collection. */
size_t census_take(Census *census, Task *task);
void census_free(Census *census);
