#include "core/support/graph.h"

#include "tests/unit/unit.h"

TEST(components_come_after_what_they_point_to) {
    Vertex *v = NEW_ARRAY(Vertex, 4);
    v[0].edges = VECTOR_OF(Vertices, &v[1]);
    v[1].edges = VECTOR_OF(Vertices, &v[2], &v[3]);
    v[2].edges = VECTOR_OF(Vertices, &v[1]);
    Components components = graph_components(VECTOR_OF(Vertices, &v[0]));
    ck_assert_uint_eq(components.count, 3);
    ck_assert_ptr_eq(components.items[0].items[0], &v[3]);
    ck_assert_uint_eq(components.items[1].count, 2);
    ck_assert_ptr_eq(components.items[2].items[0], &v[0]);
    ck_assert(graph_is_cycle(components.items[1]));
    ck_assert(!graph_is_cycle(components.items[2]));
}

TEST(a_later_search_leaves_out_what_was_visited) {
    Vertex *v = NEW_ARRAY(Vertex, 2);
    v[1].edges = VECTOR_OF(Vertices, &v[0], &v[1]);
    graph_components(VECTOR_OF(Vertices, &v[0]));
    Components components = graph_components(VECTOR_OF(Vertices, &v[1]));
    ck_assert_uint_eq(components.count, 1);
    ck_assert(graph_is_cycle(components.items[0]));
}
