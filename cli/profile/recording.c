#include "cli/profile/recording.h"

#include "core/support/symbol.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SAMPLES = 400 };

static const char *const kind_words[] = {
#define THING(id, word) word,
    THING_KINDS(THING)
#undef THING
};

const char *thing_kind_word(ThingKind kind) { return kind_words[kind]; }

const Holding *holding_root(const Holding *holding) {
    while (holding->parent) holding = holding->parent;
    return holding;
}

void cell_add(Cell *sum, Cell cell) {
    sum->bytes += cell.bytes;
    sum->objects += cell.objects;
    sum->links += cell.links;
}

/* One task's census. `whole` has the clock and bytes of all tasks, but the cells of this one. */
typedef struct {
    uint32_t task;
    Sample whole;
} Update;

typedef struct {
    Recording *recording;
    VECTOR(Origin) origins;
    VECTOR(Update) updates;
    VECTOR(Sample) tasks; /* the latest of each, with its own clock */
    size_t bytes;
} Reader;

static size_t count_at(const json_t *record, const char *key) {
    return (size_t)json_integer_value(json_object_get(record, key));
}

static char *string_at(const json_t *record, const char *key) {
    return (char *)json_string_value(json_object_get(record, key));
}

/* Each character stands for one byte. */
static Symbol text_at(const json_t *record, const char *key) {
    const char *characters = string_at(record, key);
    if (!characters) return nullptr;
    Text text = {};
    for (const char *at = characters; *at; at++) {
        char byte = *at;
        if (byte & 0x80) byte = (char)((byte & 3) << 6 | (*++at & 0x3F));
        text_append_bytes(&text, &byte, 1);
    }
    return symbol_intern(text_string(&text));
}

static void read_origin(Reader *reader, const json_t *record) {
    VECTOR_PUSH(reader->origins,
                (Origin){text_at(record, "name"), text_at(record, "type"), text_at(record, "module"),
                         text_at(record, "file"), (uint32_t)count_at(record, "line"),
                         (uint32_t)count_at(record, "column"), json_is_true(json_object_get(record, "is_library"))});
}

static Origin take_origin(const Reader *reader, char **numbers) {
    long number = strtol(*numbers, numbers, 10);
    return number < 0 ? (Origin){} : reader->origins.items[number];
}

static void read_path(Reader *reader, const json_t *record) {
    Holdings *holdings = &reader->recording->holdings;
    Holding *holding = MAKE(Holding, .number = holdings->count);
    while (strcmp(kind_words[holding->kind], string_at(record, "kind")) != 0) holding->kind++;
    char *numbers = string_at(record, "numbers");
    long parent = strtol(numbers, &numbers, 10);
    holding->parent = parent < 0 ? nullptr : holdings->items[parent];
    holding->origin = take_origin(reader, &numbers);
    holding->site = take_origin(reader, &numbers);
    holding->region = (uint32_t)strtol(numbers, &numbers, 10);
    holding->is_elided = strtol(numbers, &numbers, 10);
    VECTOR_PUSH(*holdings, holding);
}

static Sample *advance_task(Reader *reader, const json_t *record) {
    size_t number = count_at(record, "task"), clock = count_at(record, "clock");
    while (reader->tasks.count <= number) VECTOR_PUSH(reader->tasks, (Sample){});
    Sample *task = &reader->tasks.items[number];
    reader->recording->clock += clock - task->clock;
    task->clock = clock;
    return task;
}

static void read_sample(Reader *reader, const json_t *record) {
    Sample *task = advance_task(reader, record);
    uint32_t number = (uint32_t)(task - reader->tasks.items);
    reader->bytes -= task->bytes;
    *task = (Sample){.clock = task->clock};
    for (char *at = string_at(record, "cells"); *at; at++) {
        Cell cell = {reader->recording->holdings.items[strtoul(at, &at, 10)], .task = number};
        cell.bytes = strtoul(at, &at, 10);
        cell.objects = strtoul(at, &at, 10);
        cell.links = strtoul(at, &at, 10);
        VECTOR_PUSH(task->cells, cell);
        task->bytes += cell.bytes;
    }
    reader->bytes += task->bytes;
    VECTOR_PUSH(reader->updates, (Update){number, {reader->recording->clock, reader->bytes, task->cells}});
}

static void read_end(Reader *reader, const json_t *record) {
    Recording *recording = reader->recording;
    advance_task(reader, record);
    recording->has_ended = true;
    recording->steps = count_at(record, "steps");
    recording->nursery_bytes = count_at(record, "nursery_bytes");
    recording->process_bytes = count_at(record, "process_bytes");
}

static void read_record(Reader *reader, const json_t *record) {
    const char *kind = string_at(record, "is");
    reader->recording->has_started = true;
    if (strcmp(kind, "origin") == 0) read_origin(reader, record);
    if (strcmp(kind, "path") == 0) read_path(reader, record);
    if (strcmp(kind, "sample") == 0) read_sample(reader, record);
    if (strcmp(kind, "end") == 0) read_end(reader, record);
}

static Cells join_tasks(const Reader *reader, const Cells *by_task) {
    Cells cells = {};
    uint32_t *places = NEW_ARRAY(uint32_t, reader->recording->holdings.count); /* from 1, for the later tasks */
    FOR_INDEX (task, reader->tasks) {
        FOR_EACH (cell, by_task[task]) {
            uint32_t *place = &places[cell.holding->number];
            if (!*place) VECTOR_PUSH(cells, (Cell){cell.holding, .task = task < LATER_TASKS ? task : LATER_TASKS});
            if (!*place && task >= LATER_TASKS) *place = cells.count;
            cell_add(&cells.items[(*place ? *place : cells.count) - 1], cell);
        }
    }
    return cells;
}

/* A sample holds the latest census of every task. Those too close together are dropped, but never the peak. */
static void choose_samples(const Reader *reader) {
    Recording *recording = reader->recording;
    uint32_t peak = 0;
    FOR_EACH (update, reader->updates)
        if (update.whole.bytes > reader->updates.items[peak].whole.bytes) peak = update_index;
    size_t gap = reader->updates.count > MOST_SAMPLES ? recording->clock / MOST_SAMPLES : 0;
    Cells *latest = NEW_ARRAY(Cells, reader->tasks.count);
    VECTOR_PUSH(recording->samples, (Sample){});
    FOR_EACH (update, reader->updates) {
        latest[update.task] = update.whole.cells;
        if (update_index == peak)
            recording->peak = recording->samples.count;
        else if (update.whole.clock <= VECTOR_LAST(recording->samples).clock + gap)
            continue;
        VECTOR_PUSH(recording->samples, (Sample){update.whole.clock, update.whole.bytes, join_tasks(reader, latest)});
    }
    recording->census_count = reader->updates.count;
}

Recording *recording_parse(Text stream) {
    Reader reader = {.recording = NEW(Recording)};
    for (const char *line = text_string(&stream), *end; (end = strchr(line, '\n')); line = end + 1) {
        json_t *record = json_loadb(line, (size_t)(end - line), 0, nullptr);
        if (!record) break;
        read_record(&reader, record);
        json_decref(record);
    }
    choose_samples(&reader);
    return reader.recording;
}
