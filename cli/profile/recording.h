/* cli/profile/recording.h: what the censuses of one run found (see rts/census/stream.h). */
#pragma once

#include "core/support/text.h"
#include "core/support/vector.h"
#include "rts/object.h"

/* id, its word in the stream and for people */
#define THING_KINDS(THING)            \
    THING(FRAME, "frame")             \
    THING(CONSTANT, "constant")       \
    THING(THUNK, "thunk")             \
    THING(BLACK_HOLE, "black hole")   \
    THING(FUNCTION, "function")       \
    THING(CONSTRUCTOR, "constructor") \
    THING(VARIABLE, "variable")       \
    THING(ARRAY, "array")

typedef enum {
#define THING(id, word) THING_##id,
    THING_KINDS(THING)
#undef THING
} ThingKind;

/* The end of a retaining path: the things of one kind and site that one chain of holders keeps. Strings are Symbols. */
typedef struct Holding {
    uint32_t number;
    const struct Holding *parent; /* Null for a frame or a constant */
    ThingKind kind;
    Origin origin; /* what they are; for a frame, the library function, if it is one */
    Origin site;   /* the user's line; with no file if there is none */
    uint32_t region;
    bool is_elided; /* the path leaves out steps before this one */
} Holding;
typedef VECTOR(const Holding *) Holdings;

/* Tasks are numbered as they start. This number stands for itself and all after it. */
enum { LATER_TASKS = 32 };

typedef struct {
    const Holding *holding;
    uint32_t task;
    size_t bytes, objects;
    size_t links; /* how many are held by one of their own kind */
} Cell;
typedef VECTOR(Cell) Cells;

typedef struct {
    size_t clock; /* bytes allocated, by all tasks */
    size_t bytes;
    Cells cells;
} Sample;

typedef struct {
    bool has_started, has_ended;
    int status; /* as a shell would give it */
    Holdings holdings;
    VECTOR(Sample) samples; /* a few hundred at most; the first is empty, at clock 0 */
    uint32_t peak;          /* which is the largest */
    size_t census_count;    /* before they were thinned out */
    size_t clock, steps, nursery_bytes, process_bytes;
} Recording;

const char *thing_kind_word(ThingKind kind);
const Holding *holding_root(const Holding *holding);
/* Adds the counts. */
void cell_add(Cell *sum, Cell cell);
/* Reads as many whole lines as there are. */
Recording *recording_parse(Text stream);
