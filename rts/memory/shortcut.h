/* rts/memory/shortcut.h: removing indirections and reducing selector thunks during a collection,
 * after Wadler (1987). Without it, `snd pair` would keep the whole pair alive. */
#pragma once

#include "rts/memory/words.h"

/* What the collector puts in the low bits of a condemned object's header. */
enum {
    HEADER_FORWARDED = 1,       /* the rest is the copy's address */
    HEADER_FORWARDED_YOUNG = 2, /* ... which is among the survivors */
    HEADER_STUCK = 4,           /* a selector that has been tried: it is copied like any thunk */
};

/* The simplest value equal to this one. It is not an indirection, and if it is a condemned selector, it is stuck.
 * `waiting` is empty scratch space. */
Value shortcut_value(Value value, Words *waiting);
