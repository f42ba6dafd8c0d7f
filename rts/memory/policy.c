#include "rts/memory/policy.h"

#include "rts/exception.h"
#include "rts/heap.h"
#include "rts/memory/collect.h"
#include "rts/memory/generations.h"
#include "rts/memory/segment.h"
#include "rts/memory/walk.h"
#include "rts/report.h"
#include "rts/runtime.h"
#include "rts/stack.h"

#include <string.h>

enum {
    USUAL_NURSERY_BYTES = 1 << 20,
    LARGEST_NURSERY_BYTES = 32 << 20,
    LEAST_OLD_BYTES = 2 << 20,
    CHEAP_OLD_BYTES = 32 << 20,
    COLLECTIONS_WITHOUT_AGEING = 6,
    LEAST_CENSUS_INTERVAL = 1 << 20,
    STRESS_COLLECTIONS_PER_FULL = 4,
};

/* Of the nursery's size, what a minor collection may copy before the nursery doubles, or halves. */
static const double WORK_TO_GROW = 0.02, WORK_TO_SHRINK = 0.002;

static size_t larger(size_t left, size_t right) { return left > right ? left : right; }
static size_t smaller(size_t left, size_t right) { return left < right ? left : right; }

void policy_start(Task *task) {
    task->heap->full_at_bytes = smaller(LEAST_OLD_BYTES, runtime.options.max_heap);
    task->heap->census_at_bytes = runtime.options.count ? LEAST_CENSUS_INTERVAL : SIZE_MAX;
    policy_set_limit(task);
}

void policy_set_limit(Task *task) {
    const Heap *heap = task->heap;
    Word *limit = block_end(heap->nursery) - HEAP_SLACK;
    size_t allocated = heap->statistics.allocated_bytes;
    size_t until_census = (larger(heap->census_at_bytes, allocated) - allocated) / sizeof(Word);
    if (until_census < (size_t)(limit - heap->counted)) limit = heap->counted + until_census;
    __atomic_store_n(&task->heap_limit, runtime.options.stress ? NULL : limit, __ATOMIC_RELAXED);
}

static bool full_is_due(const Heap *heap) {
    const HeapStatistics *statistics = &heap->statistics;
    if (runtime.options.stress &&
        statistics->minor_collections > STRESS_COLLECTIONS_PER_FULL * statistics->full_collections)
        return true;
    return heap_old_bytes(heap) + space_bytes(&heap->survivors) + heap->large_young.bytes >= heap->full_at_bytes ||
           statistics->allocated_bytes > heap->census_at_bytes;
}

/* A small nursery stays in the cache; a large one gives objects time to die. Fresh pages cost time too, so it grows
 * only once copying has cost about as much as they will. */
static size_t next_nursery_bytes(const Task *task) {
    if (runtime.options.nursery) return runtime.options.nursery;
    size_t bytes = task->nursery_bytes, most = smaller(LARGEST_NURSERY_BYTES, runtime.options.max_heap / 4);
    double work = task->heap->recent_work;
    bool has_paid = work > WORK_TO_GROW && task->heap->work_at_this_size >= bytes / 2;
    if ((bytes < USUAL_NURSERY_BYTES || has_paid) && 2 * bytes <= most) return 2 * bytes;
    return bytes > USUAL_NURSERY_BYTES && work < WORK_TO_SHRINK ? bytes / 2 : bytes;
}

static void empty_nursery(Task *task, size_t words) {
    Heap *heap = task->heap;
    size_t needed = (words + 2 * (size_t)HEAP_SLACK) * sizeof(Word);
    /* Under stress, addresses are not reused soon, so that a stale pointer finds zeroes. */
    if (runtime.options.stress) {
        memset(heap->counted, 0, (Word)heap_pointer - (Word)heap->counted);
        heap->counted = heap_pointer;
        if ((Word)block_end(heap->nursery) - (Word)heap_pointer >= needed) return;
    }
    heap_pointer = heap->counted = block_start(heap->nursery);
    size_t bytes = (larger(next_nursery_bytes(task), needed) + PAGE_BYTES - 1) & -(size_t)PAGE_BYTES;
    if (bytes != task->nursery_bytes && !heap_resize_nursery(task, bytes) && task->nursery_bytes < needed)
        runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory");
}

