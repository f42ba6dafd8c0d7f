#include "stg/machine/arguments.h"

#include "rts/convention.h"
#include "stg/machine/code.h"

enum { IN_REGISTER = UINT32_MAX };

/* For each parameter, its index in `transfer`. These come after as many as there are parameters in registers,
 * since a failed stack check may keep those there. Words and doubles each have the allowed number of registers. */
static uint32_t *place_parameters(const MachineFunction *function) {
    uint32_t *places = NEW_ARRAY(uint32_t, function->parameters.count), used[2] = {0, 0};
    FOR_EACH (parameter, function->parameters) {
        uint32_t *of_its_class = &used[function->local_is_double.items[parameter]];
        if (*of_its_class + function->withheld_registers >= REGISTER_ARGUMENTS) continue;
        places[parameter_index] = IN_REGISTER;
        ++*of_its_class;
    }
    uint32_t next = used[0] + used[1];
    FOR_INDEX (i, function->parameters)
        if (places[i] != IN_REGISTER) places[i] = next++;
    return places;
}

static const MachineFunction *restricted_callee(const Instruction *instruction) {
    bool is_call = instruction->kind == MACHINE_CALL || instruction->kind == MACHINE_TAIL_CALL;
    const MachineFunction *callee = is_call ? instruction->as.call.function : nullptr;
    return callee && callee->withheld_registers ? callee : nullptr;
}

static void put_arguments(MachineFunction *caller, Instruction *call) {
    const uint32_t *places = place_parameters(call->as.call.function);
    Operands arguments = call->operands;
    call->operands = (Operands){};
    FOR_EACH (argument, arguments) {
        if (places[argument_index] == IN_REGISTER)
            VECTOR_PUSH(call->operands, argument);
        else
            code_append_put(caller, call->span, places[argument_index], argument);
    }
}

static void rewrite_calls(MachineFunction *function) {
    Instructions code = code_take(function);
    FOR_EACH (instruction, code) {
        if (restricted_callee(&instruction)) put_arguments(function, &instruction);
        VECTOR_PUSH(function->code, instruction);
    }
}

static void get_parameters(MachineFunction *function) {
    const uint32_t *places = place_parameters(function);
    Locals parameters = function->parameters;
    Instructions code = code_take(function);
    uint32_t start = code.items[0].kind == MACHINE_STACK_CHECK;
    if (start) VECTOR_PUSH(function->code, code.items[0]);
    function->parameters = (Locals){};
    FOR_EACH (parameter, parameters) {
        if (places[parameter_index] == IN_REGISTER)
            VECTOR_PUSH(function->parameters, parameter);
        else
            code_append_get(function, function->span, places[parameter_index], parameter);
    }
    for (uint32_t i = start; i < code.count; i++) VECTOR_PUSH(function->code, code.items[i]);
}

void machine_withhold_registers(MachineProgram *program) {
    VECTOR(MachineFunction *) restricted = {};
    FOR_EACH (function, program->functions)
        if (function->withheld_registers) VECTOR_PUSH(restricted, function);
    if (!restricted.count) return;
    FOR_EACH (function, program->functions) rewrite_calls(function);
    FOR_EACH (function, restricted) get_parameters(function);
}
