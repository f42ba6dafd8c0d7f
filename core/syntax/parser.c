#include "core/syntax/parser.h"

#include "core/support/text.h"

#include <string.h>

/* Tokens. See Note [Layout]. */

void parser_move_to(Parser *parser, const Token *token) {
    parser->token = token;
    parser->kind = token->kind;
    if (!token->starts_line || token->column > parser->indentation || !parser->indentation) return;
    if (token->column < parser->indentation)
        parser->kind = TOKEN_LAYOUT_CLOSE;
    else if (token != parser->separated)
        parser->kind = TOKEN_LAYOUT_SEMICOLON;
}

static void set_indentation(Parser *parser, uint32_t indentation) {
    parser->indentation = indentation;
    parser_move_to(parser, parser->token);
}

Parser parser_new(Compiler *compiler, Span span, Extensions extensions, bool defers) {
    Tokens tokens = lexer_tokenise(span, extensions, defers);
    Parser parser = {.compiler = compiler, .source = span.source, .extensions = extensions, .tokens = tokens.items};
    parser_move_to(&parser, tokens.items);
    return parser;
}

const Token *parser_advance(Parser *parser) {
    const Token *token = parser->token;
    bool is_virtual = parser->kind == TOKEN_LAYOUT_SEMICOLON;
    if (is_virtual) parser->separated = token;
    parser_move_to(parser, is_virtual || token->kind == TOKEN_END ? token : token + 1);
    return token;
}

bool parser_accept(Parser *parser, TokenKind kind) { return parser->kind == kind && parser_advance(parser); }

const Token *parser_expect(Parser *parser, TokenKind kind) {
    if (parser->kind != kind) parser_expected(parser, token_kind_describe(kind));
    return parser_advance(parser);
}

void parser_close(Parser *parser, const Token *opener) {
    if (parser_accept(parser, token_closer(opener->kind))) return;
    Position position = span_position(parser_span_of(parser, opener));
    parser_expected(parser, text_format("%s to close the %s at line %u, column %u",
                                        token_kind_describe(token_closer(opener->kind)),
                                        token_kind_describe(opener->kind), position.line, position.column));
}

bool token_is_word(const Token *token, const char *text) {
    return (token->kind == TOKEN_VARIABLE || token->kind == TOKEN_OPERATOR) && !token->as.qualifier &&
           *token->text == *text && !strcmp(token->text, text);
}

bool parser_at_word(const Parser *parser, const char *text) {
    return parser->kind == parser->token->kind && token_is_word(parser->token, text);
}

bool parser_accept_word(Parser *parser, const char *text) {
    return parser_at_word(parser, text) && parser_advance(parser);
}

const Token *parser_look_past(const Parser *parser, const Token *token) {
    if (token->kind == TOKEN_END || (token_opens(token->kind) && !token->partner)) return nullptr;
    token = token->partner ? &parser->tokens[token->partner + 1] : token + 1;
    bool ends_item = token->kind == TOKEN_SEMICOLON || (token->starts_line && token->column <= parser->indentation);
    return ends_item || token_closes(token->kind) ? nullptr : token;
}

Span parser_span_of(const Parser *parser, const Token *token) {
    return (Span){parser->source, token->start, token->end};
}

Span parser_span_from(const Parser *parser, const Token *first) {
    return (Span){parser->source, first->start, parser->token > first ? parser->token[-1].end : first->end};
}

/* Mistakes */

void parser_fail(Parser *parser, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostic_error(parser->compiler, span, "%s", text_format_list(format, arguments));
    va_end(arguments);
    longjmp(*parser->recovery, 1);
}

static const char *describe_next(const Parser *parser) {
    const Token *token = parser->token;
    bool is_quotable = token->kind >= TOKEN_VARIABLE && token->kind <= TOKEN_CONSTANT && token->end - token->start < 40;
    if (!is_quotable) return token_kind_describe(token->kind);
    return text_format("`%.*s`", (int)(token->end - token->start), parser->source->text + token->start);
}

/* The likeliest reason why the next token is out of place, as further lines of a message. */
static const char *guess_cause(const Parser *parser) {
    const Token *token = parser->token, *line = token;
    while (!line->starts_line) line--;
    if (token->kind == TOKEN_END) return "";
    if (parser->kind != token->kind) return "\nthis line is not indented enough to continue the one before it";
    if (token->kind == TOKEN_OPERATOR && *token->text == '#' && !parser_allows(parser, EXTENSION_MAGIC_HASH))
        return token == line ? "\na line that starts with `#` needs the extension CPP"
                             : "\na name or literal that ends in `#` needs the extension MagicHash";
    if (token->kind == TOKEN_OPERATOR && strstr("∷⇒→←∀", token->text))
        return "\nthis symbol needs the extension UnicodeSyntax";
    if (token->kind != TOKEN_EQUALS && token->kind != TOKEN_LEFT_ARROW) return "";
    if (line != parser->separated && line != token && parser->indentation)
        return "\nthis line continues the one before it, since it is indented further: should they line up?";
    return token->kind == TOKEN_EQUALS
               ? "\na comparison is written `==`, and a definition inside `do` starts with `let`"
               : "\n`<-` belongs in a `do` block, a comprehension or a guard";
}

