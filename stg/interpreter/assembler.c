#include "stg/interpreter/assembler.h"

Mark assembler_new_marks(Assembler *assembler, uint32_t count) {
    Mark first = assembler->places.count;
    while (count--) VECTOR_PUSH(assembler->places, 0);
    return first;
}

void assembler_place(Assembler *assembler, Mark mark) { assembler->places.items[mark] = assembler->cells.count; }

void assembler_add_cells(Assembler *assembler, const Cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++) VECTOR_PUSH(assembler->cells, cells[i]);
}

void assembler_add_target(Assembler *assembler, Mark mark) {
    VECTOR_PUSH(assembler->references, assembler->cells.count);
    ASSEMBLE(assembler, {.word = mark});
}

void assembler_add_pairs(Assembler *assembler, HandlerTable table, CellPairs pairs) {
    FOR_EACH (pair, pairs) {
        uint32_t left = pairs.count - pair_index;
        if (pair_index % MOST_REPEATS == 0) ASSEMBLE(assembler, {table[left < MOST_REPEATS ? left : MOST_REPEATS]});
        ASSEMBLE(assembler, pair.first, pair.second);
    }
}

const Cell *assembler_address(const Assembler *assembler, Mark mark) {
    return assembler->cells.items + assembler->places.items[mark];
}

void assembler_finish(Assembler *assembler) {
    FOR_EACH (reference, assembler->references) {
        Cell *cell = &assembler->cells.items[reference];
        cell->target = assembler_address(assembler, (Mark)cell->word);
    }
}
