#include "rts/heap.h"

#include "rts/exception.h"
#include "rts/memory/nesting.h"
#include "rts/memory/policy.h"
#include "rts/runtime.h"

void heap_make_room(size_t words) {
    Task *task = current_task;
    task_poll(task);
    if (heap_is_short(words)) policy_collect(task, words, false);
}

size_t heap_collect_fully(Task *task) { return policy_collect(task, 0, true); }

void heap_require(Task *task, size_t bytes) {
    if (bytes > runtime.options.max_heap) exception_raise_failure(task, FAILURE_HEAP_OVERFLOW);
}

/* Collects if that is due, or raises, before bytes are taken from outside the nursery. */
static void prepare_for_large(Task *task, size_t bytes) {
    const Heap *heap = task->heap, *owner = nesting_innermost(task);
    heap_require(task, bytes);
    if (heap_allocated_bytes(heap) + bytes > owner->region.check_at_bytes) policy_require_in_regions(task, bytes);
    size_t held = policy_held_bytes(task);
    if (held + bytes > runtime.options.max_heap + held / 8) {
        heap_collect_fully(task);
        heap_require(task, policy_held_bytes(task) + bytes);
    } else if (owner->large_young.bytes + heap->arrived_bytes > block_bytes(heap->nursery) ||
               heap_allocated_bytes(heap) > heap->census_at_bytes || runtime.options.stress) {
        policy_collect(task, 0, false);
    }
}

static Word *allocate_large(Task *task, size_t words) {
    Heap *heap = task->heap, *owner = nesting_innermost(task);
    size_t bytes = words < SIZE_MAX / sizeof(Word) ? words * sizeof(Word) : SIZE_MAX;
    prepare_for_large(task, bytes);
    Block *block = block_allocate(bytes, owner, PAGE_HEAP | PAGE_YOUNG | PAGE_LARGE);
    if (!block) exception_raise_failure(task, FAILURE_HEAP_OVERFLOW);
    block->fill += words;
    large_objects_add(&owner->large_young, block);
    heap->statistics.allocated_bytes += bytes;
    return block_start(block);
}

void *heap_allocate(Task *task, const Layout *layout, size_t words) {
    bool is_large = words >= LARGE_OBJECT_WORDS;
    if (!is_large && heap_is_short(words)) heap_make_room(words);
    Word *object = is_large ? allocate_large(task, words) : heap_take(words);
    object[0] = (Word)layout;
    task->counters.of[COUNTER_OBJECTS_ALLOCATED]++;
    return object;
}

Word *heap_allocate_many(Task *task, size_t words) {
    if (words < LARGE_OBJECT_WORDS) {
        if (heap_is_short(words)) heap_make_room(words);
        return heap_take(words);
    }
    prepare_for_large(task, words * sizeof(Word));
    task->heap->statistics.allocated_bytes += words * sizeof(Word);
    task->heap->arrived_bytes += words * sizeof(Word);
    Heap *owner = nesting_innermost(task);
    return space_take(&owner->old, owner, PAGE_HEAP, words);
}

Bytes *heap_allocate_bytes(Task *task, const Layout *layout, size_t length) {
    heap_require(task, length);
    Bytes *bytes = heap_allocate(task, layout, 2 + bytes_to_words(length));
    bytes->length = length;
    return bytes;
}

static void remember(Value *slot, Word flags) {
    if (arena_flags((Word)slot) & PAGE_YOUNG) return;
    heap_list_slot(&(current_task->region ? block_at((Word)slot)->heap : current_task->heap)->remembered,
                   (Word)slot + flags);
}

void heap_write_old(Value *slot, Value value) {
    if (UNLIKELY(current_task->region)) nesting_note_write(current_task, slot, value);
    bool is_remembered = value_is_young(*slot);
    *slot = value;
    if (!is_remembered && value_is_young(value)) remember(slot, SLOT_IS_OLD);
}

void heap_set_result(Object *thunk, Value value) {
    thunk->fields[0] = value;
    if (value_is_young(value)) remember(thunk->fields, SLOT_IS_OLD | SLOT_IS_FINAL);
    if (UNLIKELY(current_task->region)) nesting_note_result(current_task, thunk);
}
