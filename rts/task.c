#include "rts/task.h"

#include "rts/apply.h"
#include "rts/exception.h"
#include "rts/memory/generations.h"
#include "rts/memory/policy.h"
#include "rts/memory/segment.h"
#include "rts/runtime.h"
#include "rts/stack.h"
#include "rts/switch.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_NURSERY_BYTES = 256 << 10, FIRST_SEGMENT_BYTES = 512 << 10 };

#ifdef MACHINE_REGISTERS_ARE_THREAD_LOCAL
_Thread_local Word *heap_pointer;
_Thread_local Value *stack_pointer;
_Thread_local Task *current_task;
_Thread_local Word first_register, second_register;
#endif

Task *task_new(const Program *program) {
    /* A partial application's arguments join those of a call. */
    size_t transfer_words = 2 * (size_t)program->transfer_words + REGISTER_ARGUMENTS;
    size_t stack_bytes = runtime.options.max_stack + 2 * (size_t)STACK_MARGIN;
    Task *task = calloc(1, sizeof(Task) + transfer_words * sizeof(Word));
    Value *constants = calloc(program->constant_count + 1, sizeof(Value));
    Segment *segment = segment_new(NULL, stack_bytes < FIRST_SEGMENT_BYTES ? stack_bytes : FIRST_SEGMENT_BYTES);
    if (!task || !constants || !segment) runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory");
    if (program->constant_count) memcpy(constants, program->stubs, program->constant_count * sizeof(Value));
    task->stack_margin = STACK_MARGIN;
    task->constants = constants;
    task->program = program;
    task->segment = segment;
    return task;
}

void task_run(Task *task, void (*body)(void *), void *argument) {
    /* The caller expects these registers to be preserved. */
    Word saved[] = {(Word)heap_pointer, (Word)stack_pointer, (Word)current_task, first_register, second_register};
    current_task = task;
    stack_pointer = task->segment->values;
    if (task->heap) {
        heap_pointer = task->heap->nursery->fill;
    } else {
        heap_create(task, runtime.options.nursery ? runtime.options.nursery : FIRST_NURSERY_BYTES);
        policy_start(task);
    }
    switch_call(body, argument, block_end(task->segment->block), &task->native_stack);
    task->native_stack = NULL;
    task->heap->nursery->fill = heap_pointer;
    heap_pointer = (Word *)saved[0];
    stack_pointer = (Value *)saved[1];
    current_task = (Task *)saved[2];
    first_register = saved[3];
    second_register = saved[4];
}

void task_interrupt(Task *task) {
    atomic_store(&task->is_interrupted, true);
    __atomic_store_n(&task->heap_limit, NULL, __ATOMIC_RELAXED);
    __atomic_store_n(&task->stack_margin, INT64_MAX, __ATOMIC_RELAXED);
}

void task_poll(Task *task) {
    if (!task_must_poll()) return;
    __atomic_store_n(&task->stack_margin, STACK_MARGIN, __ATOMIC_RELAXED);
    policy_set_limit(task);
    if (!task->masking_state && atomic_exchange(&task->is_interrupted, false))
        exception_raise_failure(task, FAILURE_INTERRUPT);
}
