/* rts/primops/census.h: what Whnf.Heap asks, where exceptions come from, and how code keeps track of sites (see Note
 * [Sites]). */
#pragma once

#include "rts/census/site.h"
#include "rts/task.h"

Word primop_live_bytes();
Word primop_is_evaluated_now(Value value);
/* A text with one line for each thunk, and then a NUL. */
Value primop_thunks_in(Value value);

[[noreturn]] void primop_raise_again(Value exception, Word source);
/* For an exception whose message says where it comes from. */
[[noreturn]] void primop_raise_placed(Value exception);
INLINE Word primop_last_raise() { return current_task->last_raise; }
INLINE void primop_set_next_raise(Word source) { current_task->next_raise = source; }
void primop_report_raise(Word source);

INLINE Word primop_caller_site() { return current_task->site; }
INLINE void primop_set_site(Value site) { current_task->site = site; }
INLINE void primop_count_step() { current_task->steps++; }

INLINE Word primop_own_site(Value closure, Value otherwise) {
    const Site *site = value_layout(closure)->site;
    return site && site->origin.file ? site_value(site) : otherwise;
}

/* For an object that has just been given the program's layout of that number. */
INLINE void primop_charge(Value value, Value site, Word number) {
    const Layout **by_number = __atomic_load_n(&value_site(site)->by_number, __ATOMIC_ACQUIRE);
    const Layout *variant = LIKELY(by_number) ? __atomic_load_n(&by_number[number], __ATOMIC_ACQUIRE) : nullptr;
    if (UNLIKELY(!variant)) variant = site_variant(value_site(site), value_layout(value), (uint32_t)number);
    value_object(value)->layout = variant;
}

/* For what a primop gave, which may be an array, a variable or an Integer that it made. */
void site_charge_primitive(Value value, Site *site);
INLINE void primop_charge_result(Value value, Value site) {
    if (UNLIKELY(!value_is_immediate(value))) site_charge_primitive(value, value_site(site));
}
