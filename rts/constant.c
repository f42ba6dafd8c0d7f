#include "rts/constant.h"

#include "rts/memory/generations.h"
#include "rts/memory/outside.h"
#include "rts/runtime.h"
#include "rts/thunk.h"

#include <string.h>

bool constants_are_own(const Task *task) { return task->constants != task->program->stubs; }

static void copy_constants(Task *task) {
    size_t bytes = task->program->constant_count * sizeof(Value);
    Value *constants = outside_resize(nullptr, bytes);
    task->constants = memcpy(constants, task->constants, bytes);
}

Value constant_enter(Value stub) {
    Task *task = current_task;
    uint32_t number = value_layout(stub)->index;
    Value value = task->constants[number];
    if (value_is_evaluated(value)) return value;
    if (task->region) task->region->region.has_constants = true;
    if (value == stub) {
        if (!constants_are_own(task)) copy_constants(task);
        const Layout *layout = (const Layout *)value_object(stub)->fields[0];
        roots_push(stub); /* keeps what the thunk's code mentions */
        value = task->constants[number] = (Value)heap_allocate(task, layout, layout->size);
        roots_pop();
    }
    value = thunk_enter(value);
    return task->constants[number] = value;
}

Value constant_with_value(const Task *task, Value value) {
    for (uint32_t i = 0; i < task->program->constant_count; i++)
        if (thunk_resolve(task->constants[i]) == value) return task->program->stubs[i];
    return 0;
}
