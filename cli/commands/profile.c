#include "cli/command.h"
#include "cli/output.h"
#include "cli/profile/document.h"
#include "cli/profile/hp.h"
#include "cli/profile/record.h"
#include "cli/profile/summary.h"
#include "cli/system/files.h"

#include <sys/stat.h>

static const char *command_line(const Invocation *invocation) {
    Text line = {};
    text_append(&line, invocation->file);
    FOR_EACH (argument, invocation->arguments) text_print(&line, " %s", argument);
    return text_string(&line);
}

static int profile(Invocation *invocation) {
    const Breakdown *breakdown = invocation->breakdown ? breakdown_find(invocation->breakdown) : all_breakdowns;
    const char *stem = invocation->output ? invocation->output : path_stem(invocation->file);
    const char *hp_path = text_format("%s.hp", stem), *page_path = text_format("%s.html", stem);
    output_plan(invocation, hp_path);
    output_plan(invocation, page_path);
    if (invocation->json_path) output_plan(invocation, invocation->json_path);
    json_t *baseline = invocation->baseline_path ? document_read(invocation->baseline_path) : nullptr;

    const Recording *recording = record_run(invocation, SITES_TRACKED);
    if (!recording->has_started) return recording->status;

    json_t *report = document_make(recording, command_line(invocation), breakdown);
    output_write(hp_path, hp_format(recording, breakdown, command_line(invocation)), DEFFILEMODE);
    output_write(page_path, document_page(report, baseline), DEFFILEMODE);
    if (invocation->json_path) output_write_json(invocation->json_path, report, JSON_COMPACT);
    summary_print(stderr, recording, breakdown, baseline);
    fprintf(stderr, "Wrote %s and %s.\n", page_path, hp_path);
    json_decref(report);
    json_decref(baseline);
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
