#include "stg/native/function.h"

#include "rts/convention.h"
#include "stg/native/floats.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct {
    CUnit *unit;
    const MachineFunction *function;
    Text *out;
    Source *source; /* that the last #line named */
    bool omits_lines;
} Emitter;

#define PRINT(emitter, ...) text_print((emitter)->out, __VA_ARGS__)

static void start_line(Emitter *emitter, Span span) {
    if (!span.source) span = emitter->function->span;
    if (span.source && !emitter->omits_lines) {
        const char *path = span.source->path;
        PRINT(emitter, "#line %u %s\n", span_position(span).line,
              span.source == emitter->source ? "" : c_string(path, strlen(path)));
        emitter->source = span.source;
    }
}

/* Operands */

static bool is_double(const Emitter *emitter, Local local) { return emitter->function->local_is_double.items[local]; }

/* In its own type. */
static const char *value_of(const Emitter *emitter, Operand operand) {
    if (operand.kind == OPERAND_LOCAL) return text_format("v%u", operand.as.local);
    if (operand.kind != OPERAND_DOUBLE) return c_constant(emitter->unit->c, operand);
    return isfinite(operand.as.real) ? text_format("%a", operand.as.real)
                                     : text_format("double_from_bits(%s)", c_constant(emitter->unit->c, operand));
}

static const char *word_of(const Emitter *emitter, Operand operand) {
    if (operand.kind != OPERAND_LOCAL) return c_constant(emitter->unit->c, operand);
    return text_format(is_double(emitter, operand.as.local) ? "double_to_bits(v%u)" : "v%u", operand.as.local);
}

static void assign_word(Emitter *emitter, Local local, const char *word) {
    PRINT(emitter, is_double(emitter, local) ? " v%u = double_from_bits(%s);" : " v%u = %s;", local, word);
}

static void add_to_list(Text *list, const char *item) { text_print(list, "%s%s", list->length ? ", " : "", item); }

static const char *operand_list(const Emitter *emitter, Operands operands) {
    Text list = {};
    FOR_EACH (operand, operands) add_to_list(&list, value_of(emitter, operand));
    return text_string(&list);
}

static const char *transfer_word(uint32_t index) { return text_format("current_task->transfer[%u]", index); }

/* Frames */

static void enter_frame(Emitter *emitter, const Frame *frame) {
    if (!frame) return;
    FOR_EACH (store, frame->stores) PRINT(emitter, " SP[%u] = %s;", store.slot, word_of(emitter, store.value));
    if (frame->size) PRINT(emitter, " SP += %u;", frame->size);
}

static void leave_frame(Emitter *emitter, const Frame *frame) {
    if (!frame) return;
    if (frame->size) PRINT(emitter, " SP -= %u;", frame->size);
    FOR_EACH (load, frame->loads) PRINT(emitter, " v%u = SP[%u];", load.local, load.slot);
}

static void emit_detour(Emitter *emitter, const char *condition, const Frame *frame, const char *statement) {
    PRINT(emitter, " if (%s) {", condition);
    enter_frame(emitter, frame);
    PRINT(emitter, " %s;", statement);
    leave_frame(emitter, frame);
    PRINT(emitter, " }");
}

/* Calls */

/* Places what does not travel as a C argument, and returns the call. */
static const char *prepare_call(Emitter *emitter, const Instruction *instruction) {
    const Call *call = &instruction->as.call;
    const bool *in_register = call->function ? c_parameters_in_registers(call->function) : nullptr;
    Text arguments = {}, types = {};
    FOR_EACH (operand, instruction->operands) {
        if (in_register ? !in_register[operand_index] : operand_index >= REGISTER_ARGUMENTS) {
            PRINT(emitter, " %s = %s;", transfer_word(operand_index), word_of(emitter, operand));
            continue;
        }
        add_to_list(&arguments, value_of(emitter, operand));
        add_to_list(&types, "Value");
    }
    if (!call->function)
        return text_format("((Word (*)(%s))%s%s, %u))(%s)", types.bytes,
                           call->style == APPLY_BY_TAG ? "apply_code("
                                                       : text_format("apply_code_in(%d, ", (int)call->style),
                           word_of(emitter, call->closure), instruction->operands.count, arguments.bytes);
    if (call->has_closure) PRINT(emitter, " first_register = %s;", word_of(emitter, call->closure));
    return text_format("%s(%s)", unit_function_name(emitter->unit, call->function), text_string(&arguments));
}

