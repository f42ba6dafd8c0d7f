/* core/syntax/parse_data.c: data types and newtypes. */
#include "core/syntax/parser.h"

static bool at_strictness(const Parser *parser) { return parser_at_word(parser, "!") || parser_at_word(parser, "~"); }

/* field: (! | ~) atype | what `parse_plain` reads */
static FieldDeclaration parse_field(Parser *parser, TypeExpr *parse_plain(Parser *), bool is_newtype) {
    if (!at_strictness(parser)) {
        bool is_strict = !is_newtype && parser_allows(parser, EXTENSION_STRICT_DATA);
        return (FieldDeclaration){.type = parse_plain(parser), .is_strict = is_strict};
    }
    if (is_newtype)
        parser_fail(parser, parser_span_of(parser, parser->token),
                    "the field of a newtype has no strictness of its own");
    bool is_strict = parser_at_word(parser, "!");
    if (!is_strict) parser_require(parser, EXTENSION_STRICT_DATA, "`~` on a field");
    parser_advance(parser);
    return (FieldDeclaration){.type = parse_atomic_type(parser), .is_strict = is_strict};
}

typedef struct {
    ConstructorDeclaration *constructor;
    bool is_newtype;
} RecordFields;

/* label, ... :: field. The labels share one type. */
static void parse_labelled_fields(Parser *parser, void *results) {
    RecordFields *record = results;
    LocatedNames labels = parse_binders(parser, TOKEN_VARIABLE);
    parser_expect(parser, TOKEN_HAS_TYPE);
    FieldDeclaration field = parse_field(parser, parse_type, record->is_newtype);
    FOR_EACH (label, labels) {
        field.label = label;
        VECTOR_PUSH(record->constructor->fields, field);
    }
}

static void parse_record_fields(Parser *parser, ConstructorDeclaration *constructor, bool is_newtype) {
    constructor->is_record = true;
    parse_braces(parser, parse_labelled_fields, &(RecordFields){constructor, is_newtype});
}

static ConstructorDeclaration *begin_constructor(Parser *parser, DataDeclaration *data) {
    TypeForall forall = parse_quantifier(parser);
    VECTOR_PUSH(data->constructors, MAKE(ConstructorDeclaration, .index = data->constructors.count,
                                         .existentials = forall.binders, .context = forall.context));
    return VECTOR_LAST(data->constructors);
}

static bool at_infix_constructor(const Parser *parser) {
    for (const Token *token = parser->token; token && token->kind < TOKEN_DOT_DOT;
         token = parser_look_past(parser, token))
        if (token_is_constructor_operator(token)) return true;
    return false;
}

/* constructor: quantifier (Name field ... | Name { fields, ... } | field operator field) */
static void parse_constructor(Parser *parser, DataDeclaration *data) {
    if (parser_at_word(parser, "forall"))
        parser_require(parser, EXTENSION_EXISTENTIAL_QUANTIFICATION, "`forall` before a constructor");
    ConstructorDeclaration *constructor = begin_constructor(parser, data);
    if (constructor->context.count)
        parser_require(parser, EXTENSION_EXISTENTIAL_QUANTIFICATION, "a constructor with a context");
    LocatedName name;
    constructor->is_infix = at_infix_constructor(parser);
    if (constructor->is_infix) {
        VECTOR_PUSH(constructor->fields, parse_field(parser, parse_applied_type, data->is_newtype));
        if (!token_is_constructor_operator(parser->token)) parser_expected(parser, "a constructor operator");
        name = parser_unqualified(parser, parse_operator(parser));
        VECTOR_PUSH(constructor->fields, parse_field(parser, parse_applied_type, data->is_newtype));
    } else {
        name = parse_binder(parser, TOKEN_CONSTRUCTOR);
        if (parser->kind == TOKEN_OPEN_BRACE) parse_record_fields(parser, constructor, data->is_newtype);
        while (!constructor->is_record && (parser_at_atomic_type(parser) || at_strictness(parser)))
            VECTOR_PUSH(constructor->fields, parse_field(parser, parse_atomic_type, data->is_newtype));
    }
    constructor->name = name.name;
    constructor->span = name.span;
}

