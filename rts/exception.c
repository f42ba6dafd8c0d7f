#include "rts/exception.h"

#include "rts/apply.h"
#include "rts/census/backtrace.h"
#include "rts/memory/segment.h"
#include "rts/runtime.h"
#include "rts/stack.h"
#include "rts/thunk.h"

/* Lives in the C frame of exception_try. */
typedef struct Handler {
    struct Handler *outer;
    Segment *segment;
    Value *stack_top;
    Word masking_state;
    Value exception;
    void *jump[5]; /* the builtin form leaves the machine's registers alone, as longjmp would not */
} Handler;

Outcome exception_try(Task *task, Value (*attempt)(Value), Value argument) {
    Handler handler = {task->handler, task->segment, stack_pointer, task->masking_state, 0, {}};
    task->handler = &handler;
    Outcome outcome;
    if (__builtin_setjmp(handler.jump))
        outcome = (Outcome){current_task->handler->exception, true};
    else
        outcome = (Outcome){attempt(argument), false};
    current_task->handler = handler.outer;
    return outcome;
}

#ifdef __SANITIZE_ADDRESS__
/* The linker sends our calls of __asan_handle_no_return here. It would complain of every raise on a task's stack, where
 * the Makefile leaves it nothing to tidy. The C library's longjmp, which the parser uses, still reaches the real one.
 */
void skip_tidying() __asm__("__wrap___asan_handle_no_return");
void skip_tidying() {}
#endif

static void abandon_down_to(const Value *bottom, Value exception) {
    while (stack_pointer > bottom) thunk_abandon(roots_pop(), exception);
}

void exception_raise(Task *task, Value exception) {
    Handler *handler = task->handler;
    if (!handler) runtime_fail(1, "an exception found no handler");
    backtrace_note_raise(task);
    while (task->segment != handler->segment) {
        abandon_down_to(task->segment->values, exception);
        segment_leave(task);
    }
    abandon_down_to(handler->stack_top, exception);
    task_set_masking_state(task, handler->masking_state);
    handler->exception = exception;
    __builtin_longjmp(handler->jump, 1);
}

/* The thunk for `runtimeFailure n`. It is left to the handler, which has room again. */
static Value enter_failure(Value thunk) {
    if (stack_is_short(0)) return ((ThunkCode)stack_retry((Code)enter_failure))(thunk);
    Value failure = value_object(thunk)->fields[0];
    roots_push(thunk_blackhole(thunk));
    Value exception = apply_one(current_task->program->failure, failure);
    return thunk_update(roots_pop(), exception);
}

static const Layout failure_layout = {(Code)enter_failure, OBJECT_THUNK, .size = 2, .values = 1,
                                      .origin.name = "runtimeFailure"};

void exception_raise_failure(Task *task, Word failure) {
    /* Collecting could fail again, and is needless if there is room. */
    bool has_room = heap_in_nursery(heap_pointer + failure_layout.size);
    Object *thunk = has_room ? (Object *)heap_take(failure_layout.size) : heap_allocate(task, &failure_layout, 2);
    thunk->layout = &failure_layout;
    thunk->fields[0] = immediate_from_word(failure);
    exception_raise(task, (Value)thunk);
}
