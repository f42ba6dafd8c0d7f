#include "core/optimise/optimise.h"

CoreProgram *optimise_program(Compiler *compiler, CoreProgram *program) {
    (void)compiler;
    return program;
}

Strings optimise_pass_names(void) { return (Strings){0}; }
