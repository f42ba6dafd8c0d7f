/* cli/invocation.h: what the command line asks for. */
#pragma once

#include "core/compiler.h"
#include "stg/backend.h"

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *file;
    Strings arguments; /* what follows FILE, for the program */

    Compiler *compiler;
    BackendOptions backend;
    Strings code_options; /* each option that shapes the code, as given: part of a cached program's identity */
    bool has_debug_info;
    bool is_trusted;  /* a .stg file runs without checks */
    bool marks_steps; /* for the stepper */

    bool interprets;
    Strings runtime_words; /* options for the runtime (rts/options.h), which parses them */
    const char *json_path;

    const char *output;
    Strings outputs; /* every file that is to be written: see cli/output.h */
    const char *stage;
    bool shows_all;
    bool traces; /* for `step` */

    const char *breakdown, *baseline_path;      /* for `profile` */
    const char *max_live, *sizes, *expectation; /* for `leak` */

    /* For `compare`. */
    Strings varied;
    const char *runs, *csv_path, *markdown_path, *listed_function;
    bool crosses, lists_assembly;
} Invocation;
