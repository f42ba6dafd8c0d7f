/* core/syntax/cpp.h: the CPP extension, through the C compiler's preprocessor. */
#pragma once

#include "core/compiler.h"

/* The preprocessed text, or null after an error. Lines keep their numbers, and what an #include brings in counts as
 * part of its line. Included files join `compiler->sources`. Each macro is "NAME" or "NAME=VALUE". */
Source *cpp_run(Compiler *compiler, Source *source, Strings macros);