/* For any but the first. */
static const char *result_place(uint32_t index) {
    if (index >= REGISTER_RESULTS) return transfer_word(index);
    return index == 1 ? "first_register" : index == 2 ? "second_register" : text_format("result_register_%u", index);
}

static uint32_t count_self_calls(const MachineFunction *function) {
    uint32_t count = 0;
    FOR_EACH (instruction, function->code)
        count += instruction.kind == MACHINE_CALL && instruction.as.call.function == function;
    return count;
}

static void emit_call(Emitter *emitter, const Instruction *instruction) {
    enter_frame(emitter, instruction->frame);
    const char *call = prepare_call(emitter, instruction);
    if (!instruction->results.count) PRINT(emitter, " %s;", call);
    FOR_EACH (result, instruction->results)
        assign_word(emitter, result, result_index ? result_place(result_index) : call);
    /* gcc would make a loop of `n + f (n + 1)`, which would then spin where the machine overflows its stack. */
    if (instruction->as.call.function == emitter->function && count_self_calls(emitter->function) == 1)
        PRINT(emitter, " STAYS_A_CALL;");
    leave_frame(emitter, instruction->frame);
}

static void emit_return(Emitter *emitter, Operands results) {
    for (uint32_t i = 1; i < results.count; i++)
        PRINT(emitter, " %s = %s;", result_place(i), word_of(emitter, results.items[i]));
    PRINT(emitter, " return %s;", results.count ? word_of(emitter, results.items[0]) : "0");
}

static void emit_primop(Emitter *emitter, const Instruction *instruction) {
    const Primop *primop = instruction->as.primop;
    const char *name = primop->id == PRIMOP_FOREIGN ? unit_foreign_name(emitter->unit, primop) : primop->implementation;
    const char *arguments = operand_list(emitter, instruction->operands);
    const char *assignment = instruction->results.count ? text_format("v%u = ", instruction->results.items[0]) : "";
    const char *statement = text_format("%s%s(%s)", assignment, name, arguments);
    if (primop->call == CALL_FAST_FIRST) {
        emit_detour(emitter, text_format("UNLIKELY(!(%s%s_fast(%s)))", assignment, name, arguments), instruction->frame,
                    statement);
        return;
    }
    enter_frame(emitter, instruction->frame);
    PRINT(emitter, " %s;", statement);
    leave_frame(emitter, instruction->frame);
}

/* The rest */

static void emit_allocation(Emitter *emitter, const Instruction *instruction) {
    uint32_t words = 0;
    PRINT(emitter, " { Word *h = HP;");
    FOR_EACH (object, instruction->as.objects) {
        PRINT(emitter, " v%u = (Word)h + %" PRIu64 ";", object.result, words * sizeof(Word) + object.tag);
        words += object.layout->fixed.size;
    }
    uint32_t header = 0;
    FOR_EACH (object, instruction->as.objects) {
        PRINT(emitter, " h[%u] = (Word)&layouts[%u];", header, object.layout->number);
        FOR_EACH (field, object.fields)
            PRINT(emitter, " h[%u] = %s;", header + 1 + field_index, word_of(emitter, field));
        header += object.layout->fixed.size;
    }
    PRINT(emitter, " HP = h + %u; }", words);
}

static void emit_switch(Emitter *emitter, const Branch *branch, const char *subject) {
    const char *key = branch->key == KEY_WORD           ? subject
                      : branch->key == KEY_IS_IMMEDIATE ? text_format("value_is_immediate(%s)", subject)
                      : branch->key == KEY_TAG          ? text_format("value_tag(%s)", subject)
                                                        : text_format("value_layout(%s)->index", subject);
    bool is_table = branch->cases.count > 2;
    if (is_table) PRINT(emitter, " switch (%s) {", key);
    FOR_EACH (choice, branch->cases) {
        const char *constant = c_constant(emitter->unit->c, (Operand){OPERAND_WORD, .as.word = choice.key});
        if (is_table)
            PRINT(emitter, " case %s: goto l%u;", constant, choice.target);
        else
            PRINT(emitter, " if (%s == %s) goto l%u;", key, constant, choice.target);
    }
    PRINT(emitter, "%s goto l%u;", is_table ? " }" : "", branch->otherwise);
}

