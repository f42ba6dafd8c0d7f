/* Forcing moves objects, so all the state of the walk is in the heap. The objects that it has met are in a list there,
 * from which the tables of their addresses are rebuilt after a collection. Only one in SAMPLE is recorded: that still
 * ends every cycle, and bounds the steps by SAMPLE for each object, since each one recorded is new. */
#include "rts/graph/force.h"

#include "rts/exception.h"
#include "rts/graph/addresses.h"
#include "rts/memory/generations.h"
#include "rts/primops/array.h"
#include "rts/stack.h"
#include "rts/thunk.h"

enum { SAMPLE = 16, NO_CELL = 1 };

typedef struct {
    const Layout *layout;
    Value object, next;
    Word index; /* of the next field to visit */
} Cell;

static const Layout cell_layout = {nullptr, OBJECT_MUT_VAR, .size = 4, .values = 2, .origin.name = "FORCING"};

/* Lies on the value stack. */
typedef struct {
    Value current, child;
    Value waiting;            /* objects with fields still to visit */
    Value met_young, met_old; /* by their age when they were last looked at */
} Roots;

typedef struct {
    Roots *roots;
    Addresses young, old;
    size_t collections, old_collections; /* when the tables were right */
    size_t unrecorded;
} Walk;

static Cell *as_cell(Value cell) { return primitive_object(cell); }

/* Both arguments are roots. */
static void push(Value *list, const Value *object, Word index) {
    Cell *cell = heap_allocate(current_task, &cell_layout, cell_layout.size);
    *cell = (Cell){&cell_layout, *object, *list, index};
    *list = primitive_value(cell);
}

static void refresh_tables(Walk *walk) {
    const HeapStatistics *statistics = &current_task->heap->statistics;
    size_t collections = statistics->minor_collections + statistics->full_collections;
    if (walk->collections == collections) return;
    Roots *roots = walk->roots;
    if (walk->old_collections != statistics->old_collections) {
        addresses_clear(&walk->old);
        for (Value cell = roots->met_old; cell != NO_CELL; cell = as_cell(cell)->next)
            *addresses_add(&walk->old, as_cell(cell)->object) = true;
    }
    addresses_clear(&walk->young);
    Value cell = roots->met_young;
    for (roots->met_young = NO_CELL; cell != NO_CELL;) {
        Value next = as_cell(cell)->next, object = as_cell(cell)->object;
        *addresses_add(value_is_young(object) ? &walk->young : &walk->old, object) = true;
        Value *list = value_is_young(object) ? &roots->met_young : &roots->met_old;
        heap_write(&as_cell(cell)->next, *list);
        *list = cell;
        cell = next;
    }
    walk->collections = collections;
    walk->old_collections = statistics->old_collections;
}

static bool has_fields_to_force(Value value) {
    if (value_is_immediate(value) || arena_flags(value) & PAGE_ISOLATE) return false;
    const Layout *layout = value_layout(value);
    return (layout->kind == OBJECT_CONSTRUCTOR || layout_is(layout, &array_layout)) &&
           object_values(value_object(value)).count;
}

/* Whether the child is new, as far as the samples tell. */
static bool meet_child(Walk *walk) {
    Roots *roots = walk->roots;
    refresh_tables(walk);
    if (addresses_find(&walk->young, roots->child) || addresses_find(&walk->old, roots->child)) return false;
    if (++walk->unrecorded < SAMPLE && object_values(value_object(roots->child)).count < SAMPLE) return true;
    walk->unrecorded = 0;
    push(&roots->met_young, &roots->child, 0);
    *addresses_add(&walk->young, roots->child) = true;
    return true;
}

static Value walk_graph(Value argument) {
    Walk *walk = (Walk *)argument;
    Roots *roots = walk->roots;
    for (size_t index = 0, count = 0;;) {
        roots->child = value_evaluate(roots->child);
        if (has_fields_to_force(roots->child) && meet_child(walk)) {
            if (index < count) push(&roots->waiting, &roots->current, index);
            roots->current = roots->child;
            index = 0;
        } else if (index == count) {
            if (roots->waiting == NO_CELL) return NO_CELL;
            const Cell *cell = as_cell(roots->waiting);
            roots->current = cell->object;
            roots->waiting = cell->next;
            index = cell->index;
        }
        ValueRange fields = object_values(value_object(roots->current));
        count = fields.count;
        roots->child = fields.items[index++];
    }
}

void force_graph(Value value) {
    if (stack_is_short(sizeof(Walk))) return ((void (*)(Value))stack_retry((Code)force_graph))(value);
    Walk walk = {.roots = (Roots *)stack_pointer};
    *walk.roots = (Roots){NO_CELL, value, NO_CELL, NO_CELL, NO_CELL};
    stack_pointer = (Value *)(walk.roots + 1);
    addresses_initialise(&walk.young);
    addresses_initialise(&walk.old);
    Outcome outcome = exception_try(current_task, walk_graph, (Value)&walk);
    addresses_clear(&walk.young);
    addresses_clear(&walk.old);
    stack_pointer = (Value *)walk.roots;
    if (outcome.raised) exception_raise(current_task, outcome.value);
}
