/* stg/machine/adapter.h: a function's entry for unknown calls, which pass only values (rts/apply.h). */
#pragma once

#include "stg/machine/objects.h"

/* The function itself if it can serve; or else a new one that calls it, having unboxed the raw arguments
 * and, under push/enter, checked their number. */
MachineFunction *adapter_for(Objects *objects, MachineFunction *function, StgVars parameters);
