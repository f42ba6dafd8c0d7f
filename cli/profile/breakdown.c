#include "cli/profile/breakdown.h"

#include "cli/failure.h"
#include "cli/profile/say.h"
#include "core/support/map.h"
#include "core/support/symbol.h"
#include "rts/census/paths.h"

#include <stdlib.h>
#include <string.h>

static const char *site_label(const Holding *holding) {
    const Origin *site = &holding->site;
    if (site->file) return text_format("%s %s", say_position(site), say_name(site));
    return holding->kind == THING_FRAME ? "(runtime)" : "(library)";
}

static const char *by_site(const Cell *cell) {
    return text_format("%s%s", site_label(cell->holding), cell->holding->kind == THING_FRAME ? " (stack)" : "");
}

static const char *by_constructor(const Cell *cell) { return say_thing(cell->holding); }

/* Types end at Core, so those of thunks and functions are not known. */
static const char *by_type(const Cell *cell) {
    Origin origin = cell->holding->origin;
    if (origin.type) origin.name = origin.type;
    switch (cell->holding->kind) {
    case THING_FRAME: return "(stack)";
    case THING_CONSTANT:
    case THING_THUNK:
    case THING_BLACK_HOLE: return "(thunk)";
    case THING_FUNCTION: return "(function)";
    case THING_CONSTRUCTOR:
    case THING_VARIABLE:
    case THING_ARRAY: break;
    }
    return say_name(&origin);
}

static const char *by_module(const Cell *cell) {
    return cell->holding->site.file ? cell->holding->site.module : site_label(cell->holding);
}

static const char *by_task(const Cell *cell) {
    return !cell->task ? "main task" : cell->task == LATER_TASKS ? "later tasks" : text_format("task %u", cell->task);
}

static const char *by_region(const Cell *cell) {
    uint32_t depth = cell->holding->region;
    if (depth == REGION_OF_ISOLATES) return text_format("%s, isolates", by_task(cell));
    return depth ? text_format("%s, region %u", by_task(cell), depth) : by_task(cell);
}

static const char *by_retainer(const Cell *cell) {
    const Holding *root = holding_root(cell->holding);
    return root->site.file ? text_format("%s at %s", say_thing(root), say_position(&root->site)) : say_thing(root);
}

const Breakdown all_breakdowns[] = {
    {"site", by_site},         {"constructor", by_constructor},
    {"type", by_type},         {"module", by_module},
    {"region", by_region},     {"task", by_task},
    {"retainer", by_retainer}, {},
};

const Breakdown *breakdown_find(const char *name) {
    if (strcmp(name, "closure") == 0) name = "constructor";
    Text names = {};
    for (const Breakdown *breakdown = all_breakdowns; breakdown->name; breakdown++) {
        if (strcmp(breakdown->name, name) == 0) return breakdown;
        text_print(&names, "%s%s", names.length ? ", " : "", breakdown->name);
    }
    fail_usage("there is no breakdown by %s; there are %s", name, text_string(&names));
}

static Band *new_band(const Recording *recording, const char *label) {
    return MAKE(Band, label, .bytes = NEW_ARRAY(size_t, recording->samples.count));
}

static void measure(Band *band, const Recording *recording) {
    FOR_EACH (sample, recording->samples) {
        size_t bytes = band->bytes[sample_index];
        if (bytes > band->most_bytes) band->most_bytes = bytes;
        if (sample_index)
            band->area += (double)bytes * (double)(sample.clock - recording->samples.items[sample_index - 1].clock);
    }
}

static int larger_first(const void *left, const void *right) {
    const Band *one = *(Band *const *)left, *other = *(Band *const *)right;
    return one->area != other->area ? (one->area < other->area ? 1 : -1) : strcmp(one->label, other->label);
}

typedef struct {
    Band *band;
    uint32_t task;
} Remembered;

static Bands gather(const Breakdown *breakdown, const Recording *recording) {
    Bands bands = {};
    Map by_label = {};
    Remembered *remembered = NEW_ARRAY(Remembered, recording->holdings.count);
    FOR_EACH (sample, recording->samples) {
        FOR_EACH (cell, sample.cells) {
            Remembered *known = &remembered[cell.holding->number];
            if (!known->band || known->task != cell.task) {
                Symbol label = symbol_intern(say_printable(breakdown->label(&cell)));
                if (!map_get(&by_label, label)) {
                    VECTOR_PUSH(bands, new_band(recording, label));
                    map_put(&by_label, label, VECTOR_LAST(bands));
                }
                Band *band = map_get(&by_label, label);
                if (band != known->band) VECTOR_PUSH(band->holdings, cell.holding);
                *known = (Remembered){band, cell.task};
            }
            known->band->bytes[sample_index] += cell.bytes;
            if (cell.bytes > known->band->largest.bytes) known->band->largest = cell;
        }
    }
    return bands;
}

Bands breakdown_bands(const Breakdown *breakdown, const Recording *recording, uint32_t most) {
    Bands bands = gather(breakdown, recording);
    FOR_EACH (band, bands) measure(band, recording);
    if (bands.count) qsort(bands.items, bands.count, sizeof(Band *), larger_first);
    if (bands.count <= most) return bands;
    Band *rest = new_band(recording, "(others)");
    while (bands.count >= most) {
        const Band *band = VECTOR_POP(bands);
        FOR_INDEX (i, recording->samples) rest->bytes[i] += band->bytes[i];
    }
    measure(rest, recording);
    VECTOR_PUSH(bands, rest);
    return bands;
}
