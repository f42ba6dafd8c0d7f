#include "core/support/graph.h"

static const uint32_t finished = UINT32_MAX;

typedef struct {
    Vertices stack;
    Components components;
} Search;

/* The lowest place on the stack, counting from 1, that the vertex reaches. */
static uint32_t visit(Search *search, Vertex *vertex) {
    if (vertex->order) return vertex->order;
    VECTOR_PUSH(search->stack, vertex);
    uint32_t lowest = vertex->order = search->stack.count;
    FOR_EACH (next, vertex->edges) {
        uint32_t reached = visit(search, next);
        if (reached < lowest) lowest = reached;
    }
    if (lowest < vertex->order) return lowest;

    Vertices component = VECTOR_SLICE(search->stack, lowest - 1, search->stack.count);
    FOR_EACH (member, component) member->order = finished;
    VECTOR_PUSH(search->components, VECTOR_COPY(component));
    search->stack.count = lowest - 1;
    return finished;
}

Components graph_components(Vertices roots) {
    Search search = {};
    FOR_EACH (root, roots) visit(&search, root);
    return search.components;
}

bool graph_is_cycle(Vertices component) {
    FOR_EACH (next, component.items[0]->edges)
        if (next == component.items[0]) return true;
    return component.count > 1;
}
