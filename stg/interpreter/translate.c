#include "stg/interpreter/translate.h"

#include "rts/apply.h"
#include "stg/interpreter/assembler.h"
#include "stg/interpreter/foreign.h"
#include "stg/interpreter/primops.h"
#include "stg/interpreter/registers.h"

#include <stdlib.h>

/* A switch becomes a table if that has at most this many entries for each case. */
enum { MOST_TABLE_SPARSENESS = 4 };

typedef struct {
    const Instruction *instruction;
    Mark start, resume;
} SlowPath;

typedef struct {
    Compiler *compiler;
    const Image *image;
    Assembler *assembler; /* its first marks are the functions, by number */

    /* Of the function in hand. */
    const Instruction *next, *end;
    Register *places; /* by local */
    Register register_count;
    Mark first_label;
    VECTOR(SlowPath) slow_paths;
} Translator;

#define EMIT(...) ASSEMBLE(translator->assembler, __VA_ARGS__)

static Cell word(Word value) { return (Cell){.word = value}; }

static Cell place(Register index) { return (Cell){.place = index}; }

static Cell local(const Translator *translator, Local number) { return place(translator->places[number]); }

static Cell source(const Translator *translator, Operand operand) {
    if (operand.kind == OPERAND_LOCAL) return local(translator, operand.as.local);
    return place(registers_add_constant(image_operand(translator->image, operand)));
}

static Cell operand(const Translator *translator, const Instruction *instruction, uint32_t index) {
    return source(translator, instruction->operands.items[index]);
}

static Cell result(const Translator *translator, const Instruction *instruction, uint32_t index) {
    Locals results = instruction->results;
    return index < results.count ? local(translator, results.items[index]) : place(SCRATCH_REGISTER);
}

static Cell layout(const Translator *translator, const MachineLayout *described) {
    return (Cell){.pointer = image_layout(translator->image, described)};
}

static bool is_local(Operand operand, Local number) {
    return operand.kind == OPERAND_LOCAL && operand.as.local == number;
}

static uint32_t at_most(uint32_t count, uint32_t limit) { return count < limit ? count : limit; }

static void emit_sources(Translator *translator, Operands operands) {
    FOR_EACH (each, operands) EMIT(source(translator, each));
}

static void emit_label(Translator *translator, Label label) {
    assembler_add_target(translator->assembler, translator->first_label + label);
}

/* Takes the next instruction, if it is of this kind. */
static const Instruction *take(Translator *translator, InstructionKind kind) {
    return translator->next < translator->end && translator->next->kind == kind ? translator->next++ : nullptr;
}

/* Moves and loads */

/* Makes all the moves at once, and jumps. More than one operation can hold go by way of spare registers. */
static void emit_jump(Translator *translator, CellPairs moves, Mark target) {
    if (moves.count > MOST_REPEATS) {
        Register spare = translator->register_count;
        FOR_EACH (move, moves)
            if (move.first.place >= spare) spare = move.first.place + 1;
        registers_reserve(spare + moves.count);
        CellPairs out = {}, back = {};
        FOR_EACH (move, moves) {
            VECTOR_PUSH(out, (CellPair){place(spare + move_index), move.second});
            VECTOR_PUSH(back, (CellPair){move.first, place(spare + move_index)});
        }
        assembler_add_pairs(translator->assembler, op_move, out);
        assembler_add_pairs(translator->assembler, op_move, back);
        moves.count = 0;
    }
    EMIT({op_jump[moves.count]});
    FOR_EACH (move, moves) EMIT(move.first, move.second);
    assembler_add_target(translator->assembler, target);
}

static void add_move(CellPairs *moves, Cell to, Cell from) {
    if (to.place != from.place) VECTOR_PUSH(*moves, (CellPair){to, from});
}

/* Moves in sequence become moves at once by reading each source from before the run. Of two writes the last stays. */
static void translate_moves(Translator *translator, const Instruction *instruction) {
    CellPairs moves = {};
    do {
        Cell from = operand(translator, instruction, 0), original = from;
        FOR_EACH (move, moves)
            if (move.first.place == from.place) original = move.second;
        VECTOR_PUSH(moves, (CellPair){result(translator, instruction, 0), original});
    } while (moves.count < MOST_REPEATS && (instruction = take(translator, MACHINE_MOVE)));
    const Instruction *jump = take(translator, MACHINE_JUMP);
    if (jump)
        emit_jump(translator, moves, translator->first_label + jump->as.label);
    else
        assembler_add_pairs(translator->assembler, op_move, moves);
}