void parser_expected(Parser *parser, const char *what) {
    Span span = parser_span_of(parser, parser->token);
    if (parser->token->kind == TOKEN_ERROR) parser_fail(parser, span, "%s", parser->token->text);
    if (!what) parser_fail(parser, span, "%s cannot stand here%s", describe_next(parser), guess_cause(parser));
    parser_fail(parser, span, "expected %s, but found %s%s", what, describe_next(parser), guess_cause(parser));
}

bool parser_allows(const Parser *parser, Extension extension) { return extension_is_on(parser->extensions, extension); }

void parser_require(Parser *parser, Extension extension, const char *what) {
    if (parser_allows(parser, extension)) return;
    const char *name = extension_name(extension);
    diagnostic_error(parser->compiler, parser_span_of(parser, parser->token),
                     "%s needs the extension %s\nstart the file with {-# LANGUAGE %s #-}", what, name, name);
    parser->extensions |= (Extensions)1 << extension; /* once is enough */
}

void parser_descend(Parser *parser) {
    if (++parser->depth > DEEPEST_NESTING)
        parser_fail(parser, parser_span_of(parser, parser->token), "this is nested more than %d deep", DEEPEST_NESTING);
}

void parser_ascend(Parser *parser) { parser->depth--; }

/* Blocks */

static bool at_separator(const Parser *parser) {
    return parser->kind == TOKEN_SEMICOLON || parser->kind == TOKEN_LAYOUT_SEMICOLON;
}

static bool at_item(const Parser *parser) {
    static const bool never_starts[TOKEN_WHERE + 1] = {
        [TOKEN_END] = true,      [TOKEN_LAYOUT_CLOSE] = true, [TOKEN_CONSTRUCTOR_OPERATOR] = true,
        [TOKEN_COMMA] = true,    [TOKEN_BACKQUOTE] = true,    [TOKEN_DOT_DOT] = true,
        [TOKEN_HAS_TYPE] = true, [TOKEN_EQUALS] = true,       [TOKEN_BAR] = true,
        [TOKEN_ELSE] = true,     [TOKEN_IN] = true,           [TOKEN_OF] = true,
        [TOKEN_THEN] = true,     [TOKEN_WHERE] = true,
    };
    if (parser->kind == TOKEN_OPERATOR) return parser_at_word(parser, "-") || token_is_pattern_prefix(parser->token);
    return !never_starts[parser->kind] && !token_closes(parser->kind);
}

static void parse_items(Parser *parser, ItemParser *parse_item, void *results) {
    do {
        while (at_separator(parser)) parser_advance(parser);
        if (!at_item(parser)) return;
        parse_item(parser, results);
    } while (at_separator(parser));
}

/* False after a mistake. */
static bool try_top_items(Parser *parser, ItemParser *parse_item, void *results) {
    jmp_buf recovery, *outer = parser->recovery;
    parser->recovery = &recovery;
    if (setjmp(recovery)) {
        parser->recovery = outer;
        return false;
    }
    parse_items(parser, parse_item, results);
    if (parser->token->kind != TOKEN_END) parser_expected(parser, nullptr);
    parser->recovery = outer;
    return true;
}

static void parse_top_items(Parser *parser, ItemParser *parse_item, void *results) {
    uint32_t indentation = parser->indentation;
    for (const Token *resumed = parser->token; !try_top_items(parser, parse_item, results); resumed = parser->token) {
        const Token *next = parser->token;
        if (next->kind != TOKEN_END && (next == resumed || next == parser->separated)) next++;
        while (next->kind != TOKEN_END && !(next->starts_line && next->column == indentation)) next++;
        parser->indentation = indentation;
        parser->depth = 0;
        parser_move_to(parser, next);
    }
}

void parse_block(Parser *parser, BlockStyle style, ItemParser *parse_item, void *results) {
    uint32_t outer = parser->indentation;
    const Token *first = parser->token;
    if (first->kind == TOKEN_OPEN_BRACE) {
        set_indentation(parser, 0);
        parser_advance(parser);
        parse_items(parser, parse_item, results);
        parser_close(parser, first);
    } else {
        bool may_be_level = style == BLOCK_DO && parser_allows(parser, EXTENSION_NONDECREASING_INDENTATION);
        if (first->column + may_be_level <= outer || first->kind == TOKEN_END) return;
        parser->separated = first;
        set_indentation(parser, first->column);
        (style == BLOCK_TOP ? parse_top_items : parse_items)(parser, parse_item, results);
    }
    set_indentation(parser, outer);
}

void parse_braces(Parser *parser, ItemParser *parse_item, void *results) {
    uint32_t outer = parser->indentation;
    set_indentation(parser, 0);
    const Token *opener = parser_expect(parser, TOKEN_OPEN_BRACE);
    if (parser->kind != TOKEN_CLOSE_BRACE) do
            parse_item(parser, results);
        while (parser_accept(parser, TOKEN_COMMA));
    parser_close(parser, opener);
    set_indentation(parser, outer);
}

