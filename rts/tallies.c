#include "rts/tallies.h"

#include <stdio.h>
#include <stdlib.h>

enum { PRINTED_FUNCTIONS = 10, COLUMN_WIDTH = 13 };

static const struct {
    Counter counter;
    const char *heading;
} columns[] = {{COUNTER_OBJECTS_ALLOCATED, "objects"},
               {COUNTER_TAG_TESTS, "tag tests"},
               {COUNTER_ENTRIES, "entries"},
               {COUNTER_KNOWN_CALLS, "known calls"},
               {COUNTER_UNKNOWN_CALLS, "unknown"}};
enum { COLUMN_COUNT = sizeof columns / sizeof *columns };

static Word activity(const Tally *tally) {
    Word events = 0;
    for (size_t i = 0; i < COLUMN_COUNT; i++) events += tally->counters.of[columns[i].counter];
    return events;
}

static int busiest_first(const void *left, const void *right) {
    const Tally *first = *(const Tally *const *)left, *second = *(const Tally *const *)right;
    if (activity(first) != activity(second)) return activity(first) > activity(second) ? -1 : 1;
    return first < second ? -1 : 1;
}

/* Leaves out what is zero, and so gives null for a function that did nothing. */
static json_t *describe(const Tally *tally) {
    json_t *record = nullptr;
    for (Counter i = 0; i < COUNTER_COUNT; i++) {
        if (!tally->counters.of[i]) continue;
        if (!record)
            record = json_pack("{s:o?, s:o?, s:i}", "name", json_string(tally->name), "file", json_string(tally->file),
                               "line", (int)tally->line);
        json_object_set_new(record, counter_key(i), json_integer((json_int_t)tally->counters.of[i]));
    }
    return record;
}

static json_t *describe_functions(const Program *program, const Tally *runtime_tally) {
    json_t *functions = json_array();
    size_t count = program->tally_count + 1;
    const Tally **order = calloc(count, sizeof(Tally *));
    if (!order) return functions;
    for (size_t i = 0; i < count; i++) order[i] = i < program->tally_count ? &program->tallies[i] : runtime_tally;
    qsort(order, count, sizeof(Tally *), busiest_first);
    for (size_t i = 0; i < count; i++) {
        json_t *record = describe(order[i]);
        if (record) json_array_append_new(functions, record);
    }
    free(order);
    return functions;
}

void tallies_add_figures(json_t *figures, const Program *program, const Counters *of_runtime) {
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        Word total = of_runtime->of[counter];
        for (uint32_t i = 0; i < program->tally_count; i++) total += program->tallies[i].counters.of[counter];
        json_object_set_new(figures, counter_key(counter), json_integer((json_int_t)total));
    }
    json_object_set_new(figures, "functions",
                        describe_functions(program, &(Tally){"(runtime)", .counters = *of_runtime}));
}

static void print_function(const json_t *record) {
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        fprintf(stderr, "%*lld", COLUMN_WIDTH,
                json_integer_value(json_object_get(record, counter_key(columns[i].counter))));
    const char *name = json_string_value(json_object_get(record, "name"));
    long long line = json_integer_value(json_object_get(record, "line"));
    fprintf(stderr, "  %s", name ? name : "?");
    if (line) fprintf(stderr, ", line %lld", line);
    fputc('\n', stderr);
}

void tallies_print_busiest(const json_t *figures) {
    const json_t *functions = json_object_get(figures, "functions");
    if (!json_array_size(functions)) return;
    fputc('\n', stderr);
    for (size_t i = 0; i < COLUMN_COUNT; i++) fprintf(stderr, "%*s", COLUMN_WIDTH, columns[i].heading);
    fputs("  function\n", stderr);
    for (size_t i = 0; i < json_array_size(functions) && i < PRINTED_FUNCTIONS; i++)
        print_function(json_array_get(functions, i));
}
