#include "core/support/source.h"

#include "core/support/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_SOURCE_BYTES = 256 << 20 };

Source *source_new(const char *path, const char *text, size_t length) {
    size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3;
    return MAKE(Source, .path = path, .text = text + mark, .length = length - mark);
}

Source *source_read(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return nullptr;
    Text text = {};
    char chunk[1 << 15];
    for (size_t got; text.length <= MOST_SOURCE_BYTES && (got = fread(chunk, 1, sizeof chunk, file));)
        text_append_bytes(&text, chunk, got);
    int failure = ferror(file) ? errno : text.length > MOST_SOURCE_BYTES ? EFBIG : 0;
    fclose(file);
    errno = failure;
    return failure ? nullptr : source_new(path, text_string(&text), text.length);
}

static void index_lines(Source *source) {
    if (source->line_starts.count) return;
    VECTOR_PUSH(source->line_starts, 0);
    const char *end = source->text + source->length;
    for (const char *at = source->text; (at = memchr(at, '\n', (size_t)(end - at)));)
        VECTOR_PUSH(source->line_starts, (uint32_t)(++at - source->text));
}

const char *source_line(Source *source, uint32_t line) {
    index_lines(source);
    line -= source->lines_before;
    if (line < 1 || line > source->line_starts.count) return "";
    const char *start = source->text + source->line_starts.items[line - 1];
    return text_copy(start, strcspn(start, "\r\n"));
}

static uint32_t count_columns(const char *from, const char *to, uint32_t column) {
    for (; from < to; from++)
        column = *from == '\n' ? 0 : column + (*from == '\t' ? 8 - column % 8 : (*from & 0xC0) != 0x80);
    return column;
}

/* A generated table may be one line of megabytes, so a long line is counted from the nearest mark. */
static uint32_t column_at(Source *source, uint32_t line_start, uint32_t offset) {
    const char *text = source->text;
    if (offset - line_start < COLUMN_MARK_BYTES) return count_columns(text + line_start, text + offset, 0);
    size_t mark = offset / COLUMN_MARK_BYTES;
    if (!source->column_marks.count) VECTOR_PUSH(source->column_marks, 0);
    while (source->column_marks.count <= mark) {
        const char *end = text + (size_t)source->column_marks.count * COLUMN_MARK_BYTES;
        VECTOR_PUSH(source->column_marks,
                    count_columns(end - COLUMN_MARK_BYTES, end, VECTOR_LAST(source->column_marks)));
    }
    return count_columns(text + mark * COLUMN_MARK_BYTES, text + offset, source->column_marks.items[mark]);
}

Span span_in_absent_source(Source *source, Position position) {
    VECTOR_PUSH(source->positions, position);
    return (Span){source, source->positions.count - 1, source->positions.count - 1};
}

Position span_position(Span span) {
    if (!span.source) return (Position){0, 0};
    if (span.source->positions.count) return span.source->positions.items[span.start];
    index_lines(span.source);
    const uint32_t *starts = span.source->line_starts.items;
    uint32_t low = 0, high = span.source->line_starts.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(starts[middle] <= span.start ? &low : &high) = middle;
    }
    return (Position){span.source->lines_before + low + 1, column_at(span.source, starts[low], span.start) + 1};
}

WrittenPlace span_origin(Span span) {
    Position position = span_position(span);
    FOR_EACH (inclusion, span.source->inclusions) {
        if (span.start < inclusion.start || span.start >= inclusion.end) continue;
        position.line = inclusion.first_line;
        for (uint32_t i = inclusion.start; i < span.start; i++) position.line += span.source->text[i] == '\n';
        return (WrittenPlace){inclusion.path, position};
    }
    return (WrittenPlace){span.source->path, position};
}

const char *span_describe(Span span) {
    if (!span.source) return "<generated>";
    WrittenPlace origin = span_origin(span);
    return text_format("%s:%u:%u", origin.path, origin.position.line, origin.position.column);
}

const char *span_describe_range(Span span) {
    if (!span.source || span.end <= span.start) return span_describe(span);
    WrittenPlace origin = span_origin(span);
    Position first = origin.position, after = span_origin((Span){span.source, span.end, span.end}).position;
    if (first.line != after.line)
        return text_format("%s:(%u,%u)-(%u,%u)", origin.path, first.line, first.column, after.line, after.column - 1);
    if (after.column == first.column + 1) return span_describe(span);
    return text_format("%s-%u", span_describe(span), after.column - 1);
}

Span span_join(Span first, Span last) {
    if (!first.source) return last;
    if (last.source == first.source && last.end > first.end) first.end = last.end;
    return first;
}

bool span_is_users(Span span) { return span.source && !span.source->is_library; }
