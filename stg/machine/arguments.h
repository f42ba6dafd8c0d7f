/* stg/machine/arguments.h: `arg-regs`. A function that may not use all the argument registers loses its other
 * parameters: its known callers put them in the task's `transfer`, and it gets them from there. */
#pragma once

#include "stg/machine/machine.h"

void machine_withhold_registers(MachineProgram *program);
