#include "rts/memory/policy.h"

#include "rts/census/sampler.h"
#include "rts/exception.h"
#include "rts/heap.h"
#include "rts/memory/collect.h"
#include "rts/memory/nesting.h"
#include "rts/memory/segment.h"
#include "rts/memory/walk.h"
#include "rts/report.h"
#include "rts/runtime.h"
#include "rts/stack.h"

#include <string.h>

enum {
    USUAL_NURSERY_BYTES = 1 << 20,
    ALL_USUAL_NURSERIES_BYTES = 8 << 20, /* of all tasks together */
    LARGEST_NURSERY_BYTES = 32 << 20,
    CHEAP_OLD_BYTES = 32 << 20,
    COLLECTIONS_WITHOUT_AGEING = 6,
    LEAST_WORK_SAVED = 16 << 10,
    LEAST_CENSUS_INTERVAL = 1 << 20,
    STRESS_COLLECTIONS_PER_FULL = 4,
};

/* Of the nursery's size, what a minor collection may copy before the nursery doubles, or halves. */
static constexpr double WORK_TO_GROW = 0.02;
static constexpr double WORK_TO_SHRINK = 0.002;

static size_t larger(size_t left, size_t right) { return left > right ? left : right; }
static size_t smaller(size_t left, size_t right) { return left < right ? left : right; }

void policy_start(Task *task) {
    task->heap->full_at_bytes = smaller(LEAST_OLD_BYTES, runtime.options.max_heap);
    task->heap->census_at_bytes = runtime.options.count ? LEAST_CENSUS_INTERVAL : SIZE_MAX;
    if (runtime.options.census_path) sampler_start(task);
    policy_set_limit(task);
}

void policy_set_limit(Task *task) {
    const Heap *heap = task->heap;
    Word *limit = block_end(heap->nursery) - HEAP_SLACK;
    size_t allocated = heap->statistics.allocated_bytes;
    size_t due = smaller(heap->census_at_bytes, nesting_innermost(task)->region.check_at_bytes);
    size_t until_due = (larger(due, allocated) - allocated) / sizeof(Word);
    if (limit > heap->counted && until_due < (size_t)(limit - heap->counted)) limit = heap->counted + until_due;
    __atomic_store_n(&task->heap_limit, runtime.options.stress ? nullptr : limit, __ATOMIC_RELAXED);
}

static size_t held_within(const Task *task, const Heap *from) {
    size_t bytes = 0;
    for (const Heap *heap = nesting_innermost(task); heap != from->outer; heap = heap->outer)
        bytes += heap_held_bytes(heap);
    return bytes;
}

size_t policy_held_bytes(const Task *task) { return held_within(task, task->heap); }

/* A dead thunk in the old generation keeps alive, for minor collections, all that its value has since become: a whole
 * stretch of a stream, say. Where little is really live, collecting everything is the cheaper kind. */
static bool full_is_cheaper(const Heap *heap) { return heap->minor_work > 2 * heap->full_work + LEAST_WORK_SAVED; }

/* The outermost heap that is due for a full collection, or null. Each counts those within it as its own. */
static Heap *heap_due(const Task *task) {
    const HeapStatistics *statistics = &task->heap->statistics;
    if (statistics->allocated_bytes > task->heap->census_at_bytes || (!task->region && full_is_cheaper(task->heap)))
        return task->heap;
    if (runtime.options.stress) {
        if (statistics->minor_collections > STRESS_COLLECTIONS_PER_FULL * statistics->full_collections)
            return task->heap;
        if (task->region && statistics->minor_collections % STRESS_COLLECTIONS_PER_FULL == 2) return task->region;
    }
    Heap *due = nullptr;
    size_t bytes = 0;
    for (Heap *heap = nesting_innermost(task); heap; heap = heap->outer)
        if ((bytes += heap_held_bytes(heap)) >= heap->full_at_bytes) due = heap;
    return due;
}

/* The outermost region that holds more than its limit, counting `extra_bytes` too, or null. */
static Heap *region_over_limit(const Task *task, size_t extra_bytes) {
    Heap *over = nullptr;
    size_t bytes = extra_bytes;
    for (Heap *heap = task->region; heap && heap->outer; heap = heap->outer)
        if ((bytes += heap_held_bytes(heap)) > heap->region.limit_bytes) over = heap;
    return over;
}

