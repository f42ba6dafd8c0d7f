/* cli/native/executable.h: the invocation's program as native code. Any failure ends the command. */
#pragma once

#include "cli/invocation.h"
#include "core/support/text.h"

/* Compiles it afresh, and returns the file's contents. */
Text executable_build(Invocation *invocation);
/* A path from which this process and its children can execute it: in the cache, where it may be already,
 * or in memory when the cache cannot keep it. */
const char *executable_obtain(Invocation *invocation, bool uses_cache);
