#include "cli/profile/retention.h"

#include "cli/profile/say.h"

#include <stdlib.h>

enum { LEAST_SHARE = 100 };

static bool is_within(const Holding *holding, const Holding *holder) {
    while (holding && holding != holder) holding = holding->parent;
    return holding;
}

static void add_steps(Cells *steps, const Sample *sample, const Holding *holding) {
    if (holding->parent) add_steps(steps, sample, holding->parent);
    Cell sum = {.holding = holding};
    FOR_EACH (cell, sample->cells)
        if (cell.holding == holding) cell_add(&sum, cell);
    VECTOR_PUSH(*steps, sum);
}

Retention retention_of(const Sample *sample, const Holding *holding) {
    Retention retention = {};
    add_steps(&retention.steps, sample, holding);
    FOR_EACH (cell, sample->cells)
        if (is_within(cell.holding, holding)) retention.bytes += cell.bytes;
    return retention;
}

static int larger_first(const void *left, const void *right) {
    const Cell *one = left, *other = right;
    if (one->bytes != other->bytes) return one->bytes < other->bytes ? 1 : -1;
    return (int)one->holding->number - (int)other->holding->number;
}

static bool overlaps(Retentions retentions, const Holding *holding) {
    FOR_EACH (retention, retentions) {
        const Holding *end = VECTOR_LAST(retention.steps).holding;
        if (is_within(holding, end) || is_within(end, holding)) return true;
    }
    return false;
}

Retentions retention_largest(const Sample *sample, uint32_t most) {
    Cells cells = VECTOR_COPY(sample->cells);
    if (cells.count) qsort(cells.items, cells.count, sizeof(Cell), larger_first);
    Retentions retentions = {};
    FOR_EACH (cell, cells)
        if (retentions.count < most && cell.bytes >= cells.items[0].bytes / LEAST_SHARE &&
            !overlaps(retentions, cell.holding))
            VECTOR_PUSH(retentions, retention_of(sample, cell.holding));
    return retentions;
}

/* "1,000 x thunk of Main.f in a chain" */
static const char *say_step(Cell step) {
    const char *thing = say_thing(step.holding);
    if (step.objects < 2) return thing;
    bool is_chain = step.holding->kind != THING_CONSTRUCTOR && step.links > step.objects / 2;
    return text_format("%s x %s%s", say_count(step.objects), thing, is_chain ? " in a chain" : "");
}

static const char *say_place(const Holding *holding) {
    if (!holding->site.file) return "";
    const char *verb = holding->kind == THING_FRAME ? "waiting" : holding->kind == THING_CONSTANT ? "defined" : "made";
    return text_format("%s at %s", verb, say_position(&holding->site));
}

void retention_print(FILE *out, Retention retention) {
    FOR_EACH (step, retention.steps) {
        if (step.holding->is_elided) fputs("      ...\n", out);
        const char *place = say_place(step.holding);
        fputs(say_printable(
                  text_format("    %s%s%s%s\n", step_index ? "-> " : "", say_step(step), *place ? ", " : "", place)),
              out);
    }
}

json_t *retention_json(Retention retention) {
    json_t *steps = json_array();
    FOR_EACH (step, retention.steps) {
        const Holding *holding = step.holding;
        json_array_append_new(steps,
                              json_pack("{ss ss ss ss si sI sI sb}", "kind", thing_kind_word(holding->kind), "thing",
                                        say_printable(say_step(step)), "place", say_printable(say_place(holding)),
                                        "file", say_printable(holding->site.file ? holding->site.file : ""), "line",
                                        holding->site.line, "bytes", (json_int_t)step.bytes, "objects",
                                        (json_int_t)step.objects, "is_elided", holding->is_elided));
    }
    return json_pack("{sI so}", "bytes", (json_int_t)retention.bytes, "steps", steps);
}
