#include "rts/primops/task.h"

#include "rts/exception.h"
#include "rts/graph/force.h"
#include "rts/io/text.h"
#include "rts/scheduler/cause.h"
#include "rts/scheduler/channel.h"
#include "rts/scheduler/scheduler.h"

static Value hold(Value holder, Shared *shared) {
    holder_fill(holder, shared);
    return holder;
}

/* Tasks */

Value primop_spawn(Value action, Word is_linked, Value not_sendable) {
    roots_push(action);
    roots_push(not_sendable);
    Value holder = holder_new();
    not_sendable = roots_pop();
    action = roots_pop();
    roots_push(holder);
    fibre_current();
    Parcel *captured = parcel_capture(action, not_sendable);
    return hold(roots_pop(), &fibre_spawn(captured, is_linked)->shared);
}

Word primop_task_finish(Value result, Value not_sendable) {
    return message_pack(&current_task->fibre->result, result, not_sendable);
}

void primop_task_fail(Value reason) { fibre_fail(text_c_string(text_to_c_string(reason))); }

void primop_task_kill(Value task) {
    fibre_kill(holder_target(task));
    task_poll(current_task);
}

/* A task that waits does not collect, so its holders stay. */
Word primop_task_await(Value task) { return fibre_await(holder_target(task)); }

Word primop_task_has_failed(Value task) { return ((Fibre *)holder_target(task))->cause != nullptr; }

Value primop_task_result(Value task) {
    roots_push(task);
    Value result = message_open(&((Fibre *)holder_target(task))->result);
    roots_pop();
    return result;
}

Value primop_task_failure(Value task) {
    Cause *cause = ((Fibre *)holder_target(task))->cause;
    cause_dismiss(cause);
    roots_push(task);
    Bytes *text = primitive_object(text_from_c_strings(&(const char *){cause->reason}, 1));
    roots_pop();
    return text_finish(text, text_length(text) - 1);
}

void primop_yield() {
    if (current_task->fibre) scheduler_yield(current_task->fibre);
    task_poll(current_task);
}

void primop_sleep(Word microseconds) {
    Fibre *self = fibre_current();
    scheduler_lock();
    scheduler_wait(self, nullptr, (Int)microseconds < 0 ? 0 : (Int)microseconds);
}

Word primop_thread_count() { return scheduler_thread_count(); }

/* Channels */

Value primop_channel_new(Word bound) {
    Value holder = holder_new();
    return hold(holder, channel_new(bound));
}

/* The top two roots are the channel's holder and `not_sendable`. The result is an immediate Fault. */
static Value pack_and_put(Value value) {
    Message message;
    Fault fault = message_pack(&message, value, *roots_peek(0));
    if (fault) return immediate_from_word(fault);
    size_t bytes = message_bytes(&message);
    if (channel_put(holder_target(*roots_peek(1)), &message)) shared_add_pressure(bytes);
    return immediate_from_word(FAULT_NONE);
}

/* It computes the message before it takes a place, so that senders work in parallel. */
static Word send_bounded(Channel *channel, Value value) {
    roots_push(value);
    force_graph(value);
    Wake wake = channel_reserve(channel);
    value = roots_pop();
    if (wake == WAKE_DEADLOCK) return -1;
    Outcome outcome = exception_try(current_task, pack_and_put, value);
    if (outcome.raised || immediate_to_word(outcome.value)) channel_cancel_reservation(channel);
    if (outcome.raised) exception_raise(current_task, outcome.value);
    return immediate_to_word(outcome.value);
}

Word primop_channel_send(Value holder, Value value, Value not_sendable) {
    Channel *channel = holder_target(holder);
    roots_push(holder);
    roots_push(not_sendable);
    Word fault = channel_is_bounded(channel) ? send_bounded(channel, value) : immediate_to_word(pack_and_put(value));
    roots_pop();
    roots_pop();
    return fault;
}

Word primop_channel_await(Value channel, Word timeout) { return channel_get(holder_target(channel), (Int)timeout); }

Value primop_message_open() {
    Fibre *self = current_task->fibre;
    Value value = message_open(&self->received);
    message_clear(&self->received);
    return value;
}

/* Atomics */

Value primop_atomic_new(Word initial) {
    static const SharedClass atomic_class = {"Atomic", shared_free};
    Value holder = holder_new();
    Atomic *atomic = shared_new(&atomic_class, sizeof(Atomic));
    atomic->word = initial;
    return hold(holder, &atomic->shared);
}
