/* core/syntax/parse_expr.c: expressions, statements and the right-hand sides of clauses. */
#include "core/syntax/parser.h"

/* Statements and clauses */

/* Whether a `<-` comes before anything that cannot be part of a pattern. */
static bool at_generator(const Parser *parser) {
    bool in_type = false;
    if (parser->kind == TOKEN_VARIABLE && parser->token[1].kind == TOKEN_VARIABLE) return false;
    for (const Token *token = parser->token; token; token = parser_look_past(parser, token)) {
        TokenKind kind = token->kind;
        in_type |= kind == TOKEN_HAS_TYPE;
        bool fits = kind < TOKEN_COMMA || kind == TOKEN_BACKQUOTE || kind == TOKEN_AT || kind == TOKEN_UNDERSCORE ||
                    kind == TOKEN_HAS_TYPE || (in_type && (kind == TOKEN_ARROW || kind == TOKEN_DOUBLE_ARROW));
        if (!fits) return kind == TOKEN_LEFT_ARROW;
    }
    return false;
}

/* After the bindings: in expr */
static Expr *parse_let_body(Parser *parser, const Token *first, Block *block) {
    if (parser->kind == TOKEN_LAYOUT_SEMICOLON && parser->token->kind == TOKEN_IN) parser_advance(parser);
    if (!parser_accept(parser, TOKEN_IN)) parser_expected(parser, "`in` after the bindings of `let`");
    Expr *body = parse_expr(parser);
    return MAKE(Expr, EXPR_LET, parser_span_from(parser, first), .as.let = {block, body});
}

/* statement: let bindings | pattern <- expr | expr */
Statement *parse_statement(Parser *parser) {
    const Token *first = parser->token;
    if (parser_accept(parser, TOKEN_LET)) {
        Block *block = parse_local_block(parser);
        if (parser->kind == TOKEN_IN) return statement_expr(parse_let_body(parser, first, block));
        return MAKE(Statement, STATEMENT_LET, parser_span_from(parser, first), .block = block);
    }
    if (!at_generator(parser)) return statement_expr(parse_expr(parser));
    Pattern *pattern = parse_pattern(parser);
    parser_expect(parser, TOKEN_LEFT_ARROW);
    Expr *expr = parse_expr(parser);
    return statement_bind(parser_span_from(parser, first), pattern, expr);
}

static Statements parse_qualifiers(Parser *parser) {
    Statements statements = {};
    do VECTOR_PUSH(statements, parse_statement(parser));
    while (parser_accept(parser, TOKEN_COMMA));
    return statements;
}

/* (| statement, ... separator expr) ..., while the bars are not left of `column` */
static Guardeds parse_guarded_bodies(Parser *parser, TokenKind separator, uint32_t column) {
    Guardeds bodies = {};
    while (parser->token->column >= column && parser_accept(parser, TOKEN_BAR)) {
        Statements guards = parse_qualifiers(parser);
        parser_expect(parser, separator);
        VECTOR_PUSH(bodies, (Guarded){guards, parse_expr(parser)});
    }
    return bodies;
}

Clause *parse_clause(Parser *parser, const Token *first, Patterns patterns, TokenKind separator) {
    Clause *clause = MAKE(Clause, .patterns = patterns, .bodies = parse_guarded_bodies(parser, separator, 0));
    if (!clause->bodies.count) {
        parser_expect(parser, separator);
        clause->bodies = VECTOR_OF(Guardeds, {.body = parse_expr(parser)});
    }
    if (parser_accept(parser, TOKEN_WHERE)) clause->where = parse_local_block(parser);
    clause->span = parser_span_from(parser, first);
    return clause;
}

/* Expressions that start with a keyword */

static void parse_alternative(Parser *parser, void *results) {
    const Token *first = parser->token;
    Patterns patterns = VECTOR_OF(Patterns, parse_untyped_pattern(parser));
    VECTOR_PUSH(*(Clauses *)results, parse_clause(parser, first, patterns, TOKEN_ARROW));
}

static Clauses parse_alternatives(Parser *parser) {
    Clauses clauses = {};
    parse_block(parser, BLOCK_NESTED, parse_alternative, &clauses);
    if (clauses.count) return clauses;
    if (parser->token[-1].kind != TOKEN_CLOSE_BRACE && !parser_allows(parser, EXTENSION_EMPTY_CASE))
        parser_expected(parser, "an alternative of the `case`");
    parser_require(parser, EXTENSION_EMPTY_CASE, "a `case` with no alternatives");
    return clauses;
}

