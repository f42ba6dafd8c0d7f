#include "rts/scheduler/timers.h"

#include "rts/runtime.h"

#include <stdlib.h>
#include <time.h>

typedef struct {
    Int deadline;
    Fibre *fibre;
} Timer;

/* The root is at 1. */
static struct {
    Timer *at;
    size_t count, capacity;
} timers;

Int timers_now() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

static void put(size_t place, Timer timer) {
    timers.at[place] = timer;
    timer.fibre->timer = place;
}

/* Puts the timer where it belongs, above or below a hole. */
static void settle(size_t hole, Timer timer) {
    for (; hole > 1 && timers.at[hole / 2].deadline > timer.deadline; hole /= 2) put(hole, timers.at[hole / 2]);
    for (size_t child; (child = 2 * hole) <= timers.count; hole = child) {
        child += child < timers.count && timers.at[child + 1].deadline < timers.at[child].deadline;
        if (timers.at[child].deadline >= timer.deadline) break;
        put(hole, timers.at[child]);
    }
    put(hole, timer);
}

void timers_add(Fibre *fibre, Int deadline) {
    if (++timers.count >= timers.capacity) {
        timers.capacity = 2 * timers.count + 14;
        Timer *larger = realloc(timers.at, timers.capacity * sizeof(Timer));
        if (!larger) runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory");
        timers.at = larger;
    }
    settle(timers.count, (Timer){deadline, fibre});
}

void timers_remove(Fibre *fibre) {
    Timer last = timers.at[timers.count--];
    if (last.fibre != fibre) settle(fibre->timer, last);
    fibre->timer = 0;
}

bool timers_exist() { return timers.count; }
Int timers_earliest() { return timers.count ? timers.at[1].deadline : NEVER; }
Fibre *timers_due(Int now) { return timers_earliest() <= now ? timers.at[1].fibre : nullptr; }
