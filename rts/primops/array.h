/* rts/primops/array.h: mutable variables, arrays of values and arrays of bytes. */
#pragma once

#include "rts/heap.h"

extern const Layout mut_var_layout, array_layout, mutable_array_layout, bytes_layout, mutable_bytes_layout;

INLINE Value primop_new_mut_var_fast(Value initial) {
    if (heap_is_short(2)) return 0;
    Word *variable = heap_take(2);
    variable[0] = (Word)&mut_var_layout;
    variable[1] = initial;
    current_task->counters.of[COUNTER_OBJECTS_ALLOCATED]++;
    return primitive_value(variable);
}

Value primop_new_mut_var(Value initial);
INLINE Value *mut_var_slot(Value variable) { return ((Object *)primitive_object(variable))->fields; }
INLINE Value primop_read_mut_var(Value variable) { return *mut_var_slot(variable); }
INLINE void primop_write_mut_var(Value variable, Value value) { heap_write(mut_var_slot(variable), value); }
/* A block that closures share may hold several variables: see stg/machine/blocks.h. */
INLINE Value primop_read_cell(Value block, Word number) { return mut_var_slot(block)[number]; }
INLINE void primop_write_cell(Value block, Value value, Word number) {
    heap_write(mut_var_slot(block) + number, value);
}

/* What a variable or mutable array becomes when `spawn` captures it: a Sequence of the exception that its use raises.
 * A variable that is a top-level constant has that constant's stub as well, and stands for the new task's own. */
extern const Layout dead_layout;

INLINE Value primop_check_alive_fast(Value object) {
    return ((Object *)primitive_object(object))->layout == &dead_layout ? 0 : object;
}

Value primop_check_alive(Value object);

INLINE Value *array_items(Value array) { return ((Sequence *)primitive_object(array))->items; }
INLINE unsigned char *array_bytes(Value array) { return ((Bytes *)primitive_object(array))->bytes; }

/* An array's layout says whether it may still change, which matters only to whoever would share it. */
INLINE Value array_with_layout(Value array, const Layout *layout) {
    ((Object *)primitive_object(array))->layout = layout;
    return array;
}

Value primop_new_array(Word length, Value initial);
INLINE Word primop_array_length(Value array) { return ((Sequence *)primitive_object(array))->length; }
INLINE Value primop_read_array(Value array, Word index) { return array_items(array)[index]; }
INLINE void primop_write_array(Value array, Word index, Value value) { heap_write(&array_items(array)[index], value); }
INLINE Value primop_freeze_array(Value array) { return array_with_layout(array, &array_layout); }
INLINE Value primop_thaw_array(Value array) { return array_with_layout(array, &mutable_array_layout); }
void primop_copy_array(Value from, Word from_index, Value to, Word to_index, Word count);

Value primop_new_bytes(Word length);
INLINE Value primop_freeze_bytes(Value array) { return array_with_layout(array, &bytes_layout); }

INLINE void primop_copy_bytes(Value from, Word from_index, Value to, Word to_index, Word count) {
    __builtin_memmove(array_bytes(to) + to_index, array_bytes(from) + from_index, count);
}

INLINE void primop_set_bytes(Value array, Word index, Word count, Word byte) {
    __builtin_memset(array_bytes(array) + index, (int)byte, count);
}

#define ELEMENT_ACCESS(name, Element, Raw)                                                                         \
    INLINE Raw primop_read_##name(Value array, Word index) { return (Raw)((Element *)array_bytes(array))[index]; } \
    INLINE void primop_write_##name(Value array, Word index, Raw element) {                                        \
        ((Element *)array_bytes(array))[index] = (Element)element;                                                 \
    }
ELEMENT_ACCESS(int8, int8_t, Word)
ELEMENT_ACCESS(int16, int16_t, Word)
ELEMENT_ACCESS(int32, int32_t, Word)
ELEMENT_ACCESS(int64, int64_t, Word)
ELEMENT_ACCESS(uint8, uint8_t, Word)
ELEMENT_ACCESS(uint16, uint16_t, Word)
ELEMENT_ACCESS(uint32, uint32_t, Word)
ELEMENT_ACCESS(float, float, double)
ELEMENT_ACCESS(double, double, double)
#undef ELEMENT_ACCESS
