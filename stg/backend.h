/* stg/backend.h: from Core to machine code, which the C emitter (stg/native/emit.h) and the interpreter read. */
#pragma once

#include "core/compiler.h"
#include "core/ir/core.h"
#include "stg/conventions.h"

#include <stdio.h>

typedef struct StgProgram StgProgram;
typedef struct MachineProgram MachineProgram;

typedef struct {
    Conventions conventions;
    bool counts; /* --count */
    bool polls;  /* even a loop that neither allocates nor calls can be interrupted */
} BackendOptions;

StgProgram *backend_make_stg(Compiler *compiler, CoreProgram *program, const BackendOptions *options);
MachineProgram *backend_make_machine(StgProgram *program, const BackendOptions *options);

/* The user's own bindings, or with `all` the whole program. */
void stg_print(FILE *out, const StgProgram *program, bool all);
void machine_print(FILE *out, const MachineProgram *program, bool all);
