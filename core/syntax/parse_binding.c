/* core/syntax/parse_binding.c: declarations of values: bindings, signatures, fixities, pragmas and pattern synonyms. */
#include "core/syntax/parser.h"

#include "core/support/text.h"

#include <string.h>

Declaration *declaration_add(Declarations *declarations, DeclarationKind kind, Span span) {
    VECTOR_PUSH(*declarations, MAKE(Declaration, .kind = kind, .span = span));
    return VECTOR_LAST(*declarations);
}

/* Bindings */

typedef struct {
    LocatedName name;
    Patterns patterns;
} LeftSide;

static bool ends_left_side(const Token *token) {
    return !token || token->kind == TOKEN_EQUALS || token->kind == TOKEN_BAR || token->kind == TOKEN_HAS_TYPE;
}

/* Whether the left side has an operator that it could only be defining. */
static bool at_infix_definition(const Parser *parser) {
    bool follows_operand = false;
    for (const Token *token = parser->token; !ends_left_side(token); token = parser_look_past(parser, token)) {
        bool is_operator = token_is_operator(token) && !token_is_pattern_prefix(token);
        if (is_operator && follows_operand && !token_is_constructor_operator(token)) return true;
        if (token_is_constructor_operator(token) && token->kind == TOKEN_BACKQUOTE && token[2].kind != TOKEN_END)
            token += 2;
        follows_operand = !is_operator && token->kind != TOKEN_AT;
    }
    return false;
}

static bool at_function_definition(const Parser *parser) {
    if (at_infix_definition(parser)) return true;
    const Token *next = parser_look_past(parser, parser->token);
    bool continues_pattern = next && (next->kind == TOKEN_AT || token_is_constructor_operator(next));
    if (parser_at_name(parser, TOKEN_VARIABLE)) return !continues_pattern;
    return parser->kind == TOKEN_OPEN_PAREN && !parser_at_name(parser, TOKEN_CONSTRUCTOR) && !continues_pattern &&
           !ends_left_side(next) && parser->token[1].kind != TOKEN_COMMA;
}

/* funlhs: opat operator opat | variable apat ... | ( funlhs ) apat ... */
static LeftSide parse_left_side(Parser *parser) {
    LeftSide side = {};
    const Token *first = parser->token;
    if (at_infix_definition(parser)) {
        VECTOR_PUSH(side.patterns, parse_untyped_pattern(parser));
        side.name = parser_unqualified(parser, parse_operator(parser));
        VECTOR_PUSH(side.patterns, parse_untyped_pattern(parser));
        return side;
    }
    if (!parser_at_name(parser, TOKEN_VARIABLE) && parser_accept(parser, TOKEN_OPEN_PAREN)) {
        parser_descend(parser);
        side = parse_left_side(parser);
        parser_ascend(parser);
        parser_close(parser, first);
    } else {
        side.name = parse_binder(parser, TOKEN_VARIABLE);
    }
    Patterns more = parse_atomic_patterns(parser);
    if (side.patterns.count)
        VECTOR_APPEND(side.patterns, more);
    else
        side.patterns = more;
    return side;
}

static Clause *parse_equation(Parser *parser, const Token *first, Patterns patterns) {
    if (parser->kind == TOKEN_LAYOUT_SEMICOLON || parser->kind == TOKEN_LAYOUT_CLOSE)
        if (parser->token->kind != TOKEN_EQUALS && parser->token->kind != TOKEN_BAR)
            parser_fail(parser, parser_span_from(parser, first), "a definition must stand here, but this has no `=`");
    return parse_clause(parser, first, patterns, TOKEN_EQUALS);
}

static Binding *parse_pattern_binding(Parser *parser) {
    const Token *first = parser->token;
    Pattern *pattern = parse_pattern(parser);
    Clause *clause = parse_equation(parser, first, (Patterns){});
    Clauses clauses = VECTOR_OF(Clauses, clause);
    if (pattern->kind != PATTERN_BANG || pattern->as.inner->kind != PATTERN_VARIABLE)
        return MAKE(Binding, BINDING_PATTERN, clause->span, .pattern = pattern, .clauses = clauses);
    Binding *binding = binding_function(clause->span, pattern->as.inner->as.variable, clauses);
    binding->is_strict = true;
    return binding;
}

/* binding: funlhs rhs | pattern rhs */
static Binding *parse_binding(Parser *parser) {
    if (!at_function_definition(parser)) return parse_pattern_binding(parser);
    const Token *first = parser->token;
    LeftSide side = parse_left_side(parser);
    Clause *clause = parse_equation(parser, first, side.patterns);
    return binding_function(clause->span, side.name.name, VECTOR_OF(Clauses, clause));
}

/* Signatures, fixities and pragmas */

