#include "core/derive/notation.h"

#include "core/support/text.h"

enum { APPLICATION = 10, ARGUMENT = 11 };

/* The fields stand between the texts: "P {x = ", ", y = " and "}". */
typedef struct {
    Strings texts;
    int precedence, field_precedence;
} Notation;

static const char *as_prefix(Symbol name) { return name_is_operator(name) ? text_format("(%s)", name) : name; }

static Notation record_notation(const ConstructorDeclaration *constructor, const char *name) {
    Notation notation = {.precedence = APPLICATION};
    FOR_EACH (field, constructor->fields) {
        const char *label = as_prefix(field.label.name.text);
        VECTOR_PUSH(notation.texts,
                    field_index ? text_format(", %s = ", label) : text_format("%s {%s = ", name, label));
    }
    VECTOR_PUSH(notation.texts, "}");
    return notation;
}

static Notation notation_of(const ConstructorDeclaration *constructor) {
    const Entity *entity = constructor->name.entity;
    const char *name = as_prefix(entity->name);
    if (!constructor->fields.count) return (Notation){VECTOR_OF(Strings, name), ARGUMENT, ARGUMENT};
    if (constructor->is_record) return record_notation(constructor, name);
    if (constructor->is_infix) {
        const char *between = text_format(name_is_operator(entity->name) ? " %s " : " `%s` ", entity->name);
        return (Notation){VECTOR_OF(Strings, "", between, ""), entity->fixity.precedence,
                          entity->fixity.precedence + 1};
    }
    Notation notation = {VECTOR_OF(Strings, text_format("%s ", name)), APPLICATION, ARGUMENT};
    FOR_INDEX (i, constructor->fields) VECTOR_PUSH(notation.texts, i + 1 < constructor->fields.count ? " " : "");
    return notation;
}

/* Show */

/* The text before a field, with the # of a raw field before that. */
static Expr *shown_text(const Deriver *deriver, const ConstructorDeclaration *constructor, Notation notation,
                        uint32_t index) {
    const RawType *raw = index ? generate_raw_type(constructor, index - 1) : nullptr;
    return generate_address(deriver, text_format("%s%s", raw ? raw->suffix : "", notation.texts.items[index]));
}

static Expr *shown_fields(const Deriver *deriver, const ConstructorDeclaration *constructor, Notation notation,
                          Parts parts) {
    Expr *shown = CALL(deriver, "ShownEnd", shown_text(deriver, constructor, notation, parts.fields.count));
    for (uint32_t i = parts.fields.count; i-- > 0;) {
        Expr *precedence = generate_int(deriver, generate_raw_type(constructor, i) ? 0 : notation.field_precedence);
        Expr *field = CALL(deriver, "showsPrec", precedence, generate_lifted(deriver, constructor, parts, i));
        shown = CALL(deriver, "ShownField", shown_text(deriver, constructor, notation, i), field, shown);
    }
    return shown;
}

Clauses notation_show(const Deriver *deriver) {
    Entity *context = generate_local(deriver, "precedence"), *x = generate_local(deriver, "x"),
           *rest = generate_local(deriver, "rest");
    Clauses alternatives = {};
    FOR_EACH (constructor, deriver->data->constructors) {
        Notation notation = notation_of(constructor);
        Parts parts = generate_fields(deriver, constructor, "field");
        Expr *shows = parts.fields.count
                          ? CALL(deriver, "showDerived", generate_use(deriver, context),
                                 generate_raw_int(deriver, notation.precedence),
                                 shown_fields(deriver, constructor, notation, parts))
                          : CALL(deriver, "showAddress", generate_address(deriver, notation.texts.items[0]));
        Expr *text = expr_apply(deriver->span, shows, VECTOR_OF(Exprs, generate_use(deriver, rest)));
        VECTOR_PUSH(alternatives, clause_new(deriver->span, ALL(parts.pattern), text));
    }
    Patterns parameters =
        ALL(generate_binder(deriver, context), generate_binder(deriver, x), generate_binder(deriver, rest));
    return generate_clause(deriver, parameters, expr_case(deriver->span, generate_use(deriver, x), alternatives));
}

/* Read */

/* A record is shown in brackets as an argument, but may be read without. */
static Expr *readable_constructor(const Deriver *deriver, ConstructorDeclaration *constructor) {
    Notation notation = notation_of(constructor);
    Expr *syntax = CALL(deriver, "ReadStart", generate_address(deriver, notation.texts.items[0]),
                        generate_construct(deriver, constructor, (Exprs){}));
    FOR_INDEX (i, constructor->fields)
        syntax = CALL(deriver, "ReadField", syntax,
                      CALL(deriver, "readsPrec", generate_int(deriver, notation.field_precedence)),
                      generate_address(deriver, notation.texts.items[i + 1]));
    Expr *precedence = generate_int(deriver, constructor->is_record ? ARGUMENT : notation.precedence);
    return expr_tuple(deriver->span, TUPLE_BOXED, VECTOR_OF(Exprs, precedence, syntax));
}

Clauses notation_read(const Deriver *deriver) {
    Exprs constructors = {};
    FOR_EACH (constructor, deriver->data->constructors)
        VECTOR_PUSH(constructors, readable_constructor(deriver, constructor));
    Expr *table = constructors.count ? expr_list(deriver->span, constructors) : generate_base(deriver, "[]");
    return generate_clause(deriver, (Patterns){}, CALL(deriver, "readDerived", table));
}
