#include "rts/census/sampler.h"

#include "rts/census/census.h"
#include "rts/census/stream.h"
#include "rts/memory/generations.h"
#include "rts/runtime.h"

#include <pthread.h>

enum { LEAST_INTERVAL = 4 << 10, SHARES_OF_CLOCK = 48, FREE_BYTES = 16 << 20 };

/* Bytes allocated between two samples, for each live one. The least holds while the censuses have cost little. */
static const double LEAST_SPACING = 0.1, MOST_SPACING = 16, MOST_THOROUGH_SPACING = 0.25;

/* Tasks take turns with one tree of paths. */
static struct {
    pthread_mutex_t lock;
    Census census;
    size_t task_count;
} shared = {.lock = PTHREAD_MUTEX_INITIALIZER};

static size_t clock_of(const Task *task) {
    return task->heap->statistics.allocated_bytes + task->sampling->stack_growth;
}

static size_t new_stack_bytes(const Task *task) {
    size_t before = task->sampling->stack_bytes;
    return task->stack_bytes > before ? task->stack_bytes - before : 0;
}

static size_t next_interval(const Sampling *sampling, size_t clock) {
    if (runtime.options.census_interval) return runtime.options.census_interval;
    double spent = (double)sampling->counted_bytes / FREE_BYTES;
    double most = runtime.options.census_is_thorough ? MOST_THOROUGH_SPACING : MOST_SPACING;
    double spacing = LEAST_SPACING * (1 + spent * spent);
    size_t by_cost = (size_t)((spacing < most ? spacing : most) * (double)sampling->live_bytes);
    size_t by_clock = LEAST_INTERVAL + clock / SHARES_OF_CLOCK;
    return by_cost > by_clock ? by_cost : by_clock;
}

static void schedule(Task *task) {
    const Sampling *sampling = task->sampling;
    task->heap->census_at_bytes = sampling->due - sampling->stack_growth;
}

void sampler_start(Task *task) {
    Sampling *sampling = task->sampling = census_allocate(sizeof(Sampling));
    sampling->task_number = __atomic_fetch_add(&shared.task_count, 1, __ATOMIC_RELAXED);
    if (!sampling->task_number) stream_begin();
    sampling->due = next_interval(sampling, 0);
    schedule(task);
}

static void take_sample(Task *task, size_t live_bytes) {
    Sampling *sampling = task->sampling;
    sampling->stack_growth += new_stack_bytes(task);
    sampling->stack_bytes = task->stack_bytes;
    sampling->live_bytes = live_bytes;
    sampling->counted_bytes += live_bytes;
    size_t clock = clock_of(task);
    sampling->due = clock + next_interval(sampling, clock);
    pthread_mutex_lock(&shared.lock);
    census_take(&shared.census, task);
    stream_sample(&shared.census.paths, sampling->task_number, clock);
    pthread_mutex_unlock(&shared.lock);
}

/* A collection that was needed anyway is half paid for, so it is sampled if it brings news. */
void sampler_consider(Task *task, size_t live_bytes) {
    size_t before = task->sampling->live_bytes;
    bool has_changed = live_bytes > before + before / 4 || live_bytes < before / 2;
    if (clock_of(task) + new_stack_bytes(task) >= task->sampling->due || has_changed ||
        live_bytes > runtime.options.max_heap)
        take_sample(task, live_bytes);
    schedule(task);
}

/* The arguments of the call are in registers now, so the collection waits for the next heap check. A stack does not
 * make the collector run by itself, so it is also sampled whenever it doubles. */
void sampler_note_stack(Task *task) {
    size_t grown = new_stack_bytes(task), clock = heap_allocated_bytes(task->heap) + task->sampling->stack_growth;
    if (!grown || (clock + grown < task->sampling->due && grown < task->sampling->live_bytes)) return;
    task->heap->census_at_bytes = task->sampling->due = 0;
    __atomic_store_n(&task->heap_limit, NULL, __ATOMIC_RELAXED);
}

void sampler_finish(Task *task) {
    pthread_mutex_lock(&shared.lock);
    stream_end(task, task->sampling->task_number, heap_allocated_bytes(task->heap) + task->sampling->stack_growth);
    pthread_mutex_unlock(&shared.lock);
}
