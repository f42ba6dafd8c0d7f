/* stg/ir/lint.h: the verifier of scopes, arities, representations and the evaluated-field guarantee.
 * What it cannot know is left to stg/passes/check.h. */
#pragma once

#include "core/compiler.h"
#include "stg/ir/stg.h"

/* For a file: each fault is an error in `compiler`, with its position. False if there is any. */
bool stg_verify(Compiler *compiler, const StgProgram *program);
/* For our own work: a fault is an internal error, which names the pass and prints the binding. */
void stg_lint(const StgProgram *program, const char *pass);