/* Names */

bool parser_at_name(const Parser *parser, TokenKind kind) {
    TokenKind symbolic = kind == TOKEN_VARIABLE ? TOKEN_OPERATOR : TOKEN_CONSTRUCTOR_OPERATOR;
    const Token *token = parser->token;
    return parser->kind == kind ||
           (parser->kind == TOKEN_OPEN_PAREN && token[1].kind == symbolic && token[2].kind == TOKEN_CLOSE_PAREN);
}

/* The name in the next token, or in the one after it between a pair of others. */
static LocatedName take_name(Parser *parser, bool is_enclosed) {
    const Token *first = parser->token, *name = first + is_enclosed;
    parser_move_to(parser, name + 1 + is_enclosed);
    return (LocatedName){{.qualifier = name->as.qualifier, .text = name->text}, parser_span_from(parser, first)};
}

LocatedName parse_name(Parser *parser, TokenKind kind) {
    if (!parser_at_name(parser, kind)) parser_expected(parser, token_kind_describe(kind));
    return take_name(parser, parser->kind != kind);
}

LocatedName parser_unqualified(Parser *parser, LocatedName name) {
    if (name.name.qualifier)
        parser_fail(parser, name.span, "`%s` is being defined, so it cannot be qualified", name_describe(name.name));
    return name;
}

LocatedName parse_binder(Parser *parser, TokenKind kind) {
    return parser_unqualified(parser, parse_name(parser, kind));
}

bool token_is_operator(const Token *token) {
    return token->kind == TOKEN_OPERATOR || token->kind == TOKEN_CONSTRUCTOR_OPERATOR || token->kind == TOKEN_BACKQUOTE;
}

bool token_is_constructor_operator(const Token *token) {
    return token->kind == TOKEN_CONSTRUCTOR_OPERATOR ||
           (token->kind == TOKEN_BACKQUOTE && token[1].kind == TOKEN_CONSTRUCTOR);
}

bool parser_at_operator(const Parser *parser) {
    return parser->kind == parser->token->kind && token_is_operator(parser->token);
}

LocatedName parse_operator(Parser *parser) {
    if (!parser_at_operator(parser)) parser_expected(parser, "an operator");
    const Token *token = parser->token;
    if (token->kind != TOKEN_BACKQUOTE) return take_name(parser, false);
    if ((token[1].kind != TOKEN_VARIABLE && token[1].kind != TOKEN_CONSTRUCTOR) || token[2].kind != TOKEN_BACKQUOTE)
        parser_fail(parser, parser_span_of(parser, token), "backquotes come in pairs, around one name");
    return take_name(parser, true);
}

/* Tuples */

static void check_width(Parser *parser, const Token *opener, uint32_t width) {
    if (width > WIDEST_TUPLE)
        parser_fail(parser, parser_span_of(parser, opener), "a tuple may have at most %d fields, but this one has %u",
                    WIDEST_TUPLE, width);
}

bool parse_builtin_constructor(Parser *parser, Name *name) {
    if (parser->kind != TOKEN_OPEN_PAREN && parser->kind != TOKEN_OPEN_BRACKET) return false;
    const Token *opener = parser->token, *closer = opener + 1;
    while (opener->kind == TOKEN_OPEN_PAREN && closer->kind == TOKEN_COMMA) closer++;
    if (closer->kind != token_closer(opener->kind)) return false;
    size_t length = (size_t)(closer - opener) + 1;
    check_width(parser, opener, (uint32_t)length - 1);
    char text[WIDEST_TUPLE + 1];
    for (size_t i = 0; i < length; i++) text[i] = parser->source->text[opener[i].start];
    *name = (Name){.text = symbol_intern_bytes(text, length)};
    parser_move_to(parser, closer + 1);
    return true;
}

TupleForm parse_tuple_opener(Parser *parser) {
    const Token *opener = parser->token, *last = opener->partner ? &parser->tokens[opener->partner - 1] : opener;
    if (opener->kind == TOKEN_OPEN_PAREN && last > opener + 1) {
        bool is_strict = token_is_word(opener + 1, "#!") && token_is_word(last, "!#");
        if (is_strict || (token_is_word(opener + 1, "#") && token_is_word(last, "#"))) {
            if (is_strict)
                parser_require(parser, EXTENSION_STRICT_UNBOXED_TUPLES, "a strict tuple");
            else
                parser_require(parser, EXTENSION_UNBOXED_TUPLES, "an unboxed tuple");
            parser_advance(parser);
            longjmp(*parser->recovery, 1);
        }
    }
    parser_advance(parser);
    return opener->kind == TOKEN_OPEN_PAREN     ? TUPLE_BOXED
           : opener->kind == TOKEN_OPEN_UNBOXED ? TUPLE_UNBOXED
                                                : TUPLE_STRICT;
}

void parser_close_tuple(Parser *parser, const Token *opener, uint32_t width) {
    if (!width && opener->kind == TOKEN_OPEN_STRICT) parser_expected(parser, "at least one field in a strict tuple");
    check_width(parser, opener, width);
    parser_close(parser, opener);
}
