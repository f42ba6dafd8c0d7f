/* stg/machine/lower.h: from STG to machine code. Only what `main` and the runtime's failures reach is lowered. */
#pragma once

#include "stg/ir/stg.h"
#include "stg/machine/machine.h"

/* Needs liveness. */
MachineProgram *machine_lower(StgProgram *program, const BackendOptions *options);
