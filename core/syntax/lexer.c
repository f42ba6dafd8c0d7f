#include "core/syntax/lexer.h"

#include "core/support/map.h"
#include "core/support/text.h"
#include "core/syntax/character.h"
#include "core/syntax/literal.h"
#include "core/syntax/skim.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *text, *at, *end;
    Extensions extensions;
    bool defers, in_instance;
    bool starts_line;    /* no token stands on this line yet */
    bool is_ticked;      /* the next token is */
    const char *counted; /* the place whose column is `column` */
    uint32_t column;
    Tokens tokens;
    VECTOR(uint32_t) open_brackets;
} Lexer;

static const struct {
    const char *description, *spelling;
} token_kinds[] = {
#define TOKEN(id, description) {description, nullptr},
#define RESERVED(id, spelling) {"`" spelling "`", spelling},
#include "core/syntax/tokens.def"
#undef RESERVED
#undef TOKEN
};

const char *token_kind_describe(TokenKind kind) { return token_kinds[kind].description; }

/* TOKEN_END when the text is not reserved. */
static TokenKind reserved_kind(Symbol text) {
    static Map reserved; /* constant once filled, like the symbols that it holds */
    if (!reserved.count)
        for (size_t kind = TOKEN_DOT_DOT; kind < COUNT_OF(token_kinds); kind++)
            map_put(&reserved, symbol_intern(token_kinds[kind].spelling), &token_kinds[kind]);
    const typeof(*token_kinds) *row = map_get(&reserved, text);
    return row ? (TokenKind)(row - token_kinds) : TOKEN_END;
}

bool lexer_is_reserved(Symbol text) { return reserved_kind(text) != TOKEN_END; }

static bool is_on(const Lexer *lexer, Extension extension) { return extension_is_on(lexer->extensions, extension); }

static bool is_symbol(const char *text) { return character_at(text).class == CHARACTER_SYMBOL; }

/* Making tokens */

static void count_columns(Lexer *lexer) {
    for (; lexer->counted < lexer->at; lexer->counted++) {
        char byte = *lexer->counted;
        if (byte == '\n')
            lexer->column = 1;
        else if (byte == '\t')
            lexer->column += 8 - (lexer->column - 1) % 8;
        else
            lexer->column += (byte & 0xC0) != 0x80;
    }
}

/* The token runs from the current place to `end`. The result is valid until the next token is made. */
static Token *emit(Lexer *lexer, TokenKind kind, const char *end) {
    count_columns(lexer);
    VECTOR_PUSH(lexer->tokens, (Token){.kind = kind,
                                       .starts_line = lexer->starts_line,
                                       .is_ticked = lexer->is_ticked,
                                       .column = lexer->column,
                                       .start = (uint32_t)(lexer->at - lexer->text),
                                       .end = (uint32_t)(end - lexer->text)});
    lexer->at = end;
    lexer->starts_line = lexer->is_ticked = false;
    return &VECTOR_LAST(lexer->tokens);
}

static void emit_error(Lexer *lexer, const char *end, const char *message) {
    emit(lexer, TOKEN_ERROR, end)->text = message;
}

static TokenKind innermost_bracket(const Lexer *lexer) {
    return lexer->open_brackets.count ? lexer->tokens.items[VECTOR_LAST(lexer->open_brackets)].kind : TOKEN_END;
}

static void emit_bracket(Lexer *lexer, TokenKind kind, size_t length) {
    if (token_opens(kind))
        VECTOR_PUSH(lexer->open_brackets, lexer->tokens.count);
    else if (token_closer(innermost_bracket(lexer)) == kind)
        lexer->tokens.items[VECTOR_POP(lexer->open_brackets)].partner = lexer->tokens.count;
    emit(lexer, kind, lexer->at + length);
}

/* Comments and pragmas */

