/* rts/task.h: a task is one running machine: its heap, its stack and its registers.
 *
 * The registers hold rubbish outside a task: in a signal handler, in a library's callback, and before task_run.
 * A file that includes this header gives them up, so the compiler proper (core/, most of stg/) must not. */
#pragma once

#include "rts/convention.h"
#include "rts/counters.h"
#include "rts/object.h"

typedef struct Task Task;
typedef struct Heap Heap;
typedef struct Program Program;

#if defined(__clang__) || !(defined(__x86_64__) || defined(__aarch64__))
#define MACHINE_REGISTER(type, name, x86_64, aarch64) extern _Thread_local type name
#define MACHINE_REGISTERS_ARE_THREAD_LOCAL
#elif defined(__x86_64__)
#define MACHINE_REGISTER(type, name, x86_64, aarch64) register type name __asm__(x86_64)
#else
#define MACHINE_REGISTER(type, name, x86_64, aarch64) register type name __asm__(aarch64)
#endif

MACHINE_REGISTER(Word *, heap_pointer, "r12", "x19");   /* the next free word of the nursery */
MACHINE_REGISTER(Value *, stack_pointer, "r13", "x20"); /* the next free word of the value stack */
MACHINE_REGISTER(Task *, current_task, "r14", "x21");
MACHINE_REGISTER(Word, first_register, "rbx", "x22");  /* the closure being called, or a second result */
MACHINE_REGISTER(Word, second_register, "r15", "x23"); /* how many arguments an unknown call has, or a third result */

struct Task {
    /* What generated code reads. task_interrupt spoils the first two, so that the next check fails. */
    Word *heap_limit;
    Int stack_margin;
    Word nursery_start, nursery_bytes;
    Value *constants;
    Code resume; /* the function whose stack check failed */
    Counters counters;

    const Program *program;
    Heap *heap;              /* the outermost, which has the nursery */
    Heap *region;            /* the innermost, or NULL outside all regions: see rts/memory/nesting.h */
    struct Segment *segment; /* the one in use */
    size_t stack_bytes;      /* of all segments before it */
    void *native_stack;      /* the top of the thread's own stack; NULL while on it */
    struct Handler *handler; /* the innermost `catch` */
    Word masking_state;      /* as getMaskingState# gives it: 0 lets interrupts in */
    _Atomic bool is_interrupted;

    /* For rts/census. */
    Value site;                /* for whom library code is called */
    size_t steps;              /* calls and turns of loops, if the code counts them */
    struct Sampling *sampling; /* NULL unless censuses are taken */

    /* Argument or result number i of a call, when it travels in no register. */
    Word transfer[];
};

/* Values on the value stack are the collector's roots. C code keeps there what it needs after a call that
 * may collect, and takes it back afterwards, since it may have moved. An exception drops them. */
INLINE void roots_push(Value value) { *stack_pointer++ = value; }
INLINE Value roots_pop(void) { return *--stack_pointer; }
/* Depth 0 is the last pushed. */
INLINE Value *roots_peek(size_t depth) { return stack_pointer - 1 - depth; }

Task *task_new(const Program *program);
/* Runs `body` as the task, on the task's stack. Call it from a thread's own stack. */
void task_run(Task *task, void (*body)(void *), void *argument);
/* Makes the task raise UserInterrupt at its next check. Safe in a signal handler. */
void task_interrupt(Task *task);
/* Acts on an interrupt, if there is one. May collect. May raise. */
void task_poll(Task *task);
/* An interrupt that came while the task was masked takes effect at the next check after it is unmasked. */
static inline void task_set_masking_state(Task *task, Word state) {
    task->masking_state = state;
    if (!state && UNLIKELY(task->is_interrupted)) task_interrupt(task);
}