/* \ apat ... -> expr | \ case alternatives */
static Expr *parse_lambda(Parser *parser) {
    const Token *first = parser_advance(parser);
    if (parser->kind == TOKEN_CASE) {
        parser_require(parser, EXTENSION_LAMBDA_CASE, "`\\case`");
        parser_advance(parser);
        Clauses clauses = parse_alternatives(parser);
        return MAKE(Expr, EXPR_LAMBDA, parser_span_from(parser, first), .as.lambda = clauses);
    }
    Patterns patterns = parse_atomic_patterns(parser);
    if (!patterns.count) parser_expected(parser, "a pattern after `\\`");
    parser_expect(parser, TOKEN_ARROW);
    Expr *body = parse_expr(parser);
    return expr_lambda(parser_span_from(parser, first), patterns, body);
}

/* [;] keyword expr */
static Expr *parse_branch(Parser *parser, TokenKind keyword, const char *expected) {
    if (parser->kind == TOKEN_LAYOUT_SEMICOLON && parser->token->kind == keyword) parser_advance(parser);
    if (parser->kind == TOKEN_SEMICOLON && parser->token[1].kind == keyword) parser_advance(parser);
    if (!parser_accept(parser, keyword)) parser_expected(parser, expected);
    return parse_expr(parser);
}

/* if expr then expr else expr | if guarded-bodies */
static Expr *parse_if(Parser *parser) {
    const Token *first = parser_advance(parser);
    if (parser->kind == TOKEN_BAR) {
        parser_require(parser, EXTENSION_MULTI_WAY_IF, "`if` with guards");
        Guardeds bodies = parse_guarded_bodies(parser, TOKEN_ARROW, parser->token->column);
        return MAKE(Expr, EXPR_MULTI_IF, parser_span_from(parser, first), .as.multi_if = bodies);
    }
    Expr *condition = parse_expr(parser);
    Expr *consequent = parse_branch(parser, TOKEN_THEN, "`then` after the condition of `if`");
    Expr *alternative = parse_branch(parser, TOKEN_ELSE, "`else`, which every `if` needs");
    return expr_if(parser_span_from(parser, first), condition, consequent, alternative);
}

/* case expr of alternatives */
static Expr *parse_case(Parser *parser) {
    const Token *first = parser_advance(parser);
    Expr *scrutinee = parse_expr(parser);
    parser_expect(parser, TOKEN_OF);
    Clauses clauses = parse_alternatives(parser);
    return expr_case(parser_span_from(parser, first), scrutinee, clauses);
}

static void parse_do_statement(Parser *parser, void *results) {
    VECTOR_PUSH(*(Statements *)results, parse_statement(parser));
}

/* do statements */
static Expr *parse_do(Parser *parser) {
    const Token *first = parser_advance(parser);
    Statements statements = {};
    parse_block(parser, BLOCK_DO, parse_do_statement, &statements);
    if (!statements.count) parser_expected(parser, "a statement after `do`");
    return expr_do(parser_span_from(parser, first), statements);
}

static bool at_keyword_expr(const Parser *parser) {
    TokenKind kind = parser->kind;
    return kind == TOKEN_BACKSLASH || kind == TOKEN_LET || kind == TOKEN_IF || kind == TOKEN_CASE || kind == TOKEN_DO;
}

static Expr *parse_keyword_expr(Parser *parser) {
    if (parser->kind == TOKEN_BACKSLASH) return parse_lambda(parser);
    if (parser->kind == TOKEN_IF) return parse_if(parser);
    if (parser->kind == TOKEN_CASE) return parse_case(parser);
    if (parser->kind == TOKEN_DO) return parse_do(parser);
    const Token *first = parser_advance(parser);
    return parse_let_body(parser, first, parse_local_block(parser));
}

/* Atoms */

static Expr *parse_operator_expr(Parser *parser, bool may_be_section);
static Expr *parse_annotation(Parser *parser, const Token *first, Expr *expr);

/* After `[ expr` and perhaps `, expr`: .. [expr] ] */
static Expr *parse_range(Parser *parser, const Token *opener, Exprs starts) {
    Expr *to = parser->kind == TOKEN_CLOSE_BRACKET ? nullptr : parse_expr(parser);
    parser_close(parser, opener);
    return MAKE(Expr, EXPR_RANGE, parser_span_from(parser, opener),
                .as.range = {starts.items[0], starts.count == 2 ? starts.items[1] : nullptr, to});
}

