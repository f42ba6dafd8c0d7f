#include "rts/scheduler/cause.h"

#include "rts/runtime.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Link unreported = LINK_ALONE(unreported);

static struct iovec piece(const char *text) { return (struct iovec){(void *)text, strlen(text)}; }

/* In one write, so that it stays in one piece. If that fails, there is nobody left to tell. */
static void report(const Cause *cause) {
    struct iovec line[] = {piece(runtime.name), piece(": a task failed: "), piece(cause->reason), piece("\n")};
    (void)!writev(STDERR_FILENO, line, sizeof line / sizeof *line);
}

/* It reports under the lock, or the process could exit in between. */
static void finalise_cause(Shared *shared) {
    Cause *cause = (Cause *)shared;
    pthread_mutex_lock(&lock);
    if (!link_is_alone(&cause->unreported)) report(cause);
    link_remove(&cause->unreported);
    pthread_mutex_unlock(&lock);
    free(cause);
}

static const SharedClass cause_class = {"Cause", finalise_cause};

Cause *cause_new(const char *reason) {
    size_t bytes = strlen(reason) + 1;
    Cause *cause = shared_new(&cause_class, sizeof(Cause) + bytes);
    memcpy(cause->reason, reason, bytes);
    pthread_mutex_lock(&lock);
    link_append(&unreported, &cause->unreported);
    pthread_mutex_unlock(&lock);
    return cause;
}

void cause_dismiss(Cause *cause) {
    pthread_mutex_lock(&lock);
    link_remove(&cause->unreported);
    pthread_mutex_unlock(&lock);
}

void causes_report_all() {
    pthread_mutex_lock(&lock);
    for (; !link_is_alone(&unreported); link_remove(unreported.next))
        report(LINK_OWNER(unreported.next, Cause, unreported));
    pthread_mutex_unlock(&lock);
}
