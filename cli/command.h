/* cli/command.h: a command of whnf. A new one is a file in cli/commands and a row in cli/commands.def. */
#pragma once

#include "cli/invocation.h"
#include "cli/options.h"

typedef enum { TAKES_FILE, TAKES_FILE_AND_ARGUMENTS, TAKES_OPTIONAL_FILE } Operands;

struct Command {
    const char *name;
    const char *synopsis; /* what follows the name */
    const char *summary;
    OptionGroups options;
    Operands operands;
    bool is_unoptimised;          /* -O0 is its default */
    int (*perform)(Invocation *); /* returns the exit status */
};

#define COMMAND(name) extern const Command name##_command;
#include "cli/commands.def"
#undef COMMAND

/* Ends with null. */
extern const Command *const all_commands[];

/* Null when no command has that name. */
const Command *command_find(const char *name);
