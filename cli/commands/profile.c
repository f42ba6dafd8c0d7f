#include "cli/command.h"
#include "cli/output.h"
#include "cli/profile/hp.h"
#include "cli/profile/record.h"
#include "cli/system/files.h"

#include <sys/stat.h>

static int profile(Invocation *invocation) {
    const Breakdown *breakdown = invocation->breakdown ? breakdown_find(invocation->breakdown) : all_breakdowns;
    const char *stem = invocation->output ? invocation->output : path_stem(invocation->file);
    const char *hp_path = text_format("%s.hp", stem);
    output_check(invocation, hp_path);
    const Recording *recording = record_run(invocation, SITES_TRACKED);
    if (recording->has_started)
        output_write(invocation, hp_path, hp_format(recording, breakdown, invocation->file), DEFFILEMODE);
    return recording->status;
}

const Command profile_command = {
    .name = "profile",
    .synopsis = "FILE [ARG...]",
    .summary = "Run, and report what fills the heap as it goes",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(RUN) | OPTIONS(PROFILE),
    .operands = TAKES_FILE_AND_ARGUMENTS,
    .perform = profile,
};
