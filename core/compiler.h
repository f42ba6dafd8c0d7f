/* core/compiler.h: the state of one compilation, which every pass takes as its first argument. */
#pragma once

#include "core/support/source.h"
#include "core/support/symbol.h"

typedef VECTOR(const char *) Strings;

typedef struct {
    Span span;
    const char *message; /* may have further lines, which explain the first */
} Diagnostic;

typedef struct Compiler {
    const char *library_path;
    Strings import_paths;    /* -I */
    Strings extensions;      /* -X */
    Strings macros;          /* -D, for CPP */
    Strings disabled_passes; /* optimiser passes turned off by name */
    const char *c_compiler;  /* whose preprocessor CPP uses */
    int optimisation;        /* 0 or 1 */
    bool lint;               /* check each IR after every pass */
    /* Reports the errors and does not return: see core/effort.h. */
    void (*give_up)(struct Compiler *);
    /* What is wrong with the settings of a CONVENTION pragma, or null. Only the backend knows them. */
    const char *(*convention_mistake)(const char *settings);

    Sources sources;      /* every file that was read: what a cached program depends on */
    Strings absent_paths; /* every file that was looked for in vain, which it depends on too */
    Sources preprocessed; /* all that CPP made, which may depend on anything, even the time */
    VECTOR(Diagnostic) errors;
    bool refines_types;      /* see Note [One type on every path] */
    unsigned task_key_count; /* of the `tasklocal` declarations that have been given a number */
    struct Loader *loader;   /* the loaded modules, private to core/modules */
} Compiler;

/* Records a mistake in the source. The pass carries on, and cli/ prints it. */
[[gnu::format(printf, 3, 4)]] void diagnostic_error(Compiler *compiler, Span span, const char *format, ...);
/* Unless it was turned off, or does not suit the program. A pass with no name cannot be. */
bool compiler_runs_pass(const Compiler *compiler, const char *name);
