#include "cli/options.h"

#include "cli/command.h"
#include "cli/diagnostics.h"
#include "cli/failure.h"
#include "cli/home.h"
#include "core/optimise/optimise.h"
#include "core/support/text.h"

#include <stdlib.h>
#include <string.h>

/* What options do */

static void *field_at(void *record, const Option *option) { return (char *)record + option->offset; }

static void set_flag(Invocation *invocation, const Option *option, [[maybe_unused]] const char *value) {
    *(bool *)field_at(invocation, option) = true;
}

static void set_text(Invocation *invocation, const Option *option, const char *value) {
    *(const char **)field_at(invocation, option) = value;
}

static void add_to_compiler(Invocation *invocation, const Option *option, const char *value) {
    VECTOR_PUSH(*(Strings *)field_at(invocation->compiler, option), value);
}

#define FLAG(field) set_flag, offsetof(Invocation, field)
#define TEXT(field) set_text, offsetof(Invocation, field)
#define COMPILER_LIST(field) add_to_compiler, offsetof(Compiler, field)
#define CALL(function) function, 0
#define HANDLER(name) \
    static void name(Invocation *invocation, [[maybe_unused]] const Option *option, [[maybe_unused]] const char *value)

HANDLER(use_preprocessor) { VECTOR_PUSH(invocation->compiler->extensions, "CPP"); }
HANDLER(use_glasgow_extensions) { VECTOR_PUSH(invocation->compiler->extensions, "GlasgowExts"); }

HANDLER(set_level) { invocation->compiler->optimisation = option->name[2] - '0'; }

HANDLER(use_backtraces) { invocation->backend.sites = SITES_TRACKED; }

HANDLER(use_lint) { invocation->compiler->lint = true; }

HANDLER(disable_pass) {
    Strings passes = optimise_pass_names(), later = backend_pass_names();
    VECTOR_APPEND(passes, later);
    Text listed = {};
    bool exists = false;
    FOR_EACH (pass, passes) {
        exists |= strcmp(pass, value) == 0;
        text_print(&listed, "%s%s", pass_index ? ", " : "", pass);
    }
    if (!exists) fail_usage("there is no pass %s; the passes are %s", value, text_string(&listed));
    VECTOR_PUSH(invocation->compiler->disabled_passes, value);
}

HANDLER(set_convention) {
    const char *mistake = conventions_set(&invocation->backend.conventions, value);
    if (mistake) fail_usage("%s", mistake);
}

HANDLER(pass_to_runtime) {
    VECTOR_PUSH(invocation->runtime_words, option->name);
    if (value) VECTOR_PUSH(invocation->runtime_words, value);
}

HANDLER(use_counters) {
    invocation->backend.counts = true;
    pass_to_runtime(invocation, option, value);
}

HANDLER(vary_conventions) { VECTOR_PUSH(invocation->varied, value); }

HANDLER(choose_stage) {
    if (invocation->stage) fail_usage("choose one stage to dump, not %s and %s", invocation->stage, option->name);
    invocation->stage = option->name;
}

