/* stg/ir/lint.h: checks scopes, arities, representations and the evaluated-field guarantee. */
#pragma once

#include "stg/ir/stg.h"

/* A fault is an internal error, which names the pass and prints the binding. */
void stg_lint(const StgProgram *program, const char *pass);
