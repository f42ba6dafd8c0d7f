/* core/syntax/parse_declaration.c: the top level, and those of its declarations that have no file of their own. */
#include "core/syntax/parser.h"

#include <ctype.h>
#include <string.h>

static bool at_infix_head(const Parser *parser) {
    const Token *first = parser->token;
    bool is_binder =
        parser->kind == TOKEN_VARIABLE || (parser->kind == TOKEN_OPEN_PAREN && first[1].kind == TOKEN_VARIABLE);
    const Token *next = is_binder ? parser_look_past(parser, first) : nullptr;
    return next && token_is_operator(next);
}

/* head: Name binder ... | binder operator binder | ( binder operator binder ) binder ... */
TypeHead parse_head(Parser *parser) {
    TypeHead head = {};
    const Token *first = parser->token;
    if (parser->kind == TOKEN_OPEN_PAREN && first[1].kind == TOKEN_VARIABLE && token_is_operator(first + 2)) {
        parser_advance(parser);
        head = parse_head(parser);
        parser_close(parser, first);
    } else if (at_infix_head(parser)) {
        head.parameters = parse_type_binders(parser);
        parser_require(parser, EXTENSION_TYPE_OPERATORS, "an operator as the name of a type");
        head.name = parser_unqualified(parser, parse_operator(parser));
    } else {
        bool is_symbol = parser->kind == TOKEN_OPEN_PAREN && parser_at_name(parser, TOKEN_VARIABLE);
        head.name = parse_binder(parser, is_symbol ? TOKEN_VARIABLE : TOKEN_CONSTRUCTOR);
    }
    TypeBinders more = parse_type_binders(parser);
    VECTOR_APPEND(head.parameters, more);
    return head;
}

/* A TOKEN_DEFERRED, and the names that it defines. */
void parse_deferred_run(Parser *parser, Declarations *declarations) {
    Declaration *run =
        declaration_add(declarations, DECLARATION_DEFERRED, parser_span_of(parser, parser_advance(parser)));
    while (parser->kind == TOKEN_VARIABLE) VECTOR_PUSH(run->names, parse_binder(parser, TOKEN_VARIABLE));
}

/* type head = type */
static void parse_synonym(Parser *parser, Declarations *declarations) {
    parser_advance(parser);
    if (parser_at_word(parser, "role"))
        parser_fail(parser, parser_span_of(parser, parser->token),
                    "whnf does not support the extension `RoleAnnotations`");
    TypeHead head = parse_head(parser);
    parser_expect(parser, TOKEN_EQUALS);
    SynonymDeclaration *synonym = MAKE(SynonymDeclaration, head.name.name, head.parameters, parse_type(parser));
    declaration_add(declarations, DECLARATION_SYNONYM, head.name.span)->as.synonym = synonym;
}

/* default ( type, ... ) */
static void parse_default(Parser *parser, Declarations *declarations) {
    Span span = parser_span_of(parser, parser_advance(parser));
    if (parser->kind != TOKEN_OPEN_PAREN) parser_expected(parser, "`(`");
    TypeExpr *types = parse_atomic_type(parser);
    declaration_add(declarations, DECLARATION_DEFAULT, span)->as.defaults =
        types->kind == TYPE_EXPR_TUPLE ? types->as.tuple.fields : VECTOR_OF(TypeExprs, types);
}

/* The last word of "[static] [header.h] [name]", or else the Haskell name. */
static Symbol c_name_of(Parser *parser, const char *entity, LocatedName name) {
    const char *word = strrchr(entity, ' ');
    word = word ? word + 1 : entity;
    if (!*word || !strcmp(word, "static") || strstr(word, ".h")) word = name.name.text;
    if (strchr(entity, '&') || !strcmp(word, "dynamic") || !strcmp(word, "wrapper"))
        parser_fail(parser, name.span, "whnf imports only C functions: not addresses, `dynamic` or `wrapper`");
    for (const char *at = word; *at; at++)
        if (*at != '_' && !(at == word ? isalpha : isalnum)((unsigned char)*at))
            parser_fail(parser, name.span, "`%s` is not the name of a C function", word);
    return symbol_intern(word);
}