const Option all_options[] = {
    {"-I", "DIR", GROUP_SOURCE, COMPILER_LIST(import_paths), "Also look for modules and headers in DIR"},
    {"-X", "EXTENSION", GROUP_SOURCE, COMPILER_LIST(extensions), "Turn on a language extension"},
    {"-cpp", nullptr, GROUP_SOURCE, CALL(use_preprocessor), "Run the C preprocessor, as -XCPP does"},
    {"-fglasgow-exts", nullptr, GROUP_SOURCE, CALL(use_glasgow_extensions), "Turn on GHC's old set of extensions"},
    {"-D", "NAME[=VALUE]", GROUP_SOURCE, COMPILER_LIST(macros), "Define a macro for the preprocessor"},

    {"-O0", nullptr, GROUP_CODE, CALL(set_level), "Evaluate exactly as written"},
    {"-O1", nullptr, GROUP_CODE, CALL(set_level), "Optimise (the default)"},
    {"--disable", "PASS", GROUP_CODE, CALL(disable_pass), "Leave out one pass of the optimiser"},
    {"--conv", "KEY=VALUE", GROUP_CODE, CALL(set_convention), "Choose a calling convention; repeatable"},
    {"--count", nullptr, GROUP_CODE, CALL(use_counters), "Count machine events, exactly and repeatably"},
    {"--backtrace", nullptr, GROUP_CODE, CALL(use_backtraces),
     "Show the calls and thunks behind an uncaught exception"},
    {"--lint", nullptr, GROUP_CODE, CALL(use_lint), "Check the compiler's own work after every pass"},
    {"--trusted", nullptr, GROUP_CODE, FLAG(is_trusted), "Run a .stg file without its run-time checks"},
    {"-g", nullptr, GROUP_CODE, FLAG(has_debug_info), "Record source lines in native code, for gdb and perf"},

    {"-i", nullptr, GROUP_RUN, FLAG(interprets), "Interpret, and so start at once"},
    {"--stats", nullptr, GROUP_RUN, CALL(pass_to_runtime), "Report allocation, residency and times on stderr"},
    {"--json", "FILE", GROUP_RUN, TEXT(json_path), "Write the report to FILE as JSON"},
    {"--max-heap", "SIZE", GROUP_RUN, CALL(pass_to_runtime), "Limit the live heap, as in 64M"},
    {"--max-stack", "SIZE", GROUP_RUN, CALL(pass_to_runtime), "Limit the stack"},
    {"--threads", "N", GROUP_RUN, CALL(pass_to_runtime), "Run at most N tasks at once; by default, one for each core"},
    {"--nursery", "SIZE", GROUP_RUN, CALL(pass_to_runtime), "Fix the nursery's size, which otherwise adapts"},
    {"--stress", nullptr, GROUP_RUN, CALL(pass_to_runtime), "Collect at every allocation, and check the heap"},

    {"--trace", nullptr, GROUP_STEP, FLAG(traces), "Do not stop, but log each transition on stderr"},
    {"--all", nullptr, GROUP_STEP, FLAG(shows_all), "Show the library's transitions too"},

    {"-o", "STEM", GROUP_PROFILE, TEXT(output), "Write STEM.hp and STEM.html"},
    {"--by", "KIND", GROUP_PROFILE, TEXT(breakdown), "site, constructor, type, module, region, task or retainer"},
    {"--against", "FILE", GROUP_PROFILE, TEXT(baseline_path), "Compare with an earlier profile's --json FILE"},
    {"--interval", "SIZE", GROUP_PROFILE, CALL(pass_to_runtime), "Fix the allocation between censuses"},

    {"--max-live", "SIZE", GROUP_LEAK, TEXT(max_live), "Pass if no more than SIZE is ever live"},
    {"--sizes", "A,B,C", GROUP_LEAK, TEXT(sizes), "Run with each in place of {} among the arguments"},
    {"--expect", "ORDER", GROUP_LEAK, TEXT(expectation), "With --sizes: constant (the default) or linear"},

    {"--max-heap", "SIZE", GROUP_PROMPT, CALL(pass_to_runtime), "Limit the live heap of the whole session"},
    {"--max-stack", "SIZE", GROUP_PROMPT, CALL(pass_to_runtime), "Limit the stack of each evaluation"},

    {"--vary", "KEYS", GROUP_COMPARE, CALL(vary_conventions),
     "KEY,KEY or KEY=A,B or all; the first value is the baseline"},
    {"--cross", nullptr, GROUP_COMPARE, FLAG(crosses), "Try every combination, not one change at a time"},
    {"--runs", "N", GROUP_COMPARE, TEXT(runs), "Time each variant N times; 7 by default"},
    {"--csv", "FILE", GROUP_COMPARE, TEXT(csv_path), "Write the results to FILE as CSV"},
    {"--markdown", "FILE", GROUP_COMPARE, TEXT(markdown_path), "Write the tables to FILE as Markdown"},
    {"--diff", "FUNCTION", GROUP_COMPARE, TEXT(listed_function), "Only show how a function's machine code differs"},
    {"--asm", nullptr, GROUP_COMPARE, FLAG(lists_assembly), "With --diff, show its assembly"},

    {"-o", "FILE", GROUP_OUTPUT, TEXT(output), "Where to write"},

    {"--core", nullptr, GROUP_DUMP, CALL(choose_stage), "Core, after the optimiser"},
    {"--stg", nullptr, GROUP_DUMP, CALL(choose_stage), "STG, after tag inference"},
    {"--machine", nullptr, GROUP_DUMP, CALL(choose_stage), "Machine code, which both engines run"},
    {"--c", nullptr, GROUP_DUMP, CALL(choose_stage), "C"},
    {"--asm", nullptr, GROUP_DUMP, CALL(choose_stage), "Assembly, from the C compiler"},
    {"--all", nullptr, GROUP_DUMP, FLAG(shows_all), "The whole program, not only the user's bindings"},
    {},
};

