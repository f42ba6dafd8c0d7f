/* core/desugar/fallback.h: where to go on when a pattern or a guard fails.
 *
 * What comes next is written only after all the places that can fail are known, and only once. With no such place it
 * is never translated, with one it stands right there, and with more it is a join point. */
#pragma once

#include "core/desugar/code.h"

typedef struct {
    CoreExpr **scope; /* the code that may fail */
    VECTOR(CoreExpr **) holes;
} Fallback;

/* For the code that `code` goes on to emit. */
Fallback fallback_open(Code *code);
void fallback_from(Fallback *fallback, CoreExpr **hole);
/* False when nothing fails. Otherwise `next` is where to write what happens then. */
bool fallback_close(Fallback *fallback, Span span, Code *next);
