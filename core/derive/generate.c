#include "core/derive/generate.h"

#include "core/modules/module.h"

#include <string.h>

Expr *generate_use(const Deriver *deriver, Entity *entity) { return expr_name(deriver->span, entity_name(entity)); }

Expr *generate_base(const Deriver *deriver, const char *name) {
    return generate_use(deriver, base_value(deriver->compiler, name));
}

Expr *generate_call(const Deriver *deriver, const char *name, Expr *const *arguments) {
    Exprs all = {};
    for (; *arguments; arguments++) VECTOR_PUSH(all, *arguments);
    return expr_apply(deriver->span, generate_base(deriver, name), all);
}

Expr *generate_raw_int(const Deriver *deriver, int64_t value) {
    return expr_constant(deriver->span, constant_raw_int(value));
}

Expr *generate_int(const Deriver *deriver, int64_t value) {
    return CALL(deriver, "I#", generate_raw_int(deriver, value));
}

Expr *generate_address(const Deriver *deriver, const char *text) {
    return expr_constant(deriver->span, (Constant){CONSTANT_RAW_ADDRESS, .as.string = {text, strlen(text)}});
}

Expr *generate_construct(const Deriver *deriver, ConstructorDeclaration *constructor, Exprs fields) {
    return expr_apply(deriver->span, expr_name(deriver->span, constructor->name), fields);
}

/* dataToTag# is not for a type with one constructor, whose values the machine may unbox. */
Expr *generate_tag(const Deriver *deriver, Entity *value) {
    if (deriver->data->constructors.count > 1) return CALL(deriver, "dataToTag#", generate_use(deriver, value));
    Pattern *only = generate_fields(deriver, deriver->data->constructors.items[0], "field").pattern;
    return expr_case(deriver->span, generate_use(deriver, value),
                     generate_clause(deriver, ALL(only), generate_raw_int(deriver, 0)));
}

Expr *generate_all(const Deriver *deriver, Exprs conditions) {
    if (!conditions.count) return generate_base(deriver, "True");
    Expr *rest = VECTOR_POP(conditions);
    FOR_EACH_REVERSED (condition, conditions)
        rest = expr_if(deriver->span, condition, rest, generate_base(deriver, "False"));
    return rest;
}

Entity *generate_local(const Deriver *deriver, const char *name) { return entity_new_local(name, deriver->span); }

Pattern *generate_binder(const Deriver *deriver, Entity *variable) {
    return pattern_variable(deriver->span, entity_name(variable));
}

Pattern *generate_base_pattern(const Deriver *deriver, const char *constructor, Patterns fields) {
    return pattern_constructor(deriver->span, entity_name(base_value(deriver->compiler, constructor)), fields);
}

Parts generate_parts(const Deriver *deriver, ConstructorDeclaration *constructor, uint32_t width, const char *name) {
    Parts parts = {};
    Patterns binders = {};
    for (uint32_t i = 0; i < width; i++) {
        VECTOR_PUSH(parts.fields, generate_local(deriver, name));
        VECTOR_PUSH(binders, generate_binder(deriver, VECTOR_LAST(parts.fields)));
    }
    parts.pattern = constructor ? pattern_constructor(deriver->span, constructor->name, binders)
                                : pattern_tuple(deriver->span, TUPLE_BOXED, binders);
    return parts;
}

Parts generate_fields(const Deriver *deriver, ConstructorDeclaration *constructor, const char *name) {
    return generate_parts(deriver, constructor, constructor->fields.count, name);
}

Clauses generate_clause(const Deriver *deriver, Patterns patterns, Expr *body) {
    return VECTOR_OF(Clauses, clause_new(deriver->span, patterns, body));
}

const RawType *generate_raw_type(const ConstructorDeclaration *constructor, uint32_t index) {
    static const RawType types[] = {{"Int#", "I#", "#"},
                                    {"Word#", "W#", "##"},
                                    {"Char#", "C#", "#"},
                                    {"Float#", "F#", "#"},
                                    {"Double#", "D#", "##"}};
    const TypeExpr *type = constructor->fields.items[index].type;
    if (type->kind != TYPE_EXPR_CONSTRUCTOR || type->as.name.entity->kind != ENTITY_PRIMITIVE_TYPE) return nullptr;
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (!strcmp(type->as.name.entity->name, types[i].type)) return &types[i];
    return nullptr;
}

Expr *generate_lifted(const Deriver *deriver, const ConstructorDeclaration *constructor, Parts parts, uint32_t index) {
    const RawType *raw = generate_raw_type(constructor, index);
    Expr *field = generate_use(deriver, parts.fields.items[index]);
    return raw ? CALL(deriver, raw->box, field) : field;
}

bool data_is_enumeration(const DataDeclaration *data) {
    FOR_EACH (constructor, data->constructors)
        if (constructor->fields.count) return false;
    return data->constructors.count;
}
