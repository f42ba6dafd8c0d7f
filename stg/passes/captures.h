/* stg/passes/captures.h: makes each use of a variable or mutable array check that it did not arrive dead, as those
 * that `spawn` captures do (rts/graph/parcel.h). Only a program that spawns needs this. */
#pragma once

#include "stg/ir/stg.h"

void stg_check_captures(StgProgram *program);
