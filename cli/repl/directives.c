#include "cli/repl/directives.h"

#include "core/support/spelling.h"
#include "core/support/text.h"

#include <string.h>
#include <unistd.h>

static const char blanks[] = " \t\n";

/* A piece of the input, with spaces in place of what comes before it, so that errors have the right columns. */
static Source *piece_of(const Source *input, const char *start, size_t length) {
    Source *piece = memory_copy(input, sizeof *input);
    piece->text = text_format("%*s%.*s", (int)(start - input->text), "", (int)length, start);
    piece->length = strlen(piece->text);
    return piece;
}

static const char *trimmed(const Source *piece) { return piece->text + strspn(piece->text, blanks); }

static Sources words_of(const Source *argument) {
    Sources words = {};
    for (const char *at = argument->text; *(at += strspn(at, blanks)); at += strcspn(at, blanks))
        VECTOR_PUSH(words, piece_of(argument, at, strcspn(at, blanks)));
    return words;
}

static void report_load(const Session *session, bool is_loaded) {
    if (!is_loaded)
        fputs("Nothing was loaded. What was in scope still is.\n", stderr);
    else if (session->path)
        printf("Loaded %s.\n", session->path);
}

static void load(Session *session, Source *argument) {
    const char *path = trimmed(argument);
    size_t length = strlen(path);
    if (length > 1 && path[0] == '"' && path[length - 1] == '"') path = text_copy(path + 1, length - 2);
    const char *with_suffix = text_format("%s.hs", path);
    if (*path && access(path, F_OK) && !access(with_suffix, F_OK)) path = with_suffix;
    report_load(session, session_load(session, *path ? path : nullptr));
}

static void reload(Session *session, [[maybe_unused]] Source *argument) {
    report_load(session, session_load(session, session->path));
}

static void show_values(Session *session, Source *argument) {
    Sources names = words_of(argument);
    FOR_EACH (name, names) session_show_value(session, name);
}

static void set_extension(Session *session, const char *name) {
    if (!session_set_extension(session, name)) fprintf(stderr, "whnf does not support the extension `%s`.\n", name);
}

static void set(Session *session, Source *argument) {
    Sources words = words_of(argument);
    FOR_EACH (word, words) {
        const char *option = trimmed(word);
        if (strncmp(option, "-X", 2))
            fprintf(stderr, "`:set` takes extensions, as in `:set -XLambdaCase`, and not %s.\n", option);
        else
            set_extension(session, option + 2);
    }
}

static void help(Session *session, Source *argument);

typedef struct {
    const char *name, *parameter;
    bool needs_argument;
    void (*obey)(Session *session, Source *argument); /* Null to leave */
    const char *help;
} Directive;

/* A prefix means the first that it fits. */
static const Directive directives[] = {
    {"load", "[FILE]", false, load, "Start afresh, with the top level of FILE in scope"},
    {"reload", "", false, reload, "Load the same file again"},
    {"type", "EXPR", true, session_show_type, "Show a type"},
    {"core", "EXPR", true, session_show_core, "Show the Core of an expression, or of what a name stands for"},
    {"set", "-XEXTENSION...", true, set, "Turn on language extensions"},
    {"stg", "EXPR", true, session_show_stg, "Show the STG of an expression, or of what a name stands for"},
    {"sprint", "NAME...", true, show_values, "Show values without forcing them, with _ for a thunk"},
    {"help", "", false, help, "Show this"},
    {"quit", "", false, nullptr, "Leave, as Ctrl-D does"},
};

static void help([[maybe_unused]] Session *session, [[maybe_unused]] Source *argument) {
    puts("Enter an expression, an IO action, `PATTERN <- ACTION`, declarations or imports.\n"
         "Put several lines between `:{` and `:}`. Ctrl-C stops an evaluation.\n");
    for (const Directive *directive = directives; directive < directives + COUNT_OF(directives); directive++)
        printf("  :%-20s %s\n", text_format("%s %s", directive->name, directive->parameter), directive->help);
}

static const Directive *find_directive(const char *name) {
    Spelling spelling = {.written = name};
    for (const Directive *directive = directives; directive < directives + COUNT_OF(directives); directive++) {
        if (*name && !strncmp(directive->name, name, strlen(name))) return directive;
        spelling_consider(&spelling, directive->name);
    }
    fprintf(stderr, "There is no command :%s. Use :help to list them.%s\n", name, spelling_hint(&spelling));
    return nullptr;
}

/* Null unless the input is just `{-# LANGUAGE ... #-}`. */
static char *pragma_extensions(const Source *input) {
    static const char opener[] = "{-# LANGUAGE ", closer[] = "#-}";
    const char *start = trimmed(input), *end = strstr(start, closer);
    if (strncmp(start, opener, strlen(opener)) || !end) return nullptr;
    const char *after = end + strlen(closer), *names = start + strlen(opener);
    return after[strspn(after, blanks)] ? nullptr : text_copy(names, (size_t)(end - names));
}

bool directive_is_given(const Source *input) { return *trimmed(input) == ':' || pragma_extensions(input); }

bool directive_obey(Session *session, Source *input) {
    char *names = pragma_extensions(input);
    if (names) {
        for (const char *name; (name = strtok_r(names, ", \t\n", &names));) set_extension(session, name);
        return true;
    }
    const char *name = trimmed(input) + 1, *rest = name + strcspn(name, blanks), *end = strchr(rest, '\0');
    while (end > rest && strchr(blanks, end[-1])) end--;
    const Directive *directive = find_directive(*name == '?' ? "help" : text_copy(name, (size_t)(rest - name)));
    if (directive && !directive->obey) return false;
    if (directive && directive->needs_argument && end == rest)
        fprintf(stderr, "Usage: :%s %s\n", directive->name, directive->parameter);
    else if (directive)
        directive->obey(session, piece_of(input, rest, (size_t)(end - rest)));
    return true;
}
