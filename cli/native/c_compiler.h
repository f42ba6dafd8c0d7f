/* cli/native/c_compiler.h: driving the C compiler. When it is missing or fails, so does the command. */
#pragma once

#include "cli/invocation.h"
#include "core/support/text.h"

bool c_compiler_exists(const Invocation *invocation);
/* Changes whenever the C compiler, its environment or the runtime would make the same C into another program. */
Strings c_compiler_identity(const Invocation *invocation);

/* Compiles the translation units in parallel, and links them with the runtime. Returns the file's contents. */
Text c_compiler_make_executable(const Invocation *invocation, Strings units);
const char *c_compiler_make_assembly(const Invocation *invocation, const char *unit);
