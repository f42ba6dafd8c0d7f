/* core/syntax/parse_type.c: types, contexts and kinds. */
#include "core/syntax/parser.h"

#include <string.h>

/* akind: * | Type | Constraint | variable | ( kind ) */
static KindExpr *parse_atomic_kind(Parser *parser) {
    const Token *first = parser->token;
    if (parser_accept(parser, TOKEN_OPEN_PAREN)) {
        KindExpr *kind = parse_kind(parser);
        parser_close(parser, first);
        return kind;
    }
    if (parser_accept_word(parser, "*")) return MAKE(KindExpr, .kind = KIND_EXPR_STAR);
    if (parser_accept(parser, TOKEN_VARIABLE)) return MAKE(KindExpr, .kind = KIND_EXPR_ANY);
    bool is_star = parser->kind == TOKEN_CONSTRUCTOR && !strcmp(first->text, "Type");
    if (!is_star && (parser->kind != TOKEN_CONSTRUCTOR || strcmp(first->text, "Constraint")))
        parser_expected(parser, "a kind made of `*`, `Type`, `Constraint` and `->`");
    parser_advance(parser);
    return MAKE(KindExpr, .kind = is_star ? KIND_EXPR_STAR : KIND_EXPR_CONSTRAINT);
}

/* kind: akind [-> kind] */
KindExpr *parse_kind(Parser *parser) {
    parser_descend(parser);
    KindExpr *kind = parse_atomic_kind(parser);
    if (parser_accept(parser, TOKEN_ARROW)) kind = MAKE(KindExpr, KIND_EXPR_ARROW, kind, parse_kind(parser));
    parser_ascend(parser);
    return kind;
}

static KindExpr *parse_kind_annotation(Parser *parser) {
    parser_require(parser, EXTENSION_KIND_SIGNATURES, "a kind signature");
    parser_expect(parser, TOKEN_HAS_TYPE);
    return parse_kind(parser);
}

/* binder: variable | ( variable :: kind ) */
TypeBinders parse_type_binders(Parser *parser) {
    TypeBinders binders = {0};
    while (parser->kind == TOKEN_VARIABLE || parser->kind == TOKEN_OPEN_PAREN) {
        const Token *first = parser->token;
        bool is_annotated = parser_accept(parser, TOKEN_OPEN_PAREN);
        LocatedName name = parse_binder(parser, TOKEN_VARIABLE);
        VECTOR_PUSH(binders, (TypeBinder){name.name, name.span, is_annotated ? parse_kind_annotation(parser) : NULL});
        if (is_annotated) parser_close(parser, first);
    }
    return binders;
}

static TypeExpr *parse_kinded_type(Parser *parser) {
    TypeExpr *type = parse_type(parser);
    if (parser->kind != TOKEN_HAS_TYPE) return type;
    return MAKE(TypeExpr, TYPE_EXPR_KINDED, type->span, .as.kinded = {type, parse_kind_annotation(parser)});
}

/* ( type, ... ) | (# type, ... #) | (#! type, ... !#) */
static TypeExpr *parse_tuple_type(Parser *parser) {
    const Token *opener = parser->token;
    TupleForm form = parse_tuple_opener(parser);
    TypeExprs fields = {0};
    if (!token_closes(parser->kind)) do
            VECTOR_PUSH(fields, parse_kinded_type(parser));
        while (parser_accept(parser, TOKEN_COMMA));
    parser_close_tuple(parser, opener, fields.count);
    if (form == TUPLE_BOXED && fields.count == 1) return fields.items[0];
    return MAKE(TypeExpr, TYPE_EXPR_TUPLE, parser_span_from(parser, opener), .as.tuple = {form, fields});
}

bool parser_at_atomic_type(const Parser *parser) {
    TokenKind kind = parser->kind;
    return kind == TOKEN_VARIABLE || kind == TOKEN_CONSTRUCTOR || kind == TOKEN_UNDERSCORE ||
           (token_opens(kind) && kind != TOKEN_OPEN_BRACE);
}

static bool parse_type_constructor(Parser *parser, Name *name) {
    const Token *first = parser->token;
    if (parser->kind == TOKEN_OPEN_PAREN && first[1].kind == TOKEN_CLOSE_PAREN) return false;
    if (parser->kind == TOKEN_OPEN_PAREN && first[1].kind == TOKEN_ARROW && first[2].kind == TOKEN_CLOSE_PAREN) {
        *name = (Name){.text = first[1].text};
        parser_move_to(parser, first + 3);
    } else if (parser_at_name(parser, TOKEN_CONSTRUCTOR)) {
        *name = parse_name(parser, TOKEN_CONSTRUCTOR).name;
    } else if (parser->kind == TOKEN_OPEN_PAREN && parser_at_name(parser, TOKEN_VARIABLE)) {
        *name = parse_name(parser, TOKEN_VARIABLE).name;
    } else {
        return parse_builtin_constructor(parser, name);
    }
    return true;
}