LocatedNames parse_binders(Parser *parser, TokenKind kind) {
    LocatedNames names = {};
    do VECTOR_PUSH(names, parse_binder(parser, kind));
    while (parser_accept(parser, TOKEN_COMMA));
    return names;
}

/* The type is parsed again for each name, since resolution changes it in place. */
void parse_signatures(Parser *parser, DeclarationKind kind, LocatedNames names, Declarations *declarations) {
    const Token *colons = parser_expect(parser, TOKEN_HAS_TYPE);
    FOR_INDEX (i, names) {
        parser_move_to(parser, colons + 1);
        TypeExpr *type = parse_type(parser);
        Declaration *signature = declaration_add(declarations, kind, span_join(names.items[i].span, type->span));
        signature->names = VECTOR_SLICE(names, i, i + 1);
        signature->as.type = type;
    }
}

static bool at_name_then_type(const Parser *parser, TokenKind kind) {
    const Token *next = parser_at_name(parser, kind) ? parser_look_past(parser, parser->token) : nullptr;
    return next && (next->kind == TOKEN_HAS_TYPE || next->kind == TOKEN_COMMA);
}

/* Whether the `::` of a variable starts a pattern binding, as in `n :: Int = 1`. */
static bool at_typed_binding(const Parser *parser) {
    if (!parser_allows(parser, EXTENSION_SCOPED_TYPE_VARIABLES)) return false;
    for (const Token *token = parser->token; token; token = parser_look_past(parser, token))
        if (token->kind == TOKEN_EQUALS || token->kind == TOKEN_COMMA || token->kind > TOKEN_UNDERSCORE)
            return token->kind == TOKEN_EQUALS;
    return false;
}

/* (infix | infixl | infixr) [digit] operator, ... */
static void parse_fixity(Parser *parser, Declarations *declarations) {
    const Token *first = parser_advance(parser);
    Fixity fixity = {first->kind == TOKEN_INFIXL   ? ASSOCIATES_LEFT
                     : first->kind == TOKEN_INFIXR ? ASSOCIATES_RIGHT
                                                   : ASSOCIATES_NEITHER,
                     9};
    if (parser->kind == TOKEN_CONSTANT) {
        const Constant *level = parser->token->as.constant;
        if (level->kind != CONSTANT_INTEGER || level->as.number.digits[1])
            parser_expected(parser, "a precedence from 0 to 9");
        fixity.precedence = level->as.number.digits[0] - '0';
        parser_advance(parser);
    }
    Declaration *declaration = declaration_add(declarations, DECLARATION_FIXITY, parser_span_of(parser, first));
    declaration->as.fixity = fixity;
    do VECTOR_PUSH(declaration->names, parser_unqualified(parser, parse_operator(parser)));
    while (parser_accept(parser, TOKEN_COMMA));
}

/* The first word that could name a binding, so not CONLIKE or a phase such as [1]. Moves `text` past it. */
static Symbol take_pragma_subject(const char **text) {
    for (;;) {
        const char *word = *text + strspn(*text, " \t\r\n(");
        size_t length = strcspn(word, *word == '[' ? "]" : " \t\r\n)");
        *text = word + length + (word[length] == ']');
        *text += strspn(*text, " \t\r\n)");
        Symbol subject = symbol_intern_bytes(word, length);
        if (*word != '[' && strcmp(subject, "CONLIKE") && (strcmp(subject, "pattern") || !**text)) return subject;
    }
}

/* {-# INLINE name #-} | {-# NOINLINE name #-} | {-# CONVENTION name text #-} */
static void parse_pragma(Parser *parser, Declarations *declarations) {
    const Token *pragma = parser->token;
    bool is_convention = !strcmp(pragma->text, "CONVENTION");
    if (!is_convention && !strstr(pragma->text, "INLINE")) parser_expected(parser, nullptr);
    Span span = parser_span_of(parser, parser_advance(parser));
    const char *rest = pragma->as.pragma;
    Symbol subject = take_pragma_subject(&rest);
    if (!*subject) parser_fail(parser, span, "this %s pragma does not say which binding it is about", pragma->text);

    Declaration *declaration =
        declaration_add(declarations, is_convention ? DECLARATION_CONVENTION : DECLARATION_INLINE, span);
    declaration->names = VECTOR_OF(LocatedNames, {{.text = subject}, span});
    size_t length = strlen(rest);
    while (length && strchr(" \t\r\n", rest[length - 1])) length--;
    if (is_convention)
        declaration->as.convention = symbol_intern_bytes(rest, length);
    else
        declaration->as.inlining = *pragma->text == 'I' ? INLINE_ALWAYS : INLINE_NEVER;
}

