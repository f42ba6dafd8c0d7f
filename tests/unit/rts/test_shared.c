#include "rts/heap.h"
#include "rts/shared.h"
#include "tests/unit/rts/machine.h"
#include "tests/unit/unit.h"

typedef struct {
    Shared shared;
    Shared *next;
} Chain;

static size_t finalised;

static void finalise_chain(Shared *shared) {
    finalised++;
    if (((Chain *)shared)->next) shared_release(((Chain *)shared)->next);
    shared_free(shared);
}

static Value hold_chain(size_t length) {
    static const SharedClass chain_class = {"Chain", finalise_chain};
    Value holder = holder_new();
    Shared *first = nullptr;
    while (length--) {
        Chain *chain = shared_new(&chain_class, sizeof(Chain));
        chain->next = first;
        first = &chain->shared;
    }
    holder_fill(holder, first);
    return holder;
}

static size_t finalised_while_held, finalised_when_dropped;

static void hold_and_drop([[maybe_unused]] void *argument) {
    roots_push(hold_chain(1000000));
    hold_chain(1);
    for (int i = 0; i < 3; i++) heap_collect_fully(current_task);
    finalised_while_held = finalised;
    roots_pop();
    heap_collect_fully(current_task);
    finalised_when_dropped = finalised;
}

TEST(a_shared_object_lives_as_long_as_its_holder) {
    run_in_task((RuntimeOptions){}, hold_and_drop);
    ck_assert_uint_eq(finalised_while_held, 1);
    ck_assert_uint_eq(finalised_when_dropped, 1000001);
}
