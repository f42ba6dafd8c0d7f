#include "rts/constant.h"

#include "rts/memory/generations.h"
#include "rts/thunk.h"

Value constant_enter(Value stub) {
    Task *task = current_task;
    uint32_t number = value_layout(stub)->index;
    Value value = task->constants[number];
    if (value_is_evaluated(value)) return value;
    if (task->region) task->region->region.has_constants = true;
    if (value == stub) {
        const Layout *layout = (const Layout *)value_object(stub)->fields[0];
        roots_push(stub); /* keeps what the thunk's code mentions */
        value = task->constants[number] = (Value)heap_allocate(task, layout, layout->size);
        roots_pop();
    }
    value = thunk_enter(value);
    return task->constants[number] = value;
}
