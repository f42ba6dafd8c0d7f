/* rts/scheduler/fibre.h: what other tasks can see of a task. It is what a `Task a` holds, so it outlives the Task.
 * The scheduler's lock guards every field but those that only the task itself uses. */
#pragma once

#include "rts/scheduler/link.h"
#include "rts/scheduler/message.h"
#include "rts/shared.h"
#include "rts/task.h"

/* Why a wait ended. The first three are numbered as the library knows them. */
typedef enum { WAKE_READY, WAKE_TIMEOUT, WAKE_DEADLOCK, WAKE_SIGNAL } Wake;

typedef struct Fibre {
    Shared shared;
    Task *task; /* Null once its code has ended */

    struct Worker *worker; /* that runs it, or last did */
    void *stack;           /* its C stack pointer while it is suspended; null until it starts */
    Link queue;            /* among the runnable, or the waiters for one thing */
    Link alive;            /* among all that have not ended */
    size_t timer;          /* its place among the timers; 0 if it has none */
    bool is_waiting;
    Wake wake;
    Message received; /* and not yet opened */

    Link group;          /* the others of its failure group, with no head */
    struct Cause *cause; /* why it must die, or did */
    Message action;      /* until it starts */
    Message result;
    bool has_ended;
    Link awaiters;
} Fibre;

/* Starts a task that applies the action to a State# while masked. The action must raise nothing, and must set
 * its `result` or call fibre_fail. The caller gets a reference. */
Fibre *fibre_spawn(Parcel *action, bool is_linked);
/* Dooms the running task and its group, unless that has happened already. See Note [Dying]. */
void fibre_fail(const char *reason);
/* Dooms its group, unless it has ended. */
void fibre_kill(Fibre *fibre);
/* Waits until it has ended. May raise. */
Wake fibre_await(Fibre *fibre);

Fibre *fibre_adopt_main(Task *task);
/* The running task's. The main task is given one, and the scheduler started, when it first needs it. */
static inline Fibre *fibre_current() {
    return LIKELY(current_task->fibre) ? current_task->fibre : fibre_adopt_main(current_task);
}

/* For a main task that is about to return from task_run: kills the other tasks, and stops the scheduler. */
void fibre_retire_main(Task *task);
/* For a process that is about to exit: suspends all scheduling for good, reports the failures that nobody awaited,
 * adds the figures of all ended tasks to the running one's, and returns the exit status. On the thread's own stack. */
int fibres_conclude(int status);

/* Note [Dying]
 * A failure gives each task of the group the same Cause, and raises ThreadKilled in it once, as soon as it is unmasked
 * or waits. Its cleanup handlers then run masked, and may wait as long as they like. But a doomed task cannot go back
 * to its work: it is killed again whenever it unmasks, and if it returns, its result is dropped. */
