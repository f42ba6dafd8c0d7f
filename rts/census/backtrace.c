#include "rts/census/backtrace.h"

#include "rts/census/frames.h"
#include "rts/census/memory.h"
#include "rts/memory/segment.h"
#include "rts/stack.h"

#include <stdio.h>
#include <unistd.h>

/* A raise must not take time in proportion to the whole stack. */
enum { MOST_LINES = 24, LONGEST_CYCLE = 6, MOST_WORDS = 4096, RECENT_TRACES = 8 };

typedef struct {
    const Site *site;
    bool is_thunk;
    uint32_t frames; /* of the user's own code */
} Line;

typedef struct {
    Word source;
    bool is_cut;
    size_t count;
    Line lines[MOST_LINES];
} Trace;

typedef struct Traces {
    Word count;
    Trace recent[RECENT_TRACES];
} Traces;

/* A recursion comes back to the same few lines, which are then only counted. Null when the trace is full. */
static Line *line_for(Trace *trace, const Site *site) {
    for (size_t back = 1; back <= LONGEST_CYCLE && back <= trace->count; back++)
        if (trace->lines[trace->count - back].site == site) return &trace->lines[trace->count - back];
    if (trace->count == MOST_LINES) return nullptr;
    trace->lines[trace->count] = (Line){.site = site};
    return &trace->lines[trace->count++];
}

static bool is_update_frame(Value word) {
    return value_tag(word) == TAG_FIRST && word_is_in_heap(word) && value_layout(word)->kind == OBJECT_BLACKHOLE;
}

/* From the top down, so a frame's site comes before its other words. Returns how many words it may still read. */
static size_t add_segment(Trace *trace, const Program *program, ValueRange words, size_t allowed) {
    Line *line = nullptr;
    bool is_library = false;
    for (; words.count && allowed; allowed--) {
        Value word = words.items[--words.count];
        const Site *site = frames_site(program, word);
        if (line && is_update_frame(word)) line->is_thunk = true;
        if (!site) continue;
        bool is_users = site->origin.file && !site->origin.is_library;
        line = is_users ? line_for(trace, site) : nullptr;
        if (line && !is_library) line->frames++;
        trace->is_cut |= is_users && !line;
        is_library = site->origin.is_library;
    }
    trace->is_cut |= words.count > 0;
    return allowed;
}

static void record(void *argument) {
    Task *task = argument;
    if (!task->traces) task->traces = census_allocate(sizeof(Traces));
    task->last_raise = FIRST_REAL_SOURCE + task->traces->count++;
    Trace *trace = &task->traces->recent[task->last_raise % RECENT_TRACES];
    trace->source = task->last_raise;
    trace->is_cut = false;
    trace->count = 0;
    size_t allowed = MOST_WORDS;
    for (Segment *segment = task->segment; segment && !trace->is_cut; segment = segment->previous)
        allowed = add_segment(trace, task->program, segment_values(task, segment), allowed);
}

void backtrace_note_raise(Task *task) {
    task->last_raise = task->next_raise;
    task->next_raise = SOURCE_UNKNOWN;
    if (task->program->site_count && task->last_raise < FIRST_REAL_SOURCE) stack_call_native(task, record, task);
}

static void print_trace(const Trace *trace) {
    if (trace->count) fputs("Backtrace, innermost first:\n", stderr);
    for (const Line *line = trace->lines; line < trace->lines + trace->count; line++) {
        const Origin *origin = &line->site->origin;
        fprintf(stderr, "  %s:%u:%u, in %s%s", origin->file, origin->line, origin->column,
                line->is_thunk ? "a thunk of " : "", origin->name);
        if (line->frames > 1) fprintf(stderr, " (%u frames%s)", line->frames, trace->is_cut ? " or more" : "");
        fputc('\n', stderr);
    }
    if (trace->count && trace->is_cut) fputs("  ...\n", stderr);
}

static void print(void *argument) {
    Word source = *(Word *)argument;
    const Traces *traces = current_task->traces;
    if (traces) {
        if (traces->recent[source % RECENT_TRACES].source == source)
            print_trace(&traces->recent[source % RECENT_TRACES]);
    } else if (source >= FIRST_REAL_SOURCE) {
        fprintf(stderr, "  raised at %s\n", (const char *)source);
    } else if (source == SOURCE_UNKNOWN && isatty(STDERR_FILENO)) {
        fputs("  (--backtrace shows where this was raised)\n", stderr);
    }
}

void backtrace_print(Task *task, Word source) { stack_call_native(task, print, &source); }
