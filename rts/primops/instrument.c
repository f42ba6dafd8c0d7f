#include "rts/primops/instrument.h"

#include "rts/apply.h"
#include "rts/exception.h"
#include "rts/primops/array.h"
#include "rts/primops/integer.h"
#include "rts/runtime.h"

Word type_number_of(Value value) {
    if (value_is_immediate(value)) return TYPE_IMMEDIATE;
    if (!value_is_evaluated(value)) return TYPE_THUNK;
    const Layout *layout = value_layout(value);
    switch ((ObjectKind)layout->kind) {
    case OBJECT_CONSTRUCTOR: return layout->arity == TYPE_UNNUMBERED ? TYPE_FOREIGN : layout->arity;
    case OBJECT_FUNCTION:
    case OBJECT_INNER:
    case OBJECT_PARTIAL: return TYPE_FUNCTION;
    case OBJECT_MUT_VAR: return TYPE_MUT_VAR;
    case OBJECT_ARRAY:
        if (layout != &dead_layout) return TYPE_ARRAY;
        return primop_array_length(value) > 1 ? TYPE_MUT_VAR : TYPE_DEAD; /* see dead_layout */
    case OBJECT_BYTES: return integer_is_big(value) ? TYPE_BIG_INTEGER : TYPE_BYTES;
    case OBJECT_THUNK:
    case OBJECT_BLACKHOLE:
    case OBJECT_SELECTOR:
    case OBJECT_INDIRECTION:
    case OBJECT_CONSTANT: break;
    }
    return TYPE_FOREIGN;
}

Word primop_remaining_arity(Value function) { return remaining_arity(function); }

void primop_fail_check(Word message) {
    if (!current_task->handler) runtime_fail(1, (const char *)message);
    exception_raise_failure(current_task, message);
}

void primop_fail_operand(Value operand, Word message) {
    if (type_number_of(operand) == TYPE_DEAD) exception_raise(current_task, array_items(operand)[0]);
    primop_fail_check(message);
}
