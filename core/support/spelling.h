/* core/support/spelling.h: guessing which known word a misspelt one was meant to be. */
#pragma once

#include <stddef.h>

/* Start with `(Spelling){.written = word}`, and offer it every candidate. */
typedef struct {
    const char *written;
    const char *best; /* the first of the nearest candidates, or null while none is near enough */
    size_t distance;
} Spelling;

void spelling_consider(Spelling *spelling, const char *candidate);
/* "\ndid you mean `best`?", to end a diagnostic with; or "". */
const char *spelling_hint(const Spelling *spelling);
