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
    bool counts; /* --count */
    bool polls;  /* even a loop that neither allocates nor calls can be interrupted */
    SiteTracking sites;
} BackendOptions;

StgProgram *backend_make_stg(Compiler *compiler, CoreProgram *program, const BackendOptions *options);
MachineProgram *backend_make_machine(StgProgram *program, const BackendOptions *options);

/* The user's own bindings, or with `all` the whole program. */
void stg_print(FILE *out, const StgProgram *program, bool all);
void machine_print(FILE *out, const MachineProgram *program, bool all);
