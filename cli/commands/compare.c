#include "cli/command.h"
#include "cli/compare/listing.h"
#include "cli/compare/measure.h"
#include "cli/compare/records.h"
#include "cli/compare/tables.h"
#include "cli/failure.h"
#include "cli/launch.h"
#include "cli/native/c_compiler.h"
#include "cli/output.h"
#include "cli/system/terminal.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { USUAL_ROUNDS = 7, MOST_ROUNDS = 1000 };

static uint32_t rounds_of(const Invocation *invocation) {
    if (!invocation->runs) return USUAL_ROUNDS;
    char *end;
    long rounds = strtol(invocation->runs, &end, 10);
    if (*end || rounds < 1 || rounds > MOST_ROUNDS) fail_usage("--runs takes a number from 1 to %d", MOST_ROUNDS);
    return (uint32_t)rounds;
}

static Text tables_as_markdown(const Comparison *comparison) { return tables_render(comparison, STYLE_MARKDOWN); }

static int compare(Invocation *invocation) {
    const struct {
        const char *path;
        Text (*render)(const Comparison *);
    } files[] = {{invocation->json_path, records_as_json},
                 {invocation->csv_path, records_as_csv},
                 {invocation->markdown_path, tables_as_markdown}};
    Variants variants = variants_choose(invocation);
    if (invocation->lists_assembly && !invocation->listed_function) fail_usage("--asm goes with --diff FUNCTION");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (files[i].path && invocation->listed_function)
            fail_usage("--diff measures nothing, and so writes no report");
        if (files[i].path) output_plan(invocation, files[i].path);
    }
    if (invocation->listed_function) {
        listing_print_differences(invocation, variants);
        return STATUS_SUCCESS;
    }
    launch_runtime_options(invocation);
    invocation->interprets |= !c_compiler_exists(invocation);
    const Comparison *comparison = measure_comparison(invocation, variants, rounds_of(invocation));
    Text tables = tables_render(comparison, terminal_is_interactive(stdout) ? STYLE_TERMINAL : STYLE_PLAIN);
    fputs(text_string(&tables), stdout);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i].path) output_write(files[i].path, files[i].render(comparison), DEFFILEMODE);
    return STATUS_SUCCESS;
}

const Command compare_command = {
    .name = "compare",
    .synopsis = "--vary KEYS FILE [ARG...]",
    .summary = "Run a program, or a folder of them, under each convention and tabulate the costs",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(RUN) | OPTIONS(COMPARE),
    .operands = TAKES_FILE_AND_ARGUMENTS,
    .perform = compare,
};
