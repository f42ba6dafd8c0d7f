/* cli/profile/verdict.h: what `whnf leak` concludes, for people and as JSON. */
#pragma once

#include "cli/profile/growth.h"

/* The values are exit statuses. */
typedef enum { VERDICT_FLAT, VERDICT_GROWS, VERDICT_UNKNOWN } VerdictKind;

typedef struct {
    VerdictKind kind;
    const char *reason;
    Leaks leaks;
} Verdict;

void verdict_print(FILE *out, Verdict verdict);
json_t *verdict_json(Verdict verdict);
