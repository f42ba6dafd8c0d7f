#include "cli/command.h"
#include "cli/failure.h"
#include "cli/native/c_compiler.h"
#include "cli/pipeline.h"
#include "cli/progress.h"
#include "core/ir/print.h"
#include "stg/native/emit.h"

#include <string.h>

static void *print_core(const Compilation *compiled) {
    progress_end();
    core_print(stdout, compiled->core, compiled->invocation->shows_all);
    return nullptr;
}

static void *print_stg(const Compilation *compiled) {
    progress_end();
    stg_print(stdout, compiled->stg, compiled->invocation->shows_all);
    return nullptr;
}

static void *print_machine(const Compilation *compiled) {
    progress_end();
    machine_print(stdout, compiled->machine, compiled->invocation->shows_all);
    return nullptr;
}

static void *list_c(const Compilation *compiled) {
    return (void *)emit_listing(compiled->machine, compiled->invocation->shows_all);
}

typedef struct {
    const char *option;
    Stage stage;
    Consumer consume;                                           /* prints, or else returns text */
    const char *(*translate)(const Invocation *, const char *); /* that text, if it is not what to print */
} Dump;

static const Dump dumps[] = {
    {"--core", STAGE_CORE, print_core, nullptr},
    {"--stg", STAGE_STG, print_stg, nullptr},
    {"--machine", STAGE_MACHINE, print_machine, nullptr},
    {"--c", STAGE_MACHINE, list_c, nullptr},
    {"--asm", STAGE_MACHINE, list_c, c_compiler_make_assembly},
};

static const Dump *chosen_dump(const Invocation *invocation) {
    for (size_t i = 0; invocation->stage && i < COUNT_OF(dumps); i++)
        if (strcmp(dumps[i].option, invocation->stage) == 0) return &dumps[i];
    fail_usage("`whnf dump` needs one of --core, --stg, --machine, --c and --asm");
}

static int dump(Invocation *invocation) {
    const Dump *chosen = chosen_dump(invocation);
    const char *text = pipeline_run(invocation, chosen->stage, chosen->consume);
    if (chosen->translate) text = chosen->translate(invocation, text);
    progress_end();
    if (text) fputs(text, stdout);
    return STATUS_SUCCESS;
}

const Command dump_command = {
    .name = "dump",
    .synopsis = "--STAGE FILE",
    .summary = "Print a stage of compilation: core, stg, machine, c or asm",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(DUMP),
    .operands = TAKES_FILE,
    .perform = dump,
};
