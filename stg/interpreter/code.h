/* stg/interpreter/code.h: threaded code. An operation is a cell with its handler, then cells with its operands.
 *
 * Note [Handlers are tail calls]
 * A handler ends by a sibling call of the next, and so holds no C stack. Only op_call does. The machine's calls,
 * returns and tail calls are therefore C's own, as in native code, and the runtime cannot tell the engines apart. */
#pragma once

#include "rts/object.h"

typedef union Cell Cell;
/* `pc` points at the handler's own cell. The result is that of the running function. */
typedef Word (*Handler)(const Cell *pc, Word *registers);
/* An index into the thread's registers: see registers.h. */
typedef ptrdiff_t Register;

union Cell {
    Handler handler;
    Register place;
    Word word;
    const Cell *target;
    const void *pointer;
};

/* A layout whose entry is op_function_entry or op_thunk_entry, which find the code here. */
typedef struct {
    Layout layout;
    const Cell *code;
    uint32_t parameter_count;
} InterpretedLayout;

#define HANDLER(name) Word name([[maybe_unused]] const Cell *pc, [[maybe_unused]] Word *registers)
/* The register that operand number `index` names. Operands count from 0. */
#define REGISTER(index) registers[pc[1 + (index)].place]
#define OPERAND(index) pc[1 + (index)]
#define GO_TO(cell) [[clang::musttail]] return (cell)->handler(cell, registers)
/* Goes on to the next operation, given how many operands this one has. */
#define NEXT(operand_count) GO_TO(pc + 1 + (operand_count))
