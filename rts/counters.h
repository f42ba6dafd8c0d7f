/* rts/counters.h: the machine events that --count counts. Code compiled without it counts nothing. */
#pragma once

#include "rts/word.h"

/* id, key in reports */
#define COUNTER_TABLE(COUNTER)                    \
    COUNTER(OBJECTS_ALLOCATED, objects_allocated) \
    COUNTER(THUNKS_ALLOCATED, thunks_allocated)   \
    COUNTER(THUNK_UPDATES, thunk_updates)         \
    COUNTER(TAG_TESTS, tag_tests)                 \
    COUNTER(UNKNOWN_CALLS, unknown_calls)         \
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
