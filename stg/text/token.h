/* stg/text/token.h: the words of a .stg file, which white space and braces separate. docs/stg.md has the grammar. */
#pragma once

#include "core/compiler.h"
#include "core/ir/core.h"

#define STG_KEYWORDS(KEYWORD)     \
    KEYWORD(AND, "and")           \
    KEYWORD(ARROW, "->")          \
    KEYWORD(BAR, "|")             \
    KEYWORD(CALL, "call")         \
    KEYWORD(CASE, "case")         \
    KEYWORD(CLOSE, "}")           \
    KEYWORD(DATA, "data")         \
    KEYWORD(ENTER, "enter")       \
    KEYWORD(ENTRY, "entry")       \
    KEYWORD(EQUALS, "=")          \
    KEYWORD(FAILURE, "failure")   \
    KEYWORD(FOREIGN, "foreign")   \
    KEYWORD(FUNCTION, "function") \
    KEYWORD(JOIN, "join")         \
    KEYWORD(JUMP, "jump")         \
    KEYWORD(LET, "let")           \
    KEYWORD(LOOP, "loop")         \
    KEYWORD(OF, "of")             \
    KEYWORD(OPEN, "{")            \
    KEYWORD(RETURN, "return")     \
    KEYWORD(SOURCE, "source")     \
    KEYWORD(THUNK, "thunk")

typedef enum {
    WORD_END,
    WORD_MISTAKE, /* `text` says what is wrong */
    WORD_NAME,
    WORD_LITERAL,
    WORD_STRING, /* with no # after it */
    WORD_ORIGIN, /* @SOURCE:LINE:COLUMN */
#define KEYWORD(id, spelling) WORD_##id,
    STG_KEYWORDS(KEYWORD)
#undef KEYWORD
} StgTokenKind;

typedef struct {
    StgTokenKind kind;
    Span span;
    bool starts_line; /* or follows a semicolon */
    Symbol text;      /* of a name or a string, with no quotes or escapes */
    bool has_rep;     /* the name has ! before it, or :REP after it */
    RepKind rep;
    Literal literal;
    Position position; /* of an origin, whose source is `text` */
} StgToken;

/* The first token at or after the offset. */
StgToken stg_token_at(Source *source, uint32_t offset);
const char *stg_keyword_spelling(StgTokenKind kind);
bool stg_is_keyword(const char *word);

/* The name as it must be written: in backquotes if it would not be read back otherwise. */
const char *stg_spell_name(Symbol name);
const char *stg_spell_string(const char *string);