/* Parsing */

/* The value in `-Idir` or `--json=FILE`, "" for the bare name, and null when the word is not this option. */
static const char *match(const Option *option, const char *word) {
    size_t length = strlen(option->name);
    if (strncmp(word, option->name, length) != 0) return nullptr;
    const char *rest = word + length;
    if (!*rest) return rest;
    if (!option->parameter) return nullptr;
    bool is_long = option->name[1] == '-';
    return !is_long ? rest : *rest == '=' && rest[1] ? rest + 1 : nullptr;
}

static const Option *find_option(const Command *command, const char *word) {
    const Option *of_another_command = nullptr;
    for (const Option *option = all_options; option->name; option++) {
        if (!match(option, word)) continue;
        if (command->options & 1U << option->group) return option;
        of_another_command = option;
    }
    if (of_another_command) fail_usage("`whnf %s` does not take %s", command->name, of_another_command->name);
    fail_usage("there is no option %s", word);
}

/* Returns the words after the option and its value. */
static char *const *parse_option(Invocation *invocation, char *const *words) {
    const Option *option = find_option(invocation->command, *words);
    const char *value = match(option, *words++);
    if (option->parameter && !*value) {
        if (!*words || !**words) fail_usage("%s must be followed by %s", option->name, option->parameter);
        value = *words++;
    }
    option->apply(invocation, option, option->parameter ? value : nullptr);
    if (option->group == GROUP_SOURCE || option->group == GROUP_CODE)
        VECTOR_PUSH(invocation->code_options, text_format("%s=%s", option->name, value));
    return words;
}

static void parse_operands(Invocation *invocation, char *const *words) {
    const Command *command = invocation->command;
    if (!*words && command->operands != TAKES_OPTIONAL_FILE) fail_usage("`whnf %s` needs a FILE", command->name);
    if (*words) invocation->file = *words++;
    if (*words && command->operands != TAKES_FILE_AND_ARGUMENTS)
        fail_usage("`whnf %s` takes nothing after FILE, but got %s; options stand before it", command->name, *words);
    for (; *words; words++) VECTOR_PUSH(invocation->arguments, *words);
}

static Compiler *default_compiler(const Command *command) {
    const char *c_compiler = getenv("WHNF_CC");
    return MAKE(Compiler, .library_path = home_path("lib"), .optimisation = !command->is_unoptimised,
                .give_up = diagnostics_exit, .c_compiler = c_compiler && *c_compiler ? c_compiler : home_c_compiler,
                .convention_mistake = conventions_pragma_mistake);
}

Invocation *options_parse(const Command *command, char *const *words) {
    Invocation *invocation = MAKE(Invocation, .command = command, .compiler = default_compiler(command));
    while (*words && **words == '-' && strcmp(*words, "--") != 0) {
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0) return nullptr;
        words = parse_option(invocation, words);
    }
    parse_operands(invocation, *words && strcmp(*words, "--") == 0 ? words + 1 : words);
    return invocation;
}
