/* cli/options.h: the options of every command. A new one is a row of `all_options` and a field of Invocation. */
#pragma once

#include "cli/invocation.h"

/* GROUP(id, heading in the help). A command takes whole groups. */
#define OPTION_GROUPS(GROUP)               \
    GROUP(SOURCE, "Reading the source")    \
    GROUP(CODE, "Making code")             \
    GROUP(RUN, "Running")                  \
    GROUP(STEP, "Stepping")                \
    GROUP(PROFILE, "Profiling")            \
    GROUP(LEAK, "Judging")                 \
    GROUP(PROMPT, "Running at the prompt") \
    GROUP(COMPARE, "Comparing")            \
    GROUP(OUTPUT, "Writing")               \
    GROUP(DUMP, "Choosing what to dump")

typedef enum {
#define GROUP(id, heading) GROUP_##id,
    OPTION_GROUPS(GROUP)
#undef GROUP
} OptionGroup;

typedef unsigned OptionGroups;
#define OPTIONS(id) (1U << GROUP_##id)

typedef struct Option Option;
struct Option {
    const char *name;
    const char *parameter; /* Null for a flag */
    OptionGroup group;
    /* `value` is null for a flag. A bad value is a usage failure. */
    void (*apply)(Invocation *invocation, const Option *option, const char *value);
    size_t offset; /* of the field, for an `apply` that serves many options */
    const char *help;
};

/* Ends with a row that has no name. */
extern const Option all_options[];

/* Reads the words after the command's name, which end with null. Null when they ask for help. */
Invocation *options_parse(const Command *command, char *const *words);
