#include "cli/compare/records.h"

#include "cli/compare/timing.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS = 9 };

/* JSON has no way to hold a path that is not UTF-8. */
static json_t *json_path(const char *path) {
    json_t *string = json_string(path);
    if (string) return string;
    char *plain = text_format("%s", path);
    for (char *at = plain; *at; at++)
        if (*at & 0x80) *at = '?';
    return json_string(plain);
}

static json_t *flat_record(const Comparison *comparison, const Subject *subject, uint32_t variant) {
    const Measurement *measurement = &subject->measurements[variant];
    Timing timing = timing_of(measurement->seconds, subject->measurements[0].seconds);
    json_t *record = json_pack("{so ss sf sf sf sf sb}", "program", json_path(subject->name), "variant",
                               comparison->variants.items[variant].label, "median_seconds", timing.median,
                               "least_seconds", timing.least, "most_seconds", timing.most, "time_ratio", timing.ratio,
                               "within_noise", timing.is_within_noise);
    FOR_EACH (key, comparison->keys)
        json_object_set_new(record, key, json_integer(llround(measurement->figures.items[key_index])));
    return record;
}

static json_t *full_record(const Comparison *comparison, const Subject *subject, uint32_t variant) {
    json_t *record = flat_record(comparison, subject, variant), *conventions = json_object(), *times = json_array();
    Conventions chosen = comparison->invocation->backend.conventions;
    FOR_EACH (setting, comparison->variants.items[variant].settings) conventions_set(&chosen, setting);
    for (const ConventionKey *key = convention_keys; key->name; key++)
        json_object_set_new(conventions, key->name, json_string(conventions_get(&chosen, key)));
    FOR_EACH (seconds, subject->measurements[variant].seconds) json_array_append_new(times, json_real(seconds));
    json_object_set_new(record, "conventions", conventions);
    json_object_set_new(record, "seconds", times);
    return record;
}

static void append_json(Text *out, const json_t *value, size_t flags) {
    char *text = json_dumps(value, flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION(DIGITS));
    if (text) text_append(out, text);
    free(text);
}

Text records_as_json(const Comparison *comparison) {
    json_t *results = json_array(), *means = json_array();
    FOR_EACH (subject, comparison->subjects) {
        bool is_mean = subject_index && subject_index + 1 == comparison->subjects.count;
        FOR_INDEX (i, comparison->variants)
            json_array_append_new(is_mean ? means : results, full_record(comparison, &subject, i));
    }
    json_t *whole = json_pack("{ss si so so}", "engine", comparison->invocation->interprets ? "interpreted" : "native",
                              "runs", (int)comparison->rounds, "results", results, "geometric_means", means);
    Text out = {};
    append_json(&out, whole, JSON_INDENT(2));
    text_append(&out, "\n");
    json_decref(whole);
    return out;
}

static void append_field(Text *out, const json_t *value) {
    if (!json_is_string(value)) return append_json(out, value, 0);
    text_append(out, "\"");
    for (const char *at = json_string_value(value); *at; at++) text_print(out, *at == '"' ? "\"%c" : "%c", *at);
    text_append(out, "\"");
}

static void append_line(Text *out, json_t *record, bool is_heading) {
    const char *key, *comma = "";
    json_t *value;
    json_object_foreach(record, key, value) {
        text_append(out, comma);
        is_heading ? text_append(out, key) : append_field(out, value);
        comma = ",";
    }
    text_append(out, "\n");
}

Text records_as_csv(const Comparison *comparison) {
    Text out = {};
    FOR_EACH (subject, comparison->subjects) {
        FOR_INDEX (i, comparison->variants) {
            json_t *record = flat_record(comparison, &subject, i);
            if (!out.length) append_line(&out, record, true);
            append_line(&out, record, false);
            json_decref(record);
        }
    }
    return out;
}
