#include "rts/census/sampler.h"

#include "rts/census/census.h"
#include "rts/census/stream.h"
#include "rts/memory/generations.h"
#include "rts/runtime.h"

#include <pthread.h>
#include <stdlib.h>

enum { LEAST_INTERVAL = 4 << 10, SHARES_OF_CLOCK = 24, FREE_BYTES = 4 << 20, BYTES_PER_PATH = 16 };

/* Bytes allocated between two samples, for each live one. The least holds while the censuses have cost little. */
static constexpr double LEAST_SPACING = 0.1;
static constexpr double MOST_SPACING = 32;
static constexpr double MOST_THOROUGH_SPACING = 0.25;

/* Tasks take turns with one tree of paths. */
static struct {
    pthread_mutex_t lock;
    Census census;
    size_t task_count;
    size_t clock, cost; /* sums over all samples */
    size_t steps;       /* of the tasks that have ended */
} shared = {.lock = PTHREAD_MUTEX_INITIALIZER};

static size_t larger(size_t left, size_t right) { return left > right ? left : right; }
static size_t smaller(size_t left, size_t right) { return left < right ? left : right; }

static size_t new_stack_bytes(const Task *task) {
    return larger(task->stack_bytes, task->sampling->stack_bytes) - task->sampling->stack_bytes;
}

static size_t clock_of(const Task *task, size_t allocated_bytes) {
    return allocated_bytes + task->sampling->stack_growth + new_stack_bytes(task);
}

/* What is live cannot grow by more than is allocated. */
static size_t interval_within_bound(const Sampling *sampling) {
    enum { SHARES_OF_BOUND = 16, MOST_SHARES_OF_CLOCK = 2000 };
    size_t bound = runtime.options.census_bound;
    if (sampling->counted_bytes >= bound) return SIZE_MAX;
    size_t least = larger(bound / SHARES_OF_BOUND, LEAST_INTERVAL + shared.clock / MOST_SHARES_OF_CLOCK);
    return larger(bound - sampling->counted_bytes, least);
}

/* A task that starts late is sampled at least whenever its own clock doubles. Needs the lock. */
static size_t next_interval(const Sampling *sampling) {
    if (runtime.options.census_interval) return runtime.options.census_interval;
    double spent = (double)shared.cost / FREE_BYTES, spacing = LEAST_SPACING * (1 + spent * spent);
    double most = runtime.options.census_is_thorough ? MOST_THOROUGH_SPACING : MOST_SPACING;
    size_t by_cost = (size_t)((spacing < most ? spacing : most) * (double)sampling->cost);
    size_t by_clock = LEAST_INTERVAL + smaller(shared.clock / SHARES_OF_CLOCK, sampling->clock);
    return smaller(larger(by_cost, by_clock), interval_within_bound(sampling));
}

static void schedule(Task *task) { task->heap->census_at_bytes = task->sampling->due - task->sampling->stack_growth; }

void sampler_start(Task *task) {
    Sampling *sampling = task->sampling = census_allocate(sizeof(Sampling));
    pthread_mutex_lock(&shared.lock);
    sampling->task_number = shared.task_count++;
    if (!sampling->task_number) stream_begin();
    sampling->due = next_interval(sampling);
    pthread_mutex_unlock(&shared.lock);
    schedule(task);
}

static void take_sample(Task *task, size_t clock, size_t live_bytes) {
    Sampling *sampling = task->sampling;
    pthread_mutex_lock(&shared.lock);
    sampling->counted_bytes = census_take(&shared.census, task);
    sampling->cost = sampling->counted_bytes + BYTES_PER_PATH * (size_t)shared.census.paths.count;
    stream_sample(&shared.census.paths, sampling->task_number, clock);
    shared.clock += clock - sampling->clock;
    shared.cost += sampling->cost;
    sampling->stack_growth += new_stack_bytes(task);
    sampling->clock = clock;
    sampling->stack_bytes = task->stack_bytes;
    sampling->live_bytes = live_bytes;
    sampling->due = clock + next_interval(sampling);
    pthread_mutex_unlock(&shared.lock);
}

/* A collection that was needed anyway is half paid for, so it is sampled if it brings news. */
void sampler_consider(Task *task, size_t live_bytes) {
    size_t before = task->sampling->live_bytes, clock = clock_of(task, task->heap->statistics.allocated_bytes);
    bool has_changed = live_bytes > before + before / 4 || live_bytes < before / 2;
    if (clock >= task->sampling->due || has_changed || live_bytes > runtime.options.max_heap)
        take_sample(task, clock, live_bytes);
    schedule(task);
}

/* The arguments of the call are in registers now, so the collection waits for the next heap check. A stack does not
 * make the collector run by itself, so it is also sampled whenever it doubles the live size. */
void sampler_note_stack(Task *task) {
    Sampling *sampling = task->sampling;
    size_t grown = new_stack_bytes(task);
    if (!grown || (clock_of(task, heap_allocated_bytes(task->heap)) < sampling->due && grown < sampling->live_bytes))
        return;
    task->heap->census_at_bytes = sampling->due = 0;
    __atomic_store_n(&task->heap_limit, nullptr, __ATOMIC_RELAXED);
}

void sampler_end_task(Task *task) {
    Sampling *sampling = task->sampling;
    pthread_mutex_lock(&shared.lock);
    shared.steps += task->steps;
    if (sampling->clock)
        stream_sample(nullptr, sampling->task_number, clock_of(task, task->heap->statistics.allocated_bytes));
    pthread_mutex_unlock(&shared.lock);
    free(sampling);
}

/* The lock is kept, so that no other task writes after the end. */
void sampler_finish(Task *task) {
    pthread_mutex_lock(&shared.lock);
    stream_end(task, task->sampling->task_number, clock_of(task, heap_allocated_bytes(task->heap)),
               shared.steps + task->steps);
}
