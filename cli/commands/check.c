#include "cli/command.h"
#include "cli/failure.h"
#include "cli/pipeline.h"
#include "cli/progress.h"

static int check(Invocation *invocation) {
    pipeline_run(invocation, STAGE_CHECKED, nullptr);
    progress_end();
    return STATUS_SUCCESS;
}

const Command check_command = {
    .name = "check",
    .synopsis = "FILE",
    .summary = "Report the errors in a program or a module",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE),
    .operands = TAKES_FILE,
    .perform = check,
};
