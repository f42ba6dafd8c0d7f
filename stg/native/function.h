/* stg/native/function.h: one function of machine code as a C function, a line for each instruction.
 * No local has its address taken and nothing but a word is returned, so every tail call can be a sibling call.
 * They are not marked `musttail`, on which gcc 16.2 crashes for some programs. */
#pragma once

#include "stg/native/unit.h"

void emit_function(CUnit *unit, const MachineFunction *function);
/* Equal for two functions if either can stand for the other. */
Symbol emit_function_essence(const CProgram *c, const MachineFunction *function);
