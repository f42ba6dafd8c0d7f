/* core/support/graph.h: strongly connected components, after Tarjan (1972). */
#pragma once

#include "core/support/vector.h"

typedef struct Vertex Vertex;
typedef VECTOR(Vertex *) Vertices;
typedef VECTOR(Vertices) Components;

struct Vertex {
    void *value;
    Vertices edges;
    uint32_t order; /* 0 until it is visited */
};

/* The components that the roots reach, each after those that it points to.
 * A vertex that an earlier call visited is left out, so a graph may be explored bit by bit. */
Components graph_components(Vertices roots);
/* Whether a component has several vertices, or one that points to itself. */
bool graph_is_cycle(Vertices component);
