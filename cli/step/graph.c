#include "cli/step/graph.h"

#include "cli/system/files.h"
#include "cli/system/jobs.h"
#include "cli/system/scratch.h"

#include <errno.h>
#include <string.h>

enum { MOST_OBJECTS = 100, FILE_MODE = 0666 };

static const struct {
    const char *fill, *ink;
} colours[] = {
    [LOOK_DATA] = {"#d6e6f5", "black"},        [LOOK_FUNCTION] = {"#d9ecd0", "black"},
    [LOOK_THUNK] = {"#ffdf8e", "black"},       [LOOK_BLACKHOLE] = {"#222222", "white"},
    [LOOK_INDIRECTION] = {"#eeeeee", "black"}, [LOOK_PRIMITIVE] = {"#e7dcf2", "black"},
};

typedef struct {
    Viewer *viewer;
    Map places;     /* each object that is drawn -> its place among them, from 1 */
    size_t current; /* the place of the one in hand */
    Text nodes, edges;
} Drawing;

static const char *escaped(const char *string) {
    Text text = {};
    for (const char *at = string; *at; at++) {
        if (strchr("<>&\"\\[]", *at))
            text_print(&text, "&#%d;", *at);
        else
            text_append_bytes(&text, (unsigned char)*at < ' ' ? " " : at, 1);
    }
    return text_string(&text);
}

/* A row of its node. A pointer shows its tag, and is dashed if it has none. One that goes back arrives from above. */
static void draw_slot(Drawing *drawing, const char *node, const char *port, Slot slot) {
    size_t target =
        viewer_is_pointer(drawing->viewer, slot) ? (size_t)map_get(&drawing->places, value_object(slot.word)) : 0;
    const char *word = target ? text_format("tag %d", (int)value_tag(slot.word)) : viewer_word(drawing->viewer, slot);
    text_print(&drawing->nodes, "<tr><td port=\"%s\">%s%s<font color=\"%s\">%s</font></td></tr>", port,
               slot.name ? escaped(slot.name) : "", slot.name ? " = " : "", target ? "#666666" : "black",
               escaped(word));
    if (!target) return;
    text_print(&drawing->edges, "  %s:%s:e -> object%zu:head:%c%s;\n", node, port,
               viewer_number(drawing->viewer, slot.word), target <= drawing->current ? 'n' : 'w',
               value_is_evaluated(slot.word) ? "" : " [style=dashed, color=\"#b8741a\"]");
}

static void open_node(Drawing *drawing, const char *node) {
    text_print(&drawing->nodes,
               "  %s [label=<<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" cellpadding=\"4\">", node);
}

static void close_node(Drawing *drawing) { text_append(&drawing->nodes, "</table>>];\n"); }

static void draw_object(Drawing *drawing, Value pointer) {
    View view = viewer_view(drawing->viewer, pointer);
    size_t number = viewer_number(drawing->viewer, pointer);
    const char *node = text_format("object%zu", number);
    drawing->current++;
    open_node(drawing, node);
    text_print(&drawing->nodes,
               "<tr><td port=\"head\" bgcolor=\"%s\"><font color=\"%s\">@%zu &#160;<b>%s</b>%s</font></td></tr>",
               colours[view.look].fill, colours[view.look].ink, number,
               escaped(*view.title == ':' ? text_format("(%s)", view.title) : view.title),
               view.place ? text_format("<br/>%s", escaped(view.place)) : "");
    FOR_EACH (field, view.fields) draw_slot(drawing, node, text_format("field%u", field_index), field);
    if (view.omitted) text_print(&drawing->nodes, "<tr><td>and %zu more</td></tr>", view.omitted);
    close_node(drawing);
}

static void draw_roots(Drawing *drawing, RootGroups roots) {
    open_node(drawing, "roots");
    FOR_EACH (group, roots) {
        text_print(&drawing->nodes, "<tr><td bgcolor=\"#f6f1e7\" align=\"left\"><i>%s</i></td></tr>",
                   escaped(group.title));
        FOR_EACH (variable, group.variables)
            draw_slot(drawing, "roots", text_format("root%u_%u", group_index, variable_index), variable);
    }
    close_node(drawing);
}

static Text graph_text(Viewer *viewer, RootGroups roots) {
    Drawing drawing = {.viewer = viewer};
    Slots variables = {};
    FOR_EACH (group, roots) VECTOR_APPEND(variables, group.variables);
    Slots objects = viewer_reachable(viewer, variables, MOST_OBJECTS);
    FOR_EACH (object, objects) map_put(&drawing.places, value_object(object.word), (void *)(object_index + (size_t)1));
    draw_roots(&drawing, roots);
    FOR_EACH (object, objects) draw_object(&drawing, object.word);
    Text text = {};
    text_print(&text,
               "digraph heap {\n  rankdir=LR;\n  node [shape=plain, fontname=\"Helvetica\", fontsize=11];\n"
               "  edge [arrowsize=0.7];\n%s%s}\n",
               text_string(&drawing.nodes), text_string(&drawing.edges));
    return text;
}

/* Replaces the graph by its picture. */
static const char *render(Text *graph, const char *format) {
    const char *dot = path_of_program("dot");
    if (!dot) return "Graphviz's `dot` is not installed; a FILE that ends in .dot does not need it";
    const char *scratch = scratch_open();
    const char *input = text_format("%s/heap.dot", scratch), *output = text_format("%s/picture", scratch);
    Strings job = VECTOR_OF(Strings, dot, text_format("-T%s", format), "-o", output, input);
    const char *wrong =
        file_replace(input, *graph, FILE_MODE) ? jobs_run(VECTOR_OF(Jobs, job), scratch, "drawing") : strerror(errno);
    *graph = (Text){};
    if (!wrong && !file_read(output, graph)) wrong = strerror(errno);
    scratch_close(scratch);
    return wrong;
}

bool graph_knows_format(const char *path) {
    static const char *const suffixes[] = {".svg", ".png", ".pdf", ".dot"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (!strcmp(path_suffix(path), suffixes[i])) return true;
    return false;
}

const char *graph_write(Viewer *viewer, RootGroups roots, const char *path) {
    Text graph = graph_text(viewer, roots);
    const char *format = path_suffix(path) + 1, *wrong = strcmp(format, "dot") ? render(&graph, format) : nullptr;
    if (wrong || file_replace(path, graph, FILE_MODE)) return wrong;
    return text_format("cannot write %s: %s", path, strerror(errno));
}
