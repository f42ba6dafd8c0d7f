#include "rts/runtime.h"

#include "rts/apply.h"
#include "rts/census/sampler.h"
#include "rts/io/handle.h"
#include "rts/memory/arena.h"
#include "rts/memory/available.h"
#include "rts/memory/outside.h"
#include "rts/report.h"
#include "rts/scheduler/fibre.h"
#include "rts/stack.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Runtime runtime;

static Task *_Atomic main_task;

/* If the output cannot be flushed at once, the next signal ends the wait. */
[[noreturn]] static void end_abruptly() {
    main_task = nullptr;
    alarm(1);
    handles_flush_in_signal_handler();
    _exit(EXIT_INTERRUPT);
}

/* A loop that neither allocates nor calls never sees an interrupt, so the alarm ends it. */
static void on_signal(int number) {
    if (!main_task) _exit(EXIT_INTERRUPT);
    if (task_has_signal(main_task, SIGNAL_INTERRUPT)) end_abruptly();
    if (number != SIGINT) return;
    task_signal(main_task, SIGNAL_INTERRUPT);
    alarm(1);
}

static void handle_signals() {
    static char signal_stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, nullptr);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGALRM, &action, nullptr);
    signal(SIGPIPE, SIG_IGN);
}

/* The arena takes three quarters of the memory and the whole process seven eighths, and copying needs twice the live
 * heap. */
void runtime_initialise(const RuntimeOptions *options, int argc, char **argv) {
    const char *slash = strrchr(argv[0], '/');
    runtime = (Runtime){*options, slash ? slash + 1 : argv[0], argc - 1, .arguments = argv + 1};
    size_t bytes = available_memory() / 4 * 3;
    arena_initialise(options->max_heap > bytes / 5 * 2 ? options->max_heap / 2 * 5 : bytes);
    outside_limit_growth(arena.bytes / 6 * 7);
    if (!options->max_heap) runtime.options.max_heap = arena.bytes / 5 * 2;
    if (!options->max_stack) runtime.options.max_stack = arena.bytes / 3 * 2;
    handle_signals();
    handles_initialise();
    report_start();
}

static void run_main(void *argument) {
    const Program *program = argument;
    apply_one(program->main, VOID_ARGUMENT);
    runtime_exit(0);
}

void runtime_run(const Program *program) {
    main_task = task_new(program);
    main_task->watch = runtime.watch;
    task_run(main_task, run_main, (void *)program);
    abort();
}

int runtime_main(const Program *program, int argc, char **argv) {
    RuntimeOptions options = {};
    if (!runtime_options_from_environment(&options)) return EXIT_USAGE;
    options.count |= program->is_counted;
    char *name = getenv("WHNF_NAME");
    if (name) argv[0] = strdup(name);
    unsetenv("WHNF_NAME");
    unsetenv("WHNF_RTS");
    runtime_initialise(&options, argc, argv);
    runtime_run(program);
}

static void report_and_exit(void *argument) {
    int status = *(int *)argument;
    if (current_task->fibre) status = fibres_conclude(status);
    const RuntimeOptions *options = &runtime.options;
    if (current_task->sampling) sampler_finish(current_task);
    if (options->stats || options->count || options->json_path)
        if (!report_write(current_task) && !status) status = 1;
    exit(status);
}

void runtime_exit(int status) {
    stack_call_native(current_task, report_and_exit, &status);
    abort();
}

typedef struct {
    int status;
    const char *message;
} Fatal;

static void print_and_exit(void *argument) {
    const Fatal *fatal = argument;
    fprintf(stderr, "%s: %s\n", runtime.name ? runtime.name : "whnf", fatal->message);
    exit(fatal->status);
}

void runtime_fail(int status, const char *message) {
    stack_call_natively_anywhere(print_and_exit, &(Fatal){status, message});
    abort();
}
