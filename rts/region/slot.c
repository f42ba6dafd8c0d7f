#include "rts/region/slot.h"

#include "rts/memory/nesting.h"
#include "rts/primops/array.h"
#include "rts/region/isolate.h"
#include "rts/runtime.h"

#include <stdlib.h>

const Layout ref_layout = {nullptr, OBJECT_MUT_VAR, .size = 4, .values = 1, .origin.name = "Ref#"};

/* A heap has a list of free slots for each kind and each power of two. They are linked through their second words,
 * as immediates, which the collector does not follow. */
enum { SIZE_CLASSES = 32, LIST_COUNT = 2 * SIZE_CLASSES, SLOT_HEADER_WORDS = 3 };

static unsigned list_for(SlotKind kind, size_t words) {
    unsigned class = 63 - (unsigned)__builtin_clzll(words);
    return kind * SIZE_CLASSES + (class < SIZE_CLASSES ? class : SIZE_CLASSES - 1);
}

static size_t capacity(const Sequence *slot) { return object_size((const Object *)slot) - SLOT_HEADER_WORDS; }

static Sequence *take_free(Heap *heap, SlotKind kind, size_t words) {
    FreeSlots *free_slots = &heap->free_slots;
    unsigned list = list_for(kind, words);
    if (!(free_slots->has_list >> list & 1)) return nullptr;
    Sequence *slot = (Sequence *)free_slots->lists[list];
    if (capacity(slot) < words) return nullptr;
    free_slots->lists[list] = (Word *)immediate_to_word(slot->items[1]);
    if (!free_slots->lists[list]) free_slots->has_list -= (uint64_t)1 << list;
    return slot;
}

static void put_free(Heap *heap, SlotKind kind, Sequence *slot) {
    FreeSlots *free_slots = &heap->free_slots;
    if (!free_slots->lists && !(free_slots->lists = malloc(LIST_COUNT * sizeof(Word *)))) return;
    unsigned list = list_for(kind, capacity(slot));
    slot->items[1] = immediate_from_word(free_slots->has_list >> list & 1 ? (Word)free_slots->lists[list] : 0);
    free_slots->lists[list] = (Word *)slot;
    free_slots->has_list |= (uint64_t)1 << list;
}

static void clear(Sequence *slot, SlotKind kind, size_t words) {
    for (size_t i = 1; i <= words; i++) slot->items[i] = kind == SLOT_OF_VALUES ? POISON : 0;
}

static void *allocate(Isolate *isolate, const Layout *layout, size_t words) {
    if (!isolate) return heap_allocate(current_task, layout, words);
    Object *object = (Object *)isolate_allocate(&isolate->heap, words);
    object->layout = layout;
    current_task->counters.of[COUNTER_OBJECTS_ALLOCATED]++;
    return object;
}

static Sequence *allocate_slot(Isolate *isolate, SlotKind kind, size_t words) {
    bool has_values = kind == SLOT_OF_VALUES;
    Sequence *slot =
        allocate(isolate, has_values ? &mutable_array_layout : &mutable_bytes_layout, SLOT_HEADER_WORDS + words);
    slot->length = (1 + words) * (has_values ? 1 : sizeof(Word));
    slot->items[0] = immediate_from_word(0);
    return slot;
}

Value slot_new(Isolate *isolate, SlotKind kind, size_t words, size_t length) {
    if (!words) words = 1;
    if (words >= LARGE_OBJECT_WORDS) heap_require(current_task, words < SIZE_MAX / 8 ? words * sizeof(Word) : SIZE_MAX);
    if (isolate) isolate_collect_if_due(isolate);
    Sequence *slot = take_free(isolate ? &isolate->heap : nesting_innermost(current_task), kind, words);
    if (!slot) slot = allocate_slot(isolate, kind, words);
    clear(slot, kind, words);
    roots_push(primitive_value(slot));
    Ref *ref = allocate(isolate, &ref_layout, ref_layout.size);
    ref->slot = roots_pop();
    ref->generation = slot_words(ref->slot)[0];
    ref->length = length;
    return primitive_value(ref);
}

void slot_free(Isolate *isolate, Ref *ref) {
    Sequence *slot = primitive_object(ref->slot);
    SlotKind kind = layout_is(slot->layout, &mutable_array_layout) ? SLOT_OF_VALUES : SLOT_OF_BYTES;
    slot->items[0] = immediate_from_word(immediate_to_word(slot->items[0]) + 1);
    if (kind == SLOT_OF_VALUES) clear(slot, kind, ref->length);
    put_free(isolate ? &isolate->heap : nesting_owner(current_task, (Word)slot), kind, slot);
    if (isolate) heap_list_slot(&isolate->stale, (Word)ref);
}

void slots_poison(Words *stale) {
    while (!words_are_empty(stale)) ((Ref *)words_pop(stale))->slot = POISON;
}
