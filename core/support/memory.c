#include "core/support/memory.h"

#include <gc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Most compilations end before they fill this, and so never collect. */
enum { INITIAL_HEAP_BYTES = 64 << 20 };

static void *out_of_memory(size_t bytes) {
    fprintf(stderr, "whnf: the compiler ran out of memory, asking for %zu bytes\n", bytes);
    exit(1);
}

/* Page faults would otherwise take a quarter of a compilation. Only an object tells where the heap lies. */
static void ask_for_huge_pages() {
    size_t bytes = INITIAL_HEAP_BYTES - (1 << 20), page_bytes = (size_t)getpagesize();
    char *object = GC_MALLOC_ATOMIC_IGNORE_OFF_PAGE(bytes);
    madvise(object - (uintptr_t)object % page_bytes, bytes, MADV_HUGEPAGE);
    GC_FREE(object);
}

void memory_initialise() {
    GC_INIT();
    GC_set_oom_fn(out_of_memory);
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_set_free_space_divisor(1);
    if (GC_expand_hp(INITIAL_HEAP_BYTES)) ask_for_huge_pages();
}

void memory_limit(size_t bytes) {
    GC_set_max_heap_size(bytes);
    GC_set_max_retries(1);
}

/* AddressSanitizer knows the bounds only of what malloc gave. */
#ifdef WHNF_SANITIZED
void *memory_allocate(size_t bytes) { return calloc(1, bytes); }

void *memory_allocate_raw(size_t bytes) { return malloc(bytes); }
#else
void *memory_allocate(size_t bytes) { return GC_MALLOC(bytes); }

void *memory_allocate_raw(size_t bytes) { return GC_MALLOC_ATOMIC(bytes); }
#endif

void *memory_copy(const void *source, size_t bytes) {
    void *copy = memory_allocate(bytes);
    return bytes ? memcpy(copy, source, bytes) : copy;
}

void internal_error_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "whnf: internal error at %s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}
