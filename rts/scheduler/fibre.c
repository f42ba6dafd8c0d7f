#include "rts/scheduler/fibre.h"

#include "rts/apply.h"
#include "rts/memory/generations.h"
#include "rts/scheduler/cause.h"
#include "rts/scheduler/scheduler.h"

#include <stdlib.h>

/* These are guarded by the scheduler's lock. */
static Fibre *main_fibre;
static struct {
    HeapStatistics heap;
    Counters counters;
} ended;

static void finalise_fibre(Shared *shared) {
    Fibre *fibre = (Fibre *)shared;
    message_clear(&fibre->result);
    if (fibre->cause) shared_release(&fibre->cause->shared);
    free(fibre);
}

static const SharedClass fibre_class = {"Task", finalise_fibre};

/* With one reference, which it keeps until it ends. */
static Fibre *fibre_new(Task *task) {
    Fibre *fibre = task->fibre = shared_new(&fibre_class, sizeof(Fibre));
    fibre->task = task;
    link_initialise(&fibre->queue);
    link_initialise(&fibre->group);
    link_initialise(&fibre->awaiters);
    return fibre;
}

/* Failure. These two need the lock. */

static void doom(Fibre *fibre, Cause *cause) {
    if (!fibre->cause) {
        shared_retain(&cause->shared);
        fibre->cause = cause;
    }
    task_signal(fibre->task, SIGNAL_KILL | SIGNAL_DOOMED);
    scheduler_notice_signal(fibre);
}

/* A group is doomed all at once, so one member tells whether it is. */
static void doom_group(Fibre *fibre, Cause *cause) {
    if (!fibre->cause)
        for (Link *link = fibre->group.next; link != &fibre->group; link = link->next)
            doom(LINK_OWNER(link, Fibre, group), cause);
    doom(fibre, cause);
}

void fibre_fail(const char *reason) {
    Fibre *self = fibre_current();
    Cause *cause = cause_new(reason);
    scheduler_lock();
    if (self->cause) cause_dismiss(cause);
    doom_group(self, cause);
    scheduler_unlock();
    shared_release(&cause->shared);
}

static Cause *cause_of_kill() {
    Cause *cause = cause_new("killed");
    cause_dismiss(cause);
    return cause;
}

void fibre_kill(Fibre *fibre) {
    Cause *cause = cause_of_kill();
    scheduler_lock();
    if (fibre->task) doom_group(fibre, cause);
    scheduler_unlock();
    shared_release(&cause->shared);
}

/* Starting and ending */

static void add_figures(HeapStatistics *heap, Counters *counters, const HeapStatistics *more, const Counters *events) {
    heap_statistics_add(heap, more);
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) counters->of[counter] += events->of[counter];
}

/* Whoever awaits a task finds all that it owned already freed. */
static void bury(Fibre *fibre) {
    Task *task = fibre->task;
    task->heap->statistics.allocated_bytes = heap_allocated_bytes(task->heap);
    fibre->task = nullptr;
    link_remove(&fibre->group);
    add_figures(&ended.heap, &ended.counters, &task->heap->statistics, &task->counters);
    scheduler_unlock();

    task_free(task);
    message_clear(&fibre->action);
    message_clear(&fibre->received);
    if (fibre->cause) message_clear(&fibre->result);

    scheduler_lock();
    fibre->has_ended = true;
    link_remove(&fibre->alive);
    while (scheduler_wake_first(&fibre->awaiters)) continue;
    scheduler_unlock();
    shared_release(&fibre->shared);
}

static void run_action(void *argument) {
    Fibre *self = argument;
    if (!task_has_signal(self->task, SIGNAL_DOOMED)) {
        Value action = message_open(&self->action);
        message_clear(&self->action);
        apply_one(action, VOID_ARGUMENT);
    }
    scheduler_end(bury);
}

Fibre *fibre_spawn(Parcel *action, bool is_linked) {
    Fibre *self = fibre_current();
    Task *task = task_new(self->task->program);
    task->masking_state = MASKED_UNINTERRUPTIBLY;
    Fibre *child = fibre_new(task);
    child->action.word = (Word)action;
    shared_retain(&child->shared);
    scheduler_lock();
    if (is_linked) link_append(&self->group, &child->group);
    if (is_linked && self->cause) doom(child, self->cause);
    scheduler_add(child);
    scheduler_unlock();
    return child;
}

Wake fibre_await(Fibre *fibre) {
    Fibre *self = fibre_current();
    scheduler_lock();
    if (!fibre->has_ended) return scheduler_wait(self, &fibre->awaiters, NO_TIMEOUT);
    scheduler_unlock();
    return WAKE_READY;
}

/* The main task */

Fibre *fibre_adopt_main(Task *task) {
    Fibre *fibre = main_fibre = fibre_new(task);
    scheduler_start(fibre, run_action);
    return fibre;
}

void fibre_retire_main(Task *task) {
    Fibre *self = task->fibre;
    Cause *cause = cause_of_kill();
    task->masking_state = MASKED_UNINTERRUPTIBLY;
    for (;;) {
        scheduler_lock();
        link_remove(&self->group);
        Fibre *other = scheduler_any_other(self);
        if (!other) break;
        if (other->task) doom_group(other, cause);
        scheduler_wait(self, &other->awaiters, NO_TIMEOUT);
    }
    scheduler_stop(self);
    task_take_signal(task, SIGNAL_KILL | SIGNAL_DOOMED | SIGNAL_PREEMPT);
    task->masking_state = UNMASKED;
    task->fibre = nullptr;
    message_clear(&self->received);
    shared_release(&self->shared);
    shared_release(&cause->shared);
    causes_report_all();
}

int fibres_conclude(int status) {
    Task *task = current_task;
    scheduler_lock();
    causes_report_all();
    add_figures(&task->heap->statistics, &task->counters, &ended.heap, &ended.counters);
    return main_fibre->cause && !status ? EXIT_FAILURE : status;
}
