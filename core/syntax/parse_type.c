/* core/syntax/parse_type.c: types, contexts and kinds. */
#include "core/syntax/parser.h"

#include "core/support/text.h"

#include <string.h>

static bool is_named(const Token *token, const char *name) {
    return token->kind == TOKEN_CONSTRUCTOR && !strcmp(token->text, name);
}

/* Promoted types are not told apart, so their names are not looked up. */
static KindExpr *parse_promoted_kind(Parser *parser) {
    if (!parser_at_atomic_type(parser)) parser_expected(parser, "a kind");
    if (!parser_allows(parser, EXTENSION_DATA_KINDS))
        parser_require(parser, EXTENSION_DATA_KINDS, "a kind other than `*`, `Type`, `Constraint` and `->`");
    parse_applied_type(parser);
    return MAKE(KindExpr, .kind = KIND_EXPR_ANY);
}

/* akind: * | Type | Constraint | variable | ( kind ) | btype */
static KindExpr *parse_atomic_kind(Parser *parser) {
    const Token *first = parser->token;
    if (parser_accept(parser, TOKEN_OPEN_PAREN)) {
        KindExpr *kind = parse_kind(parser);
        parser_close(parser, first);
        return kind;
    }
    if (parser_accept_word(parser, "*")) return MAKE(KindExpr, .kind = KIND_EXPR_STAR);
    if (parser_accept(parser, TOKEN_VARIABLE)) return MAKE(KindExpr, .kind = KIND_EXPR_ANY);
    if (!is_named(first, "Type") && !is_named(first, "Constraint")) return parse_promoted_kind(parser);
    parser_expect(parser, TOKEN_CONSTRUCTOR);
    return MAKE(KindExpr, .kind = is_named(first, "Type") ? KIND_EXPR_STAR : KIND_EXPR_CONSTRAINT);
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
    TypeBinders binders = {};
    while (parser->kind == TOKEN_VARIABLE || parser->kind == TOKEN_OPEN_PAREN) {
        const Token *first = parser->token;
        bool is_annotated = parser_accept(parser, TOKEN_OPEN_PAREN);
        LocatedName name = parse_binder(parser, TOKEN_VARIABLE);
        VECTOR_PUSH(binders,
                    (TypeBinder){name.name, name.span, is_annotated ? parse_kind_annotation(parser) : nullptr});
        if (is_annotated) parser_close(parser, first);
    }
    return binders;
}

static TypeExpr *parse_kinded_type(Parser *parser) {
    TypeExpr *type = parse_type(parser);
    if (parser->kind != TOKEN_HAS_TYPE) return type;
    return MAKE(TypeExpr, TYPE_EXPR_KINDED, type->span, .as.kinded = {type, parse_kind_annotation(parser)});
}

static TypeExpr *apply_promoted(Span span, const char *constructor, TypeExprs arguments) {
    TypeExpr *type = type_expr_name(TYPE_EXPR_PROMOTED, span, (Name){.text = symbol_intern(constructor)});
    FOR_EACH (argument, arguments) type = type_expr_apply(type, argument);
    type->span = span;
    return type;
}

static TypeExpr *promote_tuple(Span span, TypeExprs fields) {
    Text name = {};
    FOR_INDEX (i, fields) text_append(&name, i ? "," : "");
    return apply_promoted(span, text_format("(%s)", text_string(&name)), fields);
}

/* ( type, ... ) | (# type, ... #) | (#! type, ... !#) */
static TypeExpr *parse_tuple_type(Parser *parser) {
    const Token *opener = parser->token;
    TupleForm form = parse_tuple_opener(parser);
    TypeExprs fields = {};
    if (!token_closes(parser->kind)) do
            VECTOR_PUSH(fields, parse_kinded_type(parser));
        while (parser_accept(parser, TOKEN_COMMA));
    parser_close_tuple(parser, opener, fields.count);
    if (form == TUPLE_BOXED && fields.count == 1) return fields.items[0];
    if (opener->is_ticked) return promote_tuple(parser_span_from(parser, opener), fields);
    return MAKE(TypeExpr, TYPE_EXPR_TUPLE, parser_span_from(parser, opener), .as.tuple = {form, fields});
}

