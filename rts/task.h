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
#define MACHINE_REGISTER(type, name, x86_64, aarch64) extern thread_local type name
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

#define DECLARE_RESULT_REGISTER(index, aarch64) MACHINE_REGISTER(Word, result_register_##index, "", aarch64);
FURTHER_RESULT_REGISTERS(DECLARE_RESULT_REGISTER)

/* As getMaskingState# numbers them. A task that is only masked can be interrupted while it waits. */
enum { UNMASKED, MASKED, MASKED_UNINTERRUPTIBLY };

/* What a task is asked to do at its next check. */
enum {
    SIGNAL_INTERRUPT = 1, /* raise UserInterrupt */
    SIGNAL_KILL = 2,      /* raise ThreadKilled */
    SIGNAL_DOOMED = 4,    /* and again whenever it unmasks: see Note [Dying] */
    SIGNAL_PREEMPT = 8,   /* let other tasks run, even while masked */
};

struct Task {
    /* What generated code reads. task_signal spoils the first two, so that the next check fails. */
    Word *heap_limit;
    Int stack_margin;
    Word nursery_start, nursery_bytes;
    Value *constants;
    Code resume; /* the function whose stack check failed */
    Counters counters;

    const Program *program;
    Heap *heap;              /* the outermost, which has the nursery */
    Heap *region;            /* the innermost, or null outside all regions: see rts/memory/nesting.h */
    struct Segment *segment; /* the one in use */
    size_t stack_bytes;      /* of all segments before it */
    void *native_stack;      /* the top of the thread's own stack; null while on it */
    struct Handler *handler; /* the innermost `catch` */
    Word masking_state;
    unsigned signals;    /* atomic */
    bool may_be_blocked; /* atomic: it is inside stack_call_blocking */
    struct Fibre *fibre; /* Null until the program uses rts/scheduler */

    Word wanted_results; /* in checked mode: see Note [Checking calls] in stg/instrument/check.h */
    struct Watch *watch; /* Null unless the stepper follows this task */

    /* For rts/census. */
    Value site;                  /* for whom library code is called */
    size_t steps;                /* calls and turns of loops, if the code counts them */
    Word next_raise, last_raise; /* see rts/census/backtrace.h */
    struct Traces *traces;
    struct Sampling *sampling; /* Null unless censuses are taken */

    /* Argument or result number i of a call, when it travels in no register. */
    Word transfer[];
};

/* Result number `index` of a call, for any but the first, which is the C function's own. */
INLINE Word result_get(size_t index) {
#define GET_RESULT(number, aarch64) \
    if (index == (number)) return result_register_##number;
    FURTHER_RESULT_REGISTERS(GET_RESULT)
    return index == 1 ? first_register : index == 2 ? second_register : current_task->transfer[index];
}

INLINE void result_set(size_t index, Word word) {
#define SET_RESULT(number, aarch64) \
    if (index == (number)) result_register_##number = word;
    FURTHER_RESULT_REGISTERS(SET_RESULT)
    if (index == 1) first_register = word;
    if (index == 2) second_register = word;
    if (index >= REGISTER_RESULTS) current_task->transfer[index] = word;
}

typedef struct {
    Word *heap_pointer;
    Value *stack_pointer;
    Task *task;
    Word results[REGISTER_RESULTS];
} Registers;

INLINE Registers registers_save() {
    Registers saved = {heap_pointer, stack_pointer, current_task, {}};
    for (size_t i = 1; i < REGISTER_RESULTS; i++) saved.results[i] = result_get(i);
    return saved;
}

INLINE void registers_restore(Registers saved) {
    heap_pointer = saved.heap_pointer;
    stack_pointer = saved.stack_pointer;
    current_task = saved.task;
    for (size_t i = 1; i < REGISTER_RESULTS; i++) result_set(i, saved.results[i]);
}

/* Values on the value stack are the collector's roots. C code keeps there what it needs after a call that
 * may collect, and takes it back afterwards, since it may have moved. An exception drops them. */
INLINE void roots_push(Value value) { *stack_pointer++ = value; }
INLINE Value roots_pop() { return *--stack_pointer; }
/* Depth 0 is the last pushed. */
INLINE Value *roots_peek(size_t depth) { return stack_pointer - 1 - depth; }

/* With many tasks alive, it starts with little stack and a small nursery. */
Task *task_new(const Program *program);
/* With its heap and its stack. Call it on the thread's own stack. */
void task_free(Task *task);
/* How many exist. */
size_t task_count();
/* Sets the registers for a task whose stack is empty, and gives it a heap if it has none. */
void task_load_registers(Task *task);
/* Runs `body` as the task, on the task's stack. Call it from a thread's own stack. Tasks that it spawns end with it. */
void task_run(Task *task, void (*body)(void *), void *argument);

/* Makes the task act on the signals at its next check. Safe on any thread, and in a signal handler. */
void task_signal(Task *task, unsigned signals);
INLINE bool task_has_signal(const Task *task, unsigned signals) {
    return __atomic_load_n(&task->signals, __ATOMIC_SEQ_CST) & signals;
}
/* Clears them, and tells whether any was set. */
bool task_take_signal(Task *task, unsigned signals);
/* Acts on signals, if there are any. The task may come back on another thread. May collect. May raise. */
void task_poll(Task *task);
/* Whether it must raise a signal's exception rather than wait, which the second function does. */
bool task_may_not_wait(const Task *task);
[[noreturn]] void task_raise_signal(Task *task);

/* A signal that came while the task was masked takes effect at the next check after it is unmasked. */
static inline void task_set_masking_state(Task *task, Word state) {
    task->masking_state = state;
    if (state == UNMASKED && UNLIKELY(task_has_signal(task, SIGNAL_INTERRUPT | SIGNAL_KILL))) task_signal(task, 0);
}
