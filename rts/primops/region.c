#include "rts/primops/region.h"

#include "rts/graph/parcel.h"
#include "rts/primops/control.h"
#include "rts/region/isolate.h"
#include "rts/region/region.h"
#include "rts/stack.h"

/* A region that holds anything at a collection takes a page at least, so deeper ones share the heap around them,
 * unless they have a limit. */
enum { DEEPEST_REGION = 1024 };

Value primop_region(Word limit, Value limit_failure, Value action) {
    if (stack_is_short(0))
        return ((Value (*)(Word, Value, Value))stack_retry((Code)primop_region))(limit, limit_failure, action);
    Task *task = current_task;
    bool has_limit = (Int)limit >= 0;
    if (!has_limit && task->region && task->region->region.depth >= DEEPEST_REGION) return control_perform(action);
    roots_push(limit_failure);
    Outcome outcome = region_run(task, action, has_limit ? limit : SIZE_MAX, roots_peek(0), nullptr);
    roots_pop();
    return region_finish(task, outcome);
}

static Isolate *store_isolate(Word store) { return (Isolate *)(store & ~(Word)STORE_NEVER_FREES); }

Value primop_new_slots(Word store, Word length) {
    return slot_new(store_isolate(store), SLOT_OF_VALUES, length, length);
}

Value primop_new_byte_slots(Word store, Word length, Word bytes) {
    return slot_new(store_isolate(store), SLOT_OF_BYTES, bytes_to_words(bytes), length);
}

void primop_free_slots(Word store, Value ref) {
    if (!(store & STORE_NEVER_FREES)) slot_free(store_isolate(store), as_ref(ref));
}

/* `value` is a root. */
static Fault copy_in(Isolate *isolate, Value *value) {
    if (!isolate || value_is_immediate(*value) || isolate_holds(&isolate->heap, *value)) return FAULT_NONE;
    isolate_collect_if_due(isolate);
    return parcel_store(value, &isolate->heap);
}

/* The reference is looked at again, since forcing the value may have run anything. */
Word primop_fill_slots(Word store, Value ref, Word index, Word count, Value value) {
    roots_push(ref);
    roots_push(value);
    Fault fault = copy_in(store_isolate(store), roots_peek(0));
    value = roots_pop();
    ref = roots_pop();
    if (!fault && !ref_is_current(as_ref(ref))) fault = FAULT_DANGLING_REF;
    for (Word i = 0; !fault && i < count; i++) primop_write_slot(ref, index + i, value);
    return fault;
}

Value primop_new_isolate(Word never_frees) { return isolate_new(never_frees); }

Word primop_may_borrow(Value handle, Word mode) { return isolate_may_borrow(handle, (BorrowMode)mode); }

Value primop_borrow(Value handle, Word mode, Value action) {
    if (stack_is_short(0))
        return ((Value (*)(Value, Word, Value))stack_retry((Code)primop_borrow))(handle, mode, action);
    return isolate_borrow(handle, (BorrowMode)mode, action);
}

Word primop_isolate_store(Value handle) {
    const Isolate *isolate = holder_target(handle);
    return (Word)isolate + (isolate->never_frees ? STORE_NEVER_FREES : 0);
}

Value primop_isolate_root(Word store) { return store_isolate(store)->heap.root; }

Word primop_set_isolate_root(Word store, Value root) {
    roots_push(root);
    Fault fault = copy_in(store_isolate(store), roots_peek(0));
    root = roots_pop();
    if (!fault) store_isolate(store)->heap.root = root;
    return fault;
}

Word primop_may_move_isolate(Value handle) { return isolate_may_move(handle); }

void primop_destroy_isolate(Value handle) { shared_release(&isolate_move(handle)->shared); }

Value primop_freeze_isolate(Value handle) {
    roots_push(handle);
    Value holder = holder_new();
    Isolate *isolate = isolate_move(roots_pop());
    isolate_freeze(isolate);
    holder_fill(holder, &isolate->shared);
    return holder;
}
