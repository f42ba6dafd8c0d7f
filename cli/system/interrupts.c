#include "cli/system/interrupts.h"

#include "cli/failure.h"
#include "cli/progress.h"
#include "core/support/memory.h"

#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t deferrals, pending;

[[noreturn]] static void stop(int number) {
    progress_erase();
    _exit(STATUS_SIGNALLED + number);
}

static void on_signal(int number) {
    if (!deferrals) stop(number);
    pending = number;
}

/* Makes a write past `ulimit -f` fail like any other, and unlike SIG_IGN is not passed on to programs. */
static void on_file_too_large([[maybe_unused]] int number) {}

/* A signal that our parent chose to ignore, as `nohup` does, stays ignored. */
static void handle(int number, void (*handler)(int)) {
    struct sigaction inherited;
    if (sigaction(number, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler}, nullptr);
}

void interrupts_install() {
    static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(stopping); i++) handle(stopping[i], on_signal);
    handle(SIGXFSZ, on_file_too_large);
}

void interrupts_defer() { deferrals++; }

void interrupts_resume() {
    if (--deferrals == 0 && pending) stop(pending);
}

bool interrupts_are_pending() { return pending != 0; }
