/* rts/runtime.h: starting and ending a program. This is all that the world outside a task needs. */
#pragma once

#include "rts/counters.h"
#include "rts/object.h"
#include "rts/options.h"

enum { EXIT_USAGE = 2, EXIT_STACK_OVERFLOW = 2, EXIT_INTERRUPT = 130, EXIT_HEAP_EXHAUSTED = 251 };

typedef struct Program {
    Value main, failure; /* static */
    const Value *stubs;  /* one for each top-level constant */
    uint32_t constant_count;
    uint32_t mentions_count;
    uint32_t transfer_words; /* the most arguments or results of any call */
    bool is_counted;         /* compiled with --count */
    const Tally *tallies;    /* if so, one for each function */
    uint32_t tally_count;

    /* Only in a program that tracks sites. The first site is nobody's. */
    Site *sites;
    uint32_t site_count;
    uint32_t layout_count, layout_bytes; /* an engine may keep more after each Layout */
    void (*attach_thread)(void);         /* what a new thread must call before it runs this code; may be null */
} Program;

/* The process's settings, which do not change once it runs. */
typedef struct {
    RuntimeOptions options; /* with the default limits filled in */
    const char *name;       /* what getProgName gives */
    int argument_count;     /* without the name */
    char **arguments;
    struct Watch *watch; /* for the main task */
} Runtime;

extern Runtime runtime;

/* Sets up memory and signals. `argv[0]` is the program's name. */
void runtime_initialise(const RuntimeOptions *options, int argc, char **argv);
/* Runs `main`, after runtime_initialise. */
[[noreturn]] void runtime_run(const Program *program);
/* The `main` of a built executable. Its name is WHNF_NAME, if that is set; it unsets that and WHNF_RTS. */
int runtime_main(const Program *program, int argc, char **argv);
/* From inside a task: writes the reports and leaves through exit(), so `atexit` may flush buffers. */
[[noreturn]] void runtime_exit(int status);
/* For a failure that cannot be an exception. Prints "NAME: message" and exits. */
[[noreturn]] void runtime_fail(int status, const char *message);
