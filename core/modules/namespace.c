#include "core/modules/namespace.h"

#include "core/modules/builtin.h"
#include "core/modules/resolver.h"
#include "core/modules/suggest.h"
#include "core/support/spelling.h"
#include "core/support/text.h"

Module *module_new(Symbol name, bool is_library) {
    Module *module = MAKE(Module, .name = name, .is_library = is_library, .names = NEW(Namespace));
    module->names->exported = &module->names->defined;
    return module;
}

Space entity_space(const Entity *entity) { return entity_is_type(entity) ? SPACE_TYPES : SPACE_VALUES; }

Entity *table_get(const NameTable *table, Space space, Symbol name) { return map_get(&table->by_name[space], name); }

Entity *table_add(NameTable *table, Entity *entity) {
    Entity *existing = table_get(table, entity_space(entity), entity->name);
    if (existing) return existing;
    map_put(&table->by_name[entity_space(entity)], entity->name, entity);
    VECTOR_PUSH(table->all, entity);
    return nullptr;
}

static bool table_holds(const NameTable *table, const Entity *entity) {
    return table_get(table, entity_space(entity), entity->name) == entity;
}

/* Looking up */

bool import_admits(const Imported *import, const Entity *entity) {
    return !import->syntax->has_items || !map_get(&import->listed, entity) == import->syntax->is_hiding;
}

bool namespace_sees(const Module *module, const Entity *entity) {
    if (entity->module == module) return true;
    FOR_EACH (import, module->names->imports)
        if (table_holds(import->module->names->exported, entity) && import_admits(import, entity)) return true;
    return false;
}

Entity *namespace_find(Compiler *compiler, const Module *module, Space space, Name name, Entity **rival) {
    Entity *found = builtin_syntax(compiler, space, name.text);
    if (found) return found;
    if (!name.qualifier || name.qualifier == module->name) found = table_get(&module->names->defined, space, name.text);
    if (found && (module->is_library || module->is_line)) return found; /* there, own names hide imported ones */
    FOR_EACH (import, module->names->imports) {
        if (name.qualifier ? name.qualifier != import->syntax->alias : import->syntax->is_qualified) continue;
        Entity *entity = table_get(import->module->names->exported, space, name.text);
        if (!entity || entity == found || !import_admits(import, entity)) continue;
        if (!found && import->module->is_line) return entity;
        if (!found)
            found = entity;
        else if (rival && !import->is_weak)
            *rival = entity;
    }
    return found;
}

static const char *describe_origin(const Module *module, const Entity *entity) {
    if (entity->module != module)
        FOR_EACH (import, module->names->imports)
            if (table_holds(import->module->names->exported, entity) && import_admits(import, entity))
                return text_format("imported from %s", import->module->name);
    return text_format("defined at line %u", span_position(entity->span).line);
}

Entity *namespace_resolve(Compiler *compiler, const Module *module, Space space, LocatedName name, Entities locals) {
    Entity *rival = nullptr, *entity = namespace_find(compiler, module, space, name.name, &rival);
    if (rival)
        diagnostic_error(compiler, name.span,
                         "`%s` is ambiguous: it could be the %s %s, or the %s %s\n"
                         "qualify it, or import one with `hiding`",
                         name_describe(name.name), entity_kind_describe(entity), describe_origin(module, entity),
                         entity_kind_describe(rival), describe_origin(module, rival));
    if (entity) return entity;
    const char *what = space == SPACE_TYPES                  ? "type or class"
                       : name_is_constructor(name.name.text) ? "constructor"
                       : name_is_operator(name.name.text)    ? "operator"
                                                             : "variable";
    const char *hint = suggest_for_name(compiler, module, space, name.name, locals);
    diagnostic_error(compiler, name.span, "the %s `%s` is not in scope%s", what, name_describe(name.name), hint);
    return nullptr;
}

/* Imports */

/* A type's constructors and fields, with any pattern synonyms exported among them; or a class's methods. */
static Entity *find_child(Entity *type, Symbol name) {
    FOR_EACH (child, resolution_of(type)->children)
        if (child->name == name) return child;
    return nullptr;
}

static void report_not_exported(Compiler *compiler, const Module *module, const Item *item, Space space) {
    Entity *constructor =
        space == SPACE_TYPES ? table_get(module->names->exported, SPACE_VALUES, item->name.text) : nullptr;
    Spelling spelling = {.written = item->name.text};
    FOR_EACH (entity, module->names->exported->all)
        if (entity_space(entity) == space) spelling_consider(&spelling, entity->name);
    if (constructor && constructor->parent)
        diagnostic_error(compiler, item->span, "`%s` is a constructor, so it is imported with its type: `%s(%s)`",
                         constructor->name, constructor->parent->name, constructor->name);
    else
        diagnostic_error(compiler, item->span, "the module %s does not export `%s`%s", module->name, item->name.text,
                         spelling_hint(&spelling));
}

