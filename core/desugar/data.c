#include "core/desugar/data.h"

#include <string.h>

Type *data_without_newtypes(Type *type) {
    Type *inner;
    for (int i = 0; i < MOST_NEWTYPES && (inner = type_unwrap_newtype(type)); i++) type = inner;
    return type;
}

static CoreField lower_field(DataField field) {
    TypeConstructor *head = type_constructor_of(data_without_newtypes(field.type));
    bool is_product = head && head->sort == SORT_DATA && head->constructors.count == 1;
    return (CoreField){
        .rep = field.is_strict ? &rep_evaluated : type_rep(field.type),
        .is_strict = field.is_strict,
        .is_character = head && head->sort == SORT_PRIMITIVE && !strcmp(head->name, "Char#"),
        .product = is_product ? data_constructor(head->constructors.items[0]) : nullptr,
    };
}

static CoreConstructor *add_constructor(CoreType *type, Symbol name, uint32_t dictionaries) {
    CoreConstructor *constructor = MAKE(CoreConstructor, .name = name, .type = type, .index = type->constructors.count);
    for (uint32_t i = 0; i < dictionaries; i++) VECTOR_PUSH(constructor->fields, (CoreField){.rep = &rep_lazy});
    VECTOR_PUSH(type->constructors, constructor);
    return constructor;
}

CoreType *data_type(TypeConstructor *type) {
    if (type->note) return type->note;
    CoreType *lowered = type->note = MAKE(CoreType, .module = type->module, .name = type->name);
    /* A field may lead back here, so every constructor exists before any field does. */
    FOR_EACH (constructor, type->constructors)
        add_constructor(lowered, constructor->name, constructor->context.count)->is_existential =
            constructor->existentials.count > 0;
    FOR_EACH (constructor, type->constructors)
        FOR_EACH (field, constructor->fields)
            VECTOR_PUSH(lowered->constructors.items[constructor_index]->fields, lower_field(field));
    return lowered;
}

CoreConstructor *data_constructor(DataConstructor *constructor) {
    return data_type(constructor->owner)->constructors.items[constructor->index];
}

CoreConstructor *data_dictionary_constructor(Class *class) {
    TypeConstructor *type = class->constructor;
    if (!type->note) {
        type->note = MAKE(CoreType, .module = type->module, .name = type->name, .is_class = true);
        add_constructor(type->note, type->name, class->superclasses.count + class->methods.count);
    }
    return data_type(type)->constructors.items[0];
}

CoreConstructor *data_base_constructor(Desugarer *desugarer, const char *name) {
    return data_constructor(checker_base_constructor(desugarer->checker, name));
}

CoreConstructor *data_tuple_constructor(Desugarer *desugarer, uint32_t width) {
    return data_type(checker_tuple(desugarer->checker, width))->constructors.items[0];
}

CoreExpr *data_nil(Desugarer *desugarer, Span span) {
    return core_construct(span, data_type(checker_list(desugarer->checker))->constructors.items[0], (CoreExprs){});
}

CoreExpr *data_cons(Desugarer *desugarer, Span span, CoreExpr *head, CoreExpr *tail) {
    CoreConstructor *cons = data_type(checker_list(desugarer->checker))->constructors.items[1];
    return core_construct(span, cons, VECTOR_OF(CoreExprs, head, tail));
}

CoreExpr *data_from_tag(Span span, TypeConstructor *type, CoreExpr *tag) {
    CoreType *lowered = data_type(type);
    CoreAlternatives alternatives = {};
    FOR_EACH (constructor, lowered->constructors) {
        bool is_last = constructor->index + 1 == lowered->constructors.count;
        VECTOR_PUSH(alternatives,
                    (CoreAlternative){is_last ? MATCH_DEFAULT : MATCH_LITERAL, .literal = constructor->index,
                                      .body = core_construct(span, constructor, (CoreExprs){})});
    }
    return core_case(span, tag, variable_new("tag", &rep_word, span), alternatives);
}
