#include "rts/shared.h"

#include "rts/heap.h"
#include "rts/memory/dense.h"
#include "rts/memory/nesting.h"
#include "rts/memory/outside.h"
#include "rts/memory/shortcut.h"
#include "rts/stack.h"

#include <stdlib.h>

enum { LEAST_PRESSURE_BYTES = 32 << 20 };

const Layout holder_layout = {nullptr, OBJECT_CONSTRUCTOR, .size = 2, .origin.name = "SHARED"};

void *shared_new(const SharedClass *class, size_t bytes) {
    Shared *shared = outside_allocate(bytes);
    *shared = (Shared){class, {1}};
    return shared;
}

void shared_free(Shared *shared) { free(shared); }

/* What a finaliser releases waits its turn, so that a long chain needs no stack. */
static void finalise(void *argument) {
    static thread_local Shared *dying;
    static thread_local bool is_finalising;
    Shared *shared = argument;
    __atomic_store_n(&shared->next_dying, dying, __ATOMIC_RELAXED); /* a search for cycles may read the count */
    dying = shared;
    if (is_finalising) return;
    for (is_finalising = true; (shared = dying); shared->class->finalise(shared)) dying = shared->next_dying;
    is_finalising = false;
}

void shared_release(Shared *shared) {
    if (!__atomic_sub_fetch(&shared->references, 1, __ATOMIC_ACQ_REL)) stack_call_natively_anywhere(finalise, shared);
}

Value holder_new() {
    Object *holder = heap_allocate(current_task, &holder_layout, holder_layout.size);
    holder->fields[0] = 0;
    return primitive_value(holder);
}

static void list_holder(Word address) {
    Heap *heap = arena_flags(address) & PAGE_ISOLATE ? block_at(address)->heap : nesting_owner(current_task, address);
    words_push(arena_flags(address) & PAGE_YOUNG ? &heap->young_holders : &heap->old_holders, address);
}

void holder_fill(Value holder, Shared *shared) {
    Object *object = primitive_object(holder);
    object->fields[0] = (Word)shared;
    list_holder((Word)object);
}

/* The newest bytes are surely live, so only the earlier ones call for a collection. */
void shared_add_pressure(size_t bytes) {
    Heap *heap = current_task->heap;
    size_t earlier = heap->pressure_bytes;
    heap->pressure_bytes += bytes;
    if (earlier < LEAST_PRESSURE_BYTES || earlier < LEAST_PRESSURE_BYTES + heap_old_bytes(heap)) return;
    heap->full_at_bytes = 0;
    __atomic_store_n(&current_task->heap_limit, nullptr, __ATOMIC_RELAXED);
}

void shared_relieve_pressure(size_t bytes) {
    size_t *pressure = &current_task->heap->pressure_bytes;
    *pressure -= bytes < *pressure ? bytes : *pressure;
}

static void sweep_list(Words holders) {
    for (const Word *item = holders.items; item < holders.top; item++) {
        const Word *holder = (const Word *)*item;
        if (holder[0] & HEADER_FORWARDED)
            list_holder(holder[0] & ~(Word)TAG_MASK);
        else if (arena_flags(*item) & PAGE_STAYING && dense_is_marked((const Object *)holder))
            list_holder(*item);
        else if (holder[1])
            shared_release((Shared *)holder[1]);
    }
    words_free(&holders);
}

void holders_sweep(Heap *heap, bool is_full) {
    Words young = heap->young_holders, old = heap->old_holders;
    heap->young_holders = (Words){};
    if (is_full) {
        heap->old_holders = (Words){};
        heap->pressure_bytes = 0;
        sweep_list(old);
    }
    sweep_list(young);
}

void holders_release_all(Heap *heap) { holders_sweep(heap, true); }
