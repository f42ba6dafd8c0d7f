#include "rts/apply.h"

#include "rts/census/site.h"
#include "rts/heap.h"
#include "rts/stack.h"
#include "rts/thunk.h"

/* The slow paths keep all of a call's arguments in `transfer`, where those beyond the registers are already. */
INLINE Word *spill(Value a, Value b, Value c, Value d, Value e, Value f) {
    Word *arguments = current_task->transfer;
    arguments[0] = a, arguments[1] = b, arguments[2] = c, arguments[3] = d, arguments[4] = e, arguments[5] = f;
    return arguments;
}

INLINE Word call_spilled(Code code) {
    const Word *arguments = current_task->transfer;
    return ((FunctionCode)code)(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
}

INLINE void push_spilled(size_t from, size_t to) {
    for (size_t i = from; i < to; i++) roots_push(current_task->transfer[i]);
}

INLINE void pop_spilled(size_t count) {
    while (count--) current_task->transfer[count] = roots_pop();
}

INLINE Sequence *as_partial(Value function) { return (Sequence *)value_object(function); }

/* The entry of a partial application, called with just the arguments that it lacks. */
static Word enter_partial(Value a, Value b, Value c, Value d, Value e, Value f) {
    const Sequence *partial = as_partial(first_register);
    const Value *held = partial->items + 1;
    size_t count = partial->length - 1;
    first_register = partial->items[0];
    const Layout *layout = value_layout(first_register);
    FunctionCode code = (FunctionCode)layout->entry;
    second_register = layout->arity;
    if (layout->arity <= REGISTER_ARGUMENTS) {
        if (count == 1) return code(held[0], a, b, c, d, e);
        if (count == 2) return code(held[0], held[1], a, b, c, d);
        if (count == 3) return code(held[0], held[1], held[2], a, b, c);
    }
    Word *arguments = spill(a, b, c, d, e, f);
    for (size_t i = layout->arity; i-- > 0;) arguments[i] = i < count ? held[i] : arguments[i - count];
    return call_spilled(layout->entry);
}

/* With no arity, a partial application that lacks three or more is always called by the slow path. */
static const Layout partial_layout = {(Code)enter_partial, OBJECT_PARTIAL, .origin.name = "PAP"};

static Word enter_charged_partial(Value a, Value b, Value c, Value d, Value e, Value f) {
    const Site *site = value_layout(first_register)->site;
    if (site->origin.file) current_task->site = site_value(site);
    return enter_partial(a, b, c, d, e, f);
}

/* Like a library closure, it works for the site at which it was built: see Note [Sites]. */
[[gnu::noinline]] static const Layout *charged_partial_layout() {
    static const Layout layout = {(Code)enter_charged_partial, OBJECT_PARTIAL, .origin.name = "PAP"};
    return site_variant(value_site(current_task->site), &layout, NOT_NUMBERED);
}

static Value make_partial(Value function, size_t count) {
    bool extends = value_layout(function)->kind == OBJECT_PARTIAL;
    size_t held = extends ? as_partial(function)->length : 1, tag = function_tag(remaining_arity(function) - count);
    push_spilled(0, count);
    roots_push(function);
    const Layout *layout = UNLIKELY(current_task->site) ? charged_partial_layout() : &partial_layout;
    Sequence *partial = heap_allocate(current_task, layout, 2 + held + count);
    function = roots_pop();
    partial->length = held + count;
    current_task->counters.of[COUNTER_PARTIAL_APPLICATIONS]++;
    current_task->counters.of[COUNTER_PARTIAL_BYTES] += (2 + partial->length) * sizeof(Word);
    for (size_t i = 0; i < held; i++) partial->items[i] = extends ? as_partial(function)->items[i] : function;
    while (count--) partial->items[held + count] = roots_pop();
    return (Value)partial + tag;
}

Word apply_slowly(Value a, Value b, Value c, Value d, Value e, Value f) {
    size_t count = second_register;
    if (stack_is_short(count * sizeof(Word))) return ((FunctionCode)stack_retry((Code)apply_slowly))(a, b, c, d, e, f);
    spill(a, b, c, d, e, f);
    Value function = first_register, site = current_task->site;
    if (!value_is_evaluated(function)) {
        push_spilled(0, count);
        function = thunk_enter(function);
        pop_spilled(count);
        current_task->site = site;
    }
    for (size_t arity; (arity = remaining_arity(function)) != count; count -= arity) {
        if (arity > count) return make_partial(function, count);
        push_spilled(arity, count);
        first_register = function;
        second_register = arity;
        function = call_spilled(value_layout(function)->entry);
        pop_spilled(count - arity);
        current_task->site = site;
    }
    first_register = function;
    second_register = count;
    return call_spilled(value_layout(function)->entry);
}