const char *lexer_skip_comment(const char *text) {
    for (size_t depth = 0; *(text += strcspn(text, "{-"));) {
        bool opens = text[0] == '{' && text[1] == '-', closes = text[0] == '-' && text[1] == '}';
        text += opens || closes ? 2 : 1;
        if (opens) depth++;
        if (closes && !--depth) return text;
    }
    return nullptr;
}

bool lexer_at_line_comment(const char *text) {
    return text[0] == '-' && text[1] == '-' && !is_symbol(text + strspn(text, "-"));
}

static bool lex_pragma(Lexer *lexer, const char *end) {
    static const char *const known[] = {"INLINE",      "NOINLINE",     "NOTINLINE", "CONVENTION",
                                        "OVERLAPPING", "OVERLAPPABLE", "OVERLAPS",  "INCOHERENT"};
    if (lexer->at[2] != '#' || end[-3] != '#') return false;
    const char *word = lexer->at + 3 + strspn(lexer->at + 3, " \t\r\n");
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        const char *rest = word + strlen(known[i]);
        if (strncasecmp(word, known[i], strlen(known[i])) || isalnum((unsigned char)*rest)) continue;
        Token *token = emit(lexer, TOKEN_PRAGMA, end);
        token->text = symbol_intern(known[i]);
        token->as.pragma = text_copy(rest, (size_t)(end - 3 - rest));
        return true;
    }
    return false;
}

static void lex_nested_comment(Lexer *lexer) {
    const char *end = lexer_skip_comment(lexer->at);
    if (!end) {
        emit_error(lexer, lexer->at + 2, "this comment is never closed by `-}`");
        lexer->at = lexer->end;
    } else if (!lex_pragma(lexer, end)) {
        lexer->at = end;
    }
}

/* Names */

static const char *skip_identifier(const Lexer *lexer, const char *text) {
    for (Character next; (next = character_at(text)).class >= CHARACTER_LOWER;) text += next.length;
    while (*text == '#' && is_on(lexer, EXTENSION_MAGIC_HASH)) text++;
    return text;
}

static const char *skip_symbols(const char *text) {
    for (Character next; (next = character_at(text)).class == CHARACTER_SYMBOL;) text += next.length;
    return text;
}

