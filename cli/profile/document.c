#include "cli/profile/document.h"

#include "cli/failure.h"
#include "cli/profile/retention.h"
#include "cli/profile/say.h"
#include "cli/system/files.h"
#include "core/support/map.h"
#include "core/support/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1, MOST_BANDS = 60, MOST_PATHS = 8 };

static const char page_html[] = {
#embed "page/page.html" suffix(, 0)
};
static const char page_style[] = {
#embed "page/page.css" suffix(, 0)
};
static const char page_script[] = {
#embed "page/page.js" suffix(, 0)
};

static json_t *count_json(size_t count) { return json_integer((json_int_t)count); }

static json_t *band_json(const Recording *recording, const Band *band, bool has_site) {
    json_t *bytes = json_array();
    FOR_INDEX (i, recording->samples) json_array_append_new(bytes, count_json(band->bytes[i]));
    json_t *described = json_pack("{ss so}", "label", band->label, "bytes", bytes);
    const Holding *largest = band->largest.holding;
    if (!has_site || !largest || !largest->site.file) return described;
    json_object_set_new(described, "mostly", json_string(say_printable(say_thing(largest))));
    json_object_set_new(described, "file", json_string(say_printable(largest->site.file)));
    json_object_set_new(described, "line", count_json(largest->site.line));
    return described;
}

static json_t *breakdowns_json(const Recording *recording) {
    json_t *breakdowns = json_object();
    for (const Breakdown *breakdown = all_breakdowns; breakdown->name; breakdown++) {
        json_t *listed = json_array();
        Bands bands = breakdown_bands(breakdown, recording, MOST_BANDS);
        FOR_EACH (band, bands) json_array_append_new(listed, band_json(recording, band, breakdown == all_breakdowns));
        json_object_set_new(breakdowns, breakdown->name, listed);
    }
    return breakdowns;
}

static const char *line_label(const Cell *cell) {
    const Origin *site = &cell->holding->site;
    return site->file ? text_format("%s:%u", site->file, site->line) : "";
}

/* "margin" has, by line, the bytes at the peak and the most at any time. */
static json_t *sources_json(const Recording *recording) {
    json_t *sources = json_array();
    Map margins = {};
    Bands lines = breakdown_bands(&(Breakdown){"line", line_label}, recording, UINT32_MAX);
    FOR_EACH (line, lines) {
        const Origin *site = &line->largest.holding->site;
        if (!site->file) continue;
        if (!map_get(&margins, site->file)) {
            const Source *source = source_read(site->file);
            map_put(&margins, site->file, json_object());
            json_array_append_new(sources, json_pack("{ss ss so}", "file", say_printable(site->file), "text",
                                                     say_printable(source ? source->text : ""), "margin",
                                                     map_get(&margins, site->file)));
        }
        json_object_set_new(map_get(&margins, site->file), text_format("%u", site->line),
                            json_pack("[oo]", count_json(line->bytes[recording->peak]), count_json(line->most_bytes)));
    }
    return sources;
}

json_t *document_make(const Recording *recording, const char *command, const Breakdown *first) {
    const Sample *peak = &recording->samples.items[recording->peak];
    json_t *clocks = json_array(), *paths = json_array();
    FOR_EACH (sample, recording->samples) json_array_append_new(clocks, count_json(sample.clock));
    Retentions retentions = retention_largest(peak, MOST_PATHS);
    FOR_EACH (retention, retentions) json_array_append_new(paths, retention_json(retention));
    return json_pack("{si ss si so so so so si ss so so so so}", "profile_format", FORMAT, "command",
                     say_printable(command), "status", recording->status, "allocated_bytes",
                     count_json(recording->clock), "max_live_bytes", count_json(peak->bytes), "max_process_bytes",
                     count_json(recording->process_bytes), "censuses", count_json(recording->census_count), "peak",
                     recording->peak, "by", first->name, "clocks", clocks, "breakdowns", breakdowns_json(recording),
                     "paths", paths, "sources", sources_json(recording));
}

static bool has_whole_bands(const json_t *report, const char *breakdown) {
    const json_t *bands = json_object_get(json_object_get(report, "breakdowns"), breakdown);
    size_t samples = json_array_size(json_object_get(report, "clocks"));
    for (size_t i = 0; i < json_array_size(bands); i++)
        if (json_array_size(json_object_get(json_array_get(bands, i), "bytes")) != samples) return false;
    return samples && json_is_array(bands);
}

json_t *document_read(const char *path) {
    Text text = {};
    if (!file_read(path, &text)) fail("cannot read %s: %s", path, strerror(errno));
    json_t *report = json_loadb(text_string(&text), text.length, 0, nullptr);
    bool is_whole = json_integer_value(json_object_get(report, "profile_format")) == FORMAT;
    for (const Breakdown *breakdown = all_breakdowns; breakdown->name; breakdown++)
        is_whole &= has_whole_bands(report, breakdown->name);
    if (!is_whole) fail("%s is not a report from `whnf profile --json`", path);
    return report;
}

/* With no `<` in it, nothing in a name can end the element that it stands in. */
static void append_data(Text *page, json_t *report, json_t *baseline) {
    json_t *both = json_pack("{sO sO?}", "report", report, "baseline", baseline);
    char *data = json_dumps(both, JSON_COMPACT);
    if (!data) fail("there is not enough memory for the page");
    for (char *rest = data; rest;) {
        text_append(page, strsep(&rest, "<"));
        if (rest) text_append(page, "\\u003c");
    }
    free(data);
    json_decref(both);
}

/* Copies the template up to the comment, and returns what follows that. */
static const char *append_until(Text *page, const char *template, const char *comment) {
    const char *place = strstr(template, comment);
    text_append_bytes(page, template, (size_t)(place - template));
    return place + strlen(comment);
}

Text document_page(json_t *report, json_t *baseline) {
    Text page = {};
    const char *rest = append_until(&page, page_html, "/* style */");
    text_append(&page, page_style);
    rest = append_until(&page, rest, "/* data */");
    append_data(&page, report, baseline);
    rest = append_until(&page, rest, "/* script */");
    text_append(&page, page_script);
    text_append(&page, rest);
    return page;
}