/* decl: pragma | fixity | variable, ... :: type | binding */
void parse_value_declaration(Parser *parser, void *results) {
    Declarations *declarations = results;
    bool is_signature = at_name_then_type(parser, TOKEN_VARIABLE);
    if (parser->kind == TOKEN_PRAGMA) {
        parse_pragma(parser, declarations);
    } else if (parser->kind == TOKEN_INFIX || parser->kind == TOKEN_INFIXL || parser->kind == TOKEN_INFIXR) {
        parse_fixity(parser, declarations);
    } else if (is_signature && !at_typed_binding(parser)) {
        parse_signatures(parser, DECLARATION_SIGNATURE, parse_binders(parser, TOKEN_VARIABLE), declarations);
    } else {
        if (parser->kind > TOKEN_UNDERSCORE) parser_expected(parser, "a definition or a type signature");
        Binding *binding = is_signature ? parse_pattern_binding(parser) : parse_binding(parser);
        declaration_add(declarations, DECLARATION_BINDING, binding->span)->as.binding = binding;
    }
}

Block *parse_local_block(Parser *parser) {
    Block *block = NEW(Block);
    parser_descend(parser);
    parse_block(parser, BLOCK_NESTED, parse_value_declaration, &block->declarations);
    parser_ascend(parser);
    return block;
}

/* Pattern synonyms */

static void parse_parameter(Parser *parser, void *results) {
    VECTOR_PUSH(*(LocatedNames *)results, parse_binder(parser, TOKEN_VARIABLE));
}

/* Name variable ... | Name { variable, ... } | variable operator variable */
static void parse_synonym_head(Parser *parser, PatternSynonymDeclaration *synonym) {
    synonym->is_infix = parser->kind == TOKEN_VARIABLE;
    if (synonym->is_infix) {
        parse_parameter(parser, &synonym->parameters);
        if (!token_is_constructor_operator(parser->token)) parser_expected(parser, "a constructor operator");
        synonym->name = parser_unqualified(parser, parse_operator(parser)).name;
        parse_parameter(parser, &synonym->parameters);
        return;
    }
    synonym->name = parse_binder(parser, TOKEN_CONSTRUCTOR).name;
    synonym->is_record = parser->kind == TOKEN_OPEN_BRACE;
    if (synonym->is_record)
        parse_braces(parser, parse_parameter, &synonym->parameters);
    else
        while (parser->kind == TOKEN_VARIABLE) parse_parameter(parser, &synonym->parameters);
}

/* Name apat ... rhs | opat operator opat rhs */
static void parse_builder_clause(Parser *parser, void *results) {
    Binding *builder = results;
    const Token *first = parser->token;
    Pattern *side = parse_untyped_pattern(parser);
    Name name = {};
    Patterns patterns = {};
    if (side->kind == PATTERN_CONSTRUCTOR) {
        name = side->as.constructor.name;
        patterns = side->as.constructor.fields;
    } else if (side->kind == PATTERN_OPERATORS && side->as.operators.count == 2) {
        name = side->as.operators.items[0].symbol.name;
        FOR_EACH (operation, side->as.operators) VECTOR_PUSH(patterns, operation.operand);
    }
    if (name.text != builder->name.text)
        parser_fail(parser, side->span, "this equation must define `%s`", builder->name.text);
    VECTOR_PUSH(builder->clauses, parse_equation(parser, first, patterns));
}

/* After `pattern`: Name, ... :: type | head = pattern | head <- pattern [where clauses] */
void parse_pattern_synonym(Parser *parser, Declarations *declarations) {
    if (at_name_then_type(parser, TOKEN_CONSTRUCTOR)) {
        parse_signatures(parser, DECLARATION_PATTERN_SIGNATURE, parse_binders(parser, TOKEN_CONSTRUCTOR), declarations);
        return;
    }
    const Token *first = parser->token;
    PatternSynonymDeclaration *synonym = NEW(PatternSynonymDeclaration);
    parse_synonym_head(parser, synonym);
    Span span = parser_span_from(parser, first);
    synonym->is_implicit = parser_accept(parser, TOKEN_EQUALS);
    if (!synonym->is_implicit && !parser_accept(parser, TOKEN_LEFT_ARROW)) parser_expected(parser, "`=` or `<-`");
    synonym->pattern = parse_pattern(parser);
    if (!synonym->is_implicit && parser_accept(parser, TOKEN_WHERE)) {
        synonym->builder = binding_function(span, synonym->name, (Clauses){});
        parse_block(parser, BLOCK_NESTED, parse_builder_clause, synonym->builder);
        if (!synonym->builder->clauses.count)
            parser_expected(parser, text_format("an equation for `%s`", synonym->name.text));
    }
    declaration_add(declarations, DECLARATION_PATTERN_SYNONYM, span)->as.pattern_synonym = synonym;
}
