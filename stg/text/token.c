#include "stg/text/token.h"

#include "core/support/text.h"
#include "rts/object.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const keywords[] = {
#define KEYWORD(id, spelling) [WORD_##id] = (spelling),
    STG_KEYWORDS(KEYWORD)
#undef KEYWORD
};

const char *stg_keyword_spelling(StgTokenKind kind) { return keywords[kind]; }

/* WORD_NAME when it is none. */
static StgTokenKind keyword_kind(const char *word) {
    for (StgTokenKind kind = WORD_AND; kind < COUNT_OF(keywords); kind++)
        if (*word == *keywords[kind] && !strcmp(word, keywords[kind])) return kind;
    return WORD_NAME;
}

bool stg_is_keyword(const char *word) { return keyword_kind(word) != WORD_NAME; }

static StgToken mistake(const char *message) { return (StgToken){WORD_MISTAKE, .text = message}; }

static StgToken literal_token(Literal literal) { return (StgToken){WORD_LITERAL, .literal = literal}; }

static bool is_digit(char c) { return isdigit((unsigned char)c); }

static const char *end_of_word(const char *at) {
    while ((unsigned char)*at > ' ' && !strchr("{};\"`", *at)) at++;
    return at;
}

/* Literals */

static StgToken read_integer(const char *word, size_t digits) {
    bool is_integer = !strcmp(word + digits, "Z");
    if (!is_integer && strcmp(word + digits, "#") != 0)
        return mistake("a number ends in # for a word, ## for a double, or Z for an Integer#");
    errno = 0;
    Word value = *word == '-' || is_integer ? (Word)strtoll(word, nullptr, 10) : strtoull(word, nullptr, 10);
    if (!is_integer)
        return errno ? mistake("this does not fit in 64 bits")
                     : literal_token((Literal){LITERAL_WORD, .as.word = (int64_t)value});
    if (errno || !immediate_fits(value)) return mistake("this does not fit in 63 bits: use decimalToInteger#");
    return literal_token((Literal){LITERAL_INTEGER, .as.integer = symbol_format("%lld", (long long)value)});
}

/* WORD_END when the word is no literal. */
static StgToken read_literal(const char *word) {
    if (!strcmp(word, "realWorld#")) return literal_token((Literal){.kind = LITERAL_VOID});
    if (!strcmp(word, "absent#")) return literal_token((Literal){.kind = LITERAL_ABSENT});
    const char *unsigned_part = word + (*word == '-');
    if (!is_digit(*unsigned_part) && strcmp(unsigned_part, "inf##") != 0 && strcmp(unsigned_part, "nan##") != 0)
        return (StgToken){.kind = WORD_END};
    char *end;
    double real = strtod(word, &end);
    if (!strcmp(end, "##")) return literal_token((Literal){LITERAL_DOUBLE, .as.real = real});
    return read_integer(word, (size_t)(unsigned_part - word) + strspn(unsigned_part, "0123456789"));
}

/* After a backslash: a byte in decimal, n, a quote, a backslash, or & for nothing. */
static bool read_escape(const char **at, Text *text) {
    char *end = (char *)*at + 1;
    unsigned long byte = is_digit(**at) ? strtoul(*at, &end, 10) : **at == 'n' ? '\n' : (unsigned char)**at;
    if (byte > UINT8_MAX || !**at || !strchr("0123456789n\"`\\&", **at)) return false;
    if (**at != '&') text_append_bytes(text, &(char){(char)byte}, 1);
    *at = end;
    return true;
}

/* From the opening quote to just past the closing one. Returns what is wrong, or null. */
static const char *read_quoted(const char **at, Text *text) {
    char quote = *(*at)++;
    while (**at != quote) {
        if (!**at || **at == '\n') return "this quotation does not end on its line";
        if (*(*at)++ != '\\')
            text_append_bytes(text, *at - 1, 1);
        else if (!read_escape(at, text))
            return "an escape is \\n, \\\\, \\\", \\`, \\& or a byte in decimal";
    }
    ++*at;
    return nullptr;
}

