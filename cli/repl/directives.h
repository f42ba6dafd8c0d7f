/* cli/repl/directives.h: the prompt's commands, which start with a colon. Any prefix of a name will do. */
#pragma once

#include "cli/repl/session.h"

/* Also true of a LANGUAGE pragma, which does what `:set` does. */
bool directive_is_given(const Source *input);
/* False for `:quit`. */
bool directive_obey(Session *session, Source *input);
