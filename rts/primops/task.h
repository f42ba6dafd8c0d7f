/* rts/primops/task.h: tasks, channels and atomics. Those that rts/primops/task.def marks may collect, and may raise. */
#pragma once

#include "rts/shared.h"

/* `not_sendable` is the exception for what a closure captures that cannot travel. See fibre_spawn. */
Value primop_spawn(Value action, Word is_linked, Value not_sendable);
Word primop_task_finish(Value result, Value not_sendable);
/* Takes a text. */
void primop_task_fail(Value reason);
void primop_task_kill(Value task);
Word primop_task_await(Value task);
/* These three are for a task that has been awaited. */
Word primop_task_has_failed(Value task);
Value primop_task_result(Value task);
Value primop_task_failure(Value task);
void primop_yield();
void primop_sleep(Word microseconds);
Word primop_thread_count();

Value primop_channel_new(Word bound);
/* Gives -1 for a deadlock. */
Word primop_channel_send(Value holder, Value value, Value not_sendable);
Word primop_channel_await(Value channel, Word timeout);
/* The message that the task has just awaited. */
Value primop_message_open();

typedef struct {
    Shared shared;
    Word word;
} Atomic;

INLINE Word *atomic_word(Value atomic) { return &((Atomic *)holder_target(atomic))->word; }

Value primop_atomic_new(Word initial);
INLINE Word primop_atomic_read(Value atomic) { return __atomic_load_n(atomic_word(atomic), __ATOMIC_SEQ_CST); }
INLINE void primop_atomic_write(Value atomic, Word word) {
    __atomic_store_n(atomic_word(atomic), word, __ATOMIC_SEQ_CST);
}
INLINE Word primop_atomic_add(Value atomic, Word more) {
    return __atomic_fetch_add(atomic_word(atomic), more, __ATOMIC_SEQ_CST);
}
INLINE Word primop_atomic_cas(Value atomic, Word expected, Word wanted) {
    return __sync_bool_compare_and_swap(atomic_word(atomic), expected, wanted);
}

INLINE Word primop_same_shared(Value left, Value right) { return holder_target(left) == holder_target(right); }