static void translate_loads(Translator *translator, const Instruction *first) {
    Cell base = operand(translator, first, 0);
    uint32_t count = 1;
    for (; count < MOST_REPEATS && result(translator, &first[count - 1], 0).place != base.place; count++) {
        const Instruction *next = translator->next;
        if (next == translator->end || next->kind != MACHINE_LOAD) break;
        if (operand(translator, next, 0).place != base.place) break;
        translator->next++;
    }
    EMIT({op_load[count]}, base);
    for (uint32_t i = 0; i < count; i++) EMIT(result(translator, &first[i], 0), word((Word)(Int)first[i].as.offset));
}

static void translate_reloads(Translator *translator, const Instruction *instruction) {
    CellPairs reloads = {};
    do VECTOR_PUSH(reloads, (CellPair){result(translator, instruction, 0), word(instruction->as.slot)});
    while ((instruction = take(translator, MACHINE_RELOAD)));
    assembler_add_pairs(translator->assembler, op_reload, reloads);
}

/* Allocation */

/* How many of an object's first fields its own operation can fill: none that names a later object. */
static uint32_t ready_fields(const Instruction *instruction, uint32_t index) {
    Operands fields = instruction->as.objects.items[index].fields;
    uint32_t most = at_most(fields.count, MOST_REPEATS);
    for (uint32_t field = 0; field < most; field++)
        for (uint32_t later = index + 1; later < instruction->as.objects.count; later++)
            if (is_local(fields.items[field], instruction->as.objects.items[later].result)) return field;
    return most;
}

static void translate_allocation(Translator *translator, const Instruction *instruction) {
    FOR_EACH (object, instruction->as.objects) {
        uint32_t ready = ready_fields(instruction, object_index);
        EMIT({op_allocate[ready]}, local(translator, object.result), word(object.tag),
             layout(translator, object.layout), word(object.layout->fixed.size));
        emit_sources(translator, VECTOR_SLICE(object.fields, 0, ready));
    }
    FOR_EACH (object, instruction->as.objects)
        for (uint32_t i = ready_fields(instruction, object_index); i < object.fields.count; i++)
            EMIT({op_set_field}, local(translator, object.result), word((1 + i) * sizeof(Word) - object.tag),
                 source(translator, object.fields.items[i]));
}

/* Branches */

static Label label_for(const Branch *branch, Word key) {
    FOR_EACH (each, branch->cases)
        if (each.key == key) return each.target;
    return branch->otherwise;
}

static void emit_labels_below(Translator *translator, const Branch *branch, Word key_count) {
    for (Word key = 0; key < key_count; key++) emit_label(translator, label_for(branch, key));
}

static int by_key(const void *left_case, const void *right_case) {
    Word left = ((const SwitchCase *)left_case)->key, right = ((const SwitchCase *)right_case)->key;
    return (left > right) - (left < right);
}

static void emit_many_way_branch(Translator *translator, Cell key, Branch branch) {
    branch.cases = VECTOR_COPY(branch.cases);
    qsort(branch.cases.items, branch.cases.count, sizeof(SwitchCase), by_key);
    Word least = branch.cases.items[0].key, range = VECTOR_LAST(branch.cases).key - least;
    if (range < (Word)branch.cases.count * MOST_TABLE_SPARSENESS) {
        EMIT({op_branch_table}, key, word(least), word(range + 1));
        emit_label(translator, branch.otherwise);
        const SwitchCase *next = branch.cases.items;
        for (Word i = 0; i <= range; i++)
            emit_label(translator, next->key == least + i ? next++->target : branch.otherwise);
        return;
    }
    EMIT({op_branch_search}, key, word(branch.cases.count));
    emit_label(translator, branch.otherwise);
    FOR_EACH (each, branch.cases) {
        EMIT(word(each.key));
        emit_label(translator, each.target);
    }
}

static void emit_word_branch(Translator *translator, Cell key, const Branch *branch) {
    if (branch->cases.count > 1) {
        emit_many_way_branch(translator, key, *branch);
        return;
    }
    Word only = branch->cases.count ? branch->cases.items[0].key : 0;
    EMIT({op_branch_equal}, key, word(only));
    emit_label(translator, label_for(branch, only));
    emit_label(translator, branch->otherwise);
}

