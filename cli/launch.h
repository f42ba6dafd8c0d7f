/* cli/launch.h: turning this process into the user's program, on either engine. */
#pragma once

#include "cli/invocation.h"
#include "rts/options.h"

/* WHNF_RTS, then the command line. A wrong option is a usage failure. */
RuntimeOptions launch_runtime_options(const Invocation *invocation);

/* Readies this process to run what the interpreter has loaded. */
void launch_runtime(const Invocation *invocation, const RuntimeOptions *options);

/* Interprets under -i, or when there is no C compiler. */
[[noreturn]] void launch_program(Invocation *invocation);
