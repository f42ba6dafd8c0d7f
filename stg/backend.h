/* stg/backend.h: from Core to machine code, which the C emitter (stg/native/emit.h) and the interpreter read. */
#pragma once

#include "core/compiler.h"
#include "core/ir/core.h"
#include "stg/conventions.h"

#include <stdio.h>

typedef struct StgProgram StgProgram;
typedef struct MachineProgram MachineProgram;

/* See Note [Sites] in rts/census/site.h. Steps tell how long a run was, even one that allocates nothing. */
typedef enum { SITES_IGNORED, SITES_TRACKED, SITES_AND_STEPS } SiteTracking;

typedef struct {
    Conventions conventions;
    bool counts;     /* --count */
    bool polls;      /* even a loop that neither allocates nor calls can be interrupted */
    bool as_written; /* it has been instrumented, so no pass may merge or drop code, updates or tests */
    SiteTracking sites;
    /* It is one part of a program that grows (stg/interpreter/linker.h). Other parts may build or call anything, so
     * no pass may rely on seeing the whole program, and no constant is collected. */
    bool is_part;
    uint32_t first_constant; /* how many the earlier parts have */
} BackendOptions;

/* The passes that can be turned off. */
Strings backend_pass_names();
StgProgram *backend_make_stg(Compiler *compiler, CoreProgram *program, const BackendOptions *options);
/* For a program that was read: see stg/instrument/check.h. */
void backend_add_checks(const Compiler *compiler, StgProgram *program, BackendOptions *options);
/* With no `compiler`, nothing more is optimised. */
MachineProgram *backend_make_machine(const Compiler *compiler, StgProgram *program, const BackendOptions *options);

/* The user's own bindings, or with `all` the whole program. */
void stg_print(FILE *out, const StgProgram *program, bool all);
void machine_print(FILE *out, const MachineProgram *program, bool all);