static void translate_switch(Translator *translator, const Instruction *instruction) {
    const Branch *branch = &instruction->as.branch;
    Cell subject = operand(translator, instruction, 0);
    switch (branch->key) {
    case KEY_WORD: emit_word_branch(translator, subject, branch); break;
    case KEY_IS_IMMEDIATE:
        EMIT({op_branch_immediate}, subject);
        emit_labels_below(translator, branch, 2);
        break;
    case KEY_TAG:
        EMIT({op_branch_tag}, subject);
        emit_labels_below(translator, branch, TAG_MASK + 1);
        break;
    case KEY_INDEX:
        EMIT({op_constructor_index}, place(SCRATCH_REGISTER), subject);
        emit_word_branch(translator, place(SCRATCH_REGISTER), branch);
        break;
    }
}

/* Calls and returns */

/* Puts all but the first `most` operands in their places by `store`, and returns those first ones. */
static Operands spill(Translator *translator, Operands operands, uint32_t most, Handler store) {
    for (uint32_t i = most; i < operands.count; i++) EMIT({store}, word(i), source(translator, operands.items[i]));
    return VECTOR_SLICE(operands, 0, at_most(operands.count, most));
}

static void emit_unknown_call(Translator *translator, const Instruction *instruction) {
    const Call *call = &instruction->as.call;
    Operands passed = spill(translator, instruction->operands, REGISTER_ARGUMENTS, op_set_transfer);
    bool is_usual = call->style == APPLY_BY_TAG;
    EMIT({is_usual ? op_apply[passed.count] : op_apply_in}, source(translator, call->closure),
         word(instruction->operands.count));
    if (!is_usual) EMIT(word(call->style));
    emit_sources(translator, passed);
    for (uint32_t i = passed.count; !is_usual && i < REGISTER_ARGUMENTS; i++) EMIT(place(SCRATCH_REGISTER));
}

static void emit_tail_call(Translator *translator, const Instruction *instruction) {
    const Call *call = &instruction->as.call;
    if (!call->function) return emit_unknown_call(translator, instruction);
    CellPairs moves = {};
    if (call->has_closure) add_move(&moves, place(CLOSURE_REGISTER), source(translator, call->closure));
    FOR_EACH (argument, instruction->operands)
        add_move(&moves, place(FIRST_PARAMETER_REGISTER + argument_index), source(translator, argument));
    emit_jump(translator, moves, call->function->number);
}

static void translate_return(Translator *translator, const Instruction *instruction) {
    Operands returned = spill(translator, instruction->operands, DIRECT_RESULTS, op_set_result);
    EMIT({op_return[returned.count]});
    emit_sources(translator, returned);
}

/* Frames */

static void emit_stores(Translator *translator, const Frame *frame) {
    CellPairs stores = {};
    FOR_EACH (store, frame->stores)
        if (store.value.kind != OPERAND_C_STACK)
            VECTOR_PUSH(stores, (CellPair){word(store.slot), source(translator, store.value)});
    assembler_add_pairs(translator->assembler, op_store, stores);
}

static void emit_call(Translator *translator, const Frame *frame, Cell to, Mark after) {
    bool keeps_few = frame->kept.count <= MOST_REPEATS;
    EMIT({keeps_few ? op_call[frame->kept.count] : op_call_keeping_any}, to, word(frame->size));
    assembler_add_target(translator->assembler, after);
    if (!keeps_few) EMIT(word(frame->kept.count));
    FOR_EACH (kept, frame->kept) EMIT(local(translator, kept));
    FOR_EACH (store, frame->stores)
        if (store.value.kind == OPERAND_C_STACK) EMIT({op_mark_c_stack}, word(frame->size - 1 - store.slot));
}

/* op_call has assigned the first result already, which no load may undo. */
static void emit_loads_and_results(Translator *translator, const Frame *frame, const Instruction *instruction) {
    CellPairs loads = {};
    FOR_EACH (load, frame->loads)
        if (!instruction->results.count || load.local != instruction->results.items[0])
            VECTOR_PUSH(loads, (CellPair){local(translator, load.local), word(load.slot)});
    assembler_add_pairs(translator->assembler, op_reload, loads);
    if (instruction->results.count > 1)
        EMIT({op_take_results}, result(translator, instruction, 1), result(translator, instruction, 2));
    for (uint32_t i = DIRECT_RESULTS; i < instruction->results.count; i++)
        EMIT({op_get_result}, result(translator, instruction, i), word(i));
}

