#include "rts/primops/control.h"

#include "rts/apply.h"
#include "rts/runtime.h"
#include "rts/stack.h"

Value control_perform(Value action) { return apply_one(action, VOID_ARGUMENT); }

/* The handler is a tail call, so a loop that retries from its handler runs in constant space. */
Value primop_catch(Value action, Value handler) {
    if (stack_is_short(0)) return ((Value (*)(Value, Value))stack_retry((Code)primop_catch))(action, handler);
    roots_push(handler);
    Outcome outcome = exception_try(current_task, control_perform, action);
    handler = roots_pop();
    return outcome.raised ? apply_two(handler, outcome.value, VOID_ARGUMENT) : outcome.value;
}

void primop_exit(Word status) { runtime_exit((int)status); }
