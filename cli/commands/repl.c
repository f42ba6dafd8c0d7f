#include "cli/command.h"
#include "cli/failure.h"
#include "cli/home.h"
#include "cli/launch.h"
#include "cli/repl/directives.h"
#include "cli/system/line_editor.h"
#include "core/support/text.h"
#include "rts/resident.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    LineEditor *editor;
    uint32_t line_count;
} Reader;

static const char *skip_blanks(const char *text) { return text + strspn(text, " \t"); }

static bool is_marker(const char *line, const char *marker) {
    line = skip_blanks(line);
    return !strncmp(line, marker, strlen(marker)) && !*skip_blanks(line + strlen(marker));
}

static LineStatus read_line(Reader *reader, const char *prompt, const char **line) {
    LineStatus status = line_editor_read(reader->editor, prompt, line);
    reader->line_count += status == LINE_READ;
    return status;
}

static LineStatus read_block(Reader *reader, const char **block) {
    Text text = {};
    const char *line;
    LineStatus status;
    for (bool is_first = true; (status = read_line(reader, "whnf| ", &line)) == LINE_READ && !is_marker(line, ":}");
         is_first = false)
        text_print(&text, "%s%s", is_first ? "" : "\n", line);
    if (status == LINE_AT_END) fputs("The input ended between `:{` and `:}`.\n", stderr);
    *block = text_string(&text);
    return status;
}

/* One line, or all those between `:{` and `:}`. */
static LineStatus read_input(Reader *reader, Source **input) {
    const char *text;
    LineStatus status = read_line(reader, "whnf> ", &text);
    bool is_block = status == LINE_READ && is_marker(text, ":{");
    uint32_t lines_before = reader->line_count - !is_block;
    if (is_block) status = read_block(reader, &text);
    *input = source_new("<interactive>", text, strlen(text));
    (*input)->lines_before = lines_before;
    return status;
}

static void converse(Session *session, Reader *reader) {
    for (;;) {
        Source *input;
        LineStatus status = read_input(reader, &input);
        if (status == LINE_AT_END) return;
        if (status == LINE_INTERRUPTED) continue;
        if (!directive_is_given(input))
            session_enter(session, input);
        else if (!directive_obey(session, input))
            return;
    }
}

static int repl(Invocation *invocation) {
    RuntimeOptions options = launch_runtime_options(invocation);
    unsetenv("WHNF_RTS");
    static char name[] = "<interactive>", *words[] = {name, nullptr};
    runtime_initialise(&options, 1, words);
    resident_start();

    Reader reader = {.editor = line_editor_open("repl")};
    if (line_editor_is_interactive(reader.editor)) printf("whnf %s. Use :help to list the commands.\n", home_version);
    Session session = {.settings = *invocation->compiler};
    if (!session_load(&session, invocation->file) && (!invocation->file || !session_load(&session, nullptr)))
        return STATUS_FAILURE;
    session.path = invocation->file;
    converse(&session, &reader);
    return STATUS_SUCCESS;
}

const Command repl_command = {
    .name = "repl",
    .synopsis = "[FILE]",
    .summary = "Evaluate expressions and definitions as they are typed",
    .options = OPTIONS(SOURCE) | OPTIONS(PROMPT),
    .operands = TAKES_OPTIONAL_FILE,
    .is_unoptimised = true,
    .perform = repl,
};
