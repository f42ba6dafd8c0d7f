/* cli/step/graph.h: pictures of the heap, drawn by Graphviz. */
#pragma once

#include "cli/step/objects.h"

/* A heading, and the variables under it. */
typedef struct {
    const char *title;
    Slots variables;
} RootGroup;
typedef VECTOR(RootGroup) RootGroups;

/* Draws what the roots reach. The path's suffix gives the format, of which .dot needs no Graphviz.
 * Returns null, or else what went wrong. */
const char *graph_write(Viewer *viewer, RootGroups roots, const char *path);
bool graph_knows_format(const char *path);
