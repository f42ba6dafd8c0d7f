#include "core/types/roles.h"

#include "core/support/map.h"

enum { MOST_UNWRAPPINGS = 100 };

typedef struct {
    Map seen;      /* the parameters that have been reached */
    uint32_t fuel; /* a recursive newtype can be unwrapped for ever */
} Search;

static bool is_nominal_in(Search *search, Type *variable, Type *type);

static bool is_nominal_for(Search *search, Type *parameter, const DataConstructor *constructor) {
    if (constructor->indices.count || type_is_among(parameter, type_free_leaves(constructor->context))) return true;
    FOR_EACH (field, constructor->fields)
        if (is_nominal_in(search, parameter, field.type)) return true;
    return false;
}

/* Any nominal place ends the whole search, so a parameter that is reached again adds nothing. */
static bool is_nominal(Search *search, TypeConstructor *type, uint32_t index) {
    if (type->sort == SORT_FAMILY || type->sort == SORT_CLASS) return true;
    if (!type->constructors.count || index >= type->parameters.count) return false;
    Type *parameter = type->parameters.items[index];
    if (map_get(&search->seen, parameter)) return false;
    map_put(&search->seen, parameter, parameter);
    FOR_EACH (constructor, type->constructors)
        if (is_nominal_for(search, parameter, constructor)) return true;
    return false;
}

static bool is_nominal_in(Search *search, Type *variable, Type *type) {
    type = type_resolve(type);
    if (type->kind == TYPE_FORALL)
        return type_is_among(variable, type_free_leaves(type->as.forall.context)) ||
               is_nominal_in(search, variable, type->as.forall.body);
    if (!type_mentions(type, variable)) return false;
    Type *unwrapped = search->fuel ? type_unwrap_newtype(type) : nullptr;
    if (unwrapped) {
        search->fuel--;
        return is_nominal_in(search, variable, unwrapped);
    }
    TypeConstructor *head = type_constructor_of(type);
    Types arguments = type_arguments(type);
    FOR_EACH (argument, arguments)
        if (type_mentions(argument, variable) &&
            (!head || is_nominal(search, head, argument_index) || is_nominal_in(search, variable, argument)))
            return true;
    return false;
}

bool role_is_nominal(TypeConstructor *constructor, uint32_t parameter) {
    return is_nominal(&(Search){.fuel = MOST_UNWRAPPINGS}, constructor, parameter);
}

bool role_is_nominal_in(Type *variable, Type *type) {
    return is_nominal_in(&(Search){.fuel = MOST_UNWRAPPINGS}, variable, type);
}