/* With the nursery empty, the innermost region starts at the heap pointer. A region with a limit is looked at again
 * once it could have reached it, but not so soon that it does little else. */
static void restart_regions(Task *task) {
    size_t allocated = task->heap->statistics.allocated_bytes, bytes = policy_held_bytes(task);
    for (Heap *heap = task->heap; heap != task->region; heap = heap->inner) {
        bytes -= heap_held_bytes(heap);
        Region *region = &heap->inner->region;
        size_t limit = region->limit_bytes, room = larger(limit - smaller(bytes, limit), limit / 8);
        region->floor = heap_pointer;
        region->check_at_bytes = smaller(heap->region.check_at_bytes, limit == SIZE_MAX ? limit : allocated + room);
    }
    nesting_set_range(task, heap_pointer);
}

/* A small nursery stays in the cache; a large one gives objects time to die. Fresh pages cost time too, so it grows
 * only once copying has cost about as much as they will. */
static size_t next_nursery_bytes(const Task *task) {
    if (runtime.options.nursery) return runtime.options.nursery;
    size_t bytes = task->nursery_bytes, most = smaller(LARGEST_NURSERY_BYTES, runtime.options.max_heap / 4);
    double work = task->heap->recent_work;
    bool has_paid = work > WORK_TO_GROW && task->heap->work_at_this_size >= bytes / 2;
    size_t usual = smaller(USUAL_NURSERY_BYTES, ALL_USUAL_NURSERIES_BYTES / task_count());
    if ((bytes < usual || has_paid) && 2 * bytes <= most) return 2 * bytes;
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
    Heap *from, *isolate; /* as collect_heap takes them; more is collected if it is due */
    size_t heap_bytes, live_bytes;
} Request;

/* How much the old generation may grow before the next full collection. While nearly all of it survives, the
 * program is building something, and another collection soon would free nothing. */
static size_t allowed_growth(size_t live_bytes, bool is_building) {
    size_t growth = is_building ? 3 * live_bytes : larger(live_bytes, smaller(3 * live_bytes, CHEAP_OLD_BYTES));
    return larger(growth, LEAST_OLD_BYTES);
}

static void note_work(Task *task, size_t work) {
    Heap *heap = task->heap;
    heap->recent_work += ((double)work / (double)task->nursery_bytes - heap->recent_work) / 4;
    heap->work_at_this_size += work;
}

/* Ageing is wasted on objects that survive anyway, so after seeing many it is left off for a while. */
static void after_minor_collection(Task *task, size_t work, size_t aged_bytes, size_t promoted_bytes) {
    Heap *heap = task->heap;
    note_work(task, heap->minor_work = work);
    if (heap->collections_without_ageing)
        heap->collections_without_ageing--;
    else if (aged_bytes > task->nursery_bytes / 16 && promoted_bytes > aged_bytes / 4 * 3)
        heap->collections_without_ageing = COLLECTIONS_WITHOUT_AGEING;
}

/* Schedules the next full collection of each heap that has just had one. */
static void after_old_collection(Request *request, size_t bytes_before) {
    Task *task = request->task;
    size_t stack_bytes = segments_live_bytes(task), live = 0;
    for (Heap *heap = nesting_innermost(task); heap != request->from->outer; heap = heap->outer) {
        live += heap_held_bytes(heap);
        heap->is_building = live + stack_bytes > bytes_before / 4 * 3;
        size_t wanted = live + allowed_growth(live + stack_bytes, heap->is_building);
        heap->full_at_bytes = smaller(wanted, larger(runtime.options.max_heap, live + live / 8));
    }
    task->heap->statistics.old_collections++;
    request->heap_bytes = live;
    request->live_bytes = live + stack_bytes;
}

