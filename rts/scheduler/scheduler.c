#include "rts/scheduler/scheduler.h"

#include "rts/memory/segment.h"
#include "rts/runtime.h"
#include "rts/scheduler/monitor.h"
#include "rts/scheduler/pool.h"
#include "rts/scheduler/timers.h"
#include "rts/stack.h"
#include "rts/switch.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum { TRIES_BEFORE_YIELDING = 200, TRIES_BEFORE_SLEEPING = 1000 };
enum { THREAD_STACK_BYTES = 4 << 20, RED_ZONE_BYTES = 512 };

Pool pool = {.runnable = LINK_ALONE(pool.runnable)};

static struct {
    bool is_locked;
    Worker *summoned; /* and still to be woken */
    Link alive;
    void (*body)(void *);
} scheduler = {.alive = LINK_ALONE(scheduler.alive)};

/* The lock. It is held for tens of nanoseconds, which is far less than it takes to sleep. */

/* Its holder may have lost its core, or may be ending the process. */
static void back_off(unsigned tries) {
    if (tries < TRIES_BEFORE_YIELDING)
        switch_pause();
    else if (tries < TRIES_BEFORE_SLEEPING)
        sched_yield();
    else
        usleep(1000);
}

void scheduler_lock() {
    while (UNLIKELY(__atomic_exchange_n(&scheduler.is_locked, true, __ATOMIC_ACQUIRE)))
        for (unsigned tries = 0; __atomic_load_n(&scheduler.is_locked, __ATOMIC_RELAXED); tries++) back_off(tries);
}

static void wake_worker(void *argument);

void scheduler_unlock() {
    Worker *summoned = scheduler.summoned;
    scheduler.summoned = nullptr;
    __atomic_store_n(&scheduler.is_locked, false, __ATOMIC_RELEASE);
    if (UNLIKELY(summoned)) stack_call_natively_anywhere(wake_worker, summoned);
}

/* Waking */

void scheduler_add(Fibre *fibre) {
    link_append(&scheduler.alive, &fibre->alive);
    link_append(&pool.runnable, &fibre->queue);
}

void scheduler_wake(Fibre *fibre, Wake wake) {
    if (fibre->timer) timers_remove(fibre);
    fibre->is_waiting = false;
    fibre->wake = wake;
    link_remove(&fibre->queue);
    link_append(&pool.runnable, &fibre->queue);
}

Fibre *scheduler_wake_first(Link *waiters) {
    if (link_is_alone(waiters)) return nullptr;
    Fibre *fibre = LINK_OWNER(waiters->next, Fibre, queue);
    scheduler_wake(fibre, WAKE_READY);
    return fibre;
}

void scheduler_notice_signal(Fibre *fibre) {
    if (fibre->is_waiting && task_may_not_wait(fibre->task)) scheduler_wake(fibre, WAKE_SIGNAL);
}

static void declare_deadlock() {
    for (Link *link = scheduler.alive.next; link != &scheduler.alive; link = link->next)
        scheduler_wake(LINK_OWNER(link, Fibre, alive), WAKE_DEADLOCK);
}

Fibre *scheduler_any_other(const Fibre *self) {
    Link *link = self->alive.next == &scheduler.alive ? scheduler.alive.next : self->alive.next;
    return link == &self->alive ? nullptr : LINK_OWNER(link, Fibre, alive);
}

/* What a worker does between two tasks, on its own stack */

static void await_summons(Worker *worker) {
    pool.active--;
    worker->next_idle = pool.idle;
    pool.idle = worker;
    scheduler_unlock();
    while (sem_wait(&worker->summons)) continue;
    scheduler_lock();
    pool.is_summoning = false;
}

static Fibre *take_runnable(Worker *worker) {
    while (link_is_alone(&pool.runnable) || pool.active > pool.threads) {
        bool is_last_hope = pool.active == 1 && !pool.stalled && !timers_exist();
        if (is_last_hope && !link_is_alone(&scheduler.alive))
            declare_deadlock();
        else
            await_summons(worker);
    }
    Fibre *fibre = LINK_OWNER(pool.runnable.next, Fibre, queue);
    link_remove(&fibre->queue);
    return fibre;
}

static void forget_fibre(Worker *worker) {
    worker->fibre = nullptr;
    worker->ticks = 0;
    worker->seems_blocked = false;
    if (LIKELY(!worker->is_stalled)) return;
    worker->is_stalled = false;
    pool.stalled--;
    pool.active++;
    monitor_wake_by(0);
}

