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

void code_append_jump(MachineFunction *function, Span span, Label label) {
    code_append(function, MACHINE_JUMP, span)->as.label = label;
}

void code_append_put(MachineFunction *function, Span span, uint32_t index, Operand operand) {
    VECTOR_PUSH(function->code,
                (Instruction){MACHINE_PUT, span, .operands = VECTOR_OF(Operands, operand), .as.index = index});
}

void code_append_get(MachineFunction *function, Span span, uint32_t index, Local result) {
    VECTOR_PUSH(function->code, (Instruction){MACHINE_GET, span, VECTOR_OF(Locals, result), .as.index = index});
}

Instructions code_take(MachineFunction *function) {
    Instructions code = function->code;
    function->code = (Instructions){};
    return code;
}
