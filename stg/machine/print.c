/* machine_print, of stg/backend.h. A `w` is a word and a `d` a double, an `s` a slot and a `t` a word of
 * `transfer`; a frame is in brackets. */
#include "core/ir/print.h"
#include "core/support/text.h"
#include "stg/machine/machine.h"

#include <inttypes.h>

static const char *describe_local(const MachineFunction *function, Local local) {
    return text_format("%c%u", function->local_is_double.items[local] ? 'd' : 'w', local);
}

static const char *describe_operand(const MachineFunction *function, Operand operand) {
    switch (operand.kind) {
    case OPERAND_LOCAL: return describe_local(function, operand.as.local);
    case OPERAND_WORD: return text_format("%" PRId64, (Int)operand.as.word);
    case OPERAND_DOUBLE: return literal_describe((Literal){LITERAL_DOUBLE, .as.real = operand.as.real});
    case OPERAND_STRING:
        return literal_describe(
            (Literal){LITERAL_STRING, .as.string = {operand.as.string.bytes, operand.as.string.length}});
    case OPERAND_STATIC:
        return text_format("static%u<%s>", operand.as.object->number, operand.as.object->layout->fixed.origin.name);
    case OPERAND_LAYOUT: return text_format("layout<%s>", operand.as.layout->fixed.origin.name);
    case OPERAND_MENTIONS: return text_format("mentions%u", operand.as.mentions->number);
    case OPERAND_SITE: return text_format("site%u", operand.as.site->number);
    case OPERAND_C_STACK: return "c_stack";
    }
    INTERNAL_ERROR("corrupt operand kind %d", (int)operand.kind);
}

static void print_operands(FILE *out, const MachineFunction *function, Operands operands) {
    FOR_EACH (operand, operands) fprintf(out, "%s %s", operand_index ? "," : "", describe_operand(function, operand));
}

static void print_locals(FILE *out, const MachineFunction *function, Locals locals) {
    FOR_EACH (local, locals) fprintf(out, "%s%s", local_index ? ", " : "", describe_local(function, local));
}

static void print_frame(FILE *out, const MachineFunction *function, const Frame *frame) {
    fprintf(out, "  [frame %u", frame->size);
    FOR_EACH (store, frame->stores) fprintf(out, "; s%u = %s", store.slot, describe_operand(function, store.value));
    FOR_EACH (load, frame->loads) fprintf(out, "; %s = s%u", describe_local(function, load.local), load.slot);
    if (frame->kept.count) fputs("; keep ", out);
    print_locals(out, function, frame->kept);
    fputc(']', out);
}

static void print_call(FILE *out, const MachineFunction *function, const char *verb, const Call *call) {
    static const char *const styles[] = {"unknown", "unknown-untagged", "unknown-unchecked"};
    fprintf(out, "%s %s", verb, call->function ? call->function->name : styles[call->style]);
    if (call->has_closure) fprintf(out, " {%s}", describe_operand(function, call->closure));
}

static void print_allocation(FILE *out, const MachineFunction *function, const Instruction *instruction) {
    FOR_EACH (object, instruction->as.objects) {
        fprintf(out, "%s%s = allocate %s tag %" PRIu64 " {", object_index ? "\n      and " : "",
                describe_local(function, object.result), object.layout->fixed.origin.name, object.tag);
        print_operands(out, function, object.fields);
        fputs(" }", out);
    }
}

static void print_action(FILE *out, const MachineFunction *function, const Instruction *instruction) {
    static const char *const keys[] = {"word", "is-immediate", "tag", "index"};
    switch (instruction->kind) {
    case MACHINE_MOVE: fputs("move", out); break;
    case MACHINE_LOAD: fprintf(out, "load %+d from", instruction->as.offset); break;
    case MACHINE_RELOAD: fprintf(out, "s%u", instruction->as.slot); break;
    case MACHINE_CONSTANT: fprintf(out, "constant %u", instruction->as.constant); break;
    case MACHINE_PUT: fprintf(out, "t%u =", instruction->as.index); break;
    case MACHINE_GET: fprintf(out, "t%u", instruction->as.index); break;
    case MACHINE_BOX: fputs(instruction->as.layout ? "box" : "to-immediate", out); break;
    case MACHINE_UNBOX: fputs(instruction->as.layout ? "unbox" : "from-immediate", out); break;
    case MACHINE_ALLOCATE: print_allocation(out, function, instruction); break;
    case MACHINE_HEAP_CHECK: fprintf(out, "heap-check %u", instruction->as.words); break;
    case MACHINE_STACK_CHECK: fputs("stack-check", out); break;
    case MACHINE_ARITY_CHECK: fprintf(out, "arity-check %u", instruction->as.arity); break;
    case MACHINE_POLL: fputs("poll", out); break;
    case MACHINE_EVALUATE: fputs("evaluate", out); break;
    case MACHINE_PRIMOP: fputs(instruction->as.primop->name, out); break;
    case MACHINE_CALL: print_call(out, function, "call", &instruction->as.call); break;
    case MACHINE_BLACKHOLE: fputs("blackhole", out); break;
    case MACHINE_COUNT:
        fprintf(out, "count %s by %u *", counter_key(instruction->as.count.counter), instruction->as.count.amount);
        break;
    case MACHINE_LABEL: fprintf(out, "L%u:", instruction->as.label); break;
    case MACHINE_JUMP: fprintf(out, "jump L%u", instruction->as.label); break;
    case MACHINE_SWITCH: fprintf(out, "switch on %s of", keys[instruction->as.branch.key]); break;
    case MACHINE_TAIL_CALL: print_call(out, function, "tail-call", &instruction->as.call); break;
    case MACHINE_TAIL_ENTER: fputs(instruction->as.ignores_tag ? "tail-enter-untagged" : "tail-enter", out); break;
    case MACHINE_RETURN: fputs("return", out); break;
    case MACHINE_UPDATE: fputs("update", out); break;
    case MACHINE_FINISH: fputs(instruction->as.ignores_tag ? "finish-untagged" : "finish", out); break;
    case MACHINE_UNREACHABLE: fputs("unreachable", out); break;
    }
}

static void print_instruction(FILE *out, const MachineFunction *function, const Instruction *instruction) {
    fputs(instruction->kind == MACHINE_LABEL ? "  " : "    ", out);
    print_locals(out, function, instruction->results);
    if (instruction->results.count) fputs(" = ", out);
    print_action(out, function, instruction);
    print_operands(out, function, instruction->operands);
    if (instruction->kind == MACHINE_SWITCH) {
        FOR_EACH (choice, instruction->as.branch.cases)
            fprintf(out, "; %" PRId64 " -> L%u", (Int)choice.key, choice.target);
        fprintf(out, "; else L%u", instruction->as.branch.otherwise);
    }
    if (instruction->frame) print_frame(out, function, instruction->frame);
    fputc('\n', out);
}

void machine_print(FILE *out, const MachineProgram *program, bool all) {
    FOR_EACH (function, program->functions) {
        if (!all && !function->is_users) continue;
        fputs(function->name, out);
        if (function->has_closure) fprintf(out, " {%s}", describe_local(function, function->closure));
        fputs(" (", out);
        print_locals(out, function, function->parameters);
        fputs("):\n", out);
        FOR_INDEX (i, function->code) print_instruction(out, function, &function->code.items[i]);
        fputc('\n', out);
    }
}