/* Takes the lock as held. Returns the stack of a task to resume, or starts a new one and does not return. */
static void *run_next(void *argument) {
    Worker *worker = argument;
    forget_fibre(worker);
    Fibre *fibre = worker->fibre = take_runnable(worker);
    Task *task = fibre->task;
    fibre->worker = worker;
    pool_summon();
    bool is_attached = worker->program == task->program;
    worker->program = task->program;
    scheduler_unlock();

    if (!is_attached && task->program->attach_thread) task->program->attach_thread();
    task->native_stack = worker->stack_top;
    if (fibre->stack) return fibre->stack;
    task_load_registers(task);
    switch_call(scheduler.body, fibre, block_end(task->segment->block), &(void *){});
    abort();
}

/* Workers */

size_t scheduler_thread_count() {
    cpu_set_t cores;
    if (runtime.options.threads) return runtime.options.threads;
    return (size_t)(sched_getaffinity(0, sizeof cores, &cores) ? sysconf(_SC_NPROCESSORS_ONLN) : CPU_COUNT(&cores));
}

static void *work(void *argument) {
    Worker *worker = argument;
    monitor_prepare_worker();
    worker->stack_top = (void *)((c_stack_pointer() - RED_ZONE_BYTES) & -(Word)16);
    scheduler_lock();
    worker->thread = pthread_self();
    pool.is_summoning = false;
    switch_context(run_next, worker, worker->stack_top, &(void *){});
    abort();
}

static void wake_worker(void *argument) {
    Worker *worker = argument;
    if (worker->has_thread) return (void)sem_post(&worker->summons);
    worker->has_thread = true;
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    if (pthread_create(&thread, &attributes, work, worker))
        runtime_fail(EXIT_HEAP_EXHAUSTED, "cannot start another thread for tasks");
    pthread_attr_destroy(&attributes);
}

static Worker *worker_new() {
    Worker *worker = calloc(1, sizeof(Worker));
    if (!worker) runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory");
    sem_init(&worker->summons, false, 0);
    worker->next = pool.workers;
    return pool.workers = worker;
}

void pool_summon() {
    if (link_is_alone(&pool.runnable) || pool.is_summoning || pool.active >= pool.threads) return;
    Worker *worker = scheduler.summoned = pool.idle ? pool.idle : worker_new();
    pool.idle = worker->next_idle;
    pool.is_summoning = true;
    pool.active++;
}

/* Suspending */

/* Calls `next` on the thread's own stack, and returns when somebody resumes the task. */
static void suspend(Fibre *self, void *(*next)(void *), void *argument) {
    Registers registers = registers_save();
    switch_context(next, argument, self->task->native_stack, &self->stack);
    registers_restore(registers);
}

void scheduler_yield(Fibre *self) {
    scheduler_lock();
    link_append(&pool.runnable, &self->queue);
    suspend(self, run_next, self->worker);
}

static void set_timer(Fibre *self, Int microseconds) {
    Int now = timers_now(), deadline = microseconds < (NEVER - now) / 1000 ? now + 1000 * microseconds : NEVER;
    timers_add(self, deadline);
    monitor_wake_by(deadline);
}

Wake scheduler_wait(Fibre *self, Link *waiters, Int timeout) {
    if (UNLIKELY(task_may_not_wait(self->task))) {
        scheduler_unlock();
        task_raise_signal(self->task);
    }
    if (waiters) link_append(waiters, &self->queue);
    if (timeout >= 0) set_timer(self, timeout);
    self->is_waiting = true;
    suspend(self, run_next, self->worker);
    if (self->wake == WAKE_SIGNAL) task_raise_signal(self->task);
    return self->wake;
}

static void *bury_and_run_next(void *bury) {
    Fibre *fibre = current_task->fibre;
    Worker *worker = fibre->worker;
    scheduler_lock();
    forget_fibre(worker);
    ((void (*)(Fibre *))bury)(fibre);
    scheduler_lock();
    return run_next(worker);
}

void scheduler_end(void (*bury)(Fibre *)) {
    suspend(current_task->fibre, bury_and_run_next, bury);
    abort();
}

/* The main task */

static void *monitor_until_stopped(void *argument) {
    Fibre *main = argument;
    void *native_stack = main->task->native_stack;
    scheduler_lock();
    pool.threads = scheduler_thread_count();
    scheduler_add(main);
    monitor_run(main);
    for (Worker *worker = pool.workers; worker; worker = worker->next) worker->program = nullptr;
    scheduler_unlock();
    main->task->native_stack = native_stack;
    return main->stack;
}

void scheduler_start(Fibre *main, void (*body)(void *)) {
    scheduler.body = body;
    suspend(main, monitor_until_stopped, main);
}

void scheduler_stop(Fibre *main) {
    link_remove(&main->alive);
    monitor_stop();
    suspend(main, run_next, main->worker);
}
