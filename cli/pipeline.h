/* cli/pipeline.h: the whole compiler, from the invocation's file to any stage. */
#pragma once

#include "cli/invocation.h"
#include "stg/instrument/steps.h"

typedef enum { STAGE_CHECKED, STAGE_CORE, STAGE_STG, STAGE_MACHINE } Stage;

typedef struct {
    Invocation *invocation;
    CoreProgram *core;
    StgProgram *stg;
    StepSites steps; /* if the invocation marks them */
    MachineProgram *machine;
} Compilation;

typedef void *(*Consumer)(const Compilation *);

/* Compiles as far as `last`, and returns what `consume` makes of that. Both run on the deep stack.
 * If the source has errors, reports them and exits. The caller ends the line of progress. */
void *pipeline_run(Invocation *invocation, Stage last, Consumer consume);
