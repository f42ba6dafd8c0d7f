/* core/effort.h: a bound on the work that the frontend does for one declaration.
 *
 * A few lines can describe a type, a kind, a constraint or a pattern of exponential size. Whatever visits those spends
 * steps, so such a program is refused, not checked until the memory is gone. */
#pragma once

#include "core/compiler.h"

/* Starts on a declaration. A span that is not the user's leaves the blame where it was. */
void effort_renew(Compiler *compiler, Span span);
/* When the steps run out, records an error and calls the compiler's `give_up`. */
void effort_spend(uint32_t steps);
