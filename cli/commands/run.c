#include "cli/command.h"
#include "cli/launch.h"
#include "cli/output.h"

static int run(Invocation *invocation) {
    if (invocation->json_path) {
        output_plan(invocation, invocation->json_path);
        VECTOR_PUSH(invocation->runtime_words, "--json");
        VECTOR_PUSH(invocation->runtime_words, invocation->json_path);
    }
    launch_program(invocation);
}

const Command run_command = {
    .name = "run",
    .synopsis = "FILE [ARG...]",
    .summary = "Compile to native code, cache it and run it",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(RUN),
    .operands = TAKES_FILE_AND_ARGUMENTS,
    .perform = run,
};
