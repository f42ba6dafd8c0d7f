/* rts/counters.h: the machine events that --count counts, of which docs/conventions.md tells the meaning.
 * Compiled code counts in its function's Tally, and only with --count. The runtime counts in the task's Counters. */
#pragma once

#include "rts/word.h"

/* id, key in reports. The calls by arity follow their total. */
#define COUNTER_TABLE(COUNTER)                              \
    COUNTER(OBJECTS_ALLOCATED, objects_allocated)           \
    COUNTER(CONSTRUCTORS_ALLOCATED, constructors_allocated) \
    COUNTER(CONSTRUCTOR_BYTES, constructor_bytes)           \
    COUNTER(FUNCTIONS_ALLOCATED, functions_allocated)       \
    COUNTER(FUNCTION_BYTES, function_bytes)                 \
    COUNTER(THUNKS_ALLOCATED, thunks_allocated)             \
    COUNTER(THUNK_BYTES, thunk_bytes)                       \
    COUNTER(PARTIAL_APPLICATIONS, partial_applications)     \
    COUNTER(PARTIAL_BYTES, partial_application_bytes)       \
    COUNTER(THUNK_UPDATES, thunk_updates)                   \
    COUNTER(TAG_TESTS, tag_tests)                           \
    COUNTER(TAG_HITS, tag_hits)                             \
    COUNTER(ENTRIES, entries)                               \
    COUNTER(KNOWN_CALLS, known_calls)                       \
    COUNTER(KNOWN_CALLS_1, known_calls_of_1)                \
    COUNTER(KNOWN_CALLS_2, known_calls_of_2)                \
    COUNTER(KNOWN_CALLS_3, known_calls_of_3)                \
    COUNTER(KNOWN_CALLS_MORE, known_calls_of_more)          \
    COUNTER(UNKNOWN_CALLS, unknown_calls)                   \
    COUNTER(UNKNOWN_CALLS_1, unknown_calls_of_1)            \
    COUNTER(UNKNOWN_CALLS_2, unknown_calls_of_2)            \
    COUNTER(UNKNOWN_CALLS_3, unknown_calls_of_3)            \
    COUNTER(UNKNOWN_CALLS_MORE, unknown_calls_of_more)      \
    COUNTER(REGISTER_WORDS, words_in_registers)             \
    COUNTER(MEMORY_WORDS, words_in_memory)                  \
    COUNTER(TUPLE_RETURNS, tuple_returns)                   \
    COUNTER(SAVES, saves)                                   \
    COUNTER(GENERATION_CHECKS, generation_checks)

typedef enum {
#define COUNTER(id, key) COUNTER_##id,
    COUNTER_TABLE(COUNTER)
#undef COUNTER
        COUNTER_COUNT
} Counter;

typedef struct {
    Word of[COUNTER_COUNT];
} Counters;

/* What one function's code has done, in all tasks. */
typedef struct {
    const char *name;
    const char *file; /* may be null */
    uint32_t line;
    Counters counters;
} Tally;

static inline void counter_add(Word *counter, Word amount, bool is_shared) {
    if (is_shared)
        __atomic_fetch_add(counter, amount, __ATOMIC_RELAXED);
    else
        *counter += amount;
}

static inline const char *counter_key(Counter counter) {
#define COUNTER(id, key) #key,
    static const char *const keys[] = {COUNTER_TABLE(COUNTER)};
#undef COUNTER
    return keys[counter];
}