static void emit_primop_call(Translator *translator, const Instruction *instruction) {
    const Primop *primop = instruction->as.primop;
    if (primop->id == PRIMOP_FOREIGN) {
        const ForeignFunction *function = foreign_find(primop);
        if (!function)
            diagnostic_error(translator->compiler, instruction->span, "cannot find the C function `%s`",
                             primop->implementation);
        EMIT({op_foreign}, {.pointer = function});
    } else {
        EMIT({primop_handlers(primop).collecting});
    }
    emit_sources(translator, instruction->operands);
}

static void emit_work(Translator *translator, const Instruction *instruction) {
    InstructionKind kind = instruction->kind;
    if (kind == MACHINE_CALL) emit_tail_call(translator, instruction);
    if (kind == MACHINE_PRIMOP) emit_primop_call(translator, instruction);
    if (kind == MACHINE_EVALUATE) EMIT({op_enter}, operand(translator, instruction, 0));
    if (kind == MACHINE_HEAP_CHECK) EMIT({op_make_room}, word(instruction->as.words));
    if (kind == MACHINE_POLL) EMIT({op_poll});
}

/* The part of an instruction that happens in its frame. A foreign call runs no machine code, and may have none. */
static void emit_in_frame(Translator *translator, const Instruction *instruction) {
    const Frame *frame = instruction->frame ? instruction->frame : &(Frame){};
    Mark after = assembler_new_marks(translator->assembler, 1);
    emit_stores(translator, frame);
    emit_call(translator, frame, result(translator, instruction, 0), after);
    emit_work(translator, instruction);
    assembler_place(translator->assembler, after);
    emit_loads_and_results(translator, frame, instruction);
}

/* Ends a test with the target of its slow path, which will come back here. */
static void emit_slow_target(Translator *translator, const Instruction *instruction) {
    Mark start = assembler_new_marks(translator->assembler, 2), resume = start + 1;
    assembler_add_target(translator->assembler, start);
    assembler_place(translator->assembler, resume);
    VECTOR_PUSH(translator->slow_paths, (SlowPath){instruction, start, resume});
}

static void emit_slow_path(Translator *translator, SlowPath path) {
    assembler_place(translator->assembler, path.start);
    emit_in_frame(translator, path.instruction);
    emit_jump(translator, (CellPairs){}, path.resume);
}

/* Primops */

static bool is_switched_on_next(const Translator *translator, const Instruction *instruction) {
    const Instruction *next = translator->next;
    return next < translator->end && next->kind == MACHINE_SWITCH && next->as.branch.key == KEY_WORD &&
           instruction->results.count && is_local(next->operands.items[0], instruction->results.items[0]);
}

static void translate_primop(Translator *translator, const Instruction *instruction) {
    const Primop *primop = instruction->as.primop;
    if (primop->id == PRIMOP_FOREIGN || primop->call == CALL_COLLECTS) {
        emit_in_frame(translator, instruction);
        return;
    }
    PrimopHandlers handlers = primop_handlers(primop);
    Handler branching = is_switched_on_next(translator, instruction) ? primop_branching_handler(primop) : nullptr;
    EMIT({branching       ? branching
          : handlers.fast ? handlers.fast
                          : handlers.in_line},
         result(translator, instruction, 0));
    emit_sources(translator, instruction->operands);
    if (branching) emit_labels_below(translator, &translator->next++->as.branch, 2);
    if (handlers.fast) emit_slow_target(translator, instruction);
}

/* Functions */

static void emit_unary(Translator *translator, Handler handler, const Instruction *instruction) {
    EMIT({handler}, result(translator, instruction, 0), operand(translator, instruction, 0));
}

static void emit_end(Translator *translator, Handler handler, const Instruction *instruction) {
    EMIT({handler});
    emit_sources(translator, instruction->operands);
}