/* atype: constructor | variable | _ | [ type ] | tuple */
TypeExpr *parse_atomic_type(Parser *parser) {
    const Token *first = parser->token;
    if (!parser_at_atomic_type(parser)) parser_expected(parser, "a type");
    Name name;
    if (parse_type_constructor(parser, &name))
        return type_expr_name(TYPE_EXPR_CONSTRUCTOR, parser_span_from(parser, first), name);
    if (parser->kind == TOKEN_VARIABLE)
        return type_expr_name(TYPE_EXPR_VARIABLE, parser_span_of(parser, first),
                              parse_binder(parser, TOKEN_VARIABLE).name);
    if (parser_accept(parser, TOKEN_UNDERSCORE))
        return type_expr_new(TYPE_EXPR_WILDCARD, parser_span_of(parser, first));
    if (!parser_accept(parser, TOKEN_OPEN_BRACKET)) return parse_tuple_type(parser);
    TypeExpr *element = parse_kinded_type(parser);
    parser_close(parser, first);
    return MAKE(TypeExpr, TYPE_EXPR_LIST, parser_span_from(parser, first), .as.element = element);
}

/* btype: atype ... */
TypeExpr *parse_applied_type(Parser *parser) {
    const Token *first = parser->token;
    TypeExpr *type = parse_atomic_type(parser);
    while (parser_at_atomic_type(parser)) {
        type = type_expr_apply(type, parse_atomic_type(parser));
        type->span = parser_span_from(parser, first);
    }
    return type;
}

/* optype: btype [operator optype] */
static TypeExpr *parse_operator_type(Parser *parser) {
    const Token *first = parser->token;
    TypeExpr *operand = parse_applied_type(parser);
    Operations operations = {0};
    for (; parser_at_operator(parser); operand = parse_applied_type(parser)) {
        if (parser_at_word(parser, "~"))
            parser_fail(parser, parser_span_of(parser, parser->token), "whnf does not support equality constraints");
        if (parser->kind == TOKEN_OPERATOR &&
            (*parser->token->text == '#' || (unsigned char)*parser->token->text >= 128))
            if (!parser_allows(parser, EXTENSION_TYPE_OPERATORS)) parser_expected(parser, NULL);
        parser_require(parser, EXTENSION_TYPE_OPERATORS, "an operator in a type");
        VECTOR_PUSH(operations, (Operation){.operand = operand, .symbol = parse_operator(parser)});
    }
    if (!operations.count) return operand;
    VECTOR_PUSH(operations, (Operation){.operand = operand});
    return MAKE(TypeExpr, TYPE_EXPR_OPERATORS, parser_span_from(parser, first), .as.operators = operations);
}

/* Whether a `=>` comes before anything that cannot be part of a context. */
static bool at_context(const Parser *parser) {
    for (const Token *token = parser->token; token; token = parser_look_past(parser, token))
        if (token->kind >= TOKEN_COMMA && token->kind != TOKEN_BACKQUOTE) return token->kind == TOKEN_DOUBLE_ARROW;
    return false;
}

static void add_constraints(TypeExprs *context, TypeExpr *type) {
    if (type->kind != TYPE_EXPR_TUPLE || type->as.tuple.form != TUPLE_BOXED)
        VECTOR_PUSH(*context, type);
    else
        FOR_EACH (field, type->as.tuple.fields) add_constraints(context, field);
}

/* quantifier: [forall binder ... .] [optype =>] */
TypeForall parse_quantifier(Parser *parser) {
    TypeForall forall = {.is_explicit = parser_at_word(parser, "forall")};
    if (forall.is_explicit) {
        if (!parser_allows(parser, EXTENSION_EXPLICIT_FOR_ALL) &&
            !parser_allows(parser, EXTENSION_EXISTENTIAL_QUANTIFICATION))
            parser_require(parser, EXTENSION_RANK_N_TYPES, "`forall`");
        parser_advance(parser);
        forall.binders = parse_type_binders(parser);
        if (!parser_accept_word(parser, ".")) parser_expected(parser, "`.` after the variables of `forall`");
    }
    if (at_context(parser)) {
        add_constraints(&forall.context, parse_operator_type(parser));
        parser_expect(parser, TOKEN_DOUBLE_ARROW);
    }
    return forall;
}

/* type: quantifier type | optype [-> type] */
TypeExpr *parse_type(Parser *parser) {
    const Token *first = parser->token;
    parser_descend(parser);
    TypeForall forall = parse_quantifier(parser);
    TypeExpr *type;
    if (parser->token != first) {
        forall.body = parse_type(parser);
        type = type_expr_forall(parser_span_from(parser, first), forall);
    } else {
        type = parse_operator_type(parser);
        if (parser_accept(parser, TOKEN_ARROW)) {
            type = type_expr_function(type, parse_type(parser));
            type->span = parser_span_from(parser, first);
        }
    }
    parser_ascend(parser);
    return type;
}
