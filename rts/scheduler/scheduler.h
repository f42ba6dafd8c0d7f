/* rts/scheduler/scheduler.h: running many tasks on a few threads. docs/tasks.md gives the design.
 *
 * One lock guards the queue of runnable tasks and everything that a task can wait for. No code of a task, no copying
 * and no finaliser runs under it. A task that suspends itself holds the lock until it is off its own stack, so whoever
 * wakes it finds it ready to run, on any thread. */
#pragma once

#include "rts/scheduler/fibre.h"

/* Timeouts are in microseconds. Any negative one is none. */
enum { NO_TIMEOUT = -1 };

/* How many tasks may run at once. */
size_t scheduler_thread_count();

void scheduler_lock();
void scheduler_unlock();

/* Moves the running task to a worker thread. Its own thread becomes the monitor (rts/scheduler/monitor.h).
 * Each later task starts by calling `body` with its Fibre. */
void scheduler_start(Fibre *main, void (*body)(void *));
/* Lets the other runnable tasks go first. */
void scheduler_yield(Fibre *self);
/* Leaves the running task's stack for good, and calls `bury` on the thread's own. That is given the lock, and
 * must give it up, having taken the fibre off the list of those alive. */
[[noreturn]] void scheduler_end(void (*bury)(Fibre *));

/* These two are called with the lock, and give it up. */

/* Suspends the task at the end of `waiters`, if that is not null. It raises rather than return WAKE_SIGNAL. */
Wake scheduler_wait(Fibre *self, Link *waiters, Int timeout);
/* Moves the main task, which must be the only one, back to its own thread. */
void scheduler_stop(Fibre *main);

/* These need the lock. */

void scheduler_add(Fibre *fibre);
void scheduler_wake(Fibre *fibre, Wake wake);
/* Wakes it as ready. Null if nobody waits. */
Fibre *scheduler_wake_first(Link *waiters);
/* Wakes it if it is waiting and has a signal to act on. */
void scheduler_notice_signal(Fibre *fibre);
/* Null if no other is alive. */
Fibre *scheduler_any_other(const Fibre *self);