static void list_entity(Imported *import, const Entity *entity) {
    if (entity) map_put(&import->listed, entity, entity);
}

static void import_item(Compiler *compiler, Imported *import, const Item *item) {
    const NameTable *exported = import->module->names->exported;
    Space space = item->kind == ITEM_TYPE ? SPACE_TYPES : SPACE_VALUES;
    Entity *entity = table_get(exported, space, item->name.text);
    bool is_hiding = import->syntax->is_hiding;
    list_entity(import, entity);
    if (is_hiding && !item->children.count) list_entity(import, table_get(exported, SPACE_VALUES, item->name.text));
    if (!entity && !is_hiding) report_not_exported(compiler, import->module, item, space);
    if (!entity) return;

    if (item->has_all_children)
        FOR_EACH (child, resolution_of(entity)->children) list_entity(import, child);
    FOR_EACH (name, item->children) {
        Entity *child = find_child(entity, name.name.text);
        list_entity(import, child);
        if (!is_hiding && (!child || !table_holds(exported, child)))
            diagnostic_error(compiler, name.span, "the module %s does not export `%s` as a part of `%s`",
                             import->module->name, name.name.text, entity->name);
    }
}

Imported *namespace_import(Compiler *compiler, Module *module, const Import *import, Module *imported) {
    Imported *result = MAKE(Imported, .syntax = import, .module = imported);
    FOR_EACH (item, import->items) import_item(compiler, result, &item);
    VECTOR_PUSH(module->names->imports, result);
    return result;
}

/* Exports */

typedef struct {
    Compiler *compiler;
    Module *module;
    NameTable *table;
    Span span; /* of the current item */
} Exporter;

static void export_entity(Exporter *exporter, Entity *entity) {
    Entity *existing = table_add(exporter->table, entity);
    if (existing && existing != entity)
        diagnostic_error(exporter->compiler, exporter->span, "two things named `%s` are exported: one %s, and one %s",
                         entity->name, describe_origin(exporter->module, existing),
                         describe_origin(exporter->module, entity));
}

static bool is_in_scope_unqualified(const Module *module, const Entity *entity) {
    if (module->is_library && table_get(&module->names->defined, entity_space(entity), entity->name)) return false;
    FOR_EACH (import, module->names->imports)
        if (!import->syntax->is_qualified && table_holds(import->module->names->exported, entity) &&
            import_admits(import, entity))
            return true;
    return false;
}

/* `module M` exports whatever is in scope both as `x` and as `M.x`. */
static void export_module(Exporter *exporter, Symbol name) {
    const Namespace *names = exporter->module->names;
    bool is_known = name == exporter->module->name;
    if (is_known)
        FOR_EACH (entity, names->defined.all) export_entity(exporter, entity);
    FOR_EACH (import, names->imports) {
        if (import->syntax->alias != name) continue;
        is_known = true;
        FOR_EACH (entity, import->module->names->exported->all)
            if (import_admits(import, entity) && is_in_scope_unqualified(exporter->module, entity))
                export_entity(exporter, entity);
    }
    if (!is_known)
        diagnostic_error(exporter->compiler, exporter->span, "`module %s` is exported, but not imported", name);
}

static void export_child(Exporter *exporter, Entity *type, LocatedName name) {
    Entity *child = find_child(type, name.name.text);
    if (!child) {
        child = namespace_find(exporter->compiler, exporter->module, SPACE_VALUES, name.name, nullptr);
        const Entity *owner = child && child->kind == ENTITY_FIELD ? child->parent : child;
        if (owner && owner->kind == ENTITY_PATTERN_SYNONYM)
            VECTOR_PUSH(resolution_of(type)->children, child);
        else
            child = nullptr;
    }
    if (child && namespace_sees(exporter->module, child))
        export_entity(exporter, child);
    else
        diagnostic_error(exporter->compiler, name.span, "the %s `%s` has no part `%s` that is in scope",
                         entity_kind_describe(type), type->name, name.name.text);
}

static void export_item(Exporter *exporter, const Item *item) {
    Space space = item->kind == ITEM_TYPE ? SPACE_TYPES : SPACE_VALUES;
    LocatedName name = {item->name, item->span};
    Entity *entity = namespace_resolve(exporter->compiler, exporter->module, space, name, (Entities){});
    if (!entity) return;
    export_entity(exporter, entity);
    if (item->has_all_children)
        FOR_EACH (child, resolution_of(entity)->children)
            if (namespace_sees(exporter->module, child)) export_entity(exporter, child);
    FOR_EACH (child, item->children) export_child(exporter, entity, child);
}

void namespace_export(Compiler *compiler, Module *module, Items items) {
    Exporter exporter = {.compiler = compiler, .module = module, .table = NEW(NameTable)};
    FOR_EACH (item, items) {
        exporter.span = item.span;
        if (item.kind == ITEM_MODULE)
            export_module(&exporter, item.name.text);
        else
            export_item(&exporter, &item);
    }
    module->names->exported = exporter.table;
}
