/* core/syntax/parse_pattern.c: patterns. */
#include "core/syntax/literal.h"
#include "core/syntax/parser.h"

static Pattern *parse_atomic_pattern(Parser *parser);

bool token_is_pattern_prefix(const Token *token) {
    return token->is_prefix && (token_is_word(token, "!") || token_is_word(token, "~"));
}

static bool at_atomic_pattern(const Parser *parser) {
    if (parser->kind == TOKEN_OPERATOR) return token_is_pattern_prefix(parser->token);
    return parser->kind == TOKEN_CONSTANT || parser_at_atomic_type(parser);
}

static bool at_view_pattern(const Parser *parser) {
    for (const Token *token = parser->token; token; token = parser_look_past(parser, token)) {
        if (token->kind == TOKEN_COMMA || token->kind == TOKEN_HAS_TYPE) return false;
        if (token->kind == TOKEN_ARROW) return true;
    }
    return false;
}

/* element: expr -> element | pattern */
static Pattern *parse_element(Parser *parser) {
    if (!at_view_pattern(parser)) return parse_pattern(parser);
    const Token *first = parser->token;
    parser_require(parser, EXTENSION_VIEW_PATTERNS, "a view pattern");
    parser_descend(parser);
    Expr *function = parse_expr(parser);
    parser_expect(parser, TOKEN_ARROW);
    Pattern *pattern = parse_element(parser);
    parser_ascend(parser);
    return MAKE(Pattern, PATTERN_VIEW, parser_span_from(parser, first), .as.view = {function, pattern});
}

static Patterns parse_elements(Parser *parser) {
    Patterns elements = {};
    if (!token_closes(parser->kind)) do
            VECTOR_PUSH(elements, parse_element(parser));
        while (parser_accept(parser, TOKEN_COMMA));
    return elements;
}

/* field: label = element | label | .. */
static void parse_field(Parser *parser, void *results) {
    RecordPattern *record = results;
    if (record->has_wildcard) parser_expected(parser, "`}` after `..`");
    if (parser->kind == TOKEN_DOT_DOT) {
        parser_require(parser, EXTENSION_RECORD_WILD_CARDS, "`..` in a record");
        record->has_wildcard = parser_advance(parser);
        return;
    }
    FieldPattern field = {.label = parse_name(parser, TOKEN_VARIABLE)};
    if (parser_accept(parser, TOKEN_EQUALS))
        field.pattern = parse_element(parser);
    else
        parser_require(parser, EXTENSION_NAMED_FIELD_PUNS, "a field with no `=`");
    VECTOR_PUSH(record->fields, field);
}

static bool parse_constructor(Parser *parser, Name *name) {
    if (!parser_at_name(parser, TOKEN_CONSTRUCTOR)) return parse_builtin_constructor(parser, name);
    *name = parse_name(parser, TOKEN_CONSTRUCTOR).name;
    return true;
}

/* After the constructor: { field, ... }, or else its fields if it may have any here. */
static Pattern *parse_constructor_fields(Parser *parser, const Token *first, Name name, bool takes_fields) {
    if (parser->kind != TOKEN_OPEN_BRACE) {
        Patterns fields = takes_fields ? parse_atomic_patterns(parser) : (Patterns){};
        return pattern_constructor(parser_span_from(parser, first), name, fields);
    }
    RecordPattern *record = MAKE(RecordPattern, .constructor = name);
    parse_braces(parser, parse_field, record);
    return MAKE(Pattern, PATTERN_RECORD, parser_span_from(parser, first), .as.record = record);
}

/* variable [@ apat] */
static Pattern *parse_variable_pattern(Parser *parser) {
    LocatedName variable = parse_binder(parser, TOKEN_VARIABLE);
    if (!parser_accept(parser, TOKEN_AT)) return pattern_variable(variable.span, variable.name);
    parser_descend(parser);
    Pattern *pattern = parse_atomic_pattern(parser);
    parser_ascend(parser);
    return MAKE(Pattern, PATTERN_AS, span_join(variable.span, pattern->span), .as.alias = {variable.name, pattern});
}

/* ~ apat | ! apat */
static Pattern *parse_prefixed_pattern(Parser *parser) {
    bool is_bang = parser_at_word(parser, "!");
    if (is_bang && !parser_allows(parser, EXTENSION_STRICT))
        parser_require(parser, EXTENSION_BANG_PATTERNS, "a bang pattern");
    const Token *first = parser_advance(parser);
    parser_descend(parser);
    Pattern *inner = parse_atomic_pattern(parser);
    parser_ascend(parser);
    return pattern_wrap(is_bang ? PATTERN_BANG : PATTERN_LAZY, parser_span_from(parser, first), inner);
}

