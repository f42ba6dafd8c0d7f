/* stg/interpreter/interpreter.h: the engine that needs no C compiler. docs/interpreter.md describes it. */
#pragma once

#include "rts/runtime.h"
#include "stg/backend.h"

/* Makes the program ready for the runtime. What was loaded earlier stays valid, and nothing is ever unloaded.
 * A foreign function that cannot be found is an error in `compiler`. */
const Program *interpreter_load(Compiler *compiler, const MachineProgram *program);

/* Lets this thread run all that has been loaded so far. Call it on the thread's own stack, between tasks. */
void interpreter_attach_thread();
