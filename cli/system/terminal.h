/* cli/system/terminal.h: what a stream can show. */
#pragma once

#include <stdio.h>

/* A terminal that understands escape sequences. */
bool terminal_is_interactive(FILE *stream);
/* Also heeds NO_COLOR. */
bool terminal_has_colour(FILE *stream);
