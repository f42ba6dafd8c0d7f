#include "rts/memory/outside.h"

#include "rts/memory/available.h"
#include "rts/runtime.h"

#include <stdint.h>
#include <stdlib.h>

enum { BYTES_BETWEEN_LOOKS = 1 << 20 };

static size_t most_resident_bytes = SIZE_MAX;

void outside_limit_growth(size_t bytes) { most_resident_bytes = resident_memory() + bytes; }

static bool has_room(size_t bytes) {
    static thread_local size_t since_look;
    if ((since_look += bytes) < BYTES_BETWEEN_LOOKS) return true;
    since_look = 0;
    return resident_memory() + bytes <= most_resident_bytes;
}

static void *required(void *memory) {
    if (!memory) runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory");
    return memory;
}

void *outside_allocate(size_t bytes) { return required(has_room(bytes) ? calloc(1, bytes) : nullptr); }

void *outside_resize(void *memory, size_t bytes) {
    return required(has_room(bytes) ? realloc(memory, bytes) : nullptr);
}
