#include "rts/memory/nesting.h"

#include "rts/heap.h"
#include "rts/thunk.h"

#include <stdlib.h>

Heap *nesting_nursery_owner(const Task *task, Heap *near, Word address) {
    while (near->outer && address < (Word)near->region.floor) near = near->outer;
    while (near != nesting_innermost(task) && address >= (Word)near->inner->region.floor) near = near->inner;
    return near;
}

Heap *nesting_borrower(const Task *task, const Heap *isolate) {
    Heap *heap = nesting_innermost(task);
    while (heap && heap->region.borrowed != isolate) heap = heap->outer;
    return heap;
}

Heap *nesting_owner(const Task *task, Word address) {
    uint8_t page = arena_flags(address);
    if (!page) return task->heap;
    const Block *block = block_at(address);
    if (block == task->heap->nursery) return nesting_nursery_owner(task, nesting_innermost(task), address);
    Heap *heap = page & PAGE_ISOLATE ? nesting_borrower(task, block->heap) : block->heap;
    return heap ? heap : task->heap;
}

/* The region of which the slot would be an entrance if it held that value, or null. */
static Heap *entered_region(const Task *task, const Value *slot, Value value) {
    if (value_is_immediate(value)) return nullptr;
    Heap *target = nesting_owner(task, value);
    return target->outer && nesting_owner(task, (Word)slot)->region.depth < target->region.depth ? target : nullptr;
}

static void list_entrance(Heap *heap, const Value *slot, Word flags) {
    Region *region = &heap->region;
    heap_list_slot(arena_flags((Word)slot) & PAGE_YOUNG ? &region->young_entrances : &region->old_entrances,
                   (Word)slot + flags);
}

void nesting_note_write(Task *task, Value *slot, Value value) {
    Heap *region = entered_region(task, slot, value);
    if (region && region != entered_region(task, slot, *slot)) list_entrance(region, slot, 0);
}

void nesting_note_slot(Task *task, Value *slot) {
    Heap *region = entered_region(task, slot, *slot);
    if (region) list_entrance(region, slot, 0);
}

void nesting_note_result(Task *task, Object *thunk) {
    Heap *region = entered_region(task, thunk->fields, thunk->fields[0]);
    if (region) list_entrance(region, thunk->fields, ENTRANCE_IS_RESULT);
    if (thunk_is_updated(thunk)) thunk->layout = region ? &crossing_layout : &indirection_layout;
}

void nesting_note_object(Task *task, Object *object) {
    ValueRange values = object_values(object);
    if (object->layout == &crossing_layout)
        nesting_note_result(task, object);
    else
        for (size_t i = 0; i < values.count; i++) nesting_note_slot(task, &values.items[i]);
}

void nesting_free(Heap *heap) {
    for (Heap *inner = heap->inner, *next; inner; inner = next) {
        next = inner->inner;
        heap_free_contents(inner);
        free(inner);
    }
    heap->inner = nullptr;
}
