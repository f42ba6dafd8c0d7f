/* stg/native/floats.h: which locals can be C floats.
 * A Float# travels as the double of the same value, and a loop would convert its variables there and back each turn. */
#pragma once

#include "stg/machine/machine.h"

/* For each local, whether it is only ever given floats, or only ever read as one. */
bool *floats_among_locals(const MachineFunction *function);