static void after_full_collection(Request *request, size_t work) {
    Task *task = request->task;
    Heap *heap = task->heap;
    heap->full_work = work;
    if (full_is_cheaper(heap)) note_work(task, work);
    heap->minor_work -= heap->minor_work / 8; /* so that a minor collection is tried again before long */
    heap->collections_without_ageing = 0;
    heap->statistics.full_collections++;
    heap->statistics.max_live_bytes = larger(heap->statistics.max_live_bytes, request->live_bytes);
    if (runtime.options.count)
        heap->census_at_bytes = heap->statistics.allocated_bytes + larger(request->live_bytes, LEAST_CENSUS_INTERVAL);

    if (task->sampling) sampler_consider(task, request->live_bytes);
    if (runtime.options.stress) heap_verify(task);
    if (task->segment->next) segment_free_from(task->segment->next->next);
    arena_trim(heap->full_at_bytes);
}

static void serve(void *argument) {
    Request *request = argument;
    Task *task = request->task;
    Heap *heap = task->heap, *due;
    double start = report_clock();
    heap->statistics.allocated_bytes = heap_allocated_bytes(heap);
    heap->arrived_bytes = 0;
    bool may_leave_holes = !request->from && !task->sampling && !runtime.options.stress;
    if ((due = heap_due(task)) && (!request->from || due->region.depth < request->from->region.depth))
        request->from = due;
    const Heap *innermost = nesting_innermost(task);
    size_t aged_bytes = space_bytes(&innermost->survivors), old_bytes = space_bytes(&innermost->old);
    size_t bytes_before = request->from ? held_within(task, request->from) : 0;
    size_t work = collect_heap(task, request->from, request->isolate, may_leave_holes);
    if (request->from)
        after_old_collection(request, bytes_before);
    else
        after_minor_collection(task, work, aged_bytes, space_bytes(&innermost->old) - old_bytes);
    if (request->from == heap)
        after_full_collection(request, work);
    else
        heap->statistics.minor_collections++;
    size_t old_nursery_bytes = task->nursery_bytes;
    empty_nursery(task, request->words);
    if (task->nursery_bytes != old_nursery_bytes) heap->work_at_this_size = 0;
    heap->recent_work *= (double)old_nursery_bytes / (double)task->nursery_bytes;
    if (task->region) restart_regions(task);
    policy_set_limit(task);
    heap->statistics.collection_seconds += report_clock() - start;
}

static void collect(Request *request) {
    stack_call_native(request->task, serve, request);
    /* Isolates pass from task to task, so they have the limit to themselves, all together. */
    size_t isolate_bytes = request->from == request->task->heap ? arena_isolate_bytes() : 0;
    if (larger(request->heap_bytes, isolate_bytes) > runtime.options.max_heap)
        exception_raise_failure(request->task, FAILURE_HEAP_OVERFLOW);
}

static bool has_entrances(const Task *task, const Heap *from) {
    for (const Heap *heap = task->region; heap != from->outer; heap = heap->outer)
        if (!words_are_empty(&heap->region.young_entrances) || !words_are_empty(&heap->region.old_entrances) ||
            heap->region.has_constants)
            return true;
    return false;
}

/* Garbage does not count against a limit, nor does what only garbage further out points at. */
static void enforce_limits(Request *request, size_t extra_bytes) {
    Task *task = request->task;
    for (Heap *over; (over = region_over_limit(task, extra_bytes)); collect(request)) {
        bool is_collected = request->from && request->from->region.depth <= over->region.depth;
        if (is_collected && (request->from == task->heap || !has_entrances(task, over)))
            exception_raise(task, *over->region.limit_failure);
        request->from = is_collected ? task->heap : over;
    }
}

size_t policy_collect(Task *task, size_t words, bool is_full) {
    Request request = {task, words, .from = is_full ? task->heap : nullptr};
    collect(&request);
    enforce_limits(&request, 0);
    return request.from == task->heap ? request.live_bytes : 0;
}

void policy_require_in_regions(Task *task, size_t bytes) {
    Request request = {.task = task};
    collect(&request);
    enforce_limits(&request, bytes);
}

void policy_collect_isolate(Task *task, Heap *isolate) {
    Request request = {task, .from = nesting_borrower(task, isolate), .isolate = isolate};
    collect(&request);
    size_t live = heap_old_bytes(isolate);
    isolate->full_at_bytes = live + larger(live + request.live_bytes, LEAST_ISOLATE_GARBAGE);
    heap_require(task, live);
}
