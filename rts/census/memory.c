#include "rts/census/memory.h"

#include "rts/runtime.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

void census_fail() { runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: no memory is left for the census"); }

void *census_allocate(size_t bytes) {
    void *memory = calloc(1, bytes);
    if (!memory) census_fail();
    return memory;
}

static size_t marks_bytes() { return arena.bytes / 64 + sizeof(Word); }

Marks marks_new() {
    void *bits =
        mmap(nullptr, marks_bytes(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (bits == MAP_FAILED) census_fail();
    return (Marks){bits, 0};
}

void marks_clear(Marks *marks) {
    memset(marks->bits, 0, (marks->highest + 1) * sizeof(Word));
    marks->highest = 0;
}

void marks_free(Marks *marks) { munmap(marks->bits, marks_bytes()); }
