#include "stg/interpreter/operations.h"

#include "rts/apply.h"
#include "rts/stack.h"
#include "rts/thunk.h"
#include "rts/untagged.h"
#include "stg/interpreter/registers.h"

#include <stdlib.h>

/* Defines a HandlerTable from one body, in which `n` is a constant. */
#define REPEATED_ONCE(table, count, ...) \
    static HANDLER(table##_##count) {    \
        const int n = count;             \
        __VA_ARGS__                      \
    }
#define REPEATED(table, ...)             \
    REPEATED_ONCE(table, 0, __VA_ARGS__) \
    REPEATED_ONCE(table, 1, __VA_ARGS__) \
    REPEATED_ONCE(table, 2, __VA_ARGS__) \
    REPEATED_ONCE(table, 3, __VA_ARGS__) \
    REPEATED_ONCE(table, 4, __VA_ARGS__) \
    REPEATED_ONCE(table, 5, __VA_ARGS__) \
    REPEATED_ONCE(table, 6, __VA_ARGS__) \
    HandlerTable table = {table##_0, table##_1, table##_2, table##_3, table##_4, table##_5, table##_6}
/* Runs the statement for each `i` below `n`, written out so that no optimisation level leaves a loop. */
#define AT_REPEAT(index, statement) \
    if ((index) < n) {              \
        enum { i = (index) };       \
        statement;                  \
    }
#define EACH_REPEAT(statement)                                                                          \
    do {                                                                                                \
        AT_REPEAT(0, statement)                                                                         \
        AT_REPEAT(1, statement)                                                                         \
        AT_REPEAT(2, statement) AT_REPEAT(3, statement) AT_REPEAT(4, statement) AT_REPEAT(5, statement) \
    } while (0)

static_assert((int)MOST_REPEATS == REGISTER_ARGUMENTS, "op_apply passes one argument for each repeat");

/* Data */

INLINE void move_at_once(const Cell *pc, Word *registers, int n) {
    Word moved[MOST_REPEATS];
    EACH_REPEAT(moved[i] = REGISTER(2 * i + 1));
    EACH_REPEAT(REGISTER(2 * i) = moved[i]);
}

REPEATED(op_move, {
    move_at_once(pc, registers, n);
    NEXT(2 * n);
});

REPEATED(op_load, {
    Word base = REGISTER(0);
    EACH_REPEAT(REGISTER(1 + 2 * i) = *(Word *)(base + OPERAND(2 + 2 * i).word));
    NEXT(1 + 2 * n);
});

REPEATED(op_store, {
    EACH_REPEAT(stack_pointer[OPERAND(2 * i).word] = REGISTER(2 * i + 1));
    NEXT(2 * n);
});

REPEATED(op_reload, {
    EACH_REPEAT(REGISTER(2 * i) = stack_pointer[OPERAND(2 * i + 1).word]);
    NEXT(2 * n);
});

REPEATED(op_allocate, {
    Object *object = (Object *)heap_take(OPERAND(3).word);
    REGISTER(0) = (Value)object + OPERAND(1).word;
    object->layout = OPERAND(2).pointer;
    EACH_REPEAT(object->fields[i] = REGISTER(4 + i));
    NEXT(4 + n);
});

HANDLER(op_set_field) {
    *(Word *)(REGISTER(0) + OPERAND(1).word) = REGISTER(2);
    NEXT(3);
}

HANDLER(op_constant) {
    REGISTER(0) = current_task->constants[OPERAND(1).word];
    NEXT(2);
}

HANDLER(op_box) {
    REGISTER(0) = heap_box_word(OPERAND(2).pointer, REGISTER(1));
    NEXT(3);
}

HANDLER(op_unbox) {
    REGISTER(0) = heap_unbox_word(REGISTER(1));
    NEXT(2);
}

HANDLER(op_to_immediate) {
    REGISTER(0) = immediate_from_word(REGISTER(1));
    NEXT(2);
}

HANDLER(op_from_immediate) {
    REGISTER(0) = immediate_to_word(REGISTER(1));
    NEXT(2);
}

HANDLER(op_constructor_index) {
    REGISTER(0) = value_layout(REGISTER(1))->index;
    NEXT(2);
}

HANDLER(op_blackhole) {
    REGISTER(0) = thunk_blackhole(REGISTER(1));
    NEXT(2);
}

HANDLER(op_count) {
    counter_add((Word *)OPERAND(0).word, OPERAND(1).word * REGISTER(2), true);
    NEXT(3);
}

HANDLER(op_set_transfer) {
    current_task->transfer[OPERAND(0).word] = REGISTER(1);
    NEXT(2);
}

HANDLER(op_get_transfer) {
    REGISTER(0) = current_task->transfer[OPERAND(1).word];
    NEXT(2);
}

HANDLER(op_take_results) {
    REGISTER(0) = first_register;
    REGISTER(1) = second_register;
    NEXT(2);
}

HANDLER(op_set_result) {
    result_set(OPERAND(0).word, REGISTER(1));
    NEXT(2);
}

HANDLER(op_get_result) {
    REGISTER(0) = result_get(OPERAND(1).word);
    NEXT(2);
}

/* Branches */

REPEATED(op_jump, {
    move_at_once(pc, registers, n);
    GO_TO(OPERAND(2 * n).target);
});

HANDLER(op_branch_equal) {
    if (REGISTER(0) == OPERAND(1).word) GO_TO(OPERAND(2).target);
    GO_TO(OPERAND(3).target);
}

HANDLER(op_branch_immediate) {
    if (value_is_immediate(REGISTER(0))) GO_TO(OPERAND(2).target);
    GO_TO(OPERAND(1).target);
}

HANDLER(op_branch_tag) { GO_TO(OPERAND(1 + value_tag(REGISTER(0))).target); }

HANDLER(op_branch_table) {
    Word index = REGISTER(0) - OPERAND(1).word;
    GO_TO(OPERAND(index < OPERAND(2).word ? 4 + index : 3).target);
}

HANDLER(op_branch_search) {
    Word key = REGISTER(0);
    for (Word low = 0, high = OPERAND(1).word; low < high;) {
        Word middle = (low + high) / 2, found = OPERAND(3 + 2 * middle).word;
        if (found == key) GO_TO(OPERAND(4 + 2 * middle).target);
        if (found < key)
            low = middle + 1;
        else
            high = middle;
    }
    GO_TO(OPERAND(2).target);
}

/* Tests */

/* The slow path is several operations, which an updated thunk need not take. */
HANDLER(op_evaluate) {
    Value value = REGISTER(1);
    if (!value_is_evaluated(value) && !value_is_evaluated(value = thunk_peek(value))) GO_TO(OPERAND(2).target);
    REGISTER(0) = value;
    NEXT(3);
}

HANDLER(op_heap_check) {
    if (heap_is_short(OPERAND(0).word)) GO_TO(OPERAND(1).target);
    NEXT(2);
}

HANDLER(op_poll_check) {
    if (stack_is_short(0)) GO_TO(OPERAND(0).target);
    NEXT(1);
}

/* The parameters wait in the task, since the runtime may run other code on this thread before it retries. */
static Word retry_stack_check(const Cell *pc) {
    Word *registers = thread_registers;
    registers[CLOSURE_REGISTER] = first_register;
    for (Word i = 0; i < OPERAND(1).word; i++) registers[FIRST_PARAMETER_REGISTER + i] = current_task->transfer[i];
    return pc->handler(pc, registers);
}

HANDLER(op_stack_check) {
    if (!stack_is_short(OPERAND(0).word)) NEXT(2);
    first_register = registers[CLOSURE_REGISTER];
    for (Word i = 0; i < OPERAND(1).word; i++) current_task->transfer[i] = registers[FIRST_PARAMETER_REGISTER + i];
    return ((Word (*)(const Cell *))stack_retry((Code)retry_stack_check))(pc);
}

HANDLER(op_arity_check) {
    if (second_register == OPERAND(0).word) NEXT(1);
    const Word *arguments = registers + FIRST_PARAMETER_REGISTER;
    return apply_slowly(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
}

/* Calls */

INLINE Word call_in_frame(const Cell *pc, Word *registers, const Cell *body) {
    stack_pointer += OPERAND(1).word;
    Word result = body->handler(body, registers);
    stack_pointer -= OPERAND(1).word;
    return result;
}

REPEATED(op_call, {
    Word kept[MOST_REPEATS];
    EACH_REPEAT(kept[i] = REGISTER(3 + i));
    Word result = call_in_frame(pc, registers, &OPERAND(3 + n));
    registers = thread_registers;
    EACH_REPEAT(REGISTER(3 + i) = kept[i]);
    REGISTER(0) = result;
    GO_TO(OPERAND(2).target);
});

/* Apart from its handler, whose tail call an array of variable length would prevent. */
[[gnu::noinline]] static Word *call_keeping_any(const Cell *pc, Word *registers) {
    Word count = OPERAND(3).word, kept[count];
    for (Word i = 0; i < count; i++) kept[i] = REGISTER(4 + i);
    Word result = call_in_frame(pc, registers, &OPERAND(4 + count));
    registers = thread_registers;
    for (Word i = 0; i < count; i++) REGISTER(4 + i) = kept[i];
    REGISTER(0) = result;
    return registers;
}

HANDLER(op_call_keeping_any) {
    registers = call_keeping_any(pc, registers);
    GO_TO(OPERAND(2).target);
}

/* A handler's frame address is the stack pointer of the op_call that it runs under. */
HANDLER(op_mark_c_stack) {
    *roots_peek(OPERAND(0).word) = (Word)__builtin_dwarf_cfa();
    NEXT(1);
}

/* Ends */

REPEATED(op_apply, {
    Value arguments[REGISTER_ARGUMENTS] = {};
    EACH_REPEAT(arguments[i] = REGISTER(2 + i));
    FunctionCode code = (FunctionCode)apply_code(REGISTER(0), n < REGISTER_ARGUMENTS ? (Word)n : OPERAND(1).word);
    return code(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
});

REPEATED(op_return, {
    if (n > 2) second_register = REGISTER(2);
    if (n > 1) first_register = REGISTER(1);
    return n > 0 ? REGISTER(0) : VOID_ARGUMENT;
});

HANDLER(op_enter) { return thunk_enter(REGISTER(0)); }

HANDLER(op_tail_enter) {
    Value value = REGISTER(0);
    return value_is_evaluated(value) ? value : thunk_enter_last(value);
}

HANDLER(op_update) { return thunk_update(REGISTER(0), REGISTER(1)); }

HANDLER(op_finish) { return thunk_finish(REGISTER(0), REGISTER(1)); }

HANDLER(op_apply_in) {
    FunctionCode code = (FunctionCode)apply_code_in((ApplyStyle)OPERAND(2).word, REGISTER(0), OPERAND(1).word);
    return code(REGISTER(3), REGISTER(4), REGISTER(5), REGISTER(6), REGISTER(7), REGISTER(8));
}

HANDLER(op_untagged_enter) { return untagged_enter_last(REGISTER(0)); }

HANDLER(op_untagged_finish) { return untagged_finish(REGISTER(0), REGISTER(1)); }

HANDLER(op_make_room) {
    heap_make_room(OPERAND(0).word);
    return 0;
}

HANDLER(op_poll) {
    task_poll(current_task);
    return 0;
}

HANDLER(op_unreachable) { abort(); }

/* Entries */

Word op_function_entry(Value first, Value second, Value third, Value fourth, Value fifth, Value sixth) {
    const InterpretedLayout *layout = (const InterpretedLayout *)value_layout(first_register);
    Word *registers = thread_registers, *parameters = registers + FIRST_PARAMETER_REGISTER;
    registers[CLOSURE_REGISTER] = first_register;
    parameters[0] = first, parameters[1] = second, parameters[2] = third;
    parameters[3] = fourth, parameters[4] = fifth, parameters[5] = sixth;
    for (uint32_t i = REGISTER_ARGUMENTS; i < layout->parameter_count; i++) parameters[i] = current_task->transfer[i];
    return layout->code->handler(layout->code, registers);
}

Value op_thunk_entry(Value thunk) {
    const Cell *code = ((const InterpretedLayout *)value_layout(thunk))->code;
    Word *registers = thread_registers;
    registers[FIRST_PARAMETER_REGISTER] = thunk;
    return code->handler(code, registers);
}
