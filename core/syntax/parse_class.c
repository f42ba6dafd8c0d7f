/* core/syntax/parse_class.c: classes, instances, deriving and type families. */
#include "core/syntax/parser.h"

/* Instances */

static void set_instance_head(Parser *parser, InstanceDeclaration *instance, TypeExpr *type) {
    instance->span = type->span;
    if (type->kind == TYPE_EXPR_OPERATORS && type->as.operators.count == 2) {
        instance->class_name = type->as.operators.items[0].symbol.name;
        FOR_EACH (operation, type->as.operators) VECTOR_PUSH(instance->arguments, operation.operand);
        return;
    }
    TypeExpr *class = type_expr_head(type, &instance->arguments);
    if (class->kind != TYPE_EXPR_CONSTRUCTOR) parser_fail(parser, class->span, "expected the name of a class");
    instance->class_name = class->as.name;
}

/* instance [pragma] quantifier Class atype ... */
static InstanceDeclaration *parse_instance_head(Parser *parser, InstanceOrigin origin) {
    parser_expect(parser, TOKEN_INSTANCE);
    InstanceDeclaration *instance = MAKE(InstanceDeclaration, .origin = origin);
    instance->may_overlap =
        parser_accept(parser, TOKEN_PRAGMA) || parser_allows(parser, EXTENSION_OVERLAPPING_INSTANCES);
    TypeForall forall = parse_quantifier(parser);
    instance->binders = forall.binders;
    instance->context = forall.context;
    set_instance_head(parser, instance, parse_operator_type(parser));
    return instance;
}

/* Type families: see Note [Families are classes]. */

[[noreturn]] void parser_refuse_data_family(Parser *parser) {
    parser_fail(parser, parser_span_of(parser, parser->token), "whnf supports type families, but not data families");
}

/* equation: optype = type */
static void parse_equation(Parser *parser, InstanceOrigin origin, Declarations *declarations) {
    InstanceDeclaration *equation = MAKE(InstanceDeclaration, .origin = origin);
    set_instance_head(parser, equation, parse_operator_type(parser));
    parser_expect(parser, TOKEN_EQUALS);
    equation->other = parse_type(parser);
    declaration_add(declarations, DECLARATION_INSTANCE, equation->span)->as.instance = equation;
}

static void parse_closed_equation(Parser *parser, void *results) {
    parse_equation(parser, INSTANCE_CLOSED_EQUATION, results);
}

/* family: head [:: kind] [where equations] */
static void parse_family(Parser *parser, ClassDeclaration *owner, Declarations *declarations) {
    TypeHead head = parse_head(parser);
    ClassDeclaration *family =
        MAKE(ClassDeclaration, head.name.name, FAMILY_OPEN, .owner = owner, .parameters = head.parameters);
    declaration_add(declarations, DECLARATION_CLASS, head.name.span)->as.class = family;
    if (parser_accept(parser, TOKEN_HAS_TYPE)) parse_kind(parser);
    if (owner && parser->kind == TOKEN_EQUALS)
        parser_fail(parser, head.name.span, "whnf does not support a default for an associated type");
    if (owner || !parser_accept(parser, TOKEN_WHERE)) return;
    family->family = FAMILY_CLOSED;
    parse_block(parser, BLOCK_NESTED, parse_closed_equation, declarations);
}

/* type family family | type instance equation */
void parse_family_declaration(Parser *parser, Declarations *declarations) {
    parser_require(parser, EXTENSION_TYPE_FAMILIES, "a type family");
    parser_advance(parser);
    if (parser_advance(parser)->kind == TOKEN_INSTANCE)
        parse_equation(parser, INSTANCE_EQUATION, declarations);
    else
        parse_family(parser, nullptr, declarations);
}

/* Members */

typedef struct {
    ClassDeclaration *class; /* Null in an instance */
    Declarations *values;
    Declarations *top_level; /* where associated types and their equations go */
} Members;

/* type [family] family, in a class; type [instance] equation, in an instance */
static void parse_associated_type(Parser *parser, const Members *members) {
    parser_require(parser, EXTENSION_TYPE_FAMILIES, "an associated type");
    parser_advance(parser);
    if (members->class) {
        parser_accept_word(parser, "family");
        parse_family(parser, members->class, members->top_level);
    } else {
        parser_accept(parser, TOKEN_INSTANCE);
        parse_equation(parser, INSTANCE_EQUATION, members->top_level);
    }
}

