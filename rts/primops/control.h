/* rts/primops/control.h: exceptions, evaluation and the machine itself. */
#pragma once

#include "rts/exception.h"
#include "rts/thunk.h"
#include "rts/untagged.h"

[[noreturn]] INLINE void primop_raise(Value exception) { exception_raise(current_task, exception); }
/* Runs an IO action. May collect. May raise. */
Value control_perform(Value action);
Value primop_catch(Value action, Value handler);
INLINE Value primop_seq(Value value) { return value_evaluate(value); }

INLINE Word primop_get_mask() { return current_task->masking_state; }
/* See Note [Dying]. */
INLINE void primop_set_mask(Word state) {
    if (state == UNMASKED && UNLIKELY(task_has_signal(current_task, SIGNAL_DOOMED)))
        task_signal(current_task, SIGNAL_KILL);
    task_set_masking_state(current_task, state);
}

INLINE Word primop_data_to_tag(Value value) {
    return value_is_immediate(value) ? immediate_to_word(value) : value_layout(value)->index;
}

INLINE Word primop_same(Value left, Value right) { return left == right; }

/* The same value, past one indirection. */
INLINE Value primop_static_at(Word address) { return address; }
INLINE Value primop_peek(Value value) { return value_is_evaluated(value) ? value : thunk_peek(value); }

INLINE Word primop_is_tagged(Value value) { return value_is_evaluated(value); }

/* True only if evaluating the value would run no code. */
INLINE Word primop_is_evaluated(Value value) {
    return value_is_evaluated(value) ||
           (thunk_is_updated(value_object(value)) && value_is_evaluated(value_object(value)->fields[0]));
}

INLINE Word primop_is_immediate(Value value) { return value_is_immediate(value); }

[[noreturn]] void primop_exit(Word status);
/* Returns the live bytes. */
INLINE Word primop_collect() { return heap_collect_fully(current_task); }
