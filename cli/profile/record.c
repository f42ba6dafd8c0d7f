#include "cli/profile/record.h"

#include "cli/failure.h"
#include "cli/launch.h"
#include "cli/system/files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};

static volatile pid_t program; /* for the handler */

/* The terminal sends its signals to the program as well. */
static void pass_on(int number, siginfo_t *cause, [[maybe_unused]] void *context) {
    if (cause->si_code != SI_KERNEL) kill(program, number);
}

static int wait_for_program(const sigset_t *usual_mask) {
    struct sigaction usual[COUNT_OF(stopping)], passing = {.sa_sigaction = pass_on, .sa_flags = SA_SIGINFO};
    for (size_t i = 0; i < COUNT_OF(stopping); i++) sigaction(stopping[i], &passing, &usual[i]);
    sigprocmask(SIG_SETMASK, usual_mask, nullptr);
    int status;
    while (waitpid(program, &status, 0) < 0)
        if (errno != EINTR) fail("cannot wait for the program: %s", strerror(errno));
    for (size_t i = 0; i < COUNT_OF(stopping); i++) sigaction(stopping[i], &usual[i], nullptr);
    return WIFSIGNALED(status) ? STATUS_SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status);
}

[[noreturn]] static void become_program(Invocation invocation, SiteTracking tracking, const char *path) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    invocation.backend.sites = tracking;
    VECTOR_PUSH(invocation.code_options, text_format("sites=%d", tracking));
    VECTOR_PUSH(invocation.runtime_words, text_format("--census=%s", path));
    if (tracking == SITES_AND_STEPS) VECTOR_PUSH(invocation.runtime_words, "--census-thorough");
    launch_program(&invocation);
}

Recording *record_run(const Invocation *invocation, SiteTracking tracking) {
    int descriptor = memfd_create("whnf-census", 0);
    if (descriptor < 0) fail("cannot make a file for the census: %s", strerror(errno));
    const char *path = text_format("/proc/self/fd/%d", descriptor);
    signal(SIGCHLD, SIG_DFL); /* were it ignored, there would be no status to wait for */
    sigset_t held, usual_mask;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(stopping); i++) sigaddset(&held, stopping[i]);
    sigprocmask(SIG_BLOCK, &held, &usual_mask);
    fflush(nullptr);
    if ((program = fork()) < 0) fail("cannot start the program: %s", strerror(errno));
    if (!program) {
        sigprocmask(SIG_SETMASK, &usual_mask, nullptr);
        become_program(*invocation, tracking, path);
    }
    int status = wait_for_program(&usual_mask);
    Text stream = {};
    if (!file_read(path, &stream)) fail("cannot read the census: %s", strerror(errno));
    close(descriptor);
    Recording *recording = recording_parse(stream);
    if (!recording->has_started && status == STATUS_USAGE) exit(status); /* perhaps an output is one of its sources */
    recording->status = status;
    return recording;
}
