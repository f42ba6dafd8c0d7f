/* cli/diagnostics.h: errors as the user sees them.
 *
 *     sum.hs:3:14: error: `totl` is not in scope
 *         Did you mean `total`?
 *       3 | main = print totl
 *         |              ^^^^ */
#pragma once

#include "core/compiler.h"

/* The compiler's errors, file by file and in source order, without repeats. */
const char *diagnostics_render(const Compiler *compiler, bool in_colour);
/* Writes them to stderr, and forgets them. */
void diagnostics_report(Compiler *compiler);
[[noreturn]] void diagnostics_exit(Compiler *compiler);
