/* rts/census/frames.h: dividing the value stack into frames by their site words. See Note [Sites]. */
#pragma once

#include "rts/census/site.h"
#include "rts/runtime.h"

typedef struct {
    ValueRange words;           /* with what the runtime pushed since the frame before */
    size_t site_words;          /* how many of them a plain run would not have */
    const Site *site, *library; /* either may be null */
} StackFrame;

/* Null unless this word of the stack is a site word. */
const Site *frames_site(const Program *program, Value word);
/* Takes the oldest frame off the front of `rest`, which is not empty. */
StackFrame frames_take(const Program *program, ValueRange *rest);