/* After the first qualifiers: (| statement, ...) ... ] */
static Expr *parse_comprehension(Parser *parser, const Token *opener, Expr *element, Statements qualifiers) {
    Expr *expr = expr_comprehension((Span){}, element, qualifiers);
    if (parser->kind == TOKEN_BAR) parser_require(parser, EXTENSION_PARALLEL_LIST_COMP, "a second `|`");
    while (parser_accept(parser, TOKEN_BAR)) VECTOR_PUSH(expr->as.comprehension.parallel, parse_qualifiers(parser));
    parser_close(parser, opener);
    expr->span = parser_span_from(parser, opener);
    return expr;
}

/* [ expr, ... ] | [ expr | statement, ... ] | range */
static Expr *parse_list(Parser *parser) {
    const Token *opener = parser_advance(parser);
    Exprs elements = {};
    do VECTOR_PUSH(elements, parse_expr(parser));
    while (parser_accept(parser, TOKEN_COMMA));
    if (elements.count <= 2 && parser_accept(parser, TOKEN_DOT_DOT)) return parse_range(parser, opener, elements);
    Statements qualifiers = {};
    if (elements.count == 1 && parser_accept(parser, TOKEN_BAR)) qualifiers = parse_qualifiers(parser);
    if (qualifiers.count) return parse_comprehension(parser, opener, elements.items[0], qualifiers);
    parser_close(parser, opener);
    return expr_list(parser_span_from(parser, opener), elements);
}

static Expr *parse_tuple_field(Parser *parser, bool may_be_section) {
    const Token *first = parser->token;
    if (parser->kind != TOKEN_COMMA && !token_closes(parser->kind))
        return parse_annotation(parser, first, parse_operator_expr(parser, may_be_section));
    parser_require(parser, EXTENSION_TUPLE_SECTIONS, "a tuple with a missing field");
    return nullptr;
}

/* ( expr ) | ( section ) | ( [expr], ... ), and likewise between (# #) and (#! !#) */
static Expr *parse_tuple(Parser *parser) {
    const Token *opener = parser->token;
    TupleForm form = parse_tuple_opener(parser);
    Exprs fields = {};
    if (!token_closes(parser->kind)) do
            VECTOR_PUSH(fields, parse_tuple_field(parser, form == TUPLE_BOXED && !fields.count));
        while (parser_accept(parser, TOKEN_COMMA));
    parser_close_tuple(parser, opener, fields.count);
    if (form == TUPLE_BOXED && fields.count == 1) return fields.items[0];
    return expr_tuple(parser_span_from(parser, opener), form, fields);
}

/* field: label = expr | label | .. */
static void parse_field(Parser *parser, void *results) {
    RecordExpr *record = results;
    if (record->has_wildcard) parser_expected(parser, "`}` after `..`");
    if (parser->kind == TOKEN_DOT_DOT) {
        parser_require(parser, EXTENSION_RECORD_WILD_CARDS, "`..` in a record");
        record->has_wildcard = parser_advance(parser);
        return;
    }
    FieldValue field = {.label = parse_name(parser, TOKEN_VARIABLE)};
    if (parser_accept(parser, TOKEN_EQUALS))
        field.value = parse_expr(parser);
    else
        parser_require(parser, EXTENSION_NAMED_FIELD_PUNS, "a field with no `=`");
    VECTOR_PUSH(record->fields, field);
}

/* After a constructor or a record: { field, ... } */
static Expr *parse_record(Parser *parser, const Token *first, Expr *subject) {
    RecordExpr *record = NEW(RecordExpr);
    parse_braces(parser, parse_field, record);
    Span span = parser_span_from(parser, first);
    if (subject->kind == EXPR_NAME && name_is_constructor(subject->as.name.text)) {
        record->constructor = subject->as.name;
        return MAKE(Expr, EXPR_RECORD, span, .as.record = record);
    }
    if (record->has_wildcard || !record->fields.count)
        parser_fail(parser, span, "a record update names at least one field, and cannot use `..`");
    return MAKE(Expr, EXPR_UPDATE, span, .as.update = MAKE(UpdateExpr, .record = subject, .fields = record->fields));
}

static bool at_atom(const Parser *parser) { return parser->kind == TOKEN_CONSTANT || parser_at_atomic_type(parser); }

