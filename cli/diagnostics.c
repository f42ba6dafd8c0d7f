#include "cli/diagnostics.h"

#include "cli/failure.h"
#include "cli/progress.h"
#include "cli/system/terminal.h"
#include "core/support/map.h"
#include "core/support/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_SHOWN_ERRORS = 50, TAB_WIDTH = 8, BYTES_BEFORE_ERROR = 100, BYTES_FROM_ERROR = 140 };

typedef struct {
    const char *strong, *error, *margin, *plain;
} Palette;

static const Palette coloured = {"\033[1m", "\033[1;31m", "\033[34m", "\033[0m"}, uncoloured = {"", "", "", ""};

/* Appends one character in a form that cannot steer the terminal. Returns its bytes, and advances `column`. */
static size_t append_character(Text *out, const char *at, const char *end, size_t *column) {
    if (*at == '\t') {
        do text_append(out, " ");
        while (++*column % TAB_WIDTH);
        return 1;
    }
    utf8proc_int32_t code;
    utf8proc_ssize_t bytes = utf8proc_iterate((const utf8proc_uint8_t *)at, end - at, &code);
    if (bytes <= 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC) {
        text_append(out, "\uFFFD");
        ++*column;
        return bytes > 0 ? (size_t)bytes : 1;
    }
    text_append_bytes(out, at, (size_t)bytes);
    *column += (size_t)utf8proc_charwidth(code);
    return (size_t)bytes;
}

static void append_visibly(Text *out, const char *from, const char *to, size_t *column) {
    while (from < to) from += append_character(out, from, to, column);
}

static const char *character_start(const char *at, const char *first) {
    while (at > first && (*at & 0xC0) == 0x80) at--;
    return at;
}

static const char *earlier(const char *left, const char *right) { return left < right ? left : right; }

/* The span's first line with an underline. Of a very long line, only the part around the span's start. */
static void append_excerpt(Text *out, Span span, const Palette *palette) {
    const char *text = span.source->text, *start = earlier(text + span.start, text + span.source->length);
    const char *newline = memrchr(text, '\n', (size_t)(start - text));
    const char *line = newline ? newline + 1 : text, *line_end = start + strcspn(start, "\r\n");
    const char *from = start - line > BYTES_BEFORE_ERROR ? character_start(start - BYTES_BEFORE_ERROR, line) : line;
    const char *to = line_end - start > BYTES_FROM_ERROR ? character_start(start + BYTES_FROM_ERROR, start) : line_end;
    const char *end = span.end > span.start ? earlier(text + span.end, to) : start;

    const char *number = text_format("%3u", span_origin(span).position.line);
    text_print(out, "%s%s |%s ", palette->margin, number, palette->plain);
    size_t column = 0;
    if (from > line) {
        text_append(out, "...");
        column = strlen("...");
    }
    append_visibly(out, from, start, &column);
    size_t first_column = column;
    append_visibly(out, start, end, &column);
    size_t width = column > first_column ? column - first_column : 1;
    append_visibly(out, end, to, &column);
    text_print(out, "%s\n%s%*s |%s %*s%s", to < line_end ? "..." : "", palette->margin, (int)strlen(number), "",
               palette->plain, (int)first_column, "", palette->error);
    while (width--) text_append(out, "^");
    text_print(out, "%s\n", palette->plain);
}

/* Returns the next line, or null after the last. */
static const char *append_line(Text *out, const char *line) {
    const char *end = strchrnul(line, '\n');
    append_visibly(out, line, end, &(size_t){});
    return *end && end[1] ? end + 1 : nullptr;
}

static void append_diagnostic(Text *out, Diagnostic error, const Palette *palette) {
    const char *place = error.span.source ? span_describe(error.span) : "whnf";
    text_append(out, palette->strong);
    append_visibly(out, place, strchr(place, 0), &(size_t){});
    text_print(out, ": %serror:%s %s", palette->error, palette->plain, palette->strong);
    const char *line = append_line(out, error.message);
    text_print(out, "%s\n", palette->plain);
    while (line) {
        text_append(out, "    ");
        line = append_line(out, line);
        text_append(out, "\n");
    }
    if (error.span.source) append_excerpt(out, error.span, palette);
}

typedef struct {
    Diagnostic error;
    uint32_t file; /* files come in the order of their first error */
    uint32_t order;
} Ranked;
typedef VECTOR(Ranked) Ranking;

static int compare_numbers(uint32_t left, uint32_t right) { return (left > right) - (left < right); }

static int compare_ranks(const void *left_item, const void *right_item) {
    const Ranked *left = left_item, *right = right_item;
    if (left->file != right->file) return compare_numbers(left->file, right->file);
    int by_place = compare_numbers(left->error.span.start, right->error.span.start);
    return by_place ? by_place : compare_numbers(left->order, right->order);
}

static Ranking rank_errors(const Compiler *compiler) {
    Ranking ranking = {};
    Map first_in_file = {}, seen = {};
    FOR_EACH (error, compiler->errors) {
        Symbol file = symbol_intern(error.span.source ? error.span.source->path : "");
        Symbol identity = symbol_format("%s:%u:%s", file, error.span.start, error.message);
        if (map_get(&seen, identity)) continue;
        map_put(&seen, identity, identity);
        if (!map_get(&first_in_file, file)) map_put(&first_in_file, file, MAKE(uint32_t, error_index));
        VECTOR_PUSH(ranking, (Ranked){error, *(uint32_t *)map_get(&first_in_file, file), error_index});
    }
    if (ranking.count) qsort(ranking.items, ranking.count, sizeof(Ranked), compare_ranks);
    return ranking;
}

const char *diagnostics_render(const Compiler *compiler, bool in_colour) {
    Ranking ranking = rank_errors(compiler);
    Text out = {};
    for (uint32_t i = 0; i < ranking.count && i < MOST_SHOWN_ERRORS; i++) {
        if (i) text_append(&out, "\n");
        append_diagnostic(&out, ranking.items[i].error, in_colour ? &coloured : &uncoloured);
    }
    if (ranking.count > MOST_SHOWN_ERRORS) text_print(&out, "\n... and %u more\n", ranking.count - MOST_SHOWN_ERRORS);
    return text_string(&out);
}

void diagnostics_report(Compiler *compiler) {
    progress_end();
    fputs(diagnostics_render(compiler, terminal_has_colour(stderr)), stderr);
    compiler->errors.count = 0;
}

void diagnostics_exit(Compiler *compiler) {
    diagnostics_report(compiler);
    exit(STATUS_FAILURE);
}
