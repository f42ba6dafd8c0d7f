#include "rts/untagged.h"

static bool is_suspended(Value value) { return !value_is_immediate(value) && layout_is_suspended(value_layout(value)); }

Value untagged_return(Value value) { return value; }

Value untagged_enter_last(Value value) { return is_suspended(value) ? thunk_enter_last(value) : primop_enter(value); }

Value untagged_finish(Value frame, Value result) {
    return is_suspended(result) ? thunk_finish(frame, result) : thunk_update(frame, primop_enter(result));
}
