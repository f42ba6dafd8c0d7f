#include "stg/interpreter/registers.h"

#include "core/support/map.h"
#include "core/support/vector.h"
#include "rts/apply.h"
#include "stg/interpreter/interpreter.h"

#include <stdlib.h>

thread_local Word *thread_registers;
static thread_local Word *thread_block;

/* What every thread's registers start from. Only loading changes it. */
static struct {
    VECTOR(Word) constants;
    Map places; /* from a constant's complement, since a key may not be 0 and ~0 is the rarer constant */
    Register count;
} shape = {.count = FIRST_PARAMETER_REGISTER + REGISTER_ARGUMENTS};

Register registers_add_constant(Word word) {
    const void *key = (const void *)~word;
    Register place = key ? (Register)map_get(&shape.places, key) : 0;
    if (place) return place;
    VECTOR_PUSH(shape.constants, word);
    place = -(Register)shape.constants.count;
    if (key) map_put(&shape.places, key, (const void *)place);
    return place;
}

void registers_reserve(Register count) {
    if (count > shape.count) shape.count = count;
}

void interpreter_attach_thread() {
    free(thread_block);
    thread_block = calloc(shape.constants.count + (size_t)shape.count, sizeof(Word));
    if (!thread_block) runtime_fail(EXIT_HEAP_EXHAUSTED, "no memory for the interpreter's registers");
    thread_registers = thread_block + shape.constants.count;
    FOR_INDEX (i, shape.constants) thread_registers[-1 - (Register)i] = shape.constants.items[i];
}