static void emit_stack_check(Emitter *emitter, uint32_t bytes) {
    const MachineFunction *function = emitter->function;
    const bool *in_register = c_parameters_in_registers(function);
    const char *name = unit_function_name(emitter->unit, function);
    Text arguments = {};
    FOR_EACH (parameter, function->parameters)
        if (in_register[parameter_index]) add_to_list(&arguments, text_format("v%u", parameter));
    PRINT(emitter, " if (stack_is_short(%u)) return ((typeof(&%s))stack_retry((Code)%s))(%s);", bytes, name, name,
          text_string(&arguments));
}

static void emit_arity_check(Emitter *emitter, uint32_t arity) {
    Text arguments = {};
    for (uint32_t i = 0; i < REGISTER_ARGUMENTS; i++)
        add_to_list(&arguments, text_format("v%u", emitter->function->parameters.items[i]));
    PRINT(emitter, " if (UNLIKELY(second_register != %u)) return apply_slowly(%s);", arity, arguments.bytes);
}

static void emit_tail_entry(Emitter *emitter, const Instruction *instruction, const char *value) {
    if (instruction->as.ignores_tag)
        PRINT(emitter, " return untagged_enter_last(%s);", value);
    else
        PRINT(emitter, " if (value_is_evaluated(%s)) return %s; return thunk_enter_last(%s);", value, value, value);
}

static void emit_box(Emitter *emitter, const Instruction *instruction, const char *word) {
    const MachineLayout *layout = instruction->as.layout;
    assign_word(emitter, instruction->results.items[0],
                layout ? text_format("heap_box_%sword(&layouts[%u], %s)", layout->is_often_boxed ? "any_" : "",
                                     layout->number, word)
                       : text_format("immediate_from_word(%s)", word));
}

static const char *unboxing_function(const MachineLayout *layout) {
    return !layout ? "immediate_to_word" : layout->is_often_boxed ? "heap_unbox_any_word" : "heap_unbox_word";
}