static Symbol ascii_spelling(Symbol text) {
    static const char *const spellings[][2] = {{"∷", "::"}, {"⇒", "=>"},     {"→", "->"},
                                               {"←", "<-"}, {"∀", "forall"}, {"★", "*"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (!strcmp(text, spellings[i][0])) return symbol_intern(spellings[i][1]);
    return text;
}

static TokenKind name_kind(Symbol text) {
    if (name_is_operator(text)) return *text == ':' ? TOKEN_CONSTRUCTOR_OPERATOR : TOKEN_OPERATOR;
    return name_is_constructor(text) ? TOKEN_CONSTRUCTOR : TOKEN_VARIABLE;
}

static bool follows_operand(const Lexer *lexer) {
    if (lexer->at == lexer->text) return false;
    unsigned char before = (unsigned char)lexer->at[-1];
    if (before == '#') return lexer->tokens.count && VECTOR_LAST(lexer->tokens).kind < TOKEN_OPEN_PAREN;
    return before >= 128 || isalnum(before) || strchr(")]}\"'_", before);
}

static bool starts_operand(const char *text) {
    return character_at(text).class >= CHARACTER_LOWER || *text == '(' || *text == '[' || *text == '"';
}

static void lex_name(Lexer *lexer) {
    const char *start = lexer->at, *end;
    for (;;) {
        CharacterClass class = character_at(start).class;
        end = class == CHARACTER_SYMBOL ? skip_symbols(start) : skip_identifier(lexer, start);
        if (class != CHARACTER_UPPER || *end != '.') break;
        CharacterClass next = character_at(end + 1).class;
        if (next != CHARACTER_UPPER && next != CHARACTER_LOWER && next != CHARACTER_SYMBOL) break;
        start = end + 1;
    }
    Symbol text = symbol_intern_bytes(start, (size_t)(end - start));
    Symbol qualifier = start > lexer->at ? symbol_intern_bytes(lexer->at, (size_t)(start - 1 - lexer->at)) : nullptr;
    if ((unsigned char)*text >= 128 && is_on(lexer, EXTENSION_UNICODE_SYNTAX)) text = ascii_spelling(text);
    TokenKind reserved = qualifier ? TOKEN_END : reserved_kind(text);
    bool is_prefix = starts_operand(end) && !follows_operand(lexer);

    Token *token = emit(lexer, reserved ? reserved : name_kind(text), end);
    token->text = text;
    token->as.qualifier = qualifier;
    token->is_prefix = is_prefix;
}

/* Literals */

static void emit_literal(Lexer *lexer, ScannedLiteral literal) {
    if (literal.mistake)
        emit_error(lexer, literal.end, literal.mistake);
    else
        emit(lexer, TOKEN_CONSTANT, literal.end)->as.constant = memory_copy(&literal.constant, sizeof(Constant));
}

/* `-1#` is one token, since `negate` does not apply to unboxed numbers. */
static bool lex_negative_raw(Lexer *lexer) {
    if (!isdigit((unsigned char)lexer->at[1]) || follows_operand(lexer)) return false;
    ScannedLiteral literal = literal_scan(lexer->at + 1, lexer->extensions);
    if (!constant_is_raw(literal.constant)) return false;
    literal.constant = constant_negate(literal.constant);
    emit_literal(lexer, literal);
    return true;
}

static void lex_quote(Lexer *lexer) {
    ScannedLiteral literal = literal_scan(lexer->at, lexer->extensions);
    char next = lexer->at[1];
    lexer->is_ticked =
        literal.mistake && is_on(lexer, EXTENSION_DATA_KINDS) &&
        (character_at(lexer->at + 1).class == CHARACTER_UPPER || next == '[' || next == '(' || next == ':');
    if (lexer->is_ticked)
        lexer->at++;
    else
        emit_literal(lexer, literal);
}

/* Brackets */

static void lex_open_paren(Lexer *lexer) {
    const char *after = lexer->at + 1;
    size_t symbols = (size_t)(skip_symbols(after) - after);
    bool may_be_tuple = *after == '#' && after[symbols] != ')';
    if (may_be_tuple && symbols == 1 && is_on(lexer, EXTENSION_UNBOXED_TUPLES))
        emit_bracket(lexer, TOKEN_OPEN_UNBOXED, 2);
    else if (may_be_tuple && symbols == 2 && after[1] == '!' && is_on(lexer, EXTENSION_STRICT_UNBOXED_TUPLES))
        emit_bracket(lexer, TOKEN_OPEN_STRICT, 3);
    else
        emit_bracket(lexer, TOKEN_OPEN_PAREN, 1);
}

static bool lex_tuple_closer(Lexer *lexer) {
    TokenKind opener = innermost_bracket(lexer);
    if (opener != TOKEN_OPEN_UNBOXED && opener != TOKEN_OPEN_STRICT) return false;
    if (!strncmp(lexer->at, "#)", 2))
        emit_bracket(lexer, TOKEN_CLOSE_UNBOXED, 2);
    else if (!strncmp(lexer->at, "!#)", 3))
        emit_bracket(lexer, TOKEN_CLOSE_STRICT, 3);
    else
        return false;
    return true;
}

/* Deferring: see Note [Deferred parsing]. */

static void emit_deferred(Lexer *lexer, const char *end) {
    emit(lexer, TOKEN_DEFERRED, end);
    lexer->counted = end;
    lexer->column = 1;
}

static bool defer_run(Lexer *lexer) {
    SkimmedRun run = skim_run(lexer->at);
    if (!run.end) return false;
    emit_deferred(lexer, run.end);
    Token whole = VECTOR_LAST(lexer->tokens);
    FOR_EACH (name, run.names)
        VECTOR_PUSH(lexer->tokens, (Token){TOKEN_VARIABLE, .start = whole.start, .end = whole.start + 1, .text = name});
    lexer->starts_line = true;
    return true;
}

static void defer_instance_body(Lexer *lexer) {
    Token last = VECTOR_LAST(lexer->tokens);
    if (last.column == 1) lexer->in_instance = last.kind == TOKEN_INSTANCE;
    if (last.kind != TOKEN_WHERE || !lexer->in_instance) return;
    emit_deferred(lexer, skim_to_next_declaration(lexer->at));
    lexer->starts_line = true;
}

/* The main loop */

static void lex_by_class(Lexer *lexer) {
    Character character = character_at(lexer->at);
    const char *next = lexer->at + character.length;
    switch ((CharacterClass)character.class) {
    case CHARACTER_SPACE: lexer->at = next; return;
    case CHARACTER_DIGIT: emit_literal(lexer, literal_scan(lexer->at, lexer->extensions)); return;
    case CHARACTER_SYMBOL:
    case CHARACTER_UPPER: lex_name(lexer); return;
    case CHARACTER_LOWER:
        lex_name(lexer);
        if (lexer->defers) defer_instance_body(lexer);
        return;
    case CHARACTER_INVALID: emit_error(lexer, next, "this byte is not UTF-8; save the file in that encoding"); return;
    case CHARACTER_MARK:
    case CHARACTER_OTHER:
        emit_error(lexer, next, text_format("the character U+%04X cannot stand here", character.code));
        return;
    }
}

static void lex_next(Lexer *lexer) {
    const char *at = lexer->at;
    switch (*at) {
    case ' ': lexer->at++; return;
    case '\n':
        lexer->at++;
        lexer->starts_line = true;
        return;
    case '(': lex_open_paren(lexer); return;
    case ')': emit_bracket(lexer, TOKEN_CLOSE_PAREN, 1); return;
    case '[': emit_bracket(lexer, TOKEN_OPEN_BRACKET, 1); return;
    case ']': emit_bracket(lexer, TOKEN_CLOSE_BRACKET, 1); return;
    case '}': emit_bracket(lexer, TOKEN_CLOSE_BRACE, 1); return;
    case ',': emit(lexer, TOKEN_COMMA, at + 1); return;
    case ';': emit(lexer, TOKEN_SEMICOLON, at + 1); return;
    case '`': emit(lexer, TOKEN_BACKQUOTE, at + 1); return;
    case '"': emit_literal(lexer, literal_scan(at, lexer->extensions)); return;
    case '\'': lex_quote(lexer); return;
    case '{':
        if (at[1] == '-')
            lex_nested_comment(lexer);
        else
            emit_bracket(lexer, TOKEN_OPEN_BRACE, 1);
        return;
    case '-':
        if (lexer_at_line_comment(at))
            lexer->at = strchrnul(at, '\n');
        else if (!lex_negative_raw(lexer))
            lex_name(lexer);
        return;
    case '#':
    case '!':
        if (!strncmp(at, "#!", 2) && (at == lexer->text || at[-1] == '\n'))
            lexer->at = strchrnul(at, '\n');
        else if (!lex_tuple_closer(lexer))
            lex_name(lexer);
        return;
    default: lex_by_class(lexer);
    }
}

Tokens lexer_tokenise(Span span, Extensions extensions, bool defers) {
    const char *text = span.source->text, *line = memrchr(text, '\n', span.start);
    Lexer lexer = {.text = text,
                   .at = text + span.start,
                   .end = text + span.end,
                   .extensions = extensions,
                   .defers = defers,
                   .starts_line = true,
                   .counted = line ? line : text,
                   .column = 1};
    while (lexer.at < lexer.end) {
        bool may_start_run = defers && (lexer.at == text || lexer.at[-1] == '\n');
        if (!may_start_run || !defer_run(&lexer)) lex_next(&lexer);
    }
    uint32_t end = lexer.tokens.count ? VECTOR_LAST(lexer.tokens).end : span.start;
    VECTOR_PUSH(lexer.tokens, (Token){TOKEN_END, .starts_line = true, .start = end, .end = end});
    return lexer.tokens;
}