/* After the `::`: quantifier ({ fields, ... } -> | (field ->) ...) btype */
static void parse_constructor_signature(Parser *parser, DataDeclaration *data, LocatedName name) {
    ConstructorDeclaration *constructor = begin_constructor(parser, data);
    constructor->name = name.name;
    constructor->span = name.span;
    if (parser->kind == TOKEN_OPEN_BRACE) {
        parse_record_fields(parser, constructor, data->is_newtype);
        parser_expect(parser, TOKEN_ARROW);
    }
    FieldDeclaration last = parse_field(parser, parse_operator_type, data->is_newtype);
    for (; !constructor->is_record && parser_accept(parser, TOKEN_ARROW);
         last = parse_field(parser, parse_operator_type, data->is_newtype))
        VECTOR_PUSH(constructor->fields, last);
    constructor->result = last.type;
}

/* Name, ... :: signature | deriving clause */
static void parse_constructor_signatures(Parser *parser, void *results) {
    if (parser_accept(parser, TOKEN_DERIVING)) {
        parse_deriving_clause(parser, results);
        return;
    }
    LocatedNames names = parse_binders(parser, TOKEN_CONSTRUCTOR);
    const Token *colons = parser_expect(parser, TOKEN_HAS_TYPE);
    FOR_EACH (name, names) {
        parser_move_to(parser, colons + 1);
        parse_constructor_signature(parser, results, name);
    }
}

/* `:: * -> *` after the head stands for one more parameter. */
static void parse_result_kind(Parser *parser, DataDeclaration *data) {
    parser_require(parser, EXTENSION_KIND_SIGNATURES, "a kind signature");
    Span span = parser_span_of(parser, parser_advance(parser));
    for (KindExpr *kind = parse_kind(parser); kind->kind == KIND_EXPR_ARROW; kind = kind->to)
        VECTOR_PUSH(data->parameters,
                    (TypeBinder){{.text = symbol_format("t'%u", data->parameters.count)}, span, kind->from});
}

static void check_newtype(Parser *parser, const DataDeclaration *data, Span span) {
    if (data->constructors.count != 1 || data->constructors.items[0]->fields.count != 1)
        parser_fail(parser, span, "the newtype `%s` must have exactly one constructor, of exactly one field",
                    data->name.text);
}

/* (data | newtype) [context =>] head [:: kind] [= constructor | ... | where signatures] (deriving clause) ... */
void parse_data(Parser *parser, Declarations *declarations) {
    bool is_newtype = parser_advance(parser)->kind == TOKEN_NEWTYPE;
    if (parser_at_word(parser, "family") || parser->kind == TOKEN_INSTANCE) parser_refuse_data_family(parser);
    parse_quantifier(parser); /* a datatype context only forbids programs */
    TypeHead head = parse_head(parser);
    DataDeclaration *data =
        MAKE(DataDeclaration, .name = head.name.name, .parameters = head.parameters, .is_newtype = is_newtype);
    if (parser->kind == TOKEN_HAS_TYPE) parse_result_kind(parser, data);
    if (parser->kind == TOKEN_WHERE) {
        parser_require(parser, EXTENSION_GADT_SYNTAX, "`data ... where`");
        parser_advance(parser);
        parse_block(parser, BLOCK_NESTED, parse_constructor_signatures, data);
    } else if (parser_accept(parser, TOKEN_EQUALS)) {
        do parse_constructor(parser, data);
        while (parser_accept(parser, TOKEN_BAR));
    }
    while (parser_accept(parser, TOKEN_DERIVING)) parse_deriving_clause(parser, data);
    if (is_newtype) check_newtype(parser, data, head.name.span);
    declaration_add(declarations, DECLARATION_DATA, head.name.span)->as.data = data;
}
