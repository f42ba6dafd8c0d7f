#include "rts/region/region.h"

#include "rts/graph/parcel.h"
#include "rts/memory/collect.h"
#include "rts/memory/nesting.h"
#include "rts/memory/outside.h"
#include "rts/memory/policy.h"
#include "rts/primops/control.h"
#include "rts/runtime.h"
#include "rts/shared.h"
#include "rts/stack.h"

#include <string.h>

static void add_record(void *argument) {
    Heap *outer = argument;
    outer->inner = outside_allocate(sizeof(Heap));
    outer->inner->outer = outer;
    outer->inner->region.depth = outer->region.depth + 1;
}

INLINE Heap *enter(Task *task, size_t limit_bytes, const Value *limit_failure, Heap *borrowed) {
    Heap *outer = nesting_innermost(task);
    if (UNLIKELY(!outer->inner)) stack_call_native(task, add_record, outer);
    Heap *heap = task->region = outer->inner;
    Region *region = &heap->region;
    heap->full_at_bytes = LEAST_OLD_BYTES;
    region->floor = heap_pointer;
    region->borrowed = borrowed;
    region->limit_bytes = limit_bytes;
    region->limit_failure = limit_failure;
    region->check_at_bytes = outer->region.check_at_bytes;
    nesting_set_range(task, heap_pointer);
    task->heap->statistics.regions_entered++;
    if (limit_bytes != SIZE_MAX) {
        size_t due = heap_allocated_bytes(task->heap) + limit_bytes;
        if (due < region->check_at_bytes) region->check_at_bytes = due;
        policy_set_limit(task);
    }
    return heap;
}

/* Gives the nursery back to the heap around. Under stress it is wiped instead, so that a stale pointer finds zeroes. */
INLINE void pop(Task *task, Heap *heap) {
    Heap *outermost = task->heap;
    Word *floor = heap->region.floor;
    size_t bytes = (Word)heap_pointer - (Word)floor;
    outermost->statistics.dropped_bytes += bytes;
    if (UNLIKELY(runtime.options.stress)) {
        memset(floor, 0, bytes);
    } else {
        outermost->statistics.allocated_bytes = heap_allocated_bytes(outermost);
        heap_pointer = outermost->counted = floor;
    }
    heap->free_slots.has_list = 0;
    task->region = heap->outer == outermost ? nullptr : heap->outer;
    nesting_set_range(task, heap->outer->region.floor);
    if (UNLIKELY((heap->region.check_at_bytes & outermost->census_at_bytes) != SIZE_MAX)) policy_set_limit(task);
}

/* What has only moved as far as an enclosing region may have an entrance there. */
static void pass_on_entrances(Task *task, Words *entrances) {
    while (!words_are_empty(entrances)) {
        Word entrance = words_pop(entrances);
        Value *slot = (Value *)(entrance & ~(Word)ENTRANCE_IS_RESULT);
        if (entrance & ENTRANCE_IS_RESULT)
            nesting_note_result(task, (Object *)(slot - 1));
        else
            nesting_note_slot(task, slot);
    }
}

static void move_survivors_out(void *result) {
    Task *task = current_task;
    Heap *heap = task->region, *outer = heap->outer;
    HeapStatistics *statistics = &task->heap->statistics;
    size_t outer_bytes = heap_held_bytes(outer), own_bytes = heap_held_bytes(heap);
    Words loans = {};
    collect_region(task, result, &loans);
    statistics->dropped_bytes += own_bytes + outer_bytes - heap_held_bytes(outer);
    pop(task, heap);
    if (!words_are_empty(&loans)) parcel_recall(&loans);
    words_free(&loans);
    pass_on_entrances(task, &heap->region.old_entrances);
    pass_on_entrances(task, &heap->region.young_entrances);
    outer->region.has_constants |= heap->region.has_constants;
    heap->region.has_constants = false;
    size_t moved_bytes = heap_held_bytes(outer) - outer_bytes;
    statistics->moved_out_bytes += moved_bytes;
    task->heap->arrived_bytes += moved_bytes;
}

/* Whether all that the region has is in the nursery, and nothing outside can point at it. */
INLINE bool is_all_garbage(const Heap *heap, Value result) {
    const Region *region = &heap->region;
    if (!value_is_immediate(result) && (heap_in_nursery((void *)result) || arena_flags(result) & PAGE_ISOLATE))
        return false;
    return !(heap->survivors.blocks || heap->old.blocks || heap->large_young.blocks || heap->large_old.blocks) &&
           words_are_empty(&region->young_entrances) && words_are_empty(&region->old_entrances) &&
           !region->has_constants && words_are_empty(&heap->young_holders);
}

Outcome region_run(Task *task, Value action, size_t limit_bytes, const Value *limit_failure, Heap *borrowed) {
    Heap *heap = enter(task, limit_bytes, limit_failure, borrowed);
    Outcome outcome = exception_try(task, control_perform, action);
    if (LIKELY(is_all_garbage(heap, outcome.value)))
        pop(task, heap);
    else
        stack_call_native(task, move_survivors_out, &outcome.value);
    return outcome;
}

/* A loop of regions may never fill the nursery, so what they leave behind must call for a collection too. */
Value region_finish(Task *task, Outcome outcome) {
    if (UNLIKELY(task->heap->arrived_bytes > block_bytes(task->heap->nursery))) {
        roots_push(outcome.value);
        policy_collect(task, 0, false);
        outcome.value = roots_pop();
    }
    if (UNLIKELY(outcome.raised)) exception_raise(task, outcome.value);
    return outcome.value;
}
