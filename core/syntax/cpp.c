#include "core/syntax/cpp.h"

#include "core/support/text.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Named so, rather than "-", to keep the working folder out of the search for `#include "file"`. */
static const char input_path[] = "/dev/fd/0";

static const char *const fixed_options[] = {
    "-E",
    "-undef",
    "-traditional",
    "-w",
    "-x",
    "assembler-with-cpp",
    "-D__GLASGOW_HASKELL__=900",
    "-D__WHNF__=1",
    "-Dlinux_HOST_OS=1",
    "-DMIN_VERSION_GLASGOW_HASKELL(a,b,c,d)=((a)*100+(b)<900||(a)*100+(b)==900&&(c)<=2)",
    "-DMIN_VERSION_base(a,b,c)=((a)*100+(b)<415||(a)*100+(b)==415&&(c)<=1)",
};

static Strings search_folders(Compiler *compiler, const Source *source) {
    Strings folders = VECTOR_OF(Strings, dirname(text_format("%s", source->path)));
    VECTOR_APPEND(folders, compiler->import_paths);
    return folders;
}

static Strings command_line(Compiler *compiler, Strings folders, Strings macros) {
    Strings words = {};
    char *command = text_format("%s", compiler->c_compiler ? compiler->c_compiler : "cc");
    for (char *word; (word = strsep(&command, " "));)
        if (*word) VECTOR_PUSH(words, word);
    for (size_t i = 0; i < COUNT_OF(fixed_options); i++) VECTOR_PUSH(words, fixed_options[i]);
    FOR_EACH (folder, folders) VECTOR_PUSH(words, text_format("-I%s/", folder));
    FOR_EACH (macro, macros) VECTOR_PUSH(words, text_format("-D%s", macro));
    VECTOR_PUSH(words, input_path);
    VECTOR_PUSH(words, nullptr);
    return words;
}

static const char *read_and_close(FILE *file) {
    if (!file) return "";
    Text text = {};
    char chunk[4096];
    fseek(file, 0, SEEK_SET);
    for (size_t got; (got = fread(chunk, 1, sizeof chunk, file));) text_append_bytes(&text, chunk, got);
    fclose(file);
    return text_string(&text);
}

/* The exit status, or -1 with `errno` set. */
static int spawn_and_wait(Strings words, FILE *streams[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
    pid_t child;
    errno = posix_spawnp(&child, words.items[0], &actions, nullptr, (char **)words.items, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (errno) return -1;
    int status;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) return -1;
    return status;
}

static Span span_of_line(Source *source, unsigned long line) {
    const char *at = source->text;
    for (; line > 1 && strchr(at, '\n'); line--) at = strchr(at, '\n') + 1;
    return (Span){source, (uint32_t)(at - source->text), (uint32_t)(strchrnul(at, '\n') - source->text)};
}

static void report_failure(Compiler *compiler, Source *source, const char *messages) {
    const char *place = strstr(messages, input_path), *cause = strstr(messages, "error: ");
    cause = cause ? cause + strlen("error: ") : messages;
    unsigned long line = place ? strtoul(place + sizeof input_path, nullptr, 10) : 1;
    /* gcc reports a missing header, as "NAME: reason", one line late. */
    Span before = span_of_line(source, line - (line > 1));
    bool is_late = memmem(source->text + before.start, before.end - before.start, cause, strcspn(cause, ":\n"));
    diagnostic_error(compiler, is_late ? before : span_of_line(source, line), "the C preprocessor failed: %.*s",
                     (int)strcspn(cause, "\n"), cause);
}

static const char *run_preprocessor(Compiler *compiler, Source *source, Strings words) {
    FILE *streams[3] = {tmpfile(), tmpfile(), tmpfile()};
    const char *text = strncmp(source->text, "#!", 2) ? source->text : strchrnul(source->text, '\n');
    bool is_ready =
        streams[0] && streams[1] && streams[2] && fputs(text, streams[0]) >= 0 && !fseek(streams[0], 0, SEEK_SET);
    int status = is_ready ? spawn_and_wait(words, streams) : -1;
    if (status < 0)
        diagnostic_error(compiler, span_of_line(source, 1), "CPP needs a C compiler, but `%s` cannot be run: %s",
                         words.items[0], strerror(errno));
    if (streams[0]) fclose(streams[0]);
    const char *output = read_and_close(streams[1]), *messages = read_and_close(streams[2]);
    if (status > 0) report_failure(compiler, source, messages);
    return status ? nullptr : output;
}

/* The C string whose opening quote is at `at`. */
static const char *unquote(const char *at) {
    Text text = {};
    for (at++; *at && *at != '"'; at++) {
        char byte = *at;
        if (byte == '\\' && isdigit((unsigned char)at[1]) && strnlen(at, 4) == 4) {
            byte = (char)strtol(text_copy(at + 1, 3), nullptr, 8);
            at += 3;
        } else if (byte == '\\' && at[1]) {
            byte = *++at;
        }
        text_append_bytes(&text, &byte, 1);
    }
    return text_string(&text);
}

static void record_include(Compiler *compiler, const char *path) {
    Source *included = source_read(path);
    if (included) VECTOR_PUSH(compiler->sources, included);
}

/* Obeys and removes the markers `# LINE "FILE" FLAGS`. */
static Source *restore_lines(Compiler *compiler, const Source *original, const char *output) {
    Source *source = MAKE(Source, .path = original->path);
    Text text = {};
    bool in_original = true;
    unsigned long number = 1;
    for (const char *line = output, *end; *line; line = *end ? end + 1 : end) {
        end = strchrnul(line, '\n');
        char *after = nullptr;
        unsigned long marked = strncmp(line, "# ", 2) ? 0 : strtoul(line + 2, &after, 10);
        if (after && !strncmp(after, " \"", 2)) {
            const char *path = unquote(after + 1);
            in_original = !strcmp(path, input_path);
            if (in_original) {
                number = marked < original->length ? marked : original->length;
                continue;
            }
            if (memmem(line, (size_t)(end - line), "\" 1", 3)) record_include(compiler, path);
            const char *shown = strncmp(path, "./", 2) ? path : path + 2;
            VECTOR_PUSH(source->inclusions, (Inclusion){shown, (uint32_t)marked, .start = (uint32_t)text.length});
            continue;
        }
        while (in_original && source->line_starts.count < number) {
            if (source->line_starts.count + 1 < number) text_append(&text, "\n");
            VECTOR_PUSH(source->line_starts, source->line_starts.count ? (uint32_t)text.length : 0);
        }
        number += in_original;
        text_print(&text, "%.*s\n", (int)(end - line), line);
        if (!in_original) VECTOR_LAST(source->inclusions).end = (uint32_t)text.length;
    }
    source->text = text_string(&text);
    source->length = text.length;
    return source;
}

Source *cpp_run(Compiler *compiler, Source *source, Strings macros) {
    Strings folders = search_folders(compiler, source);
    const char *output = run_preprocessor(compiler, source, command_line(compiler, folders, macros));
    if (!output) return nullptr;
    VECTOR_PUSH(compiler->preprocessed, restore_lines(compiler, source, output));
    return VECTOR_LAST(compiler->preprocessed);
}
