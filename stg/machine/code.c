#include "stg/machine/code.h"

Local code_new_local(MachineFunction *function, RepKind rep) {
    VECTOR_PUSH(function->local_is_double, rep == REP_DOUBLE);
    return function->local_is_double.count - 1;
}

Label code_new_label(MachineFunction *function) { return function->label_count++; }

Instruction *code_append(MachineFunction *function, InstructionKind kind, Span span) {
    VECTOR_PUSH(function->code, (Instruction){.kind = kind, .span = span});
    return &VECTOR_LAST(function->code);
}

Instruction *code_append_unary(MachineFunction *function, InstructionKind kind, Span span, Local result,
                               Operand operand) {
    Instruction *instruction = code_append(function, kind, span);
    instruction->results = VECTOR_OF(Locals, result);
    instruction->operands = VECTOR_OF(Operands, operand);
    return instruction;
}
