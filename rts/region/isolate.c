#include "rts/region/isolate.h"

#include "rts/memory/nesting.h"
#include "rts/memory/policy.h"
#include "rts/region/region.h"
#include "rts/region/slot.h"
#include "rts/runtime.h"
#include "rts/stack.h"

#include <stdlib.h>

static void finalise(Shared *shared) {
    Isolate *isolate = (Isolate *)shared;
    holders_release_all(&isolate->heap);
    heap_free_contents(&isolate->heap);
    words_free(&isolate->stale);
    free(isolate);
}

static const SharedClass isolate_class = {"Isolate", finalise};

Isolate unsendable_isolate = {.shared = {&isolate_class, {1}}};

Value isolate_new(bool never_frees) {
    Value handle = holder_new();
    Isolate *isolate = shared_new(&isolate_class, sizeof(Isolate));
    isolate->heap.old_flags = PAGE_ISOLATE;
    isolate->heap.root = POISON;
    isolate->heap.full_at_bytes = LEAST_ISOLATE_GARBAGE;
    isolate->never_frees = never_frees;
    holder_fill(handle, &isolate->shared);
    shared_add_pressure(sizeof(Isolate));
    return handle;
}

static Isolate *parent_of(Value handle) {
    if (!(arena_flags(handle) & PAGE_ISOLATE)) return nullptr;
    return (Isolate *)((char *)block_at(handle)->heap - offsetof(Isolate, heap));
}

static Fault check_handle(Value handle) {
    const Isolate *isolate = holder_target(handle);
    return !isolate ? FAULT_USE_AFTER_MOVE : isolate == &unsendable_isolate ? FAULT_NOT_SENDABLE : FAULT_NONE;
}

/* An ancestor with writers has passed this test for all above it. */
static bool lies_in_immutable(const Isolate *parent) {
    for (; parent && !parent->writers; parent = parent->parent)
        if (parent->immutable_borrows) return true;
    return false;
}

Fault isolate_may_borrow(Value handle, BorrowMode mode) {
    Fault fault = check_handle(handle);
    if (fault) return fault;
    const Isolate *isolate = holder_target(handle);
    bool conflicts = mode == BORROW_OPEN
                         ? isolate->is_frozen || isolate->immutable_borrows || lies_in_immutable(parent_of(handle))
                         : mode == BORROW_IMMUTABLE && isolate->writers;
    return conflicts ? FAULT_BORROW_CONFLICT : FAULT_NONE;
}

static void lend(Isolate *isolate, BorrowMode mode) {
    isolate->borrows++;
    if (mode == BORROW_IMMUTABLE) {
        isolate->immutable_borrows++;
        slots_poison(&isolate->stale);
    } else if (mode == BORROW_OPEN) {
        isolate->opens++;
        while (isolate && !isolate->writers++) isolate = isolate->parent;
    }
}

static void take_back(Isolate *isolate, BorrowMode mode) {
    isolate->borrows--;
    if (mode == BORROW_IMMUTABLE) {
        isolate->immutable_borrows--;
    } else if (mode == BORROW_OPEN) {
        isolate->opens--;
        while (isolate && !--isolate->writers) isolate = isolate->parent;
    }
}

Value isolate_borrow(Value handle, BorrowMode mode, Value action) {
    Task *task = current_task;
    Isolate *isolate = holder_target(handle);
    bool is_first = isolate->is_frozen ? !nesting_borrower(task, &isolate->heap) : !isolate->borrows;
    if (!isolate->is_frozen) {
        isolate->parent = parent_of(handle);
        lend(isolate, mode);
    }
    roots_push(handle); /* keeps the isolate alive */
    Outcome outcome = region_run(task, action, SIZE_MAX, nullptr, is_first ? &isolate->heap : nullptr);
    roots_pop();
    if (!isolate->is_frozen) take_back(isolate, mode);
    return region_finish(task, outcome);
}

Isolate *isolate_held_by(Value holder) {
    Isolate *target = holder_target(holder);
    return target && target->shared.class == &isolate_class ? target : nullptr;
}

bool isolate_is_handle(Value holder) {
    const Isolate *target = holder_target(holder);
    return !target || (target->shared.class == &isolate_class && !target->is_shared);
}

/* A child is only reached through a borrow of its parent, so a borrowed child means a borrowed parent. */
Fault isolate_may_move(Value handle) {
    Fault fault = check_handle(handle);
    if (fault) return fault;
    const Isolate *isolate = holder_target(handle), *parent = parent_of(handle);
    return isolate->borrows || (parent && !parent->opens) ? FAULT_BORROW_CONFLICT : FAULT_NONE;
}

Isolate *isolate_move(Value handle) {
    Isolate *isolate = holder_target(handle);
    value_object(handle)->fields[0] = 0;
    return isolate;
}

static void freeze_tree(void *root) {
    Words waiting = {};
    for (words_push(&waiting, (Word)root); !words_are_empty(&waiting);) {
        Isolate *isolate = (Isolate *)words_pop(&waiting);
        isolate->is_frozen = true;
        slots_poison(&isolate->stale);
        const Words *holders = &isolate->heap.old_holders;
        for (const Word *address = holders->items; address < holders->top; address++) {
            Value holder = primitive_value((Object *)*address);
            if (holder_target(holder) && isolate_is_handle(holder)) words_push(&waiting, (Word)holder_target(holder));
        }
    }
    words_free(&waiting);
}

void isolate_freeze(Isolate *isolate) {
    stack_call_native(current_task, freeze_tree, isolate);
    isolate->is_shared = true;
}

void isolate_collect_if_due(Isolate *isolate) {
    if (heap_old_bytes(&isolate->heap) < isolate->heap.full_at_bytes && !runtime.options.stress) return;
    slots_poison(&isolate->stale);
    policy_collect_isolate(current_task, &isolate->heap);
}

Word *isolate_allocate(Heap *isolate, size_t words) {
    const Block *last = isolate->old.blocks;
    Word *start = space_take(&isolate->old, isolate, PAGE_HEAP | PAGE_ISOLATE, words);
    if (isolate->old.blocks != last) shared_add_pressure(block_bytes(isolate->old.blocks));
    return start;
}

void isolate_add_children(Heap *isolate, size_t bytes) {
    isolate->full_at_bytes -= bytes < isolate->full_at_bytes ? bytes : isolate->full_at_bytes;
}
