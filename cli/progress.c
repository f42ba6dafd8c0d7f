#include "cli/progress.h"

#include "cli/system/terminal.h"

#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { TICKS_PER_SECOND = 10, QUIET_TICKS = 5, NANOSECONDS_PER_SECOND = 1000000000, MOST_ACTIVITY_BYTES = 64 };

/* A process has one terminal, so this state is the process's too. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t ended;
    pthread_t ticker;
    bool is_running;
    volatile sig_atomic_t is_drawn;
    char activity[MOST_ACTIVITY_BYTES];
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};

static void wait_one_tick() {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS_PER_SECOND / TICKS_PER_SECOND;
    until.tv_sec += until.tv_nsec / NANOSECONDS_PER_SECOND;
    until.tv_nsec %= NANOSECONDS_PER_SECOND;
    pthread_cond_timedwait(&progress.ended, &progress.lock, &until);
}

static void *tick(void *unused) {
    pthread_mutex_lock(&progress.lock);
    for (unsigned ticks = 0; progress.is_running; ticks++) {
        if (ticks >= QUIET_TICKS) {
            progress.is_drawn = true;
            fprintf(stderr, "\rwhnf: %s (%.1f s)\033[K", progress.activity, (double)ticks / TICKS_PER_SECOND);
        }
        wait_one_tick();
    }
    pthread_mutex_unlock(&progress.lock);
    return unused;
}

/* The ticker takes no signals, so that they interrupt whichever thread is waiting for them. */
static bool start_ticker() {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&progress.ticker, nullptr, tick, nullptr) == 0;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return started;
}

void progress_show(const char *format, ...) {
    if (!terminal_is_interactive(stderr)) return;
    pthread_mutex_lock(&progress.lock);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(progress.activity, sizeof progress.activity, format, arguments);
    va_end(arguments);
    if (!progress.is_running) progress.is_running = start_ticker();
    pthread_mutex_unlock(&progress.lock);
}

void progress_end() {
    pthread_mutex_lock(&progress.lock);
    bool was_running = progress.is_running;
    progress.is_running = false;
    pthread_cond_signal(&progress.ended);
    pthread_mutex_unlock(&progress.lock);
    if (was_running) pthread_join(progress.ticker, nullptr);
    progress_erase();
}

void progress_erase() {
    static const char erase[] = "\r\033[K";
    if (progress.is_drawn && write(STDERR_FILENO, erase, sizeof erase - 1) > 0) progress.is_drawn = false;
}
