#include "rts/scheduler/timers.h"
#include "tests/unit/unit.h"

enum { COUNT = 101, STRIDE = 37 };

TEST(timers_fall_due_in_order_whichever_are_removed) {
    static Fibre fibres[COUNT];
    for (int i = 0; i < COUNT; i++) timers_add(&fibres[i * STRIDE % COUNT], i * STRIDE % COUNT);
    for (int i = 0; i < COUNT; i += 3) timers_remove(&fibres[i]);
    for (int time = 0; time < COUNT; time++) {
        ck_assert_ptr_eq(timers_due(time), time % 3 ? &fibres[time] : nullptr);
        if (time % 3) timers_remove(&fibres[time]);
        ck_assert_uint_eq(fibres[time].timer, 0);
    }
    ck_assert(!timers_exist());
}
