/* core/support/source.h: source files and places in them. */
#pragma once

#include "core/support/vector.h"

enum { COLUMN_MARK_BYTES = 256 };

/* Text that the C preprocessor took from another file: whole lines, from offset `start` up to `end`. */
typedef struct {
    const char *path;
    uint32_t first_line, start, end;
} Inclusion;

typedef struct Source {
    const char *path; /* as the user would type it */
    const char *text; /* ends in NUL */
    size_t length;
    bool is_library;
    uint32_t lines_before;                   /* when it is one piece of a longer input */
    VECTOR(uint32_t) line_starts;            /* filled when first needed */
    VECTOR(uint32_t) column_marks;           /* likewise: the column, from 0, at every COLUMN_MARK_BYTES */
    VECTOR(struct Position) positions;       /* of a source whose text is absent: each offset stands for one */
    VECTOR(struct Definition *) definitions; /* see core/ir/definitions.h */
    VECTOR(Inclusion) inclusions;
} Source;
typedef VECTOR(Source *) Sources;

/* Byte offsets, from `start` up to but not including `end`. A zeroed span is nowhere. */
typedef struct {
    Source *source;
    uint32_t start, end;
} Span;

/* Both count from 1. A column counts characters, and a tab goes to the next multiple of 8, plus 1. */
typedef struct Position {
    uint32_t line, column;
} Position;

/* Drops a byte-order mark. */
Source *source_new(const char *path, const char *text, size_t length);
/* Null with `errno` set when the file cannot be read. */
Source *source_read(const char *path);
/* The text of a line, without its ending. */
const char *source_line(Source *source, uint32_t line);

/* For a source that was made with no text. */
Span span_in_absent_source(Source *source, Position position);
/* Included text counts as part of its `#include` line. */
Position span_position(Span span);
/* Where the text was written, which may be an included file. The span has a source. */
typedef struct {
    const char *path;
    Position position;
} WrittenPlace;
WrittenPlace span_origin(Span span);
/* "FILE:LINE:COLUMN" */
const char *span_describe(Span span);
/* "FILE:LINE:FIRST-LAST" or "FILE:(LINE,COLUMN)-(LINE,COLUMN)", as in the exceptions of GHC. */
const char *span_describe_range(Span span);
/* From the start of `first` to the end of `last`. */
Span span_join(Span first, Span last);
bool span_is_users(Span span);
