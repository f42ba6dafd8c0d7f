/* tests/fuzzer/target.c: `whnf dump` for AFL++, which forks once for each input after the Prelude is loaded. */
#include "cli/command.h"
#include "cli/system/deep_stack.h"
#include "core/modules/loader.h"

#include <stdlib.h>

/* From AFL++'s runtime, which waits for this call because tests/fuzz sets AFL_DEFER_FORKSRV. */
void start_fork_server() __asm__("__afl_manual_init");

static void *dump_each_input(void *context) {
    Invocation *invocation = context;
    if (module_load_base(invocation->compiler)) loader_load_library(invocation->compiler, symbol_intern("Prelude"));
    start_fork_server();
    _Exit(dump_command.perform(invocation));
}

int main([[maybe_unused]] int argc, char **argv) {
    memory_initialise();
    deep_stack_call(dump_each_input, options_parse(&dump_command, argv + 1));
}
