/* rts/constant.h: top-level thunks, which each task evaluates for itself and the collector may drop.
 *
 * Code reads constant number i from the task's `constants`. That holds the constant's static stub until it is first
 * entered, then a thunk in the heap, then its value. Static objects point at the stub. Until a task enters one, it uses
 * the program's table of stubs for its own.
 *
 * Note [Collecting constants]
 * A constant is live while some code that may still run mentions it. The compiler gives a graph of Mentions to
 * each layout and static object, and a frame whose continuation needs one saves it like a value. A full
 * collection follows these, and resets each constant that it did not reach to its stub. Constants known to be
 * small have no node and are never reset, so most code has no Mentions and pays nothing. */
#pragma once

#include "rts/object.h"

struct Task;

enum { NO_CONSTANT = -1 };

struct Mentions {
    const Mentions *self; /* so that what follows passes for a static object */
    uint32_t number;      /* below the program's mentions_count */
    int32_t constant;     /* if this is one, the edges are its code's, and count only until it is entered */
    uint32_t edge_count;
    const Mentions *const *edges;
};

/* A stub is a static object whose layout has this entry and the constant's number for its index.
 * Its one field is the address of the layout of the thunk to make. May collect. May raise. */
Value constant_enter(Value stub);

/* Whether the task has a table that it may change. */
bool constants_are_own(const struct Task *task);
/* The stub of a constant that the task has evaluated to this value, or 0. */
Value constant_with_value(const struct Task *task, Value value);

/* The value that a frame saves. Its tag keeps it from being taken for an update frame. */
INLINE Value mentions_value(const Mentions *mentions) { return (Value)&mentions->number + TAG_SECOND; }

static inline const Mentions *static_mentions(Value value) { return ((const Mentions **)value_object(value))[-1]; }
