#include "rts/heap.h"

#include "rts/exception.h"
#include "rts/memory/generations.h"
#include "rts/memory/policy.h"
#include "rts/runtime.h"
#include "rts/stack.h"

enum { REMEMBERED_WITHOUT_SUSPICION = 1 << 20 };

void heap_make_room(size_t words) {
    Task *task = current_task;
    task_poll(task);
    if (heap_is_short(words)) policy_collect(task, words, false);
}

size_t heap_collect_fully(Task *task) { return policy_collect(task, 0, true); }

void heap_require(Task *task, size_t bytes) {
    if (bytes > runtime.options.max_heap) exception_raise_failure(task, FAILURE_HEAP_OVERFLOW);
}

static Word *allocate_large(Task *task, size_t words) {
    Heap *heap = task->heap;
    size_t bytes = words < SIZE_MAX / sizeof(Word) ? words * sizeof(Word) : SIZE_MAX;
    heap_require(task, bytes);
    if (heap_old_bytes(heap) + heap->large_young.bytes + bytes > runtime.options.max_heap + heap_old_bytes(heap) / 8) {
        heap_collect_fully(task);
        heap_require(task, heap_old_bytes(heap) + bytes);
    } else if (heap->large_young.bytes > task->nursery_bytes || heap_allocated_bytes(heap) > heap->census_at_bytes ||
               runtime.options.stress) {
        policy_collect(task, 0, false);
    }
    Block *block = block_allocate(bytes, heap, PAGE_HEAP | PAGE_YOUNG | PAGE_LARGE);
    if (!block) exception_raise_failure(task, FAILURE_HEAP_OVERFLOW);
    block->fill += words;
    large_objects_add(&heap->large_young, block);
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

Bytes *heap_allocate_bytes(Task *task, const Layout *layout, size_t length) {
    heap_require(task, length);
    Bytes *bytes = heap_allocate(task, layout, 2 + bytes_to_words(length));
    bytes->length = length;
    return bytes;
}

/* A loop that allocates nothing can still remember the same slots without end. */
static void grow_remembered(void *argument) {
    Words *remembered = argument;
    if (words_count(remembered) >= REMEMBERED_WITHOUT_SUSPICION) words_remove_duplicates(remembered);
    words_grow(remembered, 1);
}

static void remember(Value *slot, Word flags) {
    if (arena_flags((Word)slot) & PAGE_YOUNG) return;
    Words *remembered = &current_task->heap->remembered;
    if (UNLIKELY(remembered->top == remembered->end)) stack_call_native(current_task, grow_remembered, remembered);
    *remembered->top++ = (Word)slot + flags;
}

void heap_write_old(Value *slot, Value value) {
    bool is_remembered = value_is_young(*slot);
    *slot = value;
    if (!is_remembered && value_is_young(value)) remember(slot, SLOT_IS_OLD);
}

void heap_initialise_old(Value *slot, Value value) {
    *slot = value;
    if (value_is_young(value)) remember(slot, SLOT_IS_OLD | SLOT_IS_FINAL);
}
