/* rts/thunk.h: entering and updating thunks.
 *
 * A thunk's code loads what it captured, black-holes the thunk and keeps its *update frame* among its saved
 * values. That frame is one word: a pointer to the black hole with the first tag, which no real value can be.
 * An exception finds the thunks that it interrupts by those words.
 *
 * Note [Chains of thunks]
 * A thunk that ends by entering another must not wait for it on the stack, or
 *     follow (Link Nothing next) = next
 * would use a frame for each link. So a thunk's last call saves the C stack pointer on top of the value stack.
 * A tail entry that finds its own caller's stack pointer there returns the new thunk unevaluated. The waiting
 * thunk becomes an indirection to it and tail-calls it. The saved word points into a stack segment, which the
 * collector ignores and no value can equal. */
#pragma once

#include "rts/heap.h"

typedef Value (*ThunkCode)(Value thunk);

extern const Layout blackhole_layout, indirection_layout;
/* An indirection into a region: see Note [Entrances]. */
extern const Layout crossing_layout;
/* A thunk that raises its one value. */
extern const Layout abandoned_layout;

INLINE bool thunk_is_updated(const Object *thunk) {
    return thunk->layout == &indirection_layout || thunk->layout == &crossing_layout;
}

/* An untagged value, past one indirection. Looking is much cheaper than entering. */
INLINE Value thunk_peek(Value thunk) {
    return ((Object *)thunk)->layout == &indirection_layout ? ((Object *)thunk)->fields[0] : thunk;
}

/* Evaluates an untagged value. May collect. May raise. */
INLINE Value thunk_enter(Value thunk) { return ((ThunkCode)((Object *)thunk)->layout->entry)(thunk); }
/* May collect. May raise. */
INLINE Value value_evaluate(Value value) { return value_is_evaluated(value) ? value : thunk_enter(value); }

/* Whether the caller whose C stack pointer this is will take a thunk for a result. */
INLINE bool thunk_caller_takes_over(Word caller_stack) { return stack_pointer[-1] == caller_stack; }
/* thunk_enter in tail position, where it must be a sibling call. See Note [Chains of thunks]. */
Value thunk_enter_last(Value thunk);

/* Returns the update frame. */
INLINE Value thunk_blackhole(Value thunk) {
    ((Object *)thunk)->layout = &blackhole_layout;
    return thunk + TAG_FIRST;
}

Value thunk_update_old(Object *thunk, Value result);

/* Overwrites the frame's thunk with an evaluated result, and returns that. */
INLINE Value thunk_update(Value frame, Value result) {
    Object *thunk = primitive_object(frame);
    thunk->layout = &indirection_layout;
    if (UNLIKELY(!heap_in_nursery(thunk))) return thunk_update_old(thunk, result);
    thunk->fields[0] = result;
    return result;
}

/* thunk_update for a result that may be a thunk, which it then enters. May collect. May raise. */
Value thunk_finish(Value frame, Value result);

/* Follows indirections, and forces nothing. */
Value thunk_resolve(Value value);
/* If this stack word is an update frame, leaves its thunk ready to raise the exception again. */
void thunk_abandon(Value stack_word, Value exception);
