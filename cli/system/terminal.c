#include "cli/system/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool terminal_is_interactive(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

bool terminal_has_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    return terminal_is_interactive(stream) && !(refusal && *refusal);
}
