/* rts/primops/instrument.h: the tests of checked mode (stg/instrument/check.h) and the stepper's hooks (rts/watch.h).
 */
#pragma once

#include "rts/task.h"
#include "rts/type_number.h"

[[gnu::pure]] Word type_number_of(Value value);

INLINE Word primop_has_type(Value value, Word least, Word most) {
    return type_number_of(value) - least <= most - least;
}

/* Whether an array of either kind has `count` elements from `index` on, each of `size` items or bytes. */
INLINE Word primop_is_in_range(Value array, Word index, Word count, Word size) {
    Word length = ((const Sequence *)primitive_object(array))->length / size;
    return index <= length && count <= length - index;
}

Word primop_remaining_arity(Value function);

INLINE Word primop_get_wanted() { return current_task->wanted_results; }
INLINE void primop_set_wanted(Word results) { current_task->wanted_results = results; }

/* Raises the failure whose number is the address of the message. */
[[noreturn]] void primop_fail_check(Word message);
/* The same, unless the operand is dead and so has an exception of its own. */
[[noreturn]] void primop_fail_operand(Value operand, Word message);

/* A step shows its variables one by one, and then happens. `frame` is a WatchFrameKind, which keeps the first `kept`.
 */
void primop_show_value(Value value);
void primop_show_word(Word word);
void primop_show_double(double real);
void primop_step(Word site, Word frame, Word kept);
