/* core/frontend.h: from source files to Core. */
#pragma once

#include "core/compiler.h"
#include "core/ir/core.h"

/* Checks every binding of the file, which may be a library module, and of the user's modules that it imports. */
bool frontend_check(Compiler *compiler, const char *path);
/* Also desugars what `main` reaches. Null when there are errors. */
CoreProgram *frontend_compile(Compiler *compiler, const char *path);