static void emit_instruction(Emitter *emitter, const Instruction *instruction) {
    Local result = instruction->results.count ? instruction->results.items[0] : 0;
    const char *operand = instruction->operands.count ? value_of(emitter, instruction->operands.items[0]) : nullptr;
    switch (instruction->kind) {
    case MACHINE_MOVE: PRINT(emitter, " v%u = %s;", result, operand); break;
    case MACHINE_LOAD: assign_word(emitter, result, text_format("AT(%s, %d)", operand, instruction->as.offset)); break;
    case MACHINE_RELOAD: PRINT(emitter, " v%u = SP[%u];", result, instruction->as.slot); break;
    case MACHINE_CONSTANT:
        PRINT(emitter, " v%u = current_task->constants[%u];", result, instruction->as.constant);
        break;
    case MACHINE_PUT:
        PRINT(emitter, " %s = %s;", transfer_word(instruction->as.index),
              word_of(emitter, instruction->operands.items[0]));
        break;
    case MACHINE_GET: assign_word(emitter, result, transfer_word(instruction->as.index)); break;
    case MACHINE_BOX: emit_box(emitter, instruction, operand); break;
    case MACHINE_UNBOX:
        PRINT(emitter, " v%u = %s(%s);", result, unboxing_function(instruction->as.layout), operand);
        break;
    case MACHINE_ALLOCATE: emit_allocation(emitter, instruction); break;
    case MACHINE_HEAP_CHECK:
        emit_detour(emitter, text_format("heap_is_short(%u)", instruction->as.words), instruction->frame,
                    text_format("heap_make_room(%u)", instruction->as.words));
        break;
    case MACHINE_STACK_CHECK: emit_stack_check(emitter, instruction->as.bytes); break;
    case MACHINE_ARITY_CHECK: emit_arity_check(emitter, instruction->as.arity); break;
    case MACHINE_POLL: emit_detour(emitter, "task_must_poll()", instruction->frame, "task_poll(current_task)"); break;
    case MACHINE_EVALUATE:
        emit_detour(emitter, text_format("!IS_READY(v%u, %s)", result, operand), instruction->frame,
                    text_format("v%u = thunk_enter(v%u)", result, result));
        break;
    case MACHINE_PRIMOP: emit_primop(emitter, instruction); break;
    case MACHINE_CALL: emit_call(emitter, instruction); break;
    case MACHINE_BLACKHOLE: PRINT(emitter, " v%u = thunk_blackhole(%s);", result, operand); break;
    case MACHINE_COUNT:
        PRINT(emitter, " counter_add(&tallies[%u].counters.of[%d], %u * %s, %d);", emitter->function->number,
              (int)instruction->as.count.counter, instruction->as.count.amount, operand,
              emitter->unit->c->program->has_threads);
        break;
    case MACHINE_LABEL: PRINT(emitter, " l%u:%s;", instruction->as.label, instruction->is_rare ? " RARE" : ""); break;
    case MACHINE_JUMP: PRINT(emitter, " goto l%u;", instruction->as.label); break;
    case MACHINE_SWITCH: emit_switch(emitter, &instruction->as.branch, operand); break;
    case MACHINE_TAIL_CALL: PRINT(emitter, " return %s;", prepare_call(emitter, instruction)); break;
    case MACHINE_TAIL_ENTER: emit_tail_entry(emitter, instruction, operand); break;
    case MACHINE_RETURN: emit_return(emitter, instruction->operands); break;
    case MACHINE_UPDATE:
        PRINT(emitter, " return thunk_update(%s);", operand_list(emitter, instruction->operands));
        break;
    case MACHINE_FINISH:
        PRINT(emitter, " return %s_finish(%s);", instruction->as.ignores_tag ? "untagged" : "thunk",
              operand_list(emitter, instruction->operands));
        break;
    case MACHINE_UNREACHABLE: PRINT(emitter, " __builtin_trap();"); break;
    }
}

static void declare_locals(Emitter *emitter) {
    const MachineFunction *function = emitter->function;
    const bool *in_register = c_parameters_in_registers(function);
    bool *is_argument = NEW_ARRAY(bool, function->local_is_double.count);
    FOR_EACH (parameter, function->parameters) is_argument[parameter] = in_register[parameter_index];
    const bool *is_float = floats_among_locals(function);
    Text words = {}, doubles = {}, floats = {};
    FOR_INDEX (i, function->local_is_double)
        if (!is_argument[i])
            add_to_list(is_float[i] ? &floats : is_double(emitter, i) ? &doubles : &words, text_format("v%u", i));
    if (words.length) PRINT(emitter, " Word %s;", words.bytes);
    if (doubles.length) PRINT(emitter, " double %s;", doubles.bytes);
    if (floats.length) PRINT(emitter, " float %s;", floats.bytes);
    if (function->has_closure) assign_word(emitter, function->closure, "first_register");
    FOR_EACH (parameter, function->parameters)
        if (!in_register[parameter_index]) assign_word(emitter, parameter, transfer_word(parameter_index));
}

static void emit_definition(Emitter emitter) {
    const MachineFunction *function = emitter.function;
    PRINT(&emitter, "\n");
    start_line(&emitter, function->span);
    PRINT(&emitter, "%s {", c_prototype(emitter.unit->c, function));
    declare_locals(&emitter);
    FOR_INDEX (i, function->code) {
        PRINT(&emitter, "\n");
        start_line(&emitter, function->code.items[i].span);
        PRINT(&emitter, "   ");
        emit_instruction(&emitter, &function->code.items[i]);
    }
    PRINT(&emitter, " }\n");
}

void emit_function(CUnit *unit, const MachineFunction *function) {
    emit_definition((Emitter){unit, function, .out = &unit->definitions});
}

Symbol emit_function_essence(const CProgram *c, const MachineFunction *function) {
    const char **name = &c->function_names[function->number], *own = *name;
    CUnit unit = {.c = c};
    *name = "itself";
    emit_definition((Emitter){&unit, function, .out = &unit.definitions, .omits_lines = true});
    *name = own;
    return symbol_intern(unit_text(&unit));
}
