#include "rts/memory/generations.h"
#include "rts/memory/policy.h"
#include "rts/primops/array.h"
#include "rts/thunk.h"
#include "tests/unit/rts/machine.h"
#include "tests/unit/unit.h"

#include <stdlib.h>

static const Layout pair_layout = {.kind = OBJECT_CONSTRUCTOR, .size = 3, .values = 2};
static const Layout second_layout = {.kind = OBJECT_SELECTOR, .size = 2, .values = 1, .index = 1};

/* These work on the top of the value stack. */
static void push_pair() {
    Object *pair = heap_allocate(current_task, &pair_layout, pair_layout.size);
    pair->fields[1] = roots_pop();
    pair->fields[0] = roots_pop();
    roots_push((Value)pair + TAG_FIRST);
}

static void push_second() {
    Object *selector = heap_allocate(current_task, &second_layout, second_layout.size);
    selector->fields[0] = roots_pop();
    roots_push((Value)selector);
}

enum { DEPTH = 300000 };

static void select_from_nested_pairs(void *) {
    roots_push(immediate_from_word(42));
    for (int i = 0; i < DEPTH; i++) {
        Value inner = roots_pop();
        roots_push(immediate_from_word(0));
        roots_push(inner);
        push_pair();
    }
    for (int i = 0; i < DEPTH; i++) push_second();
    heap_collect_fully(current_task);
    ck_assert_uint_eq(roots_pop(), immediate_from_word(42));
}

TEST(selectors_are_reduced_at_any_depth) {
    run_in_task((RuntimeOptions){.nursery = 64 << 20}, select_from_nested_pairs);
}

static void select_itself(void *) {
    roots_push(immediate_from_word(0));
    roots_push(immediate_from_word(0));
    push_pair();
    Object *pair = value_object(*roots_peek(0));
    push_second();
    pair->fields[1] = *roots_peek(0);
    heap_collect_fully(current_task);
    Value selector = roots_pop();
    ck_assert_ptr_eq(value_layout(selector), &second_layout);
    ck_assert_uint_eq(value_object(value_object(selector)->fields[0])->fields[1], selector);
}

TEST(a_selector_of_itself_stays_a_thunk) { run_in_task((RuntimeOptions){}, select_itself); }

static void keep_a_list(void *) {
    size_t before = heap_collect_fully(current_task);
    roots_push(immediate_from_word(0));
    for (int i = 0; i < DEPTH; i++) {
        roots_push(immediate_from_word(1));
        push_pair();
    }
    ck_assert_uint_eq(heap_collect_fully(current_task) - before, (DEPTH * pair_layout.size + 1) * sizeof(Word));
}

TEST(live_bytes_are_exact) { run_in_task((RuntimeOptions){}, keep_a_list); }

static size_t collect_when_due() {
    current_task->heap->full_at_bytes = 0;
    policy_collect(current_task, 0, false);
    return heap_old_bytes(current_task->heap);
}

/* A list of selectors of one thunk, which becomes a pair only once all is old. */
static void keep_a_large_heap_in_place(void *) {
    enum { CELLS = 1000000 };
    static const Layout thunk_layout = {.kind = OBJECT_THUNK, .size = 2};
    roots_push((Value)heap_allocate(current_task, &thunk_layout, thunk_layout.size));
    roots_push(immediate_from_word(0));
    for (int i = 0; i < CELLS; i++) {
        roots_push(*roots_peek(1));
        push_second();
        push_pair();
    }
    collect_when_due();
    size_t live = collect_when_due(), copied = current_task->heap->statistics.copied_bytes;
    ck_assert_uint_eq(live, (CELLS * (pair_layout.size + second_layout.size) + thunk_layout.size) * sizeof(Word));

    roots_push(immediate_from_word(1));
    roots_push(immediate_from_word(2));
    push_pair();
    Value pair = roots_pop();
    thunk_update(thunk_blackhole(*roots_peek(1)), pair);
    *roots_peek(1) = immediate_from_word(0);
    ck_assert_uint_eq(collect_when_due(), CELLS * pair_layout.size * sizeof(Word));
    ck_assert_uint_lt(current_task->heap->statistics.copied_bytes - copied, live / 10);
    for (Value cell = roots_pop(); !value_is_immediate(cell); cell = value_object(cell)->fields[0])
        if (value_object(cell)->fields[1] != immediate_from_word(2)) ck_abort_msg("a selector is left");
    ck_assert_uint_eq(collect_when_due(), 0);
}

TEST(dense_blocks_stay_and_their_selectors_are_reduced) { run_in_task((RuntimeOptions){}, keep_a_large_heap_in_place); }

static void rewrite_two_old_slots(void *) {
    roots_push(primop_new_array(2, immediate_from_word(0)));
    for (int round = 0; round < 10; round++) {
        for (int i = 0; round > 1 && i < 100; i++) {
            Value young = primop_new_mut_var(immediate_from_word(0));
            primop_write_array(*roots_peek(0), i % 2, immediate_from_word(0));
            primop_write_array(*roots_peek(0), i % 2, young);
        }
        policy_collect(current_task, 0, false);
    }
    ck_assert_uint_eq(words_count(&current_task->heap->remembered), 2);
}

TEST(a_slot_stays_remembered_only_once) { run_in_task((RuntimeOptions){}, rewrite_two_old_slots); }

/* A graph of arrays, small and large, that changes at random beside a model of it. Item 0 of each is its number. */
enum { ROOTS = 16, LINKS = 3, STEPS = 20000, LARGE_LENGTH = 3000 };

static struct {
    int links[STEPS + 1][LINKS];
    int roots[ROOTS];
} model;

static void check_node(Value node, int number, int depth) {
    if (!number) {
        ck_assert(value_is_immediate(node));
        return;
    }
    ck_assert_int_eq(immediate_to_word(primop_read_array(node, 0)), number);
    for (int i = 0; depth && i < LINKS; i++)
        check_node(primop_read_array(node, primop_array_length(node) - 1 - i), model.links[number][i], depth - 1);
}

static void change_at_random(void *) {
    unsigned seed = 1;
    for (int i = 0; i < ROOTS; i++) roots_push(immediate_from_word(0));
    for (int step = 1; step <= STEPS; step++) {
        int first = rand_r(&seed) % ROOTS, second = rand_r(&seed) % ROOTS, link = rand_r(&seed) % LINKS;
        int choice = rand_r(&seed) % 100, number = model.roots[first];
        Value node = *roots_peek(first);
        if (choice < 25 || !number) {
            node = primop_new_array(choice ? LINKS + 1 : LARGE_LENGTH, immediate_from_word(step));
            *roots_peek(first) = node;
            model.roots[first] = step;
        } else if (choice < 75) {
            primop_write_array(node, primop_array_length(node) - 1 - link, *roots_peek(second));
            model.links[number][link] = model.roots[second];
        } else if (choice < 90) {
            *roots_peek(second) = primop_read_array(node, primop_array_length(node) - 1 - link);
            model.roots[second] = model.links[number][link];
        } else {
            policy_collect(current_task, 0, choice == 99);
            check_node(*roots_peek(first), number, 2);
        }
    }
}

TEST(a_changing_graph_agrees_with_its_model) { run_in_task((RuntimeOptions){.nursery = 8 << 10}, change_at_random); }
TEST(and_does_so_under_stress) { run_in_task((RuntimeOptions){.stress = true}, change_at_random); }