/* member: associated-type | default variable :: type | decl */
static void parse_member(Parser *parser, void *results) {
    const Members *members = results;
    if (parser->kind == TOKEN_DATA || parser->kind == TOKEN_NEWTYPE) parser_refuse_data_family(parser);
    if (parser->kind == TOKEN_TYPE) {
        parse_associated_type(parser, members);
    } else if (parser->kind == TOKEN_DEFAULT && members->class) {
        parser_require(parser, EXTENSION_DEFAULT_SIGNATURES, "a `default` signature");
        parser_advance(parser);
        parse_signatures(parser, DECLARATION_DEFAULT_SIGNATURE, parse_binders(parser, TOKEN_VARIABLE), members->values);
    } else {
        parse_value_declaration(parser, members->values);
    }
}

/* [where members] */
static void parse_members(Parser *parser, Members members) {
    if (!parser_accept(parser, TOKEN_WHERE)) return;
    if (parser->kind == TOKEN_DEFERRED)
        parse_deferred_run(parser, members.values);
    else
        parse_block(parser, BLOCK_NESTED, parse_member, &members);
}

/* Deriving */

/* [via type] */
static TypeExpr *parse_via(Parser *parser) {
    if (!parser_at_word(parser, "via")) return nullptr;
    parser_require(parser, EXTENSION_DERIVING_VIA, "`via`");
    parser_advance(parser);
    return parse_type(parser);
}

/* strategy: [stock | newtype | anyclass] */
static InstanceOrigin parse_strategy(Parser *parser) {
    InstanceOrigin origin = parser->kind == TOKEN_NEWTYPE        ? INSTANCE_DERIVED_NEWTYPE
                            : parser_at_word(parser, "stock")    ? INSTANCE_DERIVED_STOCK
                            : parser_at_word(parser, "anyclass") ? INSTANCE_DERIVED_ANYCLASS
                                                                 : INSTANCE_DERIVED;
    if (origin == INSTANCE_DERIVED) return origin;
    parser_require(parser, EXTENSION_DERIVING_STRATEGIES, "a deriving strategy");
    parser_advance(parser);
    return origin;
}

/* After `deriving`: strategy (Class | ( type, ... )) [via type]. Each class gets its own copy of that type. */
void parse_deriving_clause(Parser *parser, DataDeclaration *data) {
    InstanceOrigin origin = parse_strategy(parser);
    TypeExpr *classes = parse_atomic_type(parser);
    TypeExprs heads = classes->kind == TYPE_EXPR_TUPLE ? classes->as.tuple.fields : VECTOR_OF(TypeExprs, classes);
    const Token *via = parser_at_word(parser, "via") ? parser->token : nullptr;
    FOR_EACH (head, heads) {
        InstanceDeclaration *instance = MAKE(InstanceDeclaration, .origin = via ? INSTANCE_DERIVED_VIA : origin);
        set_instance_head(parser, instance, head);
        if (via) parser_move_to(parser, via);
        instance->other = parse_via(parser);
        VECTOR_PUSH(data->derived, instance);
    }
}

/* Classes */

static LocatedNames parse_variables(Parser *parser) {
    LocatedNames names = {};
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
void parse_class(Parser *parser, Declarations *declarations) {
    parser_advance(parser);
    TypeExprs superclasses = parse_quantifier(parser).context;
    TypeHead head = parse_head(parser);
    ClassDeclaration *class =
        MAKE(ClassDeclaration, .name = head.name.name, .parameters = head.parameters, .superclasses = superclasses);
    if (parser->kind == TOKEN_BAR)
        parse_dependencies(parser, class);
    else if (head.parameters.count != 1)
        parser_require(parser, EXTENSION_MULTI_PARAM_TYPE_CLASSES, "a class that does not have exactly one parameter");
    declaration_add(declarations, DECLARATION_CLASS, head.name.span)->as.class = class;
    parse_members(parser, (Members){class, &class->declarations, declarations});
}

/* instance-head [where members] | deriving (strategy | via type) instance-head */
void parse_instance(Parser *parser, Declarations *declarations) {
    bool is_derived = parser->kind == TOKEN_DERIVING;
    if (is_derived) {
        parser_require(parser, EXTENSION_STANDALONE_DERIVING, "`deriving` apart from its data type");
        parser_advance(parser);
    }
    TypeExpr *via = is_derived ? parse_via(parser) : nullptr;
    InstanceOrigin origin = via ? INSTANCE_DERIVED_VIA : is_derived ? parse_strategy(parser) : INSTANCE_WRITTEN;
    InstanceDeclaration *instance = parse_instance_head(parser, origin);
    instance->other = via;
    if (!is_derived) parse_members(parser, (Members){nullptr, &instance->declarations, declarations});
    declaration_add(declarations, DECLARATION_INSTANCE, instance->span)->as.instance = instance;
}
