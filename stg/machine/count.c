#include "stg/machine/count.h"

#include "rts/convention.h"
#include "stg/machine/code.h"
#include "stg/machine/objects.h"

typedef struct {
    MachineFunction *function;
    Span span;
    const Instruction *last_call;
} Counting;

/* Adds `amount` times the factor, which is 0 or 1. */
static void count_if(Counting *counting, Counter counter, uint32_t amount, Operand factor) {
    if (!amount) return;
    Instruction *instruction = code_append(counting->function, MACHINE_COUNT, counting->span);
    instruction->operands = VECTOR_OF(Operands, factor);
    instruction->as.count.counter = counter;
    instruction->as.count.amount = amount;
}

static void count(Counting *counting, Counter counter, uint32_t amount) {
    count_if(counting, counter, amount, operand_word(1));
}

static Operand compute(Counting *counting, PrimopId primop, Operands operands) {
    Local result = code_new_local(counting->function, REP_WORD);
    VECTOR_PUSH(counting->function->code, (Instruction){MACHINE_PRIMOP, counting->span, VECTOR_OF(Locals, result),
                                                        operands, .as.primop = primop_get(primop)});
    return operand_local(result);
}

static Operand whether(Counting *counting, PrimopId test, Operand value) {
    return compute(counting, test, VECTOR_OF(Operands, value));
}

static Operand unless(Counting *counting, PrimopId test, Operand value) {
    return compute(counting, PRIMOP_INT_SUBTRACT, VECTOR_OF(Operands, operand_word(1), whether(counting, test, value)));
}

static uint32_t saved_words(const Frame *frame) { return frame ? frame->stores.count + frame->kept.count : 0; }

/* Objects */

static void count_object(Counting *counting, const Layout *layout, Operand factor) {
    Counter kind = layout->kind == OBJECT_CONSTRUCTOR                                ? COUNTER_CONSTRUCTORS_ALLOCATED
                   : layout->kind == OBJECT_THUNK || layout->kind == OBJECT_SELECTOR ? COUNTER_THUNKS_ALLOCATED
                                                                                     : COUNTER_FUNCTIONS_ALLOCATED;
    count_if(counting, COUNTER_OBJECTS_ALLOCATED, 1, factor);
    count_if(counting, kind, 1, factor);
    count_if(counting, kind + 1, layout->size * sizeof(Word), factor);
}

/* Evaluation */

static void count_tag_test(Counting *counting, Operand value) {
    count(counting, COUNTER_TAG_TESTS, 1);
    count_if(counting, COUNTER_TAG_HITS, 1, whether(counting, PRIMOP_IS_TAGGED, value));
}

/* `avoided_by` is the test that passes for a value whose code is not run. */
static void count_entry(Counting *counting, const Instruction *instruction, PrimopId avoided_by) {
    Operand value = VECTOR_LAST(instruction->operands);
    if (avoided_by != PRIMOP_IS_IMMEDIATE) count_tag_test(counting, value);
    Operand is_entered = unless(counting, avoided_by, value);
    count_if(counting, COUNTER_ENTRIES, 1, is_entered);
    count_if(counting, COUNTER_SAVES, saved_words(instruction->frame), is_entered);
}

static void count_last_entry(Counting *counting, const Instruction *instruction) {
    count_entry(counting, instruction, instruction->as.ignores_tag ? PRIMOP_IS_IMMEDIATE : PRIMOP_IS_TAGGED);
}

/* A thunk that ends with a call tests nothing of its own: it only learns whether it was handed another thunk. */
static void count_finish(Counting *counting, const Instruction *finish) {
    const Instruction *call = counting->last_call;
    bool ends_with_call =
        call && call->frame->stores.count && VECTOR_LAST(call->frame->stores).value.kind == OPERAND_C_STACK;
    counting->last_call = nullptr;
    count(counting, COUNTER_THUNK_UPDATES, 1);
    if (!ends_with_call) count_last_entry(counting, finish);
}

