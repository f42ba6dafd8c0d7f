#include "rts/thunk.h"

#include "rts/exception.h"
#include "rts/memory/arena.h"

static Value enter_blackhole(Value) { exception_raise_failure(current_task, FAILURE_LOOP); }

[[gnu::noinline]] static Value enter_chain(Value thunk) {
    Value end = thunk_resolve(thunk);
    if (end != value_object(thunk)->fields[0]) thunk_update(primitive_value((Object *)thunk), end);
    return value_evaluate(end);
}

static Value enter_indirection(Value thunk) {
    Value target = ((Object *)thunk)->fields[0];
    return LIKELY(value_is_evaluated(target)) ? target : enter_chain(thunk);
}

static Value enter_abandoned(Value thunk) { exception_raise(current_task, value_object(thunk)->fields[0]); }

const Layout blackhole_layout = {(Code)enter_blackhole, OBJECT_BLACKHOLE, .size = 2, .origin.name = "BLACKHOLE"};
const Layout indirection_layout = {(Code)enter_indirection, OBJECT_INDIRECTION, .size = 2, .values = 1,
                                   .origin.name = "INDIRECTION"};
const Layout crossing_layout = {(Code)enter_indirection, OBJECT_THUNK, .size = 2, .values = 1,
                                .origin.name = "INDIRECTION"};
const Layout abandoned_layout = {(Code)enter_abandoned, OBJECT_THUNK, .size = 2, .values = 1, .origin.name = "RAISE"};

Value thunk_resolve(Value value) {
    while (!value_is_evaluated(value) && thunk_is_updated(value_object(value))) value = value_object(value)->fields[0];
    return value;
}

Value thunk_enter_last(Value thunk) {
    thunk = thunk_peek(thunk);
    if (value_is_evaluated(thunk)) return thunk;
    return thunk_caller_takes_over((Word)__builtin_dwarf_cfa()) ? thunk : thunk_enter(thunk);
}

Value thunk_update_old(Object *thunk, Value result) {
    heap_set_result(thunk, result);
    return result;
}

/* See Note [Chains of thunks]. A black hole or a constant's stub could lead back to the frame's own thunk,
 * so those are entered with the frame still in place. */
[[gnu::noinline]] static Value hand_over(Value frame, Value next) {
    next = thunk_resolve(next);
    if (!value_is_evaluated(next) && (value_layout(next) == &blackhole_layout || !arena_contains(next))) {
        roots_push(frame);
        next = thunk_enter(next);
        frame = roots_pop();
    }
    return value_evaluate(thunk_update(frame, next));
}

Value thunk_finish(Value frame, Value result) {
    if (LIKELY(value_is_evaluated(result))) return thunk_update(frame, result);
    if (value_layout(result)->kind != OBJECT_THUNK || !heap_in_nursery((void *)frame)) return hand_over(frame, result);
    return thunk_enter(thunk_update(frame, result));
}

void thunk_abandon(Value stack_word, Value exception) {
    if (value_tag(stack_word) != TAG_FIRST || !arena_contains(stack_word)) return;
    Object *thunk = value_object(stack_word);
    if (thunk->layout != &blackhole_layout) return;
    thunk->layout = &abandoned_layout;
    heap_set_result(thunk, exception);
}
