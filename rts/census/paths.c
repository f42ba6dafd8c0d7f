#include "rts/census/paths.h"

#include "rts/census/memory.h"
#include "rts/runtime.h"

#include <stdlib.h>

enum { FIRST_EDGE_CAPACITY = 1 << 10, DEEPEST = 16, ROOMY_PATHS = 400, THOROUGH_ROOMY_PATHS = 2000 };

INLINE Edge *find_edge(const Paths *paths, const void *from, const void *to, Word detail) {
    static const Word GOLDEN = 0x9E3779B97F4A7C15;
    for (size_t i = ((Word)from * 31 + (Word)to + detail * 17) * GOLDEN >> 32;; i++) {
        Edge *edge = &paths->edges[i & (paths->edge_capacity - 1)];
        if (!edge->path || (edge->from == from && edge->to == to && edge->detail == detail)) return edge;
    }
}

INLINE Path *follow_edge(const Paths *paths, const void *from, const void *to, Word detail) {
    return paths->edges ? find_edge(paths, from, to, detail)->path : nullptr;
}

static void grow_edges(Paths *paths) {
    Edge *old = paths->edges;
    size_t count = paths->edge_capacity;
    paths->edge_capacity = count ? 2 * count : FIRST_EDGE_CAPACITY;
    paths->edges = census_allocate(paths->edge_capacity * sizeof(Edge));
    for (size_t i = 0; i < count; i++)
        if (old[i].path) *find_edge(paths, old[i].from, old[i].to, old[i].detail) = old[i];
    free(old);
}

static Path *add_edge(Paths *paths, Edge edge) {
    if (4 * paths->edge_count++ >= paths->edge_capacity) grow_edges(paths);
    *find_edge(paths, edge.from, edge.to, edge.detail) = edge;
    return edge.path;
}

static Path *add_path(Paths *paths, Path fields) {
    Path *path = census_allocate(sizeof(Path));
    *path = fields;
    path->number = paths->count++;
    *(paths->last ? &paths->last->next : &paths->first) = path;
    return paths->last = path;
}

Path *paths_frame(Paths *paths, const Site *site, const Site *library) {
    Path *path = follow_edge(paths, nullptr, site, (Word)library);
    if (path) return path;
    path = add_path(paths, (Path){.kind = PATH_FRAME, .site = site, .library = library});
    return add_edge(paths, (Edge){nullptr, site, (Word)library, path});
}

Path *paths_constant(Paths *paths, const Layout *stub) {
    Path *path = follow_edge(paths, nullptr, stub, 0);
    if (path) return path;
    path = add_path(paths, (Path){.kind = PATH_CONSTANT, .layout = stub, .site = stub->site});
    return add_edge(paths, (Edge){nullptr, stub, 0, path});
}

/* What was built for nobody in particular is charged like its holder. */
static Path *add_child(Paths *paths, Path *parent, const Layout *layout, uint32_t region, bool is_elided) {
    const Site *site = layout->site && layout->site->origin.file ? layout->site : parent->site;
    return add_path(paths, (Path){parent, nullptr, PATH_OBJECT, 0, is_elided ? DEEPEST : parent->depth + 1, layout,
                                  site, .region = region, .is_elided = is_elided});
}

static Path *elided_child(Paths *paths, Path *root, const Layout *layout, uint32_t region) {
    while (root->parent) root = root->parent;
    Word detail = ~(Word)region;
    Path *path = follow_edge(paths, root, layout, detail);
    return path ? path : add_edge(paths, (Edge){root, layout, detail, add_child(paths, root, layout, region, true)});
}

static bool is_alike(const Path *path, const Layout *layout) {
    if (!path || path->kind != PATH_OBJECT || path->layout->kind != layout->kind) return false;
    return layout->kind == OBJECT_THUNK || (layout->origin.type && layout->origin.type == path->layout->origin.type);
}

/* A tree that is built at ten sites would have a path for each order of them. So the third of a kind in a row is put
 * beside the second. */
[[gnu::noinline]] static Path *first_step(Paths *paths, Path *from, const Layout *layout, uint32_t region) {
    Path *to = from;
    while (to && (to->kind != PATH_OBJECT || to->layout != layout || to->region != region)) to = to->parent;
    if (!to && is_alike(from, layout) && is_alike(from->parent, layout))
        to = paths_step(paths, from->parent, layout, region);
    if (!to) {
        uint32_t roomy = runtime.options.census_is_thorough ? THOROUGH_ROOMY_PATHS : ROOMY_PATHS;
        bool has_room = from->depth <= (DEEPEST - 1) / (1 + paths->count / roomy);
        to = has_room ? add_child(paths, from, layout, region, false) : elided_child(paths, from, layout, region);
    }
    return add_edge(paths, (Edge){from, layout, region, to});
}

Path *paths_step(Paths *paths, Path *from, const Layout *layout, uint32_t region) {
    Path *to = find_edge(paths, from, layout, region)->path;
    return LIKELY(to) ? to : first_step(paths, from, layout, region);
}

void paths_free(Paths *paths) {
    for (Path *path = paths->first, *next; path; path = next) {
        next = path->next;
        free(path);
    }
    free(paths->edges);
    *paths = (Paths){};
}
