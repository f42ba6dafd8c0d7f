#include "rts/census/stream.h"

#include "rts/io/text.h"
#include "rts/memory/generations.h"
#include "rts/runtime.h"

#include <jansson.h>
#include <stdio.h>
#include <sys/resource.h>

static FILE *stream;
static const Path *last_described;
static json_t *origin_numbers; /* by address */

static void end_line() {
    if (fputc('\n', stream) == EOF || fflush(stream) != 0) runtime_fail(1, "cannot write the census");
}

static void write_record(json_t *record) {
    json_dumpf(record, stream, JSON_COMPACT);
    json_decref(record);
    end_line();
}

void stream_begin() {
    if (!(stream = fopen(runtime.options.census_path, "we"))) runtime_fail(1, "cannot open the file for the census");
    origin_numbers = json_object();
    write_record(json_pack("{ss}", "is", "start"));
}

/* A file's name need not be UTF-8, so each byte of a string travels as the character with its number. */
static json_t *describe_text(const char *text) {
    if (!text) return json_null();
    char bytes[2 * FILENAME_MAX];
    size_t length = 0;
    for (unsigned char byte; (byte = (unsigned char)*text++) && length + 2 <= sizeof bytes;) {
        if (byte >= 0x80) bytes[length++] = (char)(0xC0 | byte >> 6);
        bytes[length++] = (char)(byte >= 0x80 ? byte & 0xBF : byte);
    }
    return json_stringn(bytes, length);
}

/* Returns its number, or -1 for none. */
static int describe_origin(const Origin *origin) {
    if (!origin) return -1;
    char key[3 * sizeof(Word)];
    *text_put_decimal(key, (Int)origin) = '\0';
    if (json_object_get(origin_numbers, key)) return (int)json_integer_value(json_object_get(origin_numbers, key));
    int number = (int)json_object_size(origin_numbers);
    json_object_set_new(origin_numbers, key, json_integer(number));
    write_record(json_pack("{ss so so so so si si sb}", "is", "origin", "name", describe_text(origin->name), "type",
                           describe_text(origin->type), "module", describe_text(origin->module), "file",
                           describe_text(origin->file), "line", origin->line, "column", origin->column, "is_library",
                           origin->is_library));
    return number;
}

static const char *object_kind(ObjectKind kind) {
    switch (kind) {
    case OBJECT_THUNK:
    case OBJECT_SELECTOR:
    case OBJECT_INDIRECTION:
    case OBJECT_CONSTANT: return "thunk";
    case OBJECT_BLACKHOLE: return "black hole";
    case OBJECT_FUNCTION:
    case OBJECT_INNER:
    case OBJECT_PARTIAL: return "function";
    case OBJECT_MUT_VAR: return "variable";
    case OBJECT_ARRAY:
    case OBJECT_BYTES: return "array";
    case OBJECT_CONSTRUCTOR: break;
    }
    return "constructor";
}

static void describe_path(const Path *path) {
    const char *kind = path->kind == PATH_FRAME      ? "frame"
                       : path->kind == PATH_CONSTANT ? "constant"
                                                     : object_kind(path->layout->kind);
    const Origin *origin = path->layout ? &path->layout->origin : path->library ? &path->library->origin : nullptr;
    int what = describe_origin(origin), site = describe_origin(path->site ? &path->site->origin : nullptr);
    fprintf(stream, "{\"is\":\"path\",\"kind\":\"%s\",\"numbers\":\"%d %d %d %u %d\"}\n", kind,
            path->parent ? (int)path->parent->number : -1, what, site, path->region, path->is_elided);
}

static void write_cell(const Path *path) {
    const size_t numbers[] = {path->number, path->bytes, path->objects, path->links};
    char text[sizeof numbers * 3], *end = text;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        end = text_put_decimal(end, (Int)numbers[i]);
        *end++ = ' ';
    }
    fwrite(text, 1, (size_t)(end - text), stream);
}

void stream_sample(const Paths *paths, size_t task_number, size_t clock) {
    while (paths && last_described != paths->last)
        describe_path(last_described = last_described ? last_described->next : paths->first);
    fprintf(stream, "{\"is\":\"sample\",\"task\":%zu,\"clock\":%zu,\"cells\":\"", task_number, clock);
    for (const Path *path = paths ? paths->first : nullptr; path; path = path->next)
        if (path->bytes) write_cell(path);
    fputs("\"}", stream);
    end_line();
}

void stream_end(const Task *task, size_t task_number, size_t clock, size_t steps) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    write_record(json_pack("{sssIsIsIsIsI}", "is", "end", "task", (json_int_t)task_number, "clock", (json_int_t)clock,
                           "steps", (json_int_t)steps, "nursery_bytes", (json_int_t)task->nursery_bytes,
                           "process_bytes", (json_int_t)usage.ru_maxrss * 1024));
}
