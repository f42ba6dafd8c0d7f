/* tests/fuzzer/target.c: `whnf dump` for AFL++, which forks once for each input after the Prelude is loaded. */
#include "cli/command.h"
#include "cli/system/deep_stack.h"
#include "core/modules/loader.h"

#include <stdlib.h>

#ifndef __AFL_HAVE_MANUAL_CONTROL
#define __AFL_INIT() (void)0
#endif

static void *dump_each_input(void *context) {
    Invocation *invocation = context;
    if (module_load_base(invocation->compiler)) loader_load_library(invocation->compiler, symbol_intern("Prelude"));
    __AFL_INIT();
    _Exit(dump_command.perform(invocation));
}

int main([[maybe_unused]] int argc, char **argv) {
    memory_initialise();
    deep_stack_call(dump_each_input, options_parse(&dump_command, argv + 1));
}
