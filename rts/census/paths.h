/* rts/census/paths.h: the tree of retaining paths, on whose nodes a census counts.
 *
 * A root is a kind of frame or a top-level constant, and each other node is a layout that its parent points at. A path
 * that comes to one of its own layouts again goes back to that node, so a list or a chain of thunks is one node however
 * long it is. The tree lasts from one census to the next. It stays small because, as it fills, long paths lose their
 * middles. */
#pragma once

#include "rts/census/site.h"

typedef enum { PATH_FRAME, PATH_CONSTANT, PATH_OBJECT } PathKind;

enum { REGION_OF_ISOLATES = INT32_MAX };

typedef struct Path {
    struct Path *parent, *next; /* `next` in order of birth */
    PathKind kind;
    uint32_t number, depth;
    const Layout *layout; /* of the object, or of the constant's stub */
    const Site *site;     /* the user's; may be null */
    const Site *library;  /* of a frame of library code */
    uint32_t region;      /* how many regions deep the object lies */
    bool is_elided;       /* there are steps between the parent and this */

    /* Of one census. `links` counts the objects that were reached by coming back. */
    size_t bytes, objects, links;
} Path;

typedef struct {
    const void *from, *to;
    Word detail;
    Path *path; /* Null in an empty place */
} Edge;

/* A zeroed one is empty. */
typedef struct {
    Path *first, *last;
    uint32_t count;
    Edge *edges; /* a hash table */
    size_t edge_count, edge_capacity;
} Paths;

Path *paths_frame(Paths *paths, const Site *site, const Site *library);
Path *paths_constant(Paths *paths, const Layout *stub);
Path *paths_step(Paths *paths, Path *from, const Layout *layout, uint32_t region);
void paths_free(Paths *paths);
