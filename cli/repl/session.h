/* cli/repl/session.h: one run of `whnf repl`, which joins the prompt's frontend, the linker and the resident task.
 * Everything here prints its own answer or its own errors, and returns. */
#pragma once

#include "core/prompt/prompt.h"
#include "stg/interpreter/linker.h"

typedef struct {
    Compiler settings; /* as the command line and `:set` gave them: each load starts from a copy */
    const char *path;  /* that `:reload` reads, or null */
    Compiler *compiler;
    Prompt *prompt;
    Linker *linker;
    CoreVar *it; /* while no line has mentioned it */
} Session;

/* Starts afresh, with the file if it is not null. If that has errors, returns false and leaves the session as it was.
 */
bool session_load(Session *session, const char *path);
bool session_set_extension(Session *session, const char *name);

void session_enter(Session *session, Source *input);

/* Each takes an expression. */
void session_show_type(Session *session, Source *source);
void session_show_core(Session *session, Source *source);
void session_show_stg(Session *session, Source *source);
void session_show_value(Session *session, Source *source);
