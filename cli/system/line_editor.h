/* cli/system/line_editor.h: the lines that a user gives to an interactive command.
 * On a terminal libedit edits them and keeps their history. Any other input is read with no prompt and no read-ahead,
 * which leaves the rest of it to the program being run. */
#pragma once

typedef struct LineEditor LineEditor;

typedef enum { LINE_READ, LINE_INTERRUPTED, LINE_AT_END } LineStatus;

/* The history is the file NAME-history in $XDG_STATE_HOME/whnf, or else in ~/.local/state/whnf. */
LineEditor *line_editor_open(const char *name);
bool line_editor_is_interactive(const LineEditor *editor);
/* The line comes without its ending. Meanwhile Ctrl-C only interrupts this. Call it on a thread's own stack. */
LineStatus line_editor_read(LineEditor *editor, const char *prompt, const char **line);
