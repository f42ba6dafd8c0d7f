#include "stg/passes/open.h"

#include "core/support/graph.h"
#include "core/support/map.h"
#include "stg/ir/walk.h"

enum { LARGEST_OPENED = 60 };

/* Of its own code, without that of its closures. */
static uint32_t size_of(const StgExpr *expr) {
    uint32_t size = 1;
    StgExprs next = stg_continuations(expr);
    FOR_EACH (continuation, next) size += size_of(continuation);
    return size;
}

/* A vertex for each function and thunk, with edges to those that its own code allocates or names. */
typedef struct {
    Map vertex_of; /* StgVar -> Vertex */
    Vertices vertices;
    Map component_of; /* StgVar -> the first Vertex of its component */
} Graph;

static void add_vertex(void *context, StgVar *binder) {
    Graph *graph = context;
    if (!binder->object->body) return;
    VECTOR_PUSH(graph->vertices, MAKE(Vertex, .value = binder));
    map_put(&graph->vertex_of, binder, VECTOR_LAST(graph->vertices));
}

static void add_edge(const Graph *graph, Vertex *from, const StgVar *variable) {
    Vertex *to = variable ? map_get(&graph->vertex_of, variable) : nullptr;
    if (to) VECTOR_PUSH(from->edges, to);
}

static void add_edges(const Graph *graph, Vertex *from, const StgExpr *expr) {
    FOR_EACH (atom, expr->atoms) add_edge(graph, from, stg_atom_variable(atom));
    if (expr->kind == STG_CASE) add_edges(graph, from, expr->as.match.scrutinee);
    if (expr->kind == STG_LET)
        FOR_EACH (binder, expr->as.let.binders) add_edge(graph, from, binder);
    StgExprs next = stg_continuations(expr);
    FOR_EACH (continuation, next) add_edges(graph, from, continuation);
}

/* Only a thunk that its callee may build again is worth the code. */
static void open_endings(const Graph *graph, const StgVar *thunk, StgExpr *expr) {
    const StgVar *callee = stg_known_callee(expr);
    expr->is_opened = callee && !expr->always_fails && !callee->object->convention &&
                      map_get(&graph->component_of, callee) == map_get(&graph->component_of, thunk) &&
                      size_of(callee->object->body) <= LARGEST_OPENED;
    StgExprs next = stg_continuations(expr);
    FOR_EACH (continuation, next) open_endings(graph, thunk, continuation);
}

void stg_open_thunks(StgProgram *program) {
    Graph graph = {};
    stg_walk_program(&(StgVisitor){.binding = add_vertex, .context = &graph}, program);
    FOR_EACH (vertex, graph.vertices) add_edges(&graph, vertex, ((StgVar *)vertex->value)->object->body);
    Components components = graph_components(graph.vertices);
    FOR_EACH (component, components)
        FOR_EACH (member, component) map_put(&graph.component_of, member->value, component.items[0]);
    FOR_EACH (vertex, graph.vertices) {
        const StgVar *binder = vertex->value;
        if (binder->object->kind == STG_THUNK && !binder->module) open_endings(&graph, binder, binder->object->body);
    }
}
