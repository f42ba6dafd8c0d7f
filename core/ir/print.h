/* core/ir/print.h: Core as text, for people. The same program always prints the same.
 * Variables that share a name are told apart by a number, and a binder shows its representation unless it is lazy. */
#pragma once

#include "core/ir/core.h"

#include <stdio.h>

/* The user's own bindings, or with `all` every one. */
void core_print(FILE *out, const CoreProgram *program, bool all);
void core_print_binding(FILE *out, CoreBinding binding);
void core_print_expr(FILE *out, const CoreExpr *expr);

/* "42#", "2.5##", "7Z", "\"text\"#", "realWorld#" or "absent#" */
const char *literal_describe(Literal literal);
