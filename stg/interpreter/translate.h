/* stg/interpreter/translate.h: machine code to threaded code, in one pass.
 * An instruction is one operation where it can be, a run of like instructions is one too, and slow paths go last. */
#pragma once

#include "stg/interpreter/image.h"

/* The start of each function's code, by its number. */
const Cell *const *translate_program(Compiler *compiler, const Image *image);