/* foreign import (ccall | capi) [safe | unsafe | interruptible] [string] variable :: type */
static void parse_foreign(Parser *parser, Declarations *declarations) {
    parser_require(parser, EXTENSION_FOREIGN_FUNCTION_INTERFACE, "`foreign`");
    parser_advance(parser);
    if (!parser_accept(parser, TOKEN_IMPORT) ||
        !(parser_accept_word(parser, "ccall") || parser_accept_word(parser, "capi")))
        parser_fail(parser, parser_span_of(parser, parser->token), "whnf supports only `foreign import ccall`");
    bool has_safety =
        parser_at_word(parser, "safe") || parser_at_word(parser, "unsafe") || parser_at_word(parser, "interruptible");
    if (has_safety && parser->token[1].kind != TOKEN_HAS_TYPE) parser_advance(parser);
    bool has_entity = parser->kind == TOKEN_CONSTANT && parser->token->as.constant->kind == CONSTANT_STRING;
    const char *entity = has_entity ? parser_advance(parser)->as.constant->as.string.bytes : "";
    LocatedName name = parse_binder(parser, TOKEN_VARIABLE);
    Symbol c_name = c_name_of(parser, entity, name);
    parser_expect(parser, TOKEN_HAS_TYPE);
    ForeignDeclaration *foreign = MAKE(ForeignDeclaration, name.name, c_name, parse_type(parser));
    declaration_add(declarations, DECLARATION_FOREIGN, name.span)->as.foreign = foreign;
}

/* Whether `word` starts its own kind of declaration here, rather than the definition of a function of that name.
 * With the extension off, only a `::` or `<-` shows what was meant. */
static bool accept_declaration_word(Parser *parser, const char *word, Extension extension) {
    const Token *token = parser_at_word(parser, word) ? parser_look_past(parser, parser->token) : nullptr;
    if (!token || token->kind >= TOKEN_COMMA) return false;
    if (!parser_allows(parser, extension)) {
        while (token && token->kind < TOKEN_DOT_DOT) token = parser_look_past(parser, token);
        if (!token || (token->kind != TOKEN_HAS_TYPE && token->kind != TOKEN_LEFT_ARROW)) return false;
        parser_require(parser, extension, "this declaration");
    }
    return parser_advance(parser);
}

void parse_top_declaration(Parser *parser, void *results) {
    Declarations *declarations = results;
    TokenKind kind = parser->kind;
    if (kind == TOKEN_DEFERRED)
        parse_deferred_run(parser, declarations);
    else if (kind == TOKEN_DATA || kind == TOKEN_NEWTYPE)
        parse_data(parser, declarations);
    else if (kind == TOKEN_TYPE &&
             (token_is_word(parser->token + 1, "family") || parser->token[1].kind == TOKEN_INSTANCE))
        parse_family_declaration(parser, declarations);
    else if (kind == TOKEN_TYPE)
        parse_synonym(parser, declarations);
    else if (kind == TOKEN_CLASS)
        parse_class(parser, declarations);
    else if (kind == TOKEN_INSTANCE || kind == TOKEN_DERIVING)
        parse_instance(parser, declarations);
    else if (kind == TOKEN_DEFAULT)
        parse_default(parser, declarations);
    else if (kind == TOKEN_FOREIGN)
        parse_foreign(parser, declarations);
    else if (accept_declaration_word(parser, "pattern", EXTENSION_PATTERN_SYNONYMS))
        parse_pattern_synonym(parser, declarations);
    else if (accept_declaration_word(parser, "tasklocal", EXTENSION_TASK_LOCALS))
        parse_signatures(parser, DECLARATION_TASK_LOCAL, parse_binders(parser, TOKEN_VARIABLE), declarations);
    else
        parse_value_declaration(parser, declarations);
}
