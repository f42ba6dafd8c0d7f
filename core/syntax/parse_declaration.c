/* core/syntax/parse_declaration.c: the declarations that stand only at the top level. */
#include "core/syntax/parser.h"

#include <ctype.h>
#include <string.h>

static _Noreturn void refuse_extension(Parser *parser, const char *name) {
    parser_fail(parser, parser_span_of(parser, parser->token), "whnf does not support the extension `%s`", name);
}

typedef struct {
    LocatedName name;
    TypeBinders parameters;
} TypeHead;

/* head: Name binder ... | binder operator binder */
static TypeHead parse_head(Parser *parser) {
    if (parser_at_word(parser, "family") || parser->kind == TOKEN_INSTANCE) refuse_extension(parser, "TypeFamilies");
    TypeHead head = {0};
    if (parser->kind == TOKEN_VARIABLE && token_is_operator(parser->token + 1)) {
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

/* Instances */

static void set_instance_head(Parser *parser, InstanceDeclaration *instance, TypeExpr *type) {
    TypeExpr *class = type_expr_head(type, &instance->arguments);
    if (class->kind != TYPE_EXPR_CONSTRUCTOR) parser_fail(parser, class->span, "expected the name of a class");
    instance->class_name = class->as.name;
    instance->span = type->span;
}

/* instance [pragma] quantifier Class atype ... */
static InstanceDeclaration *parse_instance_head(Parser *parser, InstanceOrigin origin) {
    parser_expect(parser, TOKEN_INSTANCE);
    InstanceDeclaration *instance = MAKE(InstanceDeclaration, .origin = origin);
    instance->may_overlap = parser_accept(parser, TOKEN_PRAGMA);
    TypeForall forall = parse_quantifier(parser);
    instance->binders = forall.binders;
    instance->context = forall.context;
    set_instance_head(parser, instance, parse_applied_type(parser));
    return instance;
}

static void parse_member(Parser *parser, void *results) {
    if (parser->kind == TOKEN_TYPE || parser->kind == TOKEN_DATA) refuse_extension(parser, "TypeFamilies");
    if (parser->kind == TOKEN_DEFAULT) refuse_extension(parser, "DefaultSignatures");
    parse_value_declaration(parser, results);
}

/* A TOKEN_DEFERRED, and the names that it defines. */
static void parse_deferred_run(Parser *parser, Declarations *declarations) {
    Declaration *run =
        declaration_add(declarations, DECLARATION_DEFERRED, parser_span_of(parser, parser_advance(parser)));
    while (parser->kind == TOKEN_VARIABLE) VECTOR_PUSH(run->names, parse_binder(parser, TOKEN_VARIABLE));
}

/* [where members] */
static void parse_members(Parser *parser, Declarations *members) {
    if (!parser_accept(parser, TOKEN_WHERE)) return;
    if (parser->kind == TOKEN_DEFERRED)
        parse_deferred_run(parser, members);
    else
        parse_block(parser, BLOCK_NESTED, parse_member, members);
}

/* strategy: [stock | newtype | anyclass] */
static InstanceOrigin parse_strategy(Parser *parser) {
    InstanceOrigin origin = parser->kind == TOKEN_NEWTYPE        ? INSTANCE_DERIVED_NEWTYPE
                            : parser_at_word(parser, "stock")    ? INSTANCE_DERIVED_STOCK
                            : parser_at_word(parser, "anyclass") ? INSTANCE_DERIVED_ANYCLASS
                                                                 : INSTANCE_DERIVED;
    if (parser_at_word(parser, "via")) refuse_extension(parser, "DerivingVia");
    if (origin == INSTANCE_DERIVED) return origin;
    parser_require(parser, EXTENSION_DERIVING_STRATEGIES, "a deriving strategy");
    parser_advance(parser);
    return origin;
}

/* After `deriving`: strategy (Class | ( type, ... )) */
static void parse_deriving_clause(Parser *parser, DataDeclaration *data) {
    InstanceOrigin origin = parse_strategy(parser);
    TypeExpr *classes = parse_atomic_type(parser);
    TypeExprs heads = classes->kind == TYPE_EXPR_TUPLE ? classes->as.tuple.fields : VECTOR_OF(TypeExprs, classes);
    FOR_EACH (head, heads) {
        VECTOR_PUSH(data->derived, MAKE(InstanceDeclaration, .origin = origin));
        set_instance_head(parser, VECTOR_LAST(data->derived), head);
    }
    if (parser_at_word(parser, "via")) refuse_extension(parser, "DerivingVia");
}

/* Data types */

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
    FieldDeclaration last = parse_field(parser, parse_applied_type, data->is_newtype);
    for (; !constructor->is_record && parser_accept(parser, TOKEN_ARROW);
         last = parse_field(parser, parse_applied_type, data->is_newtype))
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
static void parse_data(Parser *parser, Declarations *declarations) {
    bool is_newtype = parser_advance(parser)->kind == TOKEN_NEWTYPE;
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

/* The other declarations */

/* type head = type */
static void parse_synonym(Parser *parser, Declarations *declarations) {
    parser_advance(parser);
    if (parser_at_word(parser, "role")) refuse_extension(parser, "RoleAnnotations");
    TypeHead head = parse_head(parser);
    parser_expect(parser, TOKEN_EQUALS);
    SynonymDeclaration *synonym = MAKE(SynonymDeclaration, head.name.name, head.parameters, parse_type(parser));
    declaration_add(declarations, DECLARATION_SYNONYM, head.name.span)->as.synonym = synonym;
}

static LocatedNames parse_variables(Parser *parser) {
    LocatedNames names = {0};
    while (parser->kind == TOKEN_VARIABLE) VECTOR_PUSH(names, parse_binder(parser, TOKEN_VARIABLE));
    return names;
}

/* | variable ... -> variable ..., ... */
static void parse_dependencies(Parser *parser, ClassDeclaration *class) {
    parser_require(parser, EXTENSION_FUNCTIONAL_DEPENDENCIES, "a functional dependency");
    parser_advance(parser);
    do {
        LocatedNames from = parse_variables(parser);
        parser_expect(parser, TOKEN_ARROW);
        VECTOR_PUSH(class->dependencies, (FunctionalDependency){from, parse_variables(parser)});
    } while (parser_accept(parser, TOKEN_COMMA));
}

/* class [context =>] head [dependencies] [where members] */
static void parse_class(Parser *parser, Declarations *declarations) {
    parser_advance(parser);
    TypeExprs superclasses = parse_quantifier(parser).context;
    TypeHead head = parse_head(parser);
    ClassDeclaration *class =
        MAKE(ClassDeclaration, .name = head.name.name, .parameters = head.parameters, .superclasses = superclasses);
    if (parser->kind == TOKEN_BAR)
        parse_dependencies(parser, class);
    else if (head.parameters.count != 1)
        parser_require(parser, EXTENSION_MULTI_PARAM_TYPE_CLASSES, "a class that does not have exactly one parameter");
    parse_members(parser, &class->declarations);
    declaration_add(declarations, DECLARATION_CLASS, head.name.span)->as.class = class;
}

/* instance-head [where members] | deriving strategy instance-head */
static void parse_instance(Parser *parser, Declarations *declarations) {
    bool is_derived = parser->kind == TOKEN_DERIVING;
    if (is_derived) {
        parser_require(parser, EXTENSION_STANDALONE_DERIVING, "`deriving` apart from its data type");
        parser_advance(parser);
    }
    InstanceDeclaration *instance = parse_instance_head(parser, is_derived ? parse_strategy(parser) : INSTANCE_WRITTEN);
    if (!is_derived) parse_members(parser, &instance->declarations);
    declaration_add(declarations, DECLARATION_INSTANCE, instance->span)->as.instance = instance;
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
    const Token *token = parser_at_word(parser, word) ? parser_look_past(parser, parser->token) : NULL;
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
