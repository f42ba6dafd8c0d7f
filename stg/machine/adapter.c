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

MachineFunction *adapter_for(Objects *objects, MachineFunction *function, StgVars parameters) {
    if (takes_values_first(parameters)) return function;
    MachineFunction *adapter = objects_new_function(objects, text_format("%s.entry", function->name), function->span);
    adapter->has_closure = function->has_closure;
    adapter->closure = code_new_local(adapter, REP_EVALUATED);
    Operands arguments = {0};
    FOR_EACH (parameter, parameters) {
        VECTOR_PUSH(adapter->parameters, code_new_local(adapter, REP_LAZY));
        if (parameter->rep != REP_VOID)
            VECTOR_PUSH(arguments,
                        operand_local(unbox(objects, adapter, VECTOR_LAST(adapter->parameters), parameter->rep)));
    }
    Instruction *call = code_append(adapter, MACHINE_TAIL_CALL, function->span);
    call->operands = arguments;
    call->as.call = (Call){function, function->has_closure, operand_local(adapter->closure)};
    return adapter;
}
