#include "rts/task.h"

#include "rts/apply.h"
#include "rts/constant.h"
#include "rts/census/sampler.h"
#include "rts/census/site.h"
#include "rts/exception.h"
#include "rts/memory/generations.h"
#include "rts/memory/outside.h"
#include "rts/memory/policy.h"
#include "rts/memory/segment.h"
#include "rts/runtime.h"
#include "rts/scheduler/scheduler.h"
#include "rts/stack.h"
#include "rts/switch.h"

#include <stdlib.h>

typedef struct {
    size_t nursery_bytes, segment_bytes;
} Room;

/* What a task starts with. Room that is seldom outgrown is cheap only while there are few tasks. */
static Room first_room() {
    enum { CROWD = 32 };
    size_t tasks = task_count();
    if (tasks == 1) return (Room){256 << 10, 512 << 10};
    return tasks <= CROWD ? (Room){32 << 10, STACK_MARGIN + (125 << 10)} : (Room){4 << 10, STACK_MARGIN + (5 << 10)};
}

#ifdef MACHINE_REGISTERS_ARE_THREAD_LOCAL
thread_local Word *heap_pointer;
thread_local Value *stack_pointer;
thread_local Task *current_task;
thread_local Word first_register, second_register;
#define DEFINE_RESULT_REGISTER(index, aarch64) thread_local Word result_register_##index;
FURTHER_RESULT_REGISTERS(DEFINE_RESULT_REGISTER)
#endif

static size_t count;

size_t task_count() { return __atomic_load_n(&count, __ATOMIC_RELAXED); }

Task *task_new(const Program *program) {
    /* A partial application's arguments join those of a call. */
    size_t transfer_words = 2 * (size_t)program->transfer_words + REGISTER_ARGUMENTS;
    __atomic_fetch_add(&count, 1, __ATOMIC_RELAXED);
    size_t wanted = first_room().segment_bytes;
    size_t allowed = runtime.options.max_stack + 2 * (size_t)STACK_MARGIN;
    Task *task = outside_allocate(sizeof(Task) + transfer_words * sizeof(Word));
    Segment *segment = segment_new(nullptr, allowed < wanted ? allowed : wanted);
    if (!segment) runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory");
    task->stack_margin = STACK_MARGIN;
    task->constants = (Value *)program->stubs;
    task->program = program;
    task->site = program->site_count ? site_value(program->sites) : 0;
    task->segment = segment;
    return task;
}

void task_free(Task *task) {
    if (task->sampling) sampler_end_task(task);
    free(task->traces);
    if (task->heap) heap_destroy(task->heap);
    segment_free_from(task->segment);
    if (constants_are_own(task)) free(task->constants);
    free(task);
    __atomic_fetch_sub(&count, 1, __ATOMIC_RELAXED);
}

void task_load_registers(Task *task) {
    current_task = task;
    stack_pointer = task->segment->values;
    if (task->heap) {
        heap_pointer = task->heap->nursery->fill;
        return;
    }
    heap_create(task, runtime.options.nursery ? runtime.options.nursery : first_room().nursery_bytes);
    policy_start(task);
}

typedef struct {
    void (*body)(void *);
    void *argument;
} Work;

static void do_work(void *argument) {
    const Work *work = argument;
    work->body(work->argument);
    if (current_task->fibre) fibre_retire_main(current_task);
}

void task_run(Task *task, void (*body)(void *), void *argument) {
    Registers callers = registers_save();
    task_load_registers(task);
    switch_call(do_work, &(Work){body, argument}, block_end(task->segment->block), &task->native_stack);
    task->native_stack = nullptr;
    task->heap->nursery->fill = heap_pointer;
    registers_restore(callers);
}

/* Signals. The sender sets one and then spoils the margin, and the task restores the margin and then looks. */

void task_signal(Task *task, unsigned signals) {
    __atomic_fetch_or(&task->signals, signals, __ATOMIC_SEQ_CST);
    __atomic_store_n(&task->heap_limit, nullptr, __ATOMIC_RELAXED);
    __atomic_store_n(&task->stack_margin, INT64_MAX, __ATOMIC_SEQ_CST);
}

bool task_take_signal(Task *task, unsigned signals) {
    return __atomic_fetch_and(&task->signals, ~signals, __ATOMIC_SEQ_CST) & signals;
}

bool task_may_not_wait(const Task *task) {
    unsigned fatal = SIGNAL_INTERRUPT | SIGNAL_KILL | (task->masking_state == UNMASKED ? SIGNAL_DOOMED : 0);
    return task->masking_state != MASKED_UNINTERRUPTIBLY && task_has_signal(task, fatal);
}

void task_raise_signal(Task *task) {
    if (task_take_signal(task, SIGNAL_INTERRUPT)) exception_raise_failure(task, FAILURE_INTERRUPT);
    task_take_signal(task, SIGNAL_KILL);
    exception_raise_failure(task, FAILURE_KILLED);
}

void task_poll(Task *task) {
    if (!task_must_poll()) return;
    __atomic_store_n(&task->stack_margin, STACK_MARGIN, __ATOMIC_SEQ_CST);
    policy_set_limit(task);
    if (task_take_signal(task, SIGNAL_PREEMPT)) scheduler_yield(task->fibre);
    if (task->masking_state == UNMASKED && task_has_signal(task, SIGNAL_INTERRUPT | SIGNAL_KILL))
        task_raise_signal(task);
}
