/* core/syntax/parser.h: what the parts of the recursive-descent parser share.
 *
 * Note [Layout]
 * The parser keeps the columns of the blocks that it is inside. A token that starts a line is seen as
 * TOKEN_LAYOUT_SEMICOLON when it is level with the innermost block, and as TOKEN_LAYOUT_CLOSE when it is left of it.
 * A block also ends at any token that cannot continue it, as `in` does in `let x = 1 in x`: the report's parse-error
 * rule.
 *
 * The parser never backtracks. Where a pattern and an expression start alike it looks ahead for the token that
 * decides, such as the `<-` of a statement, stepping over brackets, so that parsing stays linear. */
#pragma once

#include "core/compiler.h"
#include "core/syntax/declaration.h"
#include "core/syntax/lexer.h"

#include <setjmp.h>

enum { DEEPEST_NESTING = 50000, WIDEST_TUPLE = 1000 };

typedef struct {
    Compiler *compiler;
    Source *source;
    Extensions extensions;
    const Token *tokens, *token; /* all of them, and the next */
    TokenKind kind;              /* of the next token, as layout sees it */
    uint32_t indentation;        /* of the innermost block; 0 between explicit braces */
    const Token *separated;      /* the last token whose layout semicolon was taken */
    uint32_t depth;
    jmp_buf *recovery;
} Parser;

/* parser.c: tokens, layout and mistakes */

Parser parser_new(Compiler *compiler, Span span, Extensions extensions, bool defers);
const Token *parser_advance(Parser *parser);
void parser_move_to(Parser *parser, const Token *token);
bool parser_accept(Parser *parser, TokenKind kind);
const Token *parser_expect(Parser *parser, TokenKind kind);
/* Takes the bracket that closes `opener`. */
void parser_close(Parser *parser, const Token *opener);
/* Whether the next token is a given unqualified variable or operator, such as `qualified` or `!`. */
bool parser_at_word(const Parser *parser, const char *text);
bool parser_accept_word(Parser *parser, const char *text);
bool token_is_word(const Token *token, const char *text);
/* The token after `token` and any brackets that it opens. Null at the end of the enclosing item or brackets. */
const Token *parser_look_past(const Parser *parser, const Token *token);

Span parser_span_of(const Parser *parser, const Token *token);
/* From `first` to the last token taken. */
Span parser_span_from(const Parser *parser, const Token *first);

[[noreturn, gnu::format(printf, 3, 4)]] void parser_fail(Parser *parser, Span span, const char *format, ...);
[[noreturn]] void parser_expected(Parser *parser, const char *what);
bool parser_allows(const Parser *parser, Extension extension);
/* Reports that `what`, at the next token, needs an extension that is off. Parsing goes on. */
void parser_require(Parser *parser, Extension extension, const char *what);
/* Call in pairs around whatever may nest. */
void parser_descend(Parser *parser);
void parser_ascend(Parser *parser);

typedef void ItemParser(Parser *parser, void *results);
typedef enum {
    BLOCK_NESTED,
    BLOCK_DO,  /* may be level with the enclosing block */
    BLOCK_TOP, /* goes on after a mistake, and runs to the end of the text */
} BlockStyle;
/* Items between braces and semicolons, whether written or implied. */
void parse_block(Parser *parser, BlockStyle style, ItemParser *parse_item, void *results);
/* The braces of a record, where layout is suspended, around items separated by commas. */
void parse_braces(Parser *parser, ItemParser *parse_item, void *results);

/* parser.c: names and tuples */

/* Whether an identifier of that kind, or the like operator in parentheses, comes next. */
bool parser_at_name(const Parser *parser, TokenKind kind);
LocatedName parse_name(Parser *parser, TokenKind kind);
/* A name that is being defined, and so has no qualifier. */
LocatedName parse_binder(Parser *parser, TokenKind kind);
LocatedName parser_unqualified(Parser *parser, LocatedName name);
bool token_is_operator(const Token *token);
bool token_is_constructor_operator(const Token *token);
bool parser_at_operator(const Parser *parser);
/* A symbol, or an identifier in backquotes. */
LocatedName parse_operator(Parser *parser);
/* Takes `()`, `(,)`, `(,,)`, ... or `[]` if one comes next. */
bool parse_builtin_constructor(Parser *parser, Name *name);
/* Takes `(`, `(#` or `(#!`. */
TupleForm parse_tuple_opener(Parser *parser);
void parser_close_tuple(Parser *parser, const Token *opener, uint32_t width);

/* parse_type.c */
TypeExpr *parse_type(Parser *parser);
TypeExpr *parse_operator_type(Parser *parser);
TypeExpr *parse_applied_type(Parser *parser);
TypeExpr *parse_atomic_type(Parser *parser);
bool parser_at_atomic_type(const Parser *parser);
KindExpr *parse_kind(Parser *parser);
TypeBinders parse_type_binders(Parser *parser);
/* `forall a b.`, `context =>`, both or neither. The body is left null. */
TypeForall parse_quantifier(Parser *parser);

/* parse_pattern.c */
Pattern *parse_pattern(Parser *parser);
/* With no `:: type` after it. */
Pattern *parse_untyped_pattern(Parser *parser);
Patterns parse_atomic_patterns(Parser *parser);
bool token_is_pattern_prefix(const Token *token);

/* parse_expr.c */
Expr *parse_expr(Parser *parser);
Statement *parse_statement(Parser *parser);
/* The guards, bodies and `where` that follow the patterns of a clause; `separator` is `=` or `->`. */
Clause *parse_clause(Parser *parser, const Token *first, Patterns patterns, TokenKind separator);

/* parse_binding.c. The results of an ItemParser for declarations are Declarations. */
Declaration *declaration_add(Declarations *declarations, DeclarationKind kind, Span span);
void parse_value_declaration(Parser *parser, void *results);
Block *parse_local_block(Parser *parser);
/* name, ... */
LocatedNames parse_binders(Parser *parser, TokenKind kind);
/* One signature for each name, from the `::` on. */
void parse_signatures(Parser *parser, DeclarationKind kind, LocatedNames names, Declarations *declarations);
void parse_pattern_synonym(Parser *parser, Declarations *declarations);

/* parse_data.c */
void parse_data(Parser *parser, Declarations *declarations);

/* parse_class.c */
void parse_class(Parser *parser, Declarations *declarations);
void parse_instance(Parser *parser, Declarations *declarations);
void parse_deriving_clause(Parser *parser, DataDeclaration *data);
void parse_family_declaration(Parser *parser, Declarations *declarations);
[[noreturn]] void parser_refuse_data_family(Parser *parser);

/* parse_declaration.c */
typedef struct {
    LocatedName name;
    TypeBinders parameters;
} TypeHead;
TypeHead parse_head(Parser *parser);
void parse_deferred_run(Parser *parser, Declarations *declarations);
void parse_top_declaration(Parser *parser, void *results);
