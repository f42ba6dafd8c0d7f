#include "cli/compare/trial.h"

#include "cli/failure.h"
#include "cli/home.h"
#include "cli/system/files.h"
#include "cli/system/interrupts.h"
#include "cli/system/jobs.h"
#include "cli/system/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Stops when the reader has gone, so a program that reads nothing never waits for the end of our input. */
static void relay_input(int pipe_end, Text *recording) {
    void (*handler)(int) = signal(SIGPIPE, SIG_IGN);
    struct pollfd waits[] = {{STDIN_FILENO, POLLIN, 0}, {pipe_end, 0, 0}};
    while (!interrupts_are_pending() && poll(waits, COUNT_OF(waits), -1) > 0 && !waits[1].revents) {
        char bytes[PIPE_BUF];
        ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count <= 0) break;
        text_append_bytes(recording, bytes, (size_t)count);
        if (write(pipe_end, bytes, (size_t)count) != count) break;
    }
    signal(SIGPIPE, handler);
}

/* Returns 0 or an error number, as posix_spawn does. */
static int start(pid_t *child, Strings words, int input, const char *output, const char *errors) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, errors, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    int error = posix_spawn(child, HOME_EXECUTABLE, &streams, nullptr, jobs_argv(words), environ);
    posix_spawn_file_actions_destroy(&streams);
    return error;
}

static int wait_for(pid_t child) {
    int status = 0;
    do
        if (interrupts_are_pending()) kill(child, SIGKILL);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR);
    return status;
}

static bool open_input(const Subject *subject, const char *scratch, int ends[2]) {
    if (subject->takes_our_input) return pipe2(ends, O_CLOEXEC) == 0;
    const char *path = text_format("%s/input", scratch);
    return file_replace(path, subject->input, S_IRUSR) && (ends[0] = open(path, O_RDONLY | O_CLOEXEC)) >= 0;
}

static int run_in(const char *scratch, Strings words, Subject *subject, Trial *trial) {
    const char *output = text_format("%s/output", scratch), *errors = text_format("%s/errors", scratch);
    int ends[2];
    if (!open_input(subject, scratch, ends)) return errno;
    pid_t child;
    int error = start(&child, words, ends[0], output, errors);
    close(ends[0]);
    if (error) return error;
    if (subject->takes_our_input) {
        relay_input(ends[1], &subject->input);
        close(ends[1]);
        subject->takes_our_input = false;
    }
    trial->status = wait_for(child);
    return file_read(output, &trial->output) && file_read(errors, &trial->errors) ? 0 : errno;
}

Trial trial_run(Strings options, Subject *subject) {
    signal(SIGCHLD, SIG_DFL); /* were it ignored, there would be no status to wait for */
    const char *scratch = scratch_open(), *report = text_format("%s/report.json", scratch);
    Strings words = VECTOR_OF(Strings, "whnf", "run", "--json", report);
    VECTOR_APPEND(words, options);
    VECTOR_PUSH(words, "--");
    VECTOR_PUSH(words, subject->name);
    VECTOR_APPEND(words, subject->arguments);
    Trial trial = {};
    int error = run_in(scratch, words, subject, &trial);
    trial.report = json_load_file(report, 0, nullptr);
    scratch_close(scratch);
    if (error) fail("cannot run %s: %s", subject->name, strerror(error));
    return trial;
}
