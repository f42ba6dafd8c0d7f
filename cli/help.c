#include "cli/help.h"

#include "core/support/text.h"

enum { SYNOPSIS_WIDTH = 28, OPTION_WIDTH = 20 };

static const char *const group_headings[] = {
#define GROUP(id, heading) heading,
    OPTION_GROUPS(GROUP)
#undef GROUP
};

static void print_group(FILE *out, OptionGroup group) {
    fprintf(out, "\n%s:\n", group_headings[group]);
    for (const Option *option = all_options; option->name; option++) {
        if (option->group != group) continue;
        const char *usage = text_format("%s %s", option->name, option->parameter ? option->parameter : "");
        fprintf(out, "  %-*s %s\n", OPTION_WIDTH, usage, option->help);
    }
}

static void print_options(FILE *out, OptionGroups groups) {
    for (OptionGroup group = 0; group < COUNT_OF(group_headings); group++)
        if (groups & 1U << group) print_group(out, group);
}

void help_print(FILE *out) {
    fputs("whnf: a compiler and lazy machine for Haskell with strict unboxed tuples\n\n"
          "Usage: whnf COMMAND [OPTION...] FILE [ARG...]\n"
          "Options stand before FILE, and whatever follows FILE belongs to the program.\n\nCommands:\n",
          out);
    for (const Command *const *command = all_commands; *command; command++)
        fprintf(out, "  %-*s %s\n", SYNOPSIS_WIDTH, text_format("%s %s", (*command)->name, (*command)->synopsis),
                (*command)->summary);
    print_options(out, OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(RUN));
    fputs("\n`whnf COMMAND --help` lists one command's options, and `whnf --version` prints the version.\n", out);
}

void help_print_command(FILE *out, const Command *command) {
    fprintf(out, "Usage: whnf %s [OPTION...] %s\n%s.\n", command->name, command->synopsis, command->summary);
    print_options(out, command->options);
}