static void count_primop(Counting *counting, const Instruction *instruction) {
    const Primop *primop = instruction->as.primop;
    if (primop->id == PRIMOP_ENTER)
        count_entry(counting, instruction, PRIMOP_IS_IMMEDIATE);
    else if (primop->id == PRIMOP_PEEK)
        count_tag_test(counting, instruction->operands.items[0]);
    else if (primop->id == PRIMOP_CHECK_GENERATION)
        count(counting, COUNTER_GENERATION_CHECKS, 1);
    else if (primop->call == CALL_COLLECTS)
        count(counting, COUNTER_SAVES, saved_words(instruction->frame));
}

/* Calls */

static uint32_t at_most(uint32_t number, uint32_t limit) { return number < limit ? number : limit; }

static void count_words(Counting *counting, uint32_t words, uint32_t in_registers) {
    count(counting, COUNTER_REGISTER_WORDS, in_registers);
    count(counting, COUNTER_MEMORY_WORDS, words - in_registers);
}

static uint32_t arguments_in_registers(const Instruction *call) {
    const MachineFunction *callee = call->as.call.function;
    if (!callee) return at_most(call->operands.count, REGISTER_ARGUMENTS);
    uint32_t doubles = 0;
    FOR_EACH (parameter, callee->parameters) doubles += callee->local_is_double.items[parameter];
    return at_most(doubles, REGISTER_DOUBLES) + at_most(callee->parameters.count - doubles, REGISTER_ARGUMENTS);
}

/* An adapter's call only carries on with the unknown call that was counted. */
static void count_call(Counting *counting, const Instruction *call) {
    uint32_t arity = call->as.call.arity;
    if (!arity) return;
    Counter total = call->as.call.function ? COUNTER_KNOWN_CALLS : COUNTER_UNKNOWN_CALLS;
    count(counting, total, 1);
    count(counting, total + at_most(arity, COUNTER_KNOWN_CALLS_MORE - COUNTER_KNOWN_CALLS), 1);
    count_words(counting, call->operands.count, arguments_in_registers(call));
    count(counting, COUNTER_SAVES, saved_words(call->frame));
    if (call->kind == MACHINE_CALL) counting->last_call = call;
}

static void count_before(Counting *counting, const Instruction *instruction) {
    InstructionKind kind = instruction->kind;
    if (kind == MACHINE_ALLOCATE)
        FOR_EACH (object, instruction->as.objects) count_object(counting, &object.layout->fixed, operand_word(1));
    if (kind == MACHINE_EVALUATE) count_entry(counting, instruction, PRIMOP_IS_EVALUATED);
    if (kind == MACHINE_TAIL_ENTER) count_last_entry(counting, instruction);
    if (kind == MACHINE_FINISH) count_finish(counting, instruction);
    if (kind == MACHINE_UPDATE) count(counting, COUNTER_THUNK_UPDATES, 1);
    if (kind == MACHINE_PRIMOP) count_primop(counting, instruction);
    if (kind == MACHINE_CALL || kind == MACHINE_TAIL_CALL) count_call(counting, instruction);
    if (kind == MACHINE_PUT) count(counting, COUNTER_MEMORY_WORDS, 1);
    if (kind != MACHINE_RETURN) return;
    count(counting, COUNTER_TUPLE_RETURNS, instruction->as.is_tuple);
    count_words(counting, instruction->operands.count, at_most(instruction->operands.count, REGISTER_RESULTS));
}

static void count_after(Counting *counting, const Instruction *instruction) {
    if (instruction->kind == MACHINE_BOX && instruction->as.layout)
        count_object(counting, &instruction->as.layout->fixed,
                     unless(counting, PRIMOP_IS_IMMEDIATE, operand_local(instruction->results.items[0])));
}

void machine_add_counts(MachineProgram *program) {
    program->is_counted = true;
    FOR_EACH (function, program->functions) {
        Instructions code = code_take(function);
        Counting counting = {.function = function};
        FOR_INDEX (i, code) {
            counting.span = code.items[i].span;
            count_before(&counting, &code.items[i]);
            VECTOR_PUSH(function->code, code.items[i]);
            count_after(&counting, &code.items[i]);
        }
    }
}

Tally count_new_tally(const MachineFunction *function) {
    const Source *source = function->span.source;
    return (Tally){function->name, source ? source->path : nullptr, .line = span_position(function->span).line};
}
