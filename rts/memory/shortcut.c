#include "rts/memory/shortcut.h"

#include "rts/memory/dense.h"
#include "rts/thunk.h"

static bool is_condemned(Value value) {
    return heap_in_nursery((void *)value) || arena_flags(value) & (PAGE_CONDEMNED | PAGE_STAYING);
}

static bool is_indirection(Value value) {
    return !value_is_evaluated(value) && value_layout(value) == &indirection_layout;
}

/* Also shortens the chain, or many pointers into a long one would take quadratic time. */
static Value skip_indirections(Value value) {
    Value end = value;
    while (is_indirection(end)) end = value_object(end)->fields[0];
    while (value != end && is_condemned(value)) {
        Value *target = value_object(value)->fields;
        value = *target;
        *target = end;
    }
    return end;
}

static bool is_untried_selector(Value value) {
    if (value_is_evaluated(value) || !is_condemned(value)) return false;
    if (arena_flags(value) & PAGE_STAYING && dense_is_marked(value_object(value))) return false;
    const Layout *layout = value_layout(value);
    return !((Word)layout & (HEADER_FORWARDED | HEADER_STUCK)) && layout->kind == OBJECT_SELECTOR;
}

/* In checked mode a selector names its type, and must stay to raise an exception if the subject has another. */
static bool has_type(Value subject, uint16_t type) {
    const Layout *layout = value_layout(subject);
    if ((Word)layout & HEADER_FORWARDED) layout = value_layout((Word)layout);
    return layout->kind == OBJECT_CONSTRUCTOR && layout->arity == type;
}

/* Returns the selected field, or else the selector. A copied constructor still has its fields where they were. */
static Value select_from(Object *selector, Value subject) {
    if (!value_is_evaluated(subject) || value_is_immediate(subject)) return (Value)selector;
    const Layout *layout = (const Layout *)((Word)selector->layout - HEADER_STUCK);
    if (UNLIKELY(layout->arity) && !has_type(subject, layout->arity)) return (Value)selector;
    Value field = skip_indirections(value_object(subject)->fields[layout->index]);
    if (field == (Value)selector) return field;
    selector->layout = &indirection_layout;
    return selector->fields[0] = field;
}

/* A selector is marked stuck while it waits for its subject, which ends cycles too. */
Value shortcut_value(Value value, Words *waiting) {
    for (;;) {
        value = skip_indirections(value);
        if (is_untried_selector(value)) {
            *(Word *)value += HEADER_STUCK;
            words_push(waiting, value);
            value = value_object(value)->fields[0];
        } else if (words_are_empty(waiting)) {
            return value;
        } else {
            value = select_from((Object *)words_pop(waiting), value);
        }
    }
}