/* [ element, ... ] | ( element, ... ) | (# element, ... #) | (#! element, ... !#) */
static Pattern *parse_bracketed_pattern(Parser *parser) {
    const Token *opener = parser->token;
    if (parser_accept(parser, TOKEN_OPEN_BRACKET)) {
        Patterns elements = parse_elements(parser);
        parser_close(parser, opener);
        return MAKE(Pattern, PATTERN_LIST, parser_span_from(parser, opener), .as.list = elements);
    }
    TupleForm form = parse_tuple_opener(parser);
    Patterns fields = parse_elements(parser);
    parser_close_tuple(parser, opener, fields.count);
    if (form == TUPLE_BOXED && fields.count == 1) return fields.items[0];
    return pattern_tuple(parser_span_from(parser, opener), form, fields);
}

/* apat: variable | constructor | literal | _ | prefixed | bracketed */
static Pattern *parse_atomic_pattern(Parser *parser) {
    const Token *first = parser->token;
    Name name;
    if (parser_at_word(parser, "!") || parser_at_word(parser, "~")) return parse_prefixed_pattern(parser);
    if (!at_atomic_pattern(parser)) parser_expected(parser, "a pattern");
    if (parser_at_name(parser, TOKEN_VARIABLE)) return parse_variable_pattern(parser);
    if (parse_constructor(parser, &name)) return parse_constructor_fields(parser, first, name, false);
    if (parser_accept(parser, TOKEN_UNDERSCORE)) return pattern_wildcard(parser_span_of(parser, first));
    if (parser_accept(parser, TOKEN_CONSTANT))
        return pattern_constant(parser_span_of(parser, first), *first->as.constant);
    return parse_bracketed_pattern(parser);
}

Patterns parse_atomic_patterns(Parser *parser) {
    Patterns patterns = {};
    while (at_atomic_pattern(parser)) VECTOR_PUSH(patterns, parse_atomic_pattern(parser));
    return patterns;
}

/* lpat: - number | constructor apat ... | apat */
static Pattern *parse_applied_pattern(Parser *parser) {
    const Token *first = parser->token;
    if (parser_accept_word(parser, "-")) {
        if (parser->kind != TOKEN_CONSTANT || !constant_is_number(*parser->token->as.constant))
            parser_expected(parser, "a number after `-` in a pattern");
        Constant number = *parser_advance(parser)->as.constant;
        return pattern_constant(parser_span_from(parser, first), constant_negate(number));
    }
    Name name;
    return parse_constructor(parser, &name) ? parse_constructor_fields(parser, first, name, true)
                                            : parse_atomic_pattern(parser);
}

/* opat: lpat [constructor-operator opat] */
Pattern *parse_untyped_pattern(Parser *parser) {
    const Token *first = parser->token;
    parser_descend(parser);
    Operations operations = {};
    Pattern *operand = parse_applied_pattern(parser);
    for (; parser_at_operator(parser) && token_is_constructor_operator(parser->token);
         operand = parse_applied_pattern(parser))
        VECTOR_PUSH(operations, (Operation){.operand = operand, .symbol = parse_operator(parser)});
    parser_ascend(parser);
    if (!operations.count) return operand;
    VECTOR_PUSH(operations, (Operation){.operand = operand});
    return MAKE(Pattern, PATTERN_OPERATORS, parser_span_from(parser, first), .as.operators = operations);
}

/* variable + integer, kept as the one operator in a pattern that is not a constructor */
static Pattern *parse_successor(Parser *parser, Pattern *variable) {
    parser_require(parser, EXTENSION_N_PLUS_K_PATTERNS, "an n+k pattern");
    Operation first = {.operand = variable, .symbol = parse_operator(parser)};
    Pattern *step = parse_atomic_pattern(parser);
    Operations operations = VECTOR_OF(Operations, first, {.operand = step});
    return MAKE(Pattern, PATTERN_OPERATORS, span_join(variable->span, step->span), .as.operators = operations);
}

/* pattern: opat [:: type] | variable + integer */
Pattern *parse_pattern(Parser *parser) {
    const Token *first = parser->token;
    Pattern *pattern = parse_untyped_pattern(parser);
    if (pattern->kind == PATTERN_VARIABLE && parser_at_word(parser, "+") && parser->token[1].kind == TOKEN_CONSTANT)
        return parse_successor(parser, pattern);
    if (parser->kind != TOKEN_HAS_TYPE) return pattern;
    parser_require(parser, EXTENSION_SCOPED_TYPE_VARIABLES, "a type signature in a pattern");
    parser_advance(parser);
    TypeExpr *type = parse_type(parser);
    return MAKE(Pattern, PATTERN_TYPED, parser_span_from(parser, first),
                .as.typed = {.pattern = pattern, .type = type});
}
