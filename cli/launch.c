#include "cli/launch.h"

#include "cli/failure.h"
#include "cli/native/c_compiler.h"
#include "cli/native/executable.h"
#include "cli/pipeline.h"
#include "cli/progress.h"
#include "cli/system/files.h"
#include "cli/system/jobs.h"
#include "rts/runtime.h"
#include "stg/interpreter/interpreter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

RuntimeOptions launch_runtime_options(const Invocation *invocation) {
    RuntimeOptions options = {};
    if (!runtime_options_from_environment(&options)) exit(STATUS_USAGE);
    for (char **words = jobs_argv(invocation->runtime_words); *words;) {
        int taken = runtime_option_parse(&options, words);
        if (taken == 0) INTERNAL_ERROR("the runtime has no option %s", *words);
        if (taken < 0) exit(STATUS_USAGE);
        words += taken;
    }
    return options;
}

static Strings program_words(const Invocation *invocation) {
    Strings words = VECTOR_OF(Strings, path_stem(invocation->file));
    VECTOR_APPEND(words, invocation->arguments);
    return words;
}

/* Interpreted */

static void *load(const Compilation *compiled) {
    return (void *)interpreter_load(compiled->invocation->compiler, compiled->machine);
}

void launch_runtime(const Invocation *invocation, const RuntimeOptions *options) {
    progress_end();
    unsetenv("WHNF_RTS");
    Strings words = program_words(invocation);
    runtime_initialise(options, (int)words.count, jobs_argv(words));
    interpreter_attach_thread();
}

[[noreturn]] static void interpret(Invocation *invocation, const RuntimeOptions *options) {
    const Program *program = pipeline_run(invocation, STAGE_MACHINE, load);
    launch_runtime(invocation, options);
    runtime_run(program);
}

/* Native */

static void append_quoted(Text *text, const char *word) {
    text_append(text, " '");
    for (; *word; word++) *word == '\'' ? text_append(text, "'\\''") : text_append_bytes(text, word, 1);
    text_append(text, "'");
}

static void export_runtime_options(const Invocation *invocation) {
    if (!invocation->runtime_words.count) return;
    Text setting = {};
    const char *inherited = getenv("WHNF_RTS");
    if (inherited) text_append(&setting, inherited);
    FOR_EACH (word, invocation->runtime_words) append_quoted(&setting, word);
    setenv("WHNF_RTS", text_string(&setting), true);
}

/* A cached file can fail to start if another run has just evicted it, or if its file system runs no programs. */
[[noreturn]] static void execute(Invocation *invocation) {
    char **words = jobs_argv(program_words(invocation));
    export_runtime_options(invocation);
    Compiler fresh = *invocation->compiler;
    execv(executable_obtain(invocation, true), words);
    *invocation->compiler = fresh;
    execv(executable_obtain(invocation, false), words);
    fail("cannot start the compiled program: %s", strerror(errno));
}

void launch_program(Invocation *invocation) {
    RuntimeOptions options = launch_runtime_options(invocation);
    if (invocation->interprets || !c_compiler_exists(invocation)) interpret(invocation, &options);
    execute(invocation);
}
