#include "core/syntax/preprocess.h"

#include "core/support/text.h"
#include "core/syntax/cpp.h"
#include "core/syntax/lexer.h"

#include <string.h>
#include <strings.h>

static const char white_space[] = " \t\r\n\f\v";

static bool is_of_format(const Source *source, const char *suffix) {
    const char *dot = strrchr(source->path, '.');
    return dot && !strcasecmp(dot, suffix);
}

/* Keeps the lines after `>`, those between \begin{code} and \end{code}, and directives for CPP. */
static Source *remove_literate_comments(const Source *source) {
    Text code = {};
    bool in_code = false;
    for (const char *line = source->text, *end; *line; line = *end ? end + 1 : end) {
        end = strchrnul(line, '\n');
        in_code &= !text_has_prefix(line, "\\end{code}");
        size_t start = code.length;
        if (in_code || *line == '>' || *line == '#') text_append_bytes(&code, line, (size_t)(end - line));
        if (!in_code && *line == '>') code.bytes[start] = ' ';
        text_append(&code, "\n");
        in_code |= text_has_prefix(line + strspn(line, " \t"), "\\begin{code}");
    }
    return MAKE(Source, source->path, text_string(&code), code.length, .is_library = source->is_library);
}

typedef struct {
    Compiler *compiler;
    Source *source;
    Extensions extensions;
    Strings macros;
} Header;

static void apply_extension(Header *header, const char *name, Span span) {
    if (extensions_apply(&header->extensions, name)) return;
    const char *meant = extension_suggest(name);
    diagnostic_error(header->compiler, span, "whnf does not support the extension `%s`%s", name,
                     meant ? text_format("\ndid you mean `%s`?", meant) : "");
}

static void apply_option(Header *header, const char *option, Span span) {
    if (text_has_prefix(option, "-X"))
        apply_extension(header, option + 2, span);
    else if (text_has_prefix(option, "-D"))
        VECTOR_PUSH(header->macros, option + 2);
    else if (!strcmp(option, "-cpp"))
        apply_extension(header, "CPP", span);
    else if (!strcmp(option, "-fglasgow-exts"))
        apply_extension(header, "GlasgowExts", span);
}

/* From after `{-#` to before `#-}`. */
static void read_pragma(Header *header, const char *at, const char *end) {
    at += strspn(at, white_space);
    bool is_language = !strncasecmp(at, "LANGUAGE", 8);
    if (!is_language && strncasecmp(at, "OPTIONS", 7)) return;
    for (at += strcspn(at, white_space); (at += strspn(at, ", \t\r\n")) < end;) {
        size_t length = strcspn(at, lexer_at_line_comment(at) || *at == '#' ? "\n" : ",# \t\r\n");
        uint32_t offset = (uint32_t)(at - header->source->text);
        Span span = {header->source, offset, offset + (uint32_t)length};
        if (*at != '#' && !lexer_at_line_comment(at))
            (is_language ? apply_extension : apply_option)(header, text_copy(at, length), span);
        at += length;
    }
}

static void read_header(Header *header) {
    for (const char *at = header->source->text; at;) {
        at += strspn(at, white_space);
        if (*at == '#' || lexer_at_line_comment(at)) {
            at = strchr(at, '\n');
        } else if (text_has_prefix(at, "{-")) {
            const char *end = lexer_skip_comment(at);
            if (end && at[2] == '#') read_pragma(header, at + 3, end - 3);
            at = end;
        } else {
            return;
        }
    }
}

static Header header_of(Compiler *compiler, Source *source) {
    bool is_core = source->is_library || is_of_format(source, ".core");
    Header header = {compiler, source, is_core ? extensions_of_core() : extensions_of_haskell(),
                     VECTOR_COPY(compiler->macros)};
    if (!source->is_library)
        FOR_EACH (name, compiler->extensions) apply_extension(&header, name, (Span){source, 0, 0});
    read_header(&header);
    return header;
}

Source *preprocess_source(Compiler *compiler, Source *source, Extensions *extensions) {
    uint32_t errors = compiler->errors.count, text_length = (uint32_t)strlen(source->text);
    if (text_length < source->length) {
        diagnostic_error(compiler, (Span){source, text_length, text_length},
                         "this file holds a NUL byte, so it is not text in UTF-8");
        return nullptr;
    }
    const char *carriage_return = strchr(source->text, '\r');
    if (carriage_return && carriage_return[1] && !strchr(source->text, '\n')) {
        uint32_t offset = (uint32_t)(carriage_return - source->text);
        diagnostic_error(compiler, (Span){source, offset, offset},
                         "the lines of this file end in a bare carriage return\nsave it with LF or CRLF line endings");
        return nullptr;
    }
    if (is_of_format(source, ".lhs")) source = remove_literate_comments(source);
    Header header = header_of(compiler, source);
    if (extension_is_on(header.extensions, EXTENSION_CPP)) {
        compiler->errors.count = errors; /* a pragma that we lack may be under an #if */
        source = cpp_run(compiler, source, header.macros);
        if (source) header = header_of(compiler, source);
    }
    *extensions = header.extensions;
    return compiler->errors.count == errors ? source : nullptr;
}
