#include "cli/system/jobs.h"

#include "cli/progress.h"
#include "cli/system/files.h"
#include "cli/system/interrupts.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SHOWN_BYTES = 4000 };

typedef struct {
    Jobs jobs;
    char *const *environment;
    pid_t *processes; /* for each job, or 0 when it is not running */
    int *logs;        /* of those that are running; in memory, so that a full disk can be reported */
    uint32_t started, finished;
} Batch;

uint32_t jobs_width() {
    cpu_set_t processors;
    return sched_getaffinity(0, sizeof processors, &processors) == 0 ? (uint32_t)CPU_COUNT(&processors) : 1;
}

char **jobs_argv(Strings words) {
    words = VECTOR_COPY(words);
    VECTOR_PUSH(words, nullptr);
    return (char **)words.items;
}

static char *const *environment_with(const char *scratch) {
    Strings environment = VECTOR_OF(Strings, text_format("TMPDIR=%s", scratch));
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "TMPDIR=", strlen("TMPDIR=")) != 0) VECTOR_PUSH(environment, *variable);
    return jobs_argv(environment);
}

/* Each job leads a process group, so that stopping it stops what it started too. */
static const char *start_next(Batch *batch) {
    uint32_t job = batch->started++;
    batch->logs[job] = memfd_create("whnf-log", MFD_CLOEXEC);
    if (batch->logs[job] < 0) return text_format("cannot start a job: %s", strerror(errno));
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, batch->logs[job], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    char *const *words = jobs_argv(batch->jobs.items[job]);
    int error = posix_spawn(&batch->processes[job], words[0], &streams, &attributes, words, batch->environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (error) batch->processes[job] = 0;
    return error ? text_format("cannot start %s: %s", words[0], strerror(error)) : nullptr;
}

static const char *describe_failure(const Batch *batch, uint32_t job, int status) {
    Text log = {};
    file_read(text_format("/proc/self/fd/%d", batch->logs[job]), &log);
    while (log.length && log.bytes[log.length - 1] == '\n') log.length--;
    const char *how = WIFSIGNALED(status) ? text_format("was ended by a signal (%s)", strsignal(WTERMSIG(status)))
                                          : text_format("failed with status %d", WEXITSTATUS(status));
    return text_format("%s %s%s%.*s", batch->jobs.items[job].items[0], how, log.length ? ":\n" : "",
                       log.length < MOST_SHOWN_BYTES ? (int)log.length : MOST_SHOWN_BYTES, text_string(&log));
}

static const char *finish_one(Batch *batch) {
    int status;
    pid_t process = wait(&status);
    if (process < 0) return errno == EINTR ? nullptr : text_format("cannot wait for a job: %s", strerror(errno));
    for (uint32_t job = 0; job < batch->started; job++) {
        if (batch->processes[job] != process) continue;
        batch->processes[job] = 0;
        batch->finished++;
        if (status) return describe_failure(batch, job, status);
        close(batch->logs[job]);
    }
    return nullptr;
}

static void stop_all(const Batch *batch) {
    for (uint32_t job = 0; job < batch->started; job++) {
        if (!batch->processes[job]) continue;
        kill(-batch->processes[job], SIGKILL);
        waitpid(batch->processes[job], nullptr, 0);
    }
}

const char *jobs_run(Jobs jobs, const char *scratch, const char *activity) {
    signal(SIGCHLD, SIG_DFL); /* were it ignored, there would be no status to wait for */
    Batch batch = {jobs, environment_with(scratch), NEW_ARRAY(pid_t, jobs.count), .logs = NEW_ARRAY(int, jobs.count)};
    uint32_t width = jobs_width();
    const char *failure = nullptr;
    while (!failure && batch.finished < jobs.count) {
        if (jobs.count > 1)
            progress_show("%s, %u of %u done", activity, batch.finished, jobs.count);
        else
            progress_show("%s", activity);
        bool has_room = batch.started < jobs.count && batch.started - batch.finished < width;
        failure = has_room ? start_next(&batch) : finish_one(&batch);
        if (interrupts_are_pending()) failure = "interrupted";
    }
    stop_all(&batch);
    return failure;
}
