/* cli/repl/directives.h: the prompt's commands, which start with a colon. Any prefix of a name will do. */
#pragma once

#include "cli/repl/session.h"

/* False for `:quit`. */
bool directive_obey(Session *session, Source *input);
