#include "cli/system/line_editor.h"

#include "cli/system/files.h"
#include "core/support/memory.h"

#include <errno.h>
#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_REMEMBERED_LINES = 1000 };

struct LineEditor {
    EditLine *terminal; /* Null when the input is not one */
    History *history;
    const char *history_path; /* Null when there is nowhere to keep it */
    const char *prompt;
};

static const char *find_history_path(const char *name) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    const char *folder = state && *state == '/' ? text_format("%s/whnf", state)
                         : home && *home        ? text_format("%s/.local/state/whnf", home)
                                                : nullptr;
    return folder && folder_make(folder) ? text_format("%s/%s-history", folder, name) : nullptr;
}

static const char *current_prompt(EditLine *terminal) {
    void *editor = nullptr;
    el_get(terminal, EL_CLIENTDATA, &editor);
    return ((const LineEditor *)editor)->prompt;
}

/* Source text is UTF-8 whatever the locale says, and libedit drops what its locale cannot decode. */
static void use_utf8() {
    if (!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8")) setlocale(LC_CTYPE, "C.UTF-8");
}

LineEditor *line_editor_open(const char *name) {
    LineEditor *editor = NEW(LineEditor);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) return editor;
    use_utf8();
    editor->terminal = el_init("whnf", stdin, stdout, stderr);
    if (!editor->terminal) return editor;
    editor->history = history_init();
    editor->history_path = find_history_path(name);
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, MOST_REMEMBERED_LINES);
    history(editor->history, &event, H_SETUNIQUE, 1);
    if (editor->history_path) history(editor->history, &event, H_LOAD, editor->history_path);
    el_set(editor->terminal, EL_CLIENTDATA, editor);
    el_set(editor->terminal, EL_PROMPT, current_prompt);
    el_set(editor->terminal, EL_EDITOR, "emacs");
    el_set(editor->terminal, EL_HIST, history, editor->history);
    el_set(editor->terminal, EL_BIND, "^R", "em-inc-search-prev", nullptr);
    el_set(editor->terminal, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(editor->terminal, EL_BIND, "\033[3~", "ed-delete-next-char", nullptr);
    el_source(editor->terminal, nullptr);
    return editor;
}

bool line_editor_is_interactive(const LineEditor *editor) { return editor->terminal != nullptr; }

static volatile sig_atomic_t is_interrupted;

static void on_interrupt([[maybe_unused]] int number) { is_interrupted = true; }

static LineStatus read_plainly(Text *line) {
    for (;;) {
        char byte;
        ssize_t count = read(STDIN_FILENO, &byte, 1);
        if (is_interrupted) return LINE_INTERRUPTED;
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return line->length ? LINE_READ : LINE_AT_END;
        if (byte == '\n') return LINE_READ;
        text_append_bytes(line, &byte, 1);
    }
}

static void remember(const LineEditor *editor, const char *line) {
    if (!line[strspn(line, " \t")]) return;
    HistEvent event;
    history(editor->history, &event, H_ENTER, line);
    if (editor->history_path) history(editor->history, &event, H_SAVE, editor->history_path);
}

/* A signal that ends or stops us must find the terminal as it was. libedit's own EL_SIGNAL would see to that, but it
 * passes each signal on to the whole process group. */
static const int relayed_signals[] = {SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT};
static struct sigaction outer_actions[NSIG];
static EditLine *reading;

static void relay(int number) {
    int error = errno;
    struct sigaction ours;
    el_set(reading, EL_PREP_TERM, 0);
    sigaction(number, &outer_actions[number], &ours);
    raise(number);
    sigaction(number, &ours, nullptr);
    el_set(reading, EL_PREP_TERM, 1);
    if (number == SIGCONT) el_set(reading, EL_REFRESH);
    errno = error;
}

static void resize([[maybe_unused]] int number) { el_resize(reading); }

static void take_over(int number, void (*handler)(int)) {
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART | SA_NODEFER},
              &outer_actions[number]);
}

static void give_back(int number) { sigaction(number, &outer_actions[number], nullptr); }

static const char *edit_line(EditLine *terminal) {
    reading = terminal;
    for (size_t i = 0; i < COUNT_OF(relayed_signals); i++) take_over(relayed_signals[i], relay);
    take_over(SIGWINCH, resize);
    int count;
    const char *typed = el_gets(terminal, &count);
    give_back(SIGWINCH);
    for (size_t i = 0; i < COUNT_OF(relayed_signals); i++) give_back(relayed_signals[i]);
    return typed;
}

static LineStatus read_edited(const LineEditor *editor, Text *line) {
    const char *typed = edit_line(editor->terminal);
    if (!typed) {
        putchar('\n');
        return is_interrupted ? LINE_INTERRUPTED : LINE_AT_END;
    }
    text_append_bytes(line, typed, strcspn(typed, "\n"));
    remember(editor, text_string(line));
    return LINE_READ;
}

LineStatus line_editor_read(LineEditor *editor, const char *prompt, const char **line) {
    fflush(stdout);
    editor->prompt = prompt;
    struct sigaction outer;
    is_interrupted = false;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, &outer);
    Text text = {};
    LineStatus status = editor->terminal ? read_edited(editor, &text) : read_plainly(&text);
    sigaction(SIGINT, &outer, nullptr);
    bool has_return = text.length && text.bytes[text.length - 1] == '\r';
    *line = text_copy(text_string(&text), text.length - has_return);
    return status;
}
