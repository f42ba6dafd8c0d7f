/* core/ir/definitions.h: which top-level definition of the user's a place lies in.
 * The optimiser moves code far from where it was written, but keeps its spans; this gives it its name back. */
#pragma once

#include "core/ir/core.h"

typedef struct Definition {
    Span span;
    Symbol module, name;
} Definition;

/* Notes in each of the user's sources its definitions in a program that has not been optimised. */
void definitions_record(const CoreProgram *program);
/* Null if there is none. */
const Definition *definition_around(Span span);