typedef struct {
    Task *task;
    size_t words;
    bool is_full;
    size_t heap_bytes, live_bytes;
} Request;

/* How much the old generation may grow before the next full collection. While nearly all of it survives, the
 * program is building something, and another collection soon would free nothing. */
static size_t allowed_growth(size_t live_bytes, size_t bytes_before) {
    bool is_building = live_bytes > bytes_before / 4 * 3;
    size_t growth = is_building ? 3 * live_bytes : larger(live_bytes, smaller(3 * live_bytes, CHEAP_OLD_BYTES));
    return larger(growth, LEAST_OLD_BYTES);
}

/* Ageing is wasted on objects that survive anyway, so after seeing many it is left off for a while. */
static void after_minor_collection(Task *task, size_t work, size_t aged_bytes, size_t promoted_bytes) {
    Heap *heap = task->heap;
    heap->statistics.minor_collections++;
    heap->recent_work += ((double)work / (double)task->nursery_bytes - heap->recent_work) / 4;
    heap->work_at_this_size += work;
    if (heap->collections_without_ageing)
        heap->collections_without_ageing--;
    else if (aged_bytes > task->nursery_bytes / 16 && promoted_bytes > aged_bytes / 4 * 3)
        heap->collections_without_ageing = COLLECTIONS_WITHOUT_AGEING;
}

static void after_full_collection(Request *request, size_t bytes_before) {
    Task *task = request->task;
    Heap *heap = task->heap;
    size_t live = request->heap_bytes = heap_old_bytes(heap) + space_bytes(&heap->survivors);
    request->live_bytes = live + segments_live_bytes(task);
    heap->statistics.full_collections++;
    heap->statistics.max_live_bytes = larger(heap->statistics.max_live_bytes, request->live_bytes);

    size_t wanted = live + allowed_growth(request->live_bytes, bytes_before);
    heap->full_at_bytes = smaller(wanted, larger(runtime.options.max_heap, live + live / 8));
    if (runtime.options.count)
        heap->census_at_bytes = heap->statistics.allocated_bytes + larger(request->live_bytes, LEAST_CENSUS_INTERVAL);

    if (runtime.options.stress) heap_verify(task);
    if (task->segment->next) segment_free_from(task->segment->next->next);
    arena_trim(wanted);
}

static void serve(void *argument) {
    Request *request = argument;
    Task *task = request->task;
    Heap *heap = task->heap;
    double start = report_clock();
    heap->statistics.allocated_bytes = heap_allocated_bytes(heap);
    request->is_full |= full_is_due(heap);
    size_t aged_bytes = space_bytes(&heap->survivors), old_bytes = space_bytes(&heap->old);
    size_t bytes_before = heap_old_bytes(heap) + aged_bytes;
    size_t work = collect_heap(task, request->is_full);
    if (request->is_full)
        after_full_collection(request, bytes_before);
    else
        after_minor_collection(task, work, aged_bytes, space_bytes(&heap->old) - old_bytes);
    size_t old_nursery_bytes = task->nursery_bytes;
    empty_nursery(task, request->words);
    if (task->nursery_bytes != old_nursery_bytes) heap->work_at_this_size = 0;
    heap->recent_work *= (double)old_nursery_bytes / (double)task->nursery_bytes;
    policy_set_limit(task);
    heap->statistics.collection_seconds += report_clock() - start;
}

size_t policy_collect(Task *task, size_t words, bool is_full) {
    Request request = {task, words, is_full, 0, 0};
    stack_call_native(task, serve, &request);
    if (request.heap_bytes > runtime.options.max_heap) exception_raise_failure(task, FAILURE_HEAP_OVERFLOW);
    return request.live_bytes;
}
