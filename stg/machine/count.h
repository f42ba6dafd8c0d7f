/* stg/machine/count.h: the instructions that --count adds. They only watch: the rest of the code stays as it was. */
#pragma once

#include "stg/machine/machine.h"

void machine_add_counts(MachineProgram *program);
/* With nothing counted yet. */
Tally count_new_tally(const MachineFunction *function);
