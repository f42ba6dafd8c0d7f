/* rts/watch.h: what the stepper sees of a task that runs a program prepared by stg/instrument/steps.h.
 *
 * Note [The watched stack]
 * The real stack holds bare words, so the watch keeps its own beside it, with a frame for each case that waits and
 * each thunk under evaluation. Nothing tells it of a return, a tail call or an exception. Instead each frame notes how
 * deep the C stack was, and the next step that is not deeper than that pops it. */
#pragma once

#include "rts/memory/words.h"

typedef enum { FRAME_NONE, FRAME_CASE, FRAME_UPDATE } WatchFrameKind;

typedef struct {
    WatchFrameKind kind;
    uint32_t site;
    size_t first; /* of its slots; an update frame's one slot is its thunk */
    size_t depth;
} WatchFrame;

typedef struct Watch Watch;
struct Watch {
    /* These run on the thread's own stack, while nothing moves. */
    void (*on_step)(Watch *watch, uint32_t site); /* a case's frame is pushed afterwards, an update frame before */
    void (*on_update)(Watch *watch, const WatchFrame *frame); /* the frame has just been popped */

    /* The variables of all frames, then from `first` on those of this step. Each is in one list, by its kind. */
    Words values, raw_words;
    size_t first;
    WatchFrame *frames;
    size_t frame_count, frame_capacity;

    Words held;         /* for the watcher to fill; these and `values` are roots */
    size_t collections; /* changes whenever objects may have moved */
    const Value *constants;
};

/* The value past any indirections, for code that does not have the machine's registers. */
Value watch_resolve(Value value);
