/* core/optimise/optimise.h: the whole-program optimiser, Core to Core. docs/optimiser.md describes its passes. */
#pragma once

#include "core/compiler.h"
#include "core/ir/core.h"

/* Consumes the program. At -O0 it is returned as it is. */
CoreProgram *optimise_program(Compiler *compiler, CoreProgram *program);

/* The names that `compiler->disabled_passes` may hold. */
Strings optimise_pass_names();