static StgToken read_string(const char **at) {
    Text text = {};
    const char *wrong = read_quoted(at, &text);
    if (wrong) return mistake(wrong);
    if (**at != '#') return (StgToken){WORD_STRING, .text = symbol_intern(text_string(&text))};
    ++*at;
    return literal_token((Literal){LITERAL_STRING, .as.string = {text_string(&text), text.length}});
}

/* Names */

/* Takes :REP off the end of the word. */
static void take_rep(const char *word, const char **end, StgToken *token) {
    const char *colon = memrchr(word, ':', (size_t)(*end - word));
    for (RepKind rep = REP_LAZY; colon && rep < REP_TUPLE; rep++) {
        const char *name = rep_describe(&(Rep){.kind = rep});
        if (strlen(name) != (size_t)(*end - colon - 1) || strncmp(colon + 1, name, strlen(name)) != 0) continue;
        *end = colon, token->has_rep = true, token->rep = rep;
        return;
    }
}

static StgToken read_name(const char **at) {
    StgToken token = {WORD_NAME, .has_rep = **at == '!', .rep = **at == '!' ? REP_EVALUATED : REP_LAZY};
    *at += token.has_rep;
    Text text = {};
    bool is_quoted = **at == '`';
    const char *wrong = is_quoted ? read_quoted(at, &text) : nullptr;
    if (wrong) return mistake(wrong);
    const char *start = *at, *end = *at = end_of_word(start);
    take_rep(start, &end, &token);
    if (is_quoted && end != start) return mistake("only a representation may follow a quoted name");
    if (!is_quoted) text_append_bytes(&text, start, (size_t)(end - start));
    token.text = symbol_intern(text_string(&text));
    return *token.text ? token : mistake("this name is empty");
}

static StgToken read_origin(const char *word) {
    size_t length = strcspn(word, ":");
    char *end = (char *)word + length;
    StgToken token = {WORD_ORIGIN, .text = symbol_intern_bytes(word + 1, length - 1)};
    if (*end == ':') token.position.line = (uint32_t)strtoul(end + 1, &end, 10);
    if (*end == ':') token.position.column = (uint32_t)strtoul(end + 1, &end, 10);
    return *end || !token.position.column ? mistake("an origin is written @SOURCE:LINE:COLUMN") : token;
}

static StgToken read_token(const char **at) {
    if (**at == '"') return read_string(at);
    if (**at == '`' || **at == '!') return read_name(at);
    const char *start = *at;
    *at = *start == '{' || *start == '}' || (unsigned char)*start < ' ' ? start + 1 : end_of_word(start);
    if ((unsigned char)*start < ' ') return mistake("a control character cannot stand here");
    const char *word = text_copy(start, (size_t)(*at - start));
    if (stg_is_keyword(word)) return (StgToken){.kind = keyword_kind(word)};
    StgToken token = *word == '@' ? read_origin(word) : read_literal(word);
    if (token.kind != WORD_END) return token;
    *at = start;
    return read_name(at);
}

StgToken stg_token_at(Source *source, uint32_t offset) {
    const char *at = source->text + offset;
    bool starts_line = !offset;
    while (isspace((unsigned char)*at) || *at == ';' || !strncmp(at, "--", 2)) {
        starts_line |= *at == '\n' || *at == ';';
        at += *at == '-' ? strcspn(at, "\n") : 1;
    }
    uint32_t start = (uint32_t)(at - source->text);
    StgToken token = start < source->length ? read_token(&at) : (StgToken){.kind = WORD_END};
    token.starts_line = starts_line || token.kind == WORD_END;
    token.span = (Span){source, start, (uint32_t)(at - source->text)};
    return token;
}

/* Spelling */

static const char *quoted(const char *string, char quote) {
    Text text = {};
    for (const char *at = string; *at; at++) {
        if ((unsigned char)*at < ' ')
            text_print(&text, "\\%d\\&", *at);
        else
            text_print(&text, "%s%c", *at == quote || *at == '\\' ? "\\" : "", *at);
    }
    return text_format("%c%s%c", quote, text_string(&text), quote);
}

const char *stg_spell_string(const char *string) { return quoted(string, '"'); }

const char *stg_spell_name(Symbol name) {
    StgToken token = stg_token_at(&(Source){.text = name, .length = strlen(name)}, 0);
    return token.kind == WORD_NAME && token.text == name ? name : quoted(name, '`');
}
