/* stg/machine/adapter.h: a function's entry for unknown calls, which pass only values (rts/apply.h). */
#pragma once

#include "stg/machine/objects.h"

/* The function itself if it can serve; or else a new one that unboxes the raw arguments and calls it. */
MachineFunction *adapter_for(Objects *objects, MachineFunction *function, StgVars parameters);
