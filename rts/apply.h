/* rts/apply.h: unknown calls, by eval/apply (Marlow and Peyton Jones, 2004).
 *
 * In an unknown call every argument is a value: the caller boxes a raw one, and passes any immediate for a State#.
 * The function travels in first_register, the first REGISTER_ARGUMENTS arguments as C arguments, and the rest in
 * the task's `transfer`. Results come back as from a known call: the first as the C result, and the others
 * through result_set. A double among them travels as its bits. */
#pragma once

#include "rts/task.h"

typedef Word (*FunctionCode)(Value, Value, Value, Value, Value, Value);

/* Applies a thunk, or a function of another arity, to second_register arguments. May collect. May raise. */
Word apply_slowly(Value, Value, Value, Value, Value, Value);

/* The code to call, with `count` arguments, to apply `function` to them. */
INLINE Code apply_code(Value function, Word count) {
    first_register = function;
    Word tag = function_tag(count);
    if (LIKELY(value_tag(function) == tag)) {
        const Layout *layout = ((Object *)(function - tag))->layout;
        if (LIKELY(tag != TAG_OTHER || layout->arity == count)) return layout->entry;
    }
    second_register = count;
    return (Code)apply_slowly;
}

/* The same under any convention. Without tags the arity is in the header. Under push/enter the caller does not look at
 * it: every function's entry compares second_register with its own, so the runtime always sets that. */
INLINE Code apply_code_in(ApplyStyle style, Value function, Word count) {
    if (style == APPLY_BY_TAG) return apply_code(function, count);
    first_register = function;
    second_register = count;
    const Layout *layout = value_layout(function);
    bool is_direct = style == APPLY_BY_HEADER ? layout->arity == count : layout->arity != 0;
    return LIKELY(is_direct) ? layout->entry : (Code)apply_slowly;
}

/* How many more arguments a function or partial application takes. */
INLINE size_t remaining_arity(Value function) {
    if (value_layout(function)->kind != OBJECT_PARTIAL) return value_layout(function)->arity;
    const Sequence *partial = (const Sequence *)value_object(function);
    return value_layout(partial->items[0])->arity - (partial->length - 1);
}

/* These may collect, and may raise. */
INLINE Word apply_one(Value function, Value argument) {
    second_register = 1;
    return ((Word (*)(Value))apply_code(function, 1))(argument);
}

INLINE Word apply_two(Value function, Value first, Value second) {
    second_register = 2;
    return ((Word (*)(Value, Value))apply_code(function, 2))(first, second);
}

INLINE Word double_to_bits(double real) {
    Word bits;
    __builtin_memcpy(&bits, &real, sizeof bits);
    return bits;
}

INLINE double double_from_bits(Word bits) {
    double real;
    __builtin_memcpy(&real, &bits, sizeof real);
    return real;
}
