/* core/modules/module.h: finding, parsing and linking the modules of a program.
 * A user's module is resolved whole as it is loaded. A library module is only indexed: see core/modules/resolve.h. */
#pragma once

#include "core/compiler.h"
#include "core/modules/entity.h"

struct Module {
    Symbol name;
    Span span;
    bool is_library;
    bool is_resolved;  /* whole, so that all the members below are complete */
    bool is_line;      /* typed at the prompt: its names and instances hide those of earlier lines */
    bool is_discarded; /* belongs to a line that failed, so its instances do not count */
    Extensions extensions;

    Entities types;                 /* data types, synonyms and classes, in source order */
    Entities values;                /* every top-level value, constructors, fields and methods included */
    InstanceDeclarations instances; /* written and derived */
    /* Only when resolved whole. A group comes after those whose inferred types it needs, directly or through a pattern
     * synonym. A method or a synonym's builder may mention any of them. */
    BindingGroups groups;
    bool has_defaults; /* a `default` declaration, which lists `defaults` */
    TypeExprs defaults;

    struct Namespace *names; /* belongs to core/modules */
    void *typing;            /* belongs to core/types */
};
typedef VECTOR(Module *) Modules;

/* Loads a file and all that it imports, and resolves it whole even if it is a library module (or a file or the folder
 * of one that is spread over several). Null when there are errors. */
Module *module_load_root(Compiler *compiler, const char *path);
/* Loads Whnf.Base, which all else needs. False, with an error, when that fails. */
bool module_load_base(Compiler *compiler);
/* Adds the imports and declarations of `syntax` to a user's module, and resolves it whole. False after an error. */
bool module_link(Compiler *compiler, Module *module, ModuleSyntax *syntax);
/* Every loaded module, each after those that it imports. */
Modules module_all(Compiler *compiler);
/* The `main` that is in scope in a module. Null, with an error, when there is none. */
Entity *module_main(Compiler *compiler, Module *module);

/* What an unqualified name means inside a module, or null. */
Entity *module_find_value(Compiler *compiler, const Module *module, const char *name);
Entity *module_find_type(Compiler *compiler, const Module *module, const char *name);
/* A name of Whnf.Base, whatever is in scope. It is an internal error if there is none. */
Entity *base_value(Compiler *compiler, const char *name);
Entity *base_type(Compiler *compiler, const char *name);
/* Null when there is none. */
Entity *base_find_value(Compiler *compiler, const char *name);

/* Built-in syntax. The list type is also base_type("[]"), with the constructors base_value("[]") and base_value(":"),
 * and the function type is base_type("->"). The unit is the tuple of width 0, and none has width 1. */
Entity *base_tuple_type(Compiler *compiler, uint32_t width);
Entity *base_tuple_constructor(Compiler *compiler, uint32_t width);
/* The width of a boxed tuple's type or constructor, or -1 for any other entity. */
int base_tuple_width(const Entity *entity);
