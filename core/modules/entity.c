#include "core/modules/entity.h"

Entity *entity_new(EntityKind kind, Symbol name, Module *module, Span span) {
    return MAKE(Entity, .kind = kind, .name = name, .module = module, .span = span, .fixity = {ASSOCIATES_LEFT, 9});
}

Entity *entity_new_local(const char *name, Span span) {
    return entity_new(ENTITY_VARIABLE, symbol_intern(name), nullptr, span);
}

Name entity_name(Entity *entity) { return (Name){.text = entity->name, .entity = entity}; }

Expr *entity_call(Span span, Entity *function, Exprs arguments) {
    return expr_apply(span, expr_name(span, entity_name(function)), arguments);
}

bool entity_is_type(const Entity *entity) { return entity->kind >= ENTITY_DATA_TYPE; }

const char *entity_kind_describe(const Entity *entity) {
    switch (entity->kind) {
    case ENTITY_VARIABLE:
    case ENTITY_FOREIGN:
    case ENTITY_TASK_LOCAL:
    case ENTITY_BUILTIN: return "variable";
    case ENTITY_METHOD: return "method";
    case ENTITY_FIELD: return "field";
    case ENTITY_CONSTRUCTOR: return "constructor";
    case ENTITY_PATTERN_SYNONYM: return "pattern synonym";
    case ENTITY_PRIMOP: return "primop";
    case ENTITY_DATA_TYPE:
    case ENTITY_PRIMITIVE_TYPE: return "type";
    case ENTITY_TYPE_SYNONYM: return "type synonym";
    case ENTITY_CLASS: return entity->as.class.declaration->family ? "type family" : "class";
    case ENTITY_TYPE_VARIABLE: return "type variable";
    }
    INTERNAL_ERROR("corrupt entity kind %d", (int)entity->kind);
}

uint32_t entity_arity(const Entity *constructor) {
    return constructor->kind == ENTITY_CONSTRUCTOR ? constructor->as.constructor->fields.count
                                                   : constructor->as.pattern_synonym->parameters.count;
}

Entity *entity_label(const Entity *constructor, uint32_t index) {
    if (constructor->kind == ENTITY_CONSTRUCTOR)
        return constructor->as.constructor->fields.items[index].label.name.entity;
    const PatternSynonymDeclaration *synonym = constructor->as.pattern_synonym;
    return synonym->is_record ? synonym->labels.items[index] : nullptr;
}

int entity_label_index(const Entity *constructor, const Entity *label) {
    for (uint32_t i = 0; i < entity_arity(constructor); i++)
        if (entity_label(constructor, i) == label) return (int)i;
    return -1;
}