bool parser_at_atomic_type(const Parser *parser) {
    TokenKind kind = parser->kind;
    return kind == TOKEN_VARIABLE || kind == TOKEN_CONSTRUCTOR || kind == TOKEN_UNDERSCORE ||
           (token_opens(kind) && kind != TOKEN_OPEN_BRACE) ||
           (kind == TOKEN_CONSTANT && parser_allows(parser, EXTENSION_DATA_KINDS));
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

/* A number or a string is a built-in type constructor of that name. */
static TypeExpr *parse_literal_type(Parser *parser) {
    const Constant *constant = parser->token->as.constant;
    if (constant->kind != CONSTANT_INTEGER && constant->kind != CONSTANT_STRING) parser_expected(parser, "a type");
    Symbol name = constant->kind == CONSTANT_INTEGER ? constant->as.number.digits
                                                     : symbol_format("\"%s\"", constant->as.string.bytes);
    return type_expr_name(TYPE_EXPR_CONSTRUCTOR, parser_span_of(parser, parser_advance(parser)), (Name){.text = name});
}

/* [ type ] | '[ type, ... ] */
static TypeExpr *parse_list_type(Parser *parser) {
    const Token *opener = parser_advance(parser);
    TypeExprs elements = {};
    do VECTOR_PUSH(elements, parse_kinded_type(parser));
    while (parser_allows(parser, EXTENSION_DATA_KINDS) && parser_accept(parser, TOKEN_COMMA));
    parser_close(parser, opener);
    Span span = parser_span_from(parser, opener);
    if (elements.count == 1 && !opener->is_ticked)
        return MAKE(TypeExpr, TYPE_EXPR_LIST, span, .as.element = elements.items[0]);
    TypeExpr *list = apply_promoted(span, "[]", (TypeExprs){});
    FOR_EACH_REVERSED (element, elements) list = apply_promoted(span, ":", VECTOR_OF(TypeExprs, element, list));
    return list;
}

/* atype: constructor | variable | _ | literal | list | tuple */
TypeExpr *parse_atomic_type(Parser *parser) {
    const Token *first = parser->token;
    if (!parser_at_atomic_type(parser)) parser_expected(parser, "a type");
    Name name;
    if (parse_type_constructor(parser, &name))
        return type_expr_name(first->is_ticked ? TYPE_EXPR_PROMOTED : TYPE_EXPR_CONSTRUCTOR,
                              parser_span_from(parser, first), name);
    if (parser->kind == TOKEN_VARIABLE)
        return type_expr_name(TYPE_EXPR_VARIABLE, parser_span_of(parser, first),
                              parse_binder(parser, TOKEN_VARIABLE).name);
    if (parser_accept(parser, TOKEN_UNDERSCORE))
        return type_expr_new(TYPE_EXPR_WILDCARD, parser_span_of(parser, first));
    if (parser->kind == TOKEN_CONSTANT) return parse_literal_type(parser);
    return parser->kind == TOKEN_OPEN_BRACKET ? parse_list_type(parser) : parse_tuple_type(parser);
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
TypeExpr *parse_operator_type(Parser *parser) {
    const Token *first = parser->token;
    TypeExpr *operand = parse_applied_type(parser);
    Operations operations = {};
    for (; parser_at_operator(parser); operand = parse_applied_type(parser)) {
        if (parser->kind == TOKEN_OPERATOR &&
            (*parser->token->text == '#' || (unsigned char)*parser->token->text >= 128))
            if (!parser_allows(parser, EXTENSION_TYPE_OPERATORS)) parser_expected(parser, nullptr);
        if (!parser_at_word(parser, "~")) parser_require(parser, EXTENSION_TYPE_OPERATORS, "an operator in a type");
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
