#include "rts/report.h"

#include "rts/memory/generations.h"
#include "rts/runtime.h"
#include "rts/tallies.h"
#include "rts/whole_file.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>

static double start_time, start_processor_time;

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double report_clock() { return seconds_on(CLOCK_MONOTONIC); }

void report_start() {
    start_time = report_clock();
    start_processor_time = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static void add_count(json_t *figures, const char *key, size_t count) {
    json_object_set_new(figures, key, json_integer((json_int_t)count));
}

static json_t *gather_figures(const Task *task) {
    double elapsed_seconds = report_clock() - start_time;
    double processor_seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start_processor_time;
    const HeapStatistics *heap = &task->heap->statistics;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    json_t *figures = json_object();
    add_count(figures, "allocated_bytes", heap_allocated_bytes(task->heap));
    add_count(figures, "copied_bytes", heap->copied_bytes);
    add_count(figures, "max_live_bytes", heap->max_live_bytes);
    add_count(figures, "max_process_bytes", (size_t)usage.ru_maxrss * 1024);
    add_count(figures, "minor_collections", heap->minor_collections);
    add_count(figures, "full_collections", heap->full_collections);
    add_count(figures, "regions_entered", heap->regions_entered);
    add_count(figures, "region_dropped_bytes", heap->dropped_bytes);
    add_count(figures, "region_moved_out_bytes", heap->moved_out_bytes);
    if (task->program->is_counted) tallies_add_figures(figures, task->program, &task->counters);
    json_object_set_new(figures, "collection_seconds", json_real(heap->collection_seconds));
    json_object_set_new(figures, "processor_seconds", json_real(processor_seconds));
    json_object_set_new(figures, "elapsed_seconds", json_real(elapsed_seconds));
    return figures;
}

static void print_grouped(long long count, int width) {
    if (count < 1000) {
        fprintf(stderr, "%*lld", width, count);
        return;
    }
    print_grouped(count / 1000, width - 4);
    fprintf(stderr, ",%03lld", count % 1000);
}

static void print_figures(json_t *figures) {
    enum { WIDTH = 19 };
    const char *key;
    json_t *figure;
    json_object_foreach(figures, key, figure) {
        if (json_is_real(figure))
            fprintf(stderr, "%*.3f", WIDTH, json_real_value(figure));
        else if (json_is_integer(figure))
            print_grouped(json_integer_value(figure), WIDTH);
        else
            continue;
        fputs("  ", stderr);
        for (const char *letter = key; *letter; letter++) fputc(*letter == '_' ? ' ' : *letter, stderr);
        fputc('\n', stderr);
    }
    tallies_print_busiest(figures);
}

static bool write_json(const json_t *figures, const char *path) {
    char *text = json_dumps(figures, JSON_INDENT(2));
    if (!text) return false;
    size_t length = strlen(text);
    text[length++] = '\n';
    bool is_written = whole_file_replace(path, text, length, DEFFILEMODE);
    free(text);
    return is_written;
}

bool report_write(const Task *task) {
    const RuntimeOptions *options = &runtime.options;
    json_t *figures = gather_figures(task);
    if (options->stats || (options->count && !options->json_path)) print_figures(figures);
    bool is_written = !options->json_path || write_json(figures, options->json_path);
    if (!is_written) fprintf(stderr, "%s: cannot write %s: %s\n", runtime.name, options->json_path, strerror(errno));
    json_decref(figures);
    return is_written;
}
