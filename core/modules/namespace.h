/* core/modules/namespace.h: what a module defines, imports and exports, after chapter 5 of the Haskell 2010 report.
 * An import copies nothing: a name is looked up in each imported module when it is used. */
#pragma once

#include "core/modules/module.h"
#include "core/support/map.h"

typedef enum { SPACE_VALUES, SPACE_TYPES } Space;

typedef struct {
    Map by_name[2]; /* for each Space */
    Entities all;
} NameTable;

typedef struct {
    const Import *syntax;
    Module *module;
    Map listed;   /* the entities that it names, whether to import or to hide them */
    bool is_weak; /* gives way to any other meaning of a name */
} Imported;

typedef enum { MODULE_LOADING, MODULE_LOADED, MODULE_FAILED } ModuleState;

typedef struct Namespace {
    NameTable defined;
    const NameTable *exported;
    VECTOR(Imported *) imports;
    Bindings bindings; /* those parsed so far */
    const char *root;  /* the folder in which its imports are looked for first */
    ModuleState state;
} Namespace;

Module *module_new(Symbol name, bool is_library);

Space entity_space(const Entity *entity);
Entity *table_get(const NameTable *table, Space space, Symbol name);
/* Returns the entity that already has that name, if there is one, and then adds nothing. */
Entity *table_add(NameTable *table, Entity *entity);

Imported *namespace_import(Compiler *compiler, Module *module, const Import *import, Module *imported);
void namespace_export(Compiler *compiler, Module *module, Items items);

/* Whether an import brings in an entity that its module exports. */
bool import_admits(const Imported *import, const Entity *entity);
/* Whether a top-level entity is in scope under some name. */
bool namespace_sees(const Module *module, const Entity *entity);
/* Null when the name is not in scope. When it has two meanings, `rival` is set to the second. */
Entity *namespace_find(Compiler *compiler, const Module *module, Space space, Name name, Entity **rival);
/* Likewise, but reports a name that is ambiguous or, with hints from `locals` too, not in scope. */
Entity *namespace_resolve(Compiler *compiler, const Module *module, Space space, LocatedName name, Entities locals);
