#include "stg/native/emit.h"

#include "stg/native/data.h"
#include "stg/native/function.h"

/* Sizes are in instructions. A function costs the C compiler as much as several, and a datum a fraction of one. */
enum { FUNCTION_OVERHEAD = 10, DATA_PER_INSTRUCTION = 4, LARGEST_UNIT = 20000 };

static size_t function_cost(const MachineFunction *function) { return FUNCTION_OVERHEAD + function->code.count; }

/* Gives each repeated function the name of the first, and returns the others. */
static MachineFunctions merge_repeats(const CProgram *c) {
    MachineFunctions distinct = {};
    Map name_of_essence = {};
    FOR_EACH (function, c->program->functions) {
        Symbol essence = emit_function_essence(c, function);
        const char **name = &c->function_names[function->number], *earlier = map_get(&name_of_essence, essence);
        if (earlier) {
            *name = earlier;
        } else {
            map_put(&name_of_essence, essence, *name);
            VECTOR_PUSH(distinct, function);
        }
    }
    return distinct;
}

Strings emit_program(const MachineProgram *program, unsigned processors, bool merges) {
    CProgram c = c_program_new(program);
    MachineFunctions functions = merges ? merge_repeats(&c) : program->functions;
    size_t done = (program->layouts.count + program->statics.count) / DATA_PER_INSTRUCTION, total = done;
    FOR_EACH (function, functions) total += function_cost(function);
    size_t count = processors * (1 + total / ((size_t)processors * LARGEST_UNIT));

    Strings texts = {};
    CUnit unit = {.c = &c};
    emit_data(&unit);
    FOR_EACH (function, functions) {
        if (done * count >= total * (texts.count + 1)) {
            VECTOR_PUSH(texts, unit_text(&unit));
            unit = (CUnit){.c = &c};
        }
        emit_function(&unit, function);
        done += function_cost(function);
    }
    VECTOR_PUSH(texts, unit_text(&unit));
    return texts;
}

const char *emit_listing(const MachineProgram *program, bool all) {
    CProgram c = c_program_new(program);
    CUnit unit = {.c = &c};
    if (all) emit_data(&unit);
    FOR_EACH (function, program->functions)
        if (all || function->is_users) emit_function(&unit, function);
    return unit_text(&unit);
}
