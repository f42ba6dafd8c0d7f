/* core/modules/suggest.h: guessing what was meant by an unknown name. Each result is further lines of a message, or "".
 */
#pragma once

#include "core/modules/namespace.h"

/* A search reads every name in scope, so it is not made once there are more errors than anyone will read. */
bool suggest_is_worthwhile(const Compiler *compiler);
/* May load the whole library, to find the module that exports the name. */
const char *suggest_for_name(Compiler *compiler, const Module *module, Space space, Name name, Entities locals);
const char *suggest_for_module(Compiler *compiler, Symbol name);
