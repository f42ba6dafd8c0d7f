/* stg/machine/code.h: appending to a function of machine code. */
#pragma once

#include "core/ir/rep.h"
#include "stg/machine/machine.h"

Local code_new_local(MachineFunction *function, RepKind rep);
Label code_new_label(MachineFunction *function);
/* The result is valid until the next instruction is appended. */
Instruction *code_append(MachineFunction *function, InstructionKind kind, Span span);
/* result = kind(operand) */
Instruction *code_append_unary(MachineFunction *function, InstructionKind kind, Span span, Local result,
                               Operand operand);
void code_append_jump(MachineFunction *function, Span span, Label label);
void code_append_put(MachineFunction *function, Span span, uint32_t index, Operand operand);
void code_append_get(MachineFunction *function, Span span, uint32_t index, Local result);
/* Returns the function's code and leaves it none, so that a pass may append it anew. */
Instructions code_take(MachineFunction *function);
