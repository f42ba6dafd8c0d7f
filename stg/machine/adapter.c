#include "stg/machine/adapter.h"

#include "core/support/text.h"
#include "stg/machine/code.h"

static bool takes_values_first(StgVars parameters) {
    uint32_t i = 0;
    while (i < parameters.count && rep_kind_is_value(parameters.items[i]->rep)) i++;
    while (i < parameters.count && parameters.items[i]->rep == REP_VOID) i++;
    return i == parameters.count;
}

static Local unbox(Objects *objects, MachineFunction *adapter, Local boxed, RepKind rep) {
    if (rep_kind_is_value(rep)) return boxed;
    const Shape *box = objects_tuple(objects, &rep, 1);
    Local raw = code_new_local(adapter, rep);
    if (rep == REP_WORD)
        code_append_unary(adapter, MACHINE_UNBOX, adapter->span, raw, operand_local(boxed))->as.layout = box->layout;
    else
        code_append_unary(adapter, MACHINE_LOAD, adapter->span, raw, operand_local(boxed))->as.offset =
            shape_offset(box, 0);
    return raw;
}

/* The arguments that it lacks or has in excess are in any of the registers, so it has them all for parameters. */
static void check_arity(MachineFunction *adapter, uint32_t arity) {
    code_append(adapter, MACHINE_ARITY_CHECK, adapter->span)->as.arity = arity;
    while (adapter->parameters.count < REGISTER_ARGUMENTS)
        VECTOR_PUSH(adapter->parameters, code_new_local(adapter, REP_LAZY));
}

MachineFunction *adapter_for(Objects *objects, MachineFunction *function, StgVars parameters) {
    bool checks_arity = parameters.count && objects->options->conventions.apply == APPLY_PUSH_ENTER;
    bool lacks_registers =
        function->withheld_registers && parameters.count + function->withheld_registers > REGISTER_ARGUMENTS;
    if (takes_values_first(parameters) && !checks_arity && !lacks_registers) return function;
    MachineFunction *adapter = objects_new_function(objects, text_format("%s.entry", function->name), function->span);
    adapter->has_closure = function->has_closure;
    adapter->closure = code_new_local(adapter, REP_EVALUATED);
    FOR_INDEX (i, parameters) VECTOR_PUSH(adapter->parameters, code_new_local(adapter, REP_LAZY));
    if (checks_arity) check_arity(adapter, parameters.count);
    Operands arguments = {};
    FOR_EACH (parameter, parameters)
        if (parameter->rep != REP_VOID)
            VECTOR_PUSH(arguments, operand_local(unbox(objects, adapter, adapter->parameters.items[parameter_index],
                                                       parameter->rep)));
    Instruction *call = code_append(adapter, MACHINE_TAIL_CALL, function->span);
    call->operands = arguments;
    call->as.call = (Call){function, .has_closure = function->has_closure, .closure = operand_local(adapter->closure)};
    return adapter;
}
