#include "rts/stack.h"

#include "rts/apply.h"
#include "rts/census/sampler.h"
#include "rts/exception.h"
#include "rts/memory/segment.h"
#include "rts/runtime.h"
#include "rts/switch.h"

/* A minor collection scans the whole of the current segment, so they stop doubling here. */
enum { LARGEST_SEGMENT_BYTES = 4 << 20 };

typedef Word (*AnyCode)(Word, Word, Word, Word, Word, Word, double, double, double, double, double, double, double,
                        double);

typedef struct {
    AnyCode code;
    Word words[REGISTER_ARGUMENTS];
    double doubles[REGISTER_DOUBLES];
    Word result;
} PendingCall;

static void make_call(void *argument) {
    PendingCall *call = argument;
    const Word *w = call->words;
    const double *d = call->doubles;
    call->result = call->code(w[0], w[1], w[2], w[3], w[4], w[5], d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]);
}

static Segment *next_segment(Task *task) {
    Segment *segment = task->segment;
    size_t own_bytes = block_bytes(segment->block), used = task->stack_bytes + own_bytes;
    if (used >= runtime.options.max_stack) return nullptr;
    if (segment->next) return segment->next;
    bool is_unused = c_stack_pointer() - (Word)stack_pointer > own_bytes / 2; /* so one frame needs more than this */
    size_t bytes = own_bytes < LARGEST_SEGMENT_BYTES || is_unused ? 2 * own_bytes : own_bytes;
    size_t allowed = runtime.options.max_stack - used + 2 * (size_t)STACK_MARGIN;
    return segment_new(segment, bytes < allowed ? bytes : allowed);
}

[[gnu::noinline]] static void call_in_next_segment(Task *task, PendingCall *call) {
    Segment *left = task->segment, *next = next_segment(task);
    if (!next) exception_raise_failure(task, FAILURE_STACK_OVERFLOW);
    left->value_top = stack_pointer;
    task->stack_bytes += block_bytes(left->block);
    task->segment = next;
    stack_pointer = next->values;
    if (task->sampling) sampler_note_stack(task);
    switch_call(make_call, call, block_end(next->block), &left->c_top);
    segment_leave(task);
}

Word stack_overflow(Word w0, Word w1, Word w2, Word w3, Word w4, Word w5, double d0, double d1, double d2, double d3,
                    double d4, double d5, double d6, double d7) {
    Task *task = current_task;
    AnyCode code = (AnyCode)task->resume;
    if (task_must_poll()) {
        task_poll(task);
        return code(w0, w1, w2, w3, w4, w5, d0, d1, d2, d3, d4, d5, d6, d7);
    }
    PendingCall call = {code, {w0, w1, w2, w3, w4, w5}, {d0, d1, d2, d3, d4, d5, d6, d7}, 0};
    call_in_next_segment(task, &call);
    return call.result;
}

void stack_call_native(Task *task, void (*function)(void *), void *argument) {
    void *native_stack = task->native_stack;
    if (!native_stack) {
        function(argument);
        return;
    }
    task->native_stack = nullptr;
    switch_call(function, argument, native_stack, &task->segment->c_top);
    task->native_stack = native_stack;
}

void stack_call_blocking(Task *task, void (*function)(void *), void *argument) {
    __atomic_store_n(&task->may_be_blocked, true, __ATOMIC_RELAXED);
    stack_call_native(task, function, argument);
    __atomic_store_n(&task->may_be_blocked, false, __ATOMIC_RELAXED);
}

void stack_call_natively_anywhere(void (*function)(void *), void *argument) {
    if (arena_contains(c_stack_pointer()))
        stack_call_native(current_task, function, argument);
    else
        function(argument);
}
