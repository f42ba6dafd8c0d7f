/* rts/scheduler/pool.h: the worker threads, as the scheduler and its monitor share them. Under the scheduler's lock.
 *
 * Note [Summoning]
 * Waking a thread costs as much as a hundred messages, and a task that wakes another usually waits soon after. So
 * making a task runnable wakes no thread. One is summoned when a worker takes a task and leaves others in the queue, or
 * when the monitor finds one there. Two tasks that take turns thus stay on one core. */
#pragma once

#include "rts/scheduler/fibre.h"

#include <pthread.h>
#include <semaphore.h>

typedef struct Worker {
    struct Worker *next, *next_idle;
    Fibre *fibre;           /* that it runs, or null */
    unsigned ticks;         /* of the monitor, since it took that */
    bool seems_blocked;     /* it was in a blocking call at the last tick, and was told to yield */
    bool is_stalled;        /* it still was at the next, so another thread may run in its place */
    const Program *program; /* that its thread is ready to run */
    void *stack_top;        /* of the thread's own stack, where the scheduler runs */
    bool has_thread;
    pthread_t thread;
    sem_t summons;
} Worker;

typedef struct {
    Link runnable;
    Worker *workers, *idle;
    size_t threads;         /* how many may be active */
    size_t active, stalled; /* how many workers are neither idle nor stalled, and how many are stalled */
    bool is_summoning;      /* one is on its way */
} Pool;

extern Pool pool;

/* Calls up one more worker, if there is work and room for it. It wakes when the lock is given up. */
void pool_summon();
