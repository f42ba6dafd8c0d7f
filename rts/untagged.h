/* rts/untagged.h: entering and calling by an object's header, for the conventions whose code reads no tag.
 * A pointer has its tag all the same, since the collector and the rest of the runtime rely on it. */
#pragma once

#include "rts/thunk.h"

INLINE bool layout_is_one_of(const Layout *layout, unsigned kinds) { return kinds >> layout->kind & 1; }

INLINE bool layout_is_suspended(const Layout *layout) {
    return layout_is_one_of(layout, 1U << OBJECT_THUNK | 1U << OBJECT_BLACKHOLE | 1U << OBJECT_SELECTOR |
                                        1U << OBJECT_INDIRECTION | 1U << OBJECT_CONSTANT);
}

/* The code of every evaluated object, which returns it. */
Value untagged_return(Value value);

/* Jumps to the code of an evaluated object as to any other's. An immediate has none. May collect. May raise. */
INLINE Value primop_enter(Value value) {
    if (value_is_immediate(value)) return value;
    const Layout *layout = value_layout(value);
    ThunkCode code = layout_is_suspended(layout) ? (ThunkCode)layout->entry : untagged_return;
    __asm__("" : "+r"(code)); /* or the compiler would call the known one directly */
    return code(value);
}

/* primop_is_evaluated, by the header. */
INLINE Word primop_has_value(Value value) {
    if (value_is_immediate(value) || !layout_is_suspended(value_layout(value))) return true;
    Value target = thunk_peek(value);
    return value_is_immediate(target) || !layout_is_suspended(value_layout(target));
}

/* In place of thunk_enter_last and thunk_finish, for any value. The first must be a sibling call. */
Value untagged_enter_last(Value value);
Value untagged_finish(Value frame, Value result);
