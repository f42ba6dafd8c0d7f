#include "rts/primops/array.h"

#include "rts/constant.h"
#include "rts/exception.h"

#include <string.h>

const Layout mut_var_layout = {.kind = OBJECT_MUT_VAR, .size = 2, .values = 1, .origin.name = "MutVar#"};
const Layout array_layout = {.kind = OBJECT_ARRAY, .origin.name = "Array#"};
const Layout mutable_array_layout = {.kind = OBJECT_ARRAY, .origin.name = "MutableArray#"};
const Layout bytes_layout = {.kind = OBJECT_BYTES, .origin.name = "ByteArray#"};
const Layout mutable_bytes_layout = {.kind = OBJECT_BYTES, .origin.name = "MutableByteArray#"};
const Layout dead_layout = {.kind = OBJECT_ARRAY, .origin.name = "DEAD"};

Value primop_check_alive(Value object) {
    if (primop_check_alive_fast(object)) return object;
    if (primop_array_length(object) > 1) return constant_enter(array_items(object)[1]);
    exception_raise(current_task, array_items(object)[0]);
}

Value primop_new_mut_var(Value initial) {
    roots_push(initial);
    Object *variable = heap_allocate(current_task, &mut_var_layout, mut_var_layout.size);
    variable->fields[0] = roots_pop();
    return primitive_value(variable);
}

Value primop_new_array(Word length, Value initial) {
    heap_require(current_task, length);
    roots_push(initial);
    Sequence *array = heap_allocate(current_task, &mutable_array_layout, 2 + length);
    initial = roots_pop();
    array->length = length;
    for (Word i = 0; i < length; i++) array->items[i] = initial;
    return primitive_value(array);
}

void primop_copy_array(Value from, Word from_index, Value to, Word to_index, Word count) {
    Value *source = array_items(from) + from_index, *target = array_items(to) + to_index;
    if (heap_in_nursery(target))
        memmove(target, source, count * sizeof(Value));
    else if (target < source)
        for (Word i = 0; i < count; i++) heap_write(&target[i], source[i]);
    else
        while (count--) heap_write(&target[count], source[count]);
}

Value primop_new_bytes(Word length) {
    Bytes *array = heap_allocate_bytes(current_task, &mutable_bytes_layout, length);
    memset(array->bytes, 0, length);
    return primitive_value(array);
}
