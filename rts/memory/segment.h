/* rts/memory/segment.h: the chain of segments that holds a task's stacks (see rts/stack.h). */
#pragma once

#include "rts/memory/arena.h"
#include "rts/task.h"

/* Stands at the start of its own block. */
typedef struct Segment {
    struct Segment *previous, *next; /* a later one than the task's is kept for the next time */
    Block *block;
    Value *value_top; /* these two are where the stacks stood when the task last left this segment */
    void *c_top;
    bool is_tenured; /* it is suspended and points at nothing young, so minor collections skip it */
    Word floor;      /* zero, for code that looks at the top of an empty value stack */
    Value values[];
} Segment;

/* Null when the arena is full. */
Segment *segment_new(Segment *previous, size_t bytes);
/* Frees a segment, if there is one, and all after it. */
void segment_free_from(Segment *segment);
/* Makes the previous segment current, with its value stack pointer. */
void segment_leave(Task *task);
/* The bytes in use on both stacks of the running task. Call it on the thread's own stack. */
size_t segments_live_bytes(const Task *task);

/* Of the running task. */
static inline ValueRange segment_values(const Task *task, Segment *segment) {
    Value *top = segment == task->segment ? stack_pointer : segment->value_top;
    return (ValueRange){segment->values, (size_t)(top - segment->values)};
}
