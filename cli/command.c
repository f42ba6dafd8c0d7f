#include "cli/command.h"

#include <string.h>

const Command *const all_commands[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.def"
#undef COMMAND
    nullptr};

const Command *command_find(const char *name) {
    const Command *const *command = all_commands;
    while (*command && strcmp((*command)->name, name) != 0) command++;
    return *command;
}
