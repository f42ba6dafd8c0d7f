#include "cli/command.h"
#include "cli/failure.h"
#include "cli/help.h"
#include "cli/home.h"
#include "cli/system/interrupts.h"
#include "rts/memory/available.h"

#include <errno.h>
#include <string.h>

static const Command *named_command(const char *name) {
    const Command *command = command_find(name);
    if (!command && strchr(name, '.')) fail_usage("a command must come first, as in `whnf run %s`", name);
    if (!command) fail_usage("there is no command %s", name);
    return command;
}

static int dispatch(char *const *words) {
    if (!*words) {
        help_print(stderr);
        return STATUS_USAGE;
    }
    if (strcmp(*words, "--version") == 0) {
        printf("whnf %s\n", home_version);
    } else if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0 || strcmp(*words, "help") == 0) {
        words[1] ? help_print_command(stdout, named_command(words[1])) : help_print(stdout);
    } else {
        const Command *command = named_command(*words);
        Invocation *invocation = options_parse(command, words + 1);
        if (invocation) return command->perform(invocation);
        help_print_command(stdout, command);
    }
    return STATUS_SUCCESS;
}

int main(int argc, char **argv) {
    memory_initialise();
    memory_limit(available_memory() / 4 * 3);
    interrupts_install();
    int status = dispatch(argc ? argv + 1 : argv);
    if (fflush(stdout) != 0 || ferror(stdout)) fail("cannot write the output: %s", strerror(errno));
    return status;
}
