#include "cli/command.h"
#include "cli/failure.h"
#include "cli/native/executable.h"
#include "cli/output.h"
#include "cli/system/files.h"

#include <sys/stat.h>

static int build(Invocation *invocation) {
    const char *path = invocation->output ? invocation->output : path_stem(invocation->file);
    output_plan(invocation, path);
    output_write(path, executable_build(invocation), ACCESSPERMS);
    return STATUS_SUCCESS;
}

const Command build_command = {
    .name = "build",
    .synopsis = "[-o EXE] FILE",
    .summary = "Write an executable that needs no whnf",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(OUTPUT),
    .operands = TAKES_FILE,
    .perform = build,
};
