/* core/support/memory.h: the compiler's memory belongs to Boehm GC and is never freed by hand.
 * The collector does not scan `malloc` memory, so never leave the only pointer to a node there. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Call once, on the main thread, before anything else in core/. */
void memory_initialise();
/* Past this, the process ends with a message, and not at the hands of the kernel. */
void memory_limit(size_t bytes);

/* Zeroed memory that may hold pointers. */
void *memory_allocate(size_t bytes);
/* Uninitialised memory that holds no pointers. */
void *memory_allocate_raw(size_t bytes);
void *memory_copy(const void *source, size_t bytes);

#define NEW(type) ((type *)memory_allocate(sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)memory_allocate(sizeof(type) * (count)))
/* MAKE(Pair, .left = a, .right = b) */
#define MAKE(type, ...) ((type *)memory_copy(&(type){__VA_ARGS__}, sizeof(type)))

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* For our own bugs only; a mistake in the user's program is a diagnostic. */
#define INTERNAL_ERROR(...) internal_error_at(__FILE__, __LINE__, __VA_ARGS__)
[[noreturn, gnu::format(printf, 3, 4)]] void internal_error_at(const char *file, int line, const char *format, ...);