static void translate_instruction(Translator *translator, const MachineFunction *function,
                                  const Instruction *instruction) {
    switch (instruction->kind) {
    case MACHINE_MOVE: translate_moves(translator, instruction); break;
    case MACHINE_LOAD: translate_loads(translator, instruction); break;
    case MACHINE_RELOAD: translate_reloads(translator, instruction); break;
    case MACHINE_CONSTANT:
        EMIT({op_constant}, result(translator, instruction, 0), word(instruction->as.constant));
        break;
    case MACHINE_PUT: EMIT({op_set_transfer}, word(instruction->as.index), operand(translator, instruction, 0)); break;
    case MACHINE_GET: EMIT({op_get_transfer}, result(translator, instruction, 0), word(instruction->as.index)); break;
    case MACHINE_BOX:
        emit_unary(translator, instruction->as.layout ? op_box : op_to_immediate, instruction);
        if (instruction->as.layout) EMIT(layout(translator, instruction->as.layout));
        break;
    case MACHINE_UNBOX:
        emit_unary(translator, instruction->as.layout ? op_unbox : op_from_immediate, instruction);
        break;
    case MACHINE_ALLOCATE: translate_allocation(translator, instruction); break;
    case MACHINE_HEAP_CHECK:
        EMIT({op_heap_check}, word(instruction->as.words));
        emit_slow_target(translator, instruction);
        break;
    case MACHINE_STACK_CHECK:
        EMIT({op_stack_check}, word(instruction->as.bytes), word(function->parameters.count));
        break;
    case MACHINE_ARITY_CHECK: EMIT({op_arity_check}, word(instruction->as.arity)); break;
    case MACHINE_POLL:
        EMIT({op_poll_check});
        emit_slow_target(translator, instruction);
        break;
    case MACHINE_EVALUATE:
        emit_unary(translator, op_evaluate, instruction);
        emit_slow_target(translator, instruction);
        break;
    case MACHINE_PRIMOP: translate_primop(translator, instruction); break;
    case MACHINE_CALL: emit_in_frame(translator, instruction); break;
    case MACHINE_BLACKHOLE: emit_unary(translator, op_blackhole, instruction); break;
    case MACHINE_COUNT:
        EMIT({op_count},
             {.pointer = &translator->image->tallies[function->number].counters.of[instruction->as.count.counter]},
             word(instruction->as.count.amount), operand(translator, instruction, 0));
        break;
    case MACHINE_LABEL: assembler_place(translator->assembler, translator->first_label + instruction->as.label); break;
    case MACHINE_JUMP: emit_jump(translator, (CellPairs){}, translator->first_label + instruction->as.label); break;
    case MACHINE_SWITCH: translate_switch(translator, instruction); break;
    case MACHINE_TAIL_CALL: emit_tail_call(translator, instruction); break;
    case MACHINE_TAIL_ENTER:
        emit_end(translator, instruction->as.ignores_tag ? op_untagged_enter : op_tail_enter, instruction);
        break;
    case MACHINE_RETURN: translate_return(translator, instruction); break;
    case MACHINE_UPDATE: emit_end(translator, op_update, instruction); break;
    case MACHINE_FINISH:
        emit_end(translator, instruction->as.ignores_tag ? op_untagged_finish : op_finish, instruction);
        break;
    case MACHINE_UNREACHABLE: EMIT({op_unreachable}); break;
    }
}

static void assign_registers(Translator *translator, const MachineFunction *function) {
    Register *places = memory_allocate_raw(function->local_is_double.count * sizeof(Register));
    Register first_other = FIRST_PARAMETER_REGISTER + function->parameters.count;
    FOR_INDEX (i, function->local_is_double) places[i] = first_other + i;
    if (function->has_closure) places[function->closure] = CLOSURE_REGISTER;
    FOR_EACH (parameter, function->parameters) places[parameter] = FIRST_PARAMETER_REGISTER + parameter_index;
    translator->places = places;
    translator->register_count = first_other + function->local_is_double.count;
    registers_reserve(translator->register_count);
}

static void translate_function(Translator *translator, const MachineFunction *function) {
    assign_registers(translator, function);
    translator->first_label = assembler_new_marks(translator->assembler, function->label_count);
    translator->next = function->code.items;
    translator->end = function->code.items + function->code.count;
    translator->slow_paths.count = 0;
    assembler_place(translator->assembler, function->number);
    while (translator->next < translator->end) translate_instruction(translator, function, translator->next++);
    FOR_EACH (path, translator->slow_paths) emit_slow_path(translator, path);
}

const Cell *const *translate_program(Compiler *compiler, const Image *image) {
    Assembler assembler = {};
    Translator translator = {.compiler = compiler, .image = image, .assembler = &assembler};
    assembler_new_marks(&assembler, image->program->functions.count);
    FOR_EACH (function, image->program->functions) translate_function(&translator, function);
    assembler_finish(&assembler);
    const Cell **starts = NEW_ARRAY(const Cell *, image->program->functions.count);
    FOR_INDEX (number, image->program->functions) starts[number] = assembler_address(&assembler, number);
    return starts;
}
