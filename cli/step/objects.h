/* cli/step/objects.h: the heap of a stopped machine, as text. Nothing here evaluates or moves an object. */
#pragma once

#include "core/support/map.h"
#include "rts/watch.h"
#include "stg/instrument/steps.h"

typedef struct {
    Watch *watch; /* whose `held` are the objects that have numbers */
    const StgProgram *program;
    StepSites sites;
    Map numbers; /* address -> number, as of this many collections */
    size_t collections;
} Viewer;

/* A variable or a field. */
typedef struct {
    const char *name; /* may be null */
    RepKind rep;
    Word word;
} Slot;
typedef VECTOR(Slot) Slots;

typedef enum { LOOK_DATA, LOOK_FUNCTION, LOOK_THUNK, LOOK_BLACKHOLE, LOOK_INDIRECTION, LOOK_PRIMITIVE } Look;

typedef struct {
    Look look;
    const char *title;
    Slots fields;
    size_t omitted;    /* fields beyond those */
    const char *place; /* FILE:LINE of a closure; may be null */
} View;

/* "FILE:LINE", without the folder. */
const char *viewer_place(const StepSite *site);

/* False of what the machine keeps in the word itself: a small number, a character, a constructor with no fields. */
bool viewer_is_pointer(const Viewer *viewer, Slot slot);
/* The object keeps it, and stays alive, from now on. Numbers count from 1. */
size_t viewer_number(Viewer *viewer, Value pointer);
View viewer_view(const Viewer *viewer, Value pointer);
/* The pointers that these reach, nearest first, one for each object. There are no more than `most`. */
Slots viewer_reachable(const Viewer *viewer, Slots roots, size_t most);

/* "5#", "5", "Nothing", or "@3+2" for a pointer to object 3 with tag 2. */
const char *viewer_word(Viewer *viewer, Slot slot);
/* The word, and what it points at. */
const char *viewer_summary(Viewer *viewer, Slot slot);
/* As an expression, with _ for a thunk. */
const char *viewer_expression(Viewer *viewer, Slot slot);