static Expr *parse_plain_atom(Parser *parser) {
    const Token *first = parser->token;
    if (!at_atom(parser)) parser_expected(parser, "an expression");
    if (parser->kind == TOKEN_UNDERSCORE)
        parser_fail(parser, parser_span_of(parser, first), "`_` is a pattern, and cannot stand in an expression");
    if (parser_accept(parser, TOKEN_CONSTANT)) return expr_constant(parser_span_of(parser, first), *first->as.constant);
    Name name;
    if (parser_at_name(parser, TOKEN_VARIABLE))
        name = parse_name(parser, TOKEN_VARIABLE).name;
    else if (parser_at_name(parser, TOKEN_CONSTRUCTOR))
        name = parse_name(parser, TOKEN_CONSTRUCTOR).name;
    else if (!parse_builtin_constructor(parser, &name))
        return parser->kind == TOKEN_OPEN_BRACKET ? parse_list(parser) : parse_tuple(parser);
    return expr_name(parser_span_from(parser, first), name);
}

/* aexp: (name | literal | list | tuple) [{ field, ... }] ... */
static Expr *parse_atom(Parser *parser) {
    const Token *first = parser->token;
    Expr *expr = parse_plain_atom(parser);
    while (parser->kind == TOKEN_OPEN_BRACE) expr = parse_record(parser, first, expr);
    return expr;
}

/* Applications and operators */

/* argument: aexp | @atype | keyword-expr. Null when none comes next. */
static Expr *parse_argument(Parser *parser) {
    if (at_atom(parser)) return parse_atom(parser);
    if (at_keyword_expr(parser)) {
        if (parser->token->starts_line && !parser_allows(parser, EXTENSION_BLOCK_ARGUMENTS))
            parser_fail(parser, parser_span_of(parser, parser->token),
                        "this line continues the one before it, since it is indented further: should they line up?\n"
                        "as an argument, it needs `$`, parentheses or the extension BlockArguments");
        parser_require(parser, EXTENSION_BLOCK_ARGUMENTS, "without `$` or parentheses, this argument");
        return parse_keyword_expr(parser);
    }
    if (parser->kind != TOKEN_AT || !parser->token->is_prefix) return nullptr;
    parser_require(parser, EXTENSION_TYPE_APPLICATIONS, "a type argument");
    const Token *first = parser_advance(parser);
    TypeExpr *type = parse_atomic_type(parser);
    return MAKE(Expr, EXPR_TYPE_ARGUMENT, parser_span_from(parser, first), .as.type_argument = type);
}

/* fexp: (aexp | keyword-expr) argument ... */
static Expr *parse_application(Parser *parser) {
    const Token *first = parser->token;
    bool is_keyword = at_keyword_expr(parser);
    Expr *function = is_keyword ? parse_keyword_expr(parser) : parse_atom(parser);
    if (is_keyword && !parser_allows(parser, EXTENSION_BLOCK_ARGUMENTS)) return function;
    Exprs arguments = {};
    for (Expr *argument; (argument = parse_argument(parser));) VECTOR_PUSH(arguments, argument);
    return expr_apply(parser_span_from(parser, first), function, arguments);
}

/* opexp: [-] fexp [operator opexp]. A section lacks the first or the last operand. */
static Expr *parse_operator_expr(Parser *parser, bool may_be_section) {
    const Token *first = parser->token;
    parser_descend(parser);
    Operations operations = {};
    bool is_right_section = may_be_section && parser_at_operator(parser) && !parser_at_word(parser, "-");
    if (is_right_section) VECTOR_PUSH(operations, (Operation){.symbol = parse_operator(parser)});
    Operation last = {};
    while (!(may_be_section && !is_right_section && operations.count && parser->kind == TOKEN_CLOSE_PAREN)) {
        if (parser_at_word(parser, "-")) last.minus = parser_span_of(parser, parser_advance(parser));
        last.operand = parse_application(parser);
        if (!parser_at_operator(parser)) break;
        last.symbol = parse_operator(parser);
        VECTOR_PUSH(operations, last);
        last = (Operation){};
    }
    if (is_right_section && parser->kind != TOKEN_CLOSE_PAREN) parser_close(parser, first - 1);
    parser_ascend(parser);
    if (!operations.count && !last.minus.source) return last.operand;
    VECTOR_PUSH(operations, last);
    return MAKE(Expr, EXPR_OPERATORS, parser_span_from(parser, first), .as.operators = operations);
}

static Expr *parse_annotation(Parser *parser, const Token *first, Expr *expr) {
    if (!parser_accept(parser, TOKEN_HAS_TYPE)) return expr;
    TypeExpr *type = parse_type(parser);
    return MAKE(Expr, EXPR_TYPED, parser_span_from(parser, first), .as.typed = {expr, type});
}

/* expr: opexp [:: type] */
Expr *parse_expr(Parser *parser) {
    const Token *first = parser->token;
    return parse_annotation(parser, first, parse_operator_expr(parser, false));
}
