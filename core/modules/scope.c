/* core/modules/scope.c: local scopes, and finding what a name means. */
#include "core/modules/resolver.h"

Resolution *resolution_of(Entity *entity) {
    if (!entity->resolution) entity->resolution = NEW(Resolution);
    return entity->resolution;
}

bool resolver_allows(const Resolver *resolver, Extension extension) {
    return extension_is_on(resolver->module->extensions, extension);
}

void scope_close(Resolver *resolver, Scope scope) {
    while (resolver->locals.count > scope) {
        const Local *local = VECTOR_POP(resolver->locals);
        map_put(&resolver->scope[entity_space(local->entity)], local->name, local->hidden);
    }
}

void report_duplicate(Compiler *compiler, const Entity *first, Span second) {
    Position position = span_position(first->span);
    if (first->span.source == second.source && first->span.start > second.start) {
        position = span_position(second);
        second = first->span;
    }
    if (first->span.source == second.source)
        diagnostic_error(compiler, second, "`%s` is defined twice; the first time is at line %u, column %u",
                         first->name, position.line, position.column);
    else
        diagnostic_error(compiler, second, "`%s` is defined twice; the first time is at %s", first->name,
                         span_describe(first->span));
}

void scope_bind_as(Resolver *resolver, Scope scope, Symbol name, Entity *entity) {
    Map *names = &resolver->scope[entity_space(entity)];
    Local *hidden = map_get(names, name);
    if (hidden && hidden->position >= scope) report_duplicate(resolver->compiler, hidden->entity, entity->span);
    VECTOR_PUSH(resolver->locals, MAKE(Local, entity, name, resolver->locals.count, hidden));
    map_put(names, name, VECTOR_LAST(resolver->locals));
}

Entity *scope_bind(Resolver *resolver, Scope scope, EntityKind kind, Name *name, Span span) {
    name->entity = entity_new(kind, name->text, nullptr, span);
    scope_bind_as(resolver, scope, name->text, name->entity);
    return name->entity;
}

Entity *scope_find_local(const Resolver *resolver, Space space, Name name) {
    const Local *local = name.qualifier ? nullptr : map_get(&resolver->scope[space], name.text);
    return local ? local->entity : nullptr;
}

static void record_dependency(const Entity *entity) {
    if (entity->kind == ENTITY_FIELD) entity = entity->parent;
    Sibling *target = entity->resolution ? entity->resolution->sibling : nullptr;
    Sibling *user = target ? target->siblings->current : nullptr;
    if (!user) return;
    /* At the top level any binding may mention any other, and only a cycle of pattern synonyms matters. */
    if (!entity->module || entity->kind == ENTITY_PATTERN_SYNONYM) VECTOR_PUSH(user->mentions.edges, &target->mentions);
    if (!entity->signature) VECTOR_PUSH(user->needs.edges, &target->needs);
}

static void report_lookup(Resolver *resolver, Space space, Name name, Span span) {
    enum { MOST_LOCALS_CONSIDERED = 1000 };
    Symbol key = symbol_intern(name_describe(name));
    if (map_get(&resolver->reported, key)) return;
    map_put(&resolver->reported, key, key);
    Entities locals = {};
    uint32_t count = resolver->locals.count;
    for (uint32_t i = count > MOST_LOCALS_CONSIDERED ? count - MOST_LOCALS_CONSIDERED : 0; i < count; i++)
        VECTOR_PUSH(locals, resolver->locals.items[i]->entity);
    namespace_resolve(resolver->compiler, resolver->module, space, (LocatedName){name, span}, locals);
}

/* Under DataKinds a constructor needs no `'` unless a type has its name. */
static bool is_promoted(const Resolver *resolver, Name name) {
    if (!resolver_allows(resolver, EXTENSION_DATA_KINDS)) return false;
    const Entity *value = namespace_find(resolver->compiler, resolver->module, SPACE_VALUES, name, nullptr);
    return value && value->kind == ENTITY_CONSTRUCTOR &&
           !namespace_find(resolver->compiler, resolver->module, SPACE_TYPES, name, nullptr);
}

Entity *resolve_top_name(Resolver *resolver, Space space, Name *name, Span span) {
    Entity *rival = nullptr;
    if (space == SPACE_TYPES && is_promoted(resolver, *name)) space = SPACE_VALUES;
    name->entity = namespace_find(resolver->compiler, resolver->module, space, *name, &rival);
    if (rival || !name->entity) report_lookup(resolver, space, *name, span);
    if (rival) name->entity = nullptr;
    if (!name->entity) return nullptr;
    if (space == SPACE_VALUES)
        record_dependency(name->entity);
    else if (resolver->mentioned)
        VECTOR_PUSH(*resolver->mentioned, name->entity);
    return name->entity;
}

Entity *resolve_name(Resolver *resolver, Space space, Name *name, Span span) {
    name->entity = scope_find_local(resolver, space, *name);
    if (!name->entity) return resolve_top_name(resolver, space, name, span);
    record_dependency(name->entity);
    return name->entity;
}
