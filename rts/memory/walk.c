#include "rts/memory/walk.h"

#include "rts/memory/nesting.h"
#include "rts/memory/segment.h"

#include <stdio.h>
#include <stdlib.h>

void heap_walk(const Heap *heap, void (*visit)(void *context, Object *object), void *context) {
    const Block *lists[] = {heap->survivors.blocks, heap->old.blocks, heap->large_old.blocks};
    for (size_t i = 0; i < sizeof lists / sizeof(Block *); i++)
        for (const Block *block = lists[i]; block; block = block->next)
            for (Word *at = block_start(block); at < block->fill; at += object_size((Object *)at))
                visit(context, (Object *)at);
}

/* What is wrong with a value, or null. */
static const char *find_fault(const Task *task, Value value, bool is_on_stack) {
    if (value_is_immediate(value) || !arena_contains(value)) return value ? nullptr : "a null value";
    uint8_t page = arena_flags(value);
    if (page & PAGE_STACK) return is_on_stack ? nullptr : "a pointer into a stack";
    Block *block = block_at(value);
    if (!(page & PAGE_HEAP) || block == task->heap->nursery || (Word *)value >= block->fill)
        return "a dangling pointer";
    const Layout *layout = value_layout(value);
    if (!layout || (Word)layout & TAG_MASK || arena_contains((Word)layout)) return "a pointer to a broken header";
    switch ((ObjectKind)layout->kind) {
    case OBJECT_BLACKHOLE: return value_is_evaluated(value) && !is_on_stack ? "an update frame in the heap" : nullptr;
    case OBJECT_THUNK:
    case OBJECT_SELECTOR: return value_is_evaluated(value) ? "a tagged thunk" : nullptr;
    /* A crossing may have become one after it was copied: see Note [Entrances]. */
    case OBJECT_INDIRECTION: return task->region && !value_is_evaluated(value) ? nullptr : "an indirection";
    case OBJECT_CONSTANT: return "a constant's stub in the heap";
    case OBJECT_CONSTRUCTOR:
    case OBJECT_FUNCTION:
    case OBJECT_MUT_VAR:
    case OBJECT_INNER:
    case OBJECT_PARTIAL:
    case OBJECT_ARRAY:
    case OBJECT_BYTES: return value_is_evaluated(value) ? nullptr : "an untagged value";
    }
    return "an object of no kind";
}

static void verify_range(const Task *task, ValueRange range, const Object *holder) {
    for (size_t i = 0; i < range.count; i++) {
        const char *fault = find_fault(task, range.items[i], !holder);
        if (!fault) continue;
        const char *name = !holder ? "the stack" : holder->layout->origin.name;
        fprintf(stderr, "whnf: internal error: value %zu of %s is %s\n", i, name ? name : "an object", fault);
        abort();
    }
}

static void verify_object(void *task, Object *object) { verify_range(task, object_values(object), object); }

void heap_verify(Task *task) {
    for (const Heap *heap = nesting_innermost(task); heap; heap = heap->outer) heap_walk(heap, verify_object, task);
    for (Segment *segment = task->segment; segment; segment = segment->previous)
        verify_range(task, segment_values(task, segment), nullptr);
}
