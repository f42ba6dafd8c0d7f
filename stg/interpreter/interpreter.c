#include "stg/interpreter/interpreter.h"

#include "stg/interpreter/image.h"
#include "stg/interpreter/translate.h"

typedef struct {
    Program program;
    const Image *image;
    const Cell *const *code;
} Loaded;

/* Boehm GC cannot see the tasks' heaps, which point into these. */
static VECTOR(const Loaded *) all_loaded;

/* A failed stack check keeps all of a function's parameters in `transfer`. */
static uint32_t transfer_words(const MachineProgram *program) {
    uint32_t words = program->transfer_words;
    FOR_EACH (function, program->functions)
        if (function->parameters.count > words) words = function->parameters.count;
    return words;
}

static Program describe_program(const Image *image) {
    const MachineProgram *program = image->program;
    Value *stubs = NEW_ARRAY(Value, program->stubs.count);
    FOR_EACH (stub, program->stubs) stubs[stub_index] = image_static(image, stub);
    return (Program){.main = image_static(image, program->main),
                     .failure = image_static(image, program->failure),
                     .stubs = stubs,
                     .constant_count = program->stubs.count,
                     .mentions_count = program->mentions.count,
                     .transfer_words = transfer_words(program),
                     .is_counted = program->is_counted,
                     .tallies = image->tallies,
                     .tally_count = image->tallies ? program->functions.count : 0,
                     .sites = image->sites,
                     .site_count = program->sites.count,
                     .layout_count = program->layouts.count,
                     .layout_bytes = sizeof(InterpretedLayout),
                     .attach_thread = interpreter_attach_thread};
}

const Program *interpreter_load(Compiler *compiler, const MachineProgram *program) {
    Image *image = image_new(program);
    const Cell *const *code = translate_program(compiler, image);
    FOR_EACH (layout, program->layouts) {
        if (!layout->entry) continue;
        image->layouts[layout->number].code = code[layout->entry->number];
        image->layouts[layout->number].parameter_count = layout->entry->parameters.count;
    }
    VECTOR_PUSH(all_loaded, MAKE(Loaded, describe_program(image), image, code));
    return &VECTOR_LAST(all_loaded)->program;
}
