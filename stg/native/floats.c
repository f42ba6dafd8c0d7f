#include "stg/native/floats.h"

typedef struct {
    Local from, to;
} Move;
typedef VECTOR(Move) Moves;

/* These round their operands first, and their result. */
static bool is_float_arithmetic(const Primop *primop) {
    return primop->id == PRIMOP_FLOAT_ADD || primop->id == PRIMOP_FLOAT_SUBTRACT ||
           primop->id == PRIMOP_FLOAT_MULTIPLY || primop->id == PRIMOP_FLOAT_DIVIDE;
}

static bool is_float_constant(Operand operand) {
    return operand.kind == OPERAND_DOUBLE && (float)operand.as.real == operand.as.real;
}

static void mark_all(bool *marks, Operands operands) {
    FOR_EACH (operand, operands)
        if (operand.kind == OPERAND_LOCAL) marks[operand.as.local] = true;
}

static void spread(Moves moves, bool *gets_double, bool *gives_double) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (move, moves) {
            has_changed |=
                gets_double[move.from] > gets_double[move.to] || gives_double[move.to] > gives_double[move.from];
            gets_double[move.to] |= gets_double[move.from];
            gives_double[move.from] |= gives_double[move.to];
        }
    }
}

bool *floats_among_locals(const MachineFunction *function) {
    uint32_t count = function->local_is_double.count;
    bool *gets_double = NEW_ARRAY(bool, count), *gives_double = NEW_ARRAY(bool, count), has_arithmetic = false;
    Moves moves = {};
    FOR_EACH (parameter, function->parameters) gets_double[parameter] = true;
    FOR_EACH (instruction, function->code) {
        if (instruction.kind == MACHINE_PRIMOP && is_float_arithmetic(instruction.as.primop)) {
            has_arithmetic = true;
        } else if (instruction.kind == MACHINE_MOVE) {
            Operand source = instruction.operands.items[0];
            Local target = instruction.results.items[0];
            if (source.kind != OPERAND_LOCAL)
                gets_double[target] |= !is_float_constant(source);
            else if (function->local_is_double.items[target])
                VECTOR_PUSH(moves, (Move){source.as.local, target});
        } else {
            FOR_EACH (result, instruction.results) gets_double[result] = true;
            mark_all(gives_double, instruction.operands);
            if (instruction.kind == MACHINE_ALLOCATE)
                FOR_EACH (object, instruction.as.objects) mark_all(gives_double, object.fields);
        }
    }
    bool *is_float = NEW_ARRAY(bool, count);
    if (!has_arithmetic) return is_float;
    spread(moves, gets_double, gives_double);
    FOR_INDEX (i, function->local_is_double)
        is_float[i] = function->local_is_double.items[i] && !(gets_double[i] && gives_double[i]);
    return is_float;
}
