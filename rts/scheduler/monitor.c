#include "rts/scheduler/monitor.h"

#include "rts/scheduler/pool.h"
#include "rts/scheduler/scheduler.h"
#include "rts/scheduler/timers.h"
#include "rts/stack.h"

#include <signal.h>
#include <stdlib.h>

enum {
    SECOND = 1000000000,
    TICK = SECOND / 1000,
    IDLE_TICK = SECOND / 4,
    TICKS_IN_A_TURN = 4,
    SIGNAL_STACK_BYTES = 1 << 16,
    NUDGE = SIGURG, /* only makes a system call fail with EINTR */
};

static struct {
    sem_t alarm;
    Int wakes_at;
    bool is_stopped;
} monitor;

static void on_nudge(int) {}

/* A task's stack has no room for a signal's frame. */
void monitor_prepare_worker() {
    sigaltstack(&(stack_t){.ss_sp = malloc(SIGNAL_STACK_BYTES), .ss_size = SIGNAL_STACK_BYTES}, nullptr);
    sigset_t left_to_monitor;
    sigemptyset(&left_to_monitor);
    sigaddset(&left_to_monitor, SIGINT);
    sigaddset(&left_to_monitor, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &left_to_monitor, nullptr);
}

void monitor_wake_by(Int time) {
    if (time >= monitor.wakes_at) return;
    monitor.wakes_at = time;
    sem_post(&monitor.alarm);
}

void monitor_stop() {
    monitor.is_stopped = true;
    monitor_wake_by(0);
}

/* A task that goes from one short call to the next soon obeys the order to yield, which clears the suspicion. */
static void watch_blocking_call(Worker *worker, Task *task) {
    bool has_unseen_signal = __atomic_load_n(&task->stack_margin, __ATOMIC_RELAXED) != STACK_MARGIN;
    if (has_unseen_signal && task_has_signal(task, SIGNAL_KILL | SIGNAL_INTERRUPT)) pthread_kill(worker->thread, NUDGE);
    if (!worker->seems_blocked) {
        worker->seems_blocked = true;
        task_signal(task, SIGNAL_PREEMPT);
    } else if (!worker->is_stalled) {
        worker->is_stalled = true;
        pool.active--;
        pool.stalled++;
    }
}

static void watch(Worker *worker) {
    Task *task = worker->fibre->task;
    bool is_wanted = !link_is_alone(&pool.runnable) && pool.active >= pool.threads;
    if (++worker->ticks >= TICKS_IN_A_TURN && is_wanted && !worker->seems_blocked) task_signal(task, SIGNAL_PREEMPT);
    if (__atomic_load_n(&task->may_be_blocked, __ATOMIC_RELAXED)) watch_blocking_call(worker, task);
}

static void sleep_until(Int time) {
    monitor.wakes_at = time;
    scheduler_unlock();
    sem_clockwait(&monitor.alarm, CLOCK_MONOTONIC, &(struct timespec){time / SECOND, time % SECOND});
    scheduler_lock();
}

void monitor_run(Fibre *main) {
    sem_init(&monitor.alarm, false, 0);
    sigaction(NUDGE, &(struct sigaction){.sa_handler = on_nudge, .sa_flags = SA_ONSTACK}, nullptr);
    monitor.is_stopped = false;
    for (Int next_tick = 0; !monitor.is_stopped;) {
        Int now = timers_now();
        for (Fibre *fibre; (fibre = timers_due(now));) scheduler_wake(fibre, WAKE_TIMEOUT);
        scheduler_notice_signal(main);
        if (now >= next_tick) {
            next_tick = now + TICK;
            for (Worker *worker = pool.workers; worker; worker = worker->next)
                if (worker->fibre) watch(worker);
        }
        pool_summon();
        Int time = pool.active ? next_tick : now + IDLE_TICK;
        sleep_until(timers_earliest() < time ? timers_earliest() : time);
    }
}
