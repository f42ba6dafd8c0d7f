/* stg/interpreter/assembler.h: writes cells, with targets that may lie ahead. A zeroed Assembler is empty. */
#pragma once

#include "core/support/vector.h"
#include "stg/interpreter/operations.h"

typedef uint32_t Mark; /* a place in the code, which may not be known yet */

/* Two operands of an operation that repeats them. */
typedef struct {
    Cell first, second;
} CellPair;
typedef VECTOR(CellPair) CellPairs;

typedef struct {
    VECTOR(Cell) cells;
    VECTOR(uint32_t) places;     /* of each mark */
    VECTOR(uint32_t) references; /* the cells that hold a mark, in place of a target */
} Assembler;

/* Returns the first of `count` new marks. */
Mark assembler_new_marks(Assembler *assembler, uint32_t count);
void assembler_place(Assembler *assembler, Mark mark);

void assembler_add_cells(Assembler *assembler, const Cell *cells, size_t count);
#define ASSEMBLE(assembler, ...) \
    assembler_add_cells(assembler, (Cell[]){__VA_ARGS__}, sizeof((Cell[]){__VA_ARGS__}) / sizeof(Cell))
void assembler_add_target(Assembler *assembler, Mark mark);
/* As many operations of the table as the pairs need. */
void assembler_add_pairs(Assembler *assembler, HandlerTable table, CellPairs pairs);

/* Turns marks into targets. Nothing may be added afterwards. */
void assembler_finish(Assembler *assembler);
const Cell *assembler_address(const Assembler *assembler, Mark mark);
