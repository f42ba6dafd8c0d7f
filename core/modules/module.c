#include "core/modules/module.h"

#include "core/modules/builtin.h"
#include "core/modules/declare.h"
#include "core/modules/files.h"
#include "core/modules/loader.h"
#include "core/modules/resolver.h"
#include "core/modules/suggest.h"
#include "core/support/text.h"
#include "core/syntax/parse.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Linking */

static Module *find_import(Compiler *compiler, const Module *importer, const Import *import);

static bool wants_prelude(const Module *module, const ModuleSyntax *syntax, Symbol prelude) {
    if (module->is_line) return false; /* it comes with the imports that are in force */
    FOR_EACH (import, syntax->imports)
        if (import->module == prelude) return false;
    return extension_is_on(module->extensions, EXTENSION_IMPLICIT_PRELUDE) && module->name != prelude &&
           strcmp(module->name, BASE_MODULE);
}

static Import *implicit_import(const Module *module, Symbol name) {
    return MAKE(Import, .span = module->span, .module = name, .alias = name);
}

static bool link_imports(Compiler *compiler, Module *module, ModuleSyntax *syntax) {
    Symbol prelude = symbol_intern("Prelude");
    if (wants_prelude(module, syntax, prelude)) VECTOR_PUSH(syntax->imports, implicit_import(module, prelude));
    bool found_all = true;
    FOR_EACH (import, syntax->imports) {
        Module *imported = find_import(compiler, module, import);
        if (imported)
            namespace_import(compiler, module, import, imported);
        else
            found_all = false;
    }
    if (text_has_suffix(module->span.source->path, ".core")) {
        Module *core = builtin_core_module(compiler->loader->base);
        namespace_import(compiler, module, implicit_import(module, core->name), core)->is_weak = true;
    }
    return found_all;
}

static int compare_diagnostics(const void *left, const void *right) {
    const Diagnostic *first = left, *second = right;
    if (first->span.source != second->span.source && first->span.source && second->span.source)
        return strcmp(first->span.source->path, second->span.source->path);
    if (first->span.start != second->span.start) return first->span.start < second->span.start ? -1 : 1;
    return strcmp(first->message, second->message);
}

/* Puts the errors after the first `kept` in the order of the text, and drops repeats. */
static void tidy_errors(Compiler *compiler, uint32_t kept) {
    Diagnostic *errors = compiler->errors.items;
    uint32_t count = compiler->errors.count;
    if (count <= kept) return;
    qsort(errors + kept, count - kept, sizeof *errors, compare_diagnostics);
    compiler->errors.count = kept + 1;
    for (uint32_t i = kept + 1; i < count; i++)
        if (compare_diagnostics(&errors[i], &VECTOR_LAST(compiler->errors)))
            errors[compiler->errors.count++] = errors[i];
}

/* The syntax is null if it had errors. */
static void link_module(Compiler *compiler, Module *module, ModuleSyntax *syntax) {
    if (syntax) {
        module->span = syntax->span;
        module->extensions = syntax->extensions;
    }
    uint32_t errors = compiler->errors.count;
    if (!syntax || !link_imports(compiler, module, syntax)) {
        module->names->state = MODULE_FAILED;
        return;
    }
    declare_module(compiler, module, syntax->declarations);
    if (syntax->has_exports) namespace_export(compiler, module, syntax->exports);
    if (!module->is_library) resolve_module(compiler, module);
    tidy_errors(compiler, errors);
    module->names->state = compiler->errors.count == errors ? MODULE_LOADED : MODULE_FAILED;
    VECTOR_PUSH(compiler->loader->all, module);
}

static ModuleSyntax *parse_sources(Compiler *compiler, Sources sources) {
    ModuleSyntax *whole = nullptr;
    bool failed = false;
    FOR_EACH (source, sources) {
        ModuleSyntax *part = parse_module(compiler, source);
        failed |= !part;
        if (!whole) whole = part;
        if (!part || part == whole) continue;
        VECTOR_APPEND(whole->imports, part->imports);
        VECTOR_APPEND(whole->declarations, part->declarations);
    }
    return failed ? nullptr : whole;
}

/* Loading */

static Module *find_library_module(Compiler *compiler, Symbol name) {
    Loader *loader = compiler->loader;
    Module *module = map_get(&loader->library, name);
    if (module) return module;
    bool is_built_in = !strcmp(name, "GHC.Prim");
    Sources sources = is_built_in ? (Sources){} : files_of_library_module(compiler, name);
    if (!sources.count && !is_built_in) return nullptr;
    module = is_built_in ? builtin_primitives_module(loader->base) : module_new(name, true);
    map_put(&loader->library, name, module);
    if (!loader->base) builtin_declare(loader->base = module);
    if (!is_built_in) link_module(compiler, module, parse_sources(compiler, sources));
    return module;
}

Module *loader_load_library(Compiler *compiler, Symbol name) {
    Module *module = find_library_module(compiler, name);
    return module && module->names->state == MODULE_LOADED ? module : nullptr;
}

static Module *load_users(Compiler *compiler, Symbol name, const char *root, ModuleSyntax *syntax) {
    Module *module = module_new(name, false);
    module->names->root = root;
    map_put(&compiler->loader->users, name, module);
    VECTOR_PUSH(compiler->loader->users_tried, module);
    link_module(compiler, module, syntax);
    return module;
}

/* The root is empty or ends in a slash. */
static Module *find_under(Compiler *compiler, const char *root, Symbol name) {
    static const char *const suffixes[] = {"hs", "lhs", "core"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        Source *source =
            files_try_source(compiler, text_format("%s%s.%s", root, text_replace(name, '.', '/'), suffixes[i]), false);
        if (!source) continue;
        ModuleSyntax *syntax = parse_module(compiler, source);
        if (syntax && syntax->name != name) {
            diagnostic_error(compiler, syntax->span, "this file is imported as %s, so it must start `module %s`", name,
                             name);
            syntax = nullptr;
        }
        return load_users(compiler, name, root, syntax);
    }
    return nullptr;
}

static Module *find_users_module(Compiler *compiler, const Module *importer, Symbol name) {
    Module *module = map_get(&compiler->loader->users, name);
    if (!module) module = find_under(compiler, importer->names->root, name);
    FOR_EACH (folder, compiler->import_paths)
        if (!module) module = find_under(compiler, text_format("%s/", folder), name);
    return module;
}

static Module *find_import(Compiler *compiler, const Module *importer, const Import *import) {
    Module *module = importer->is_library ? nullptr : find_users_module(compiler, importer, import->module);
    if (!module) module = find_library_module(compiler, import->module);
    if (!module)
        diagnostic_error(
            compiler, import->span,
            "there is no module %s: it is not in whnf's library, and no file %s.hs is beside the program or under -I%s",
            import->module, text_replace(import->module, '.', '/'), suggest_for_module(compiler, import->module));
    else if (module->names->state == MODULE_LOADING)
        diagnostic_error(compiler, import->span, "imports may not form a cycle, but %s leads back to %s", module->name,
                         importer->name);
    return module && module->names->state == MODULE_LOADED ? module : nullptr;
}

/* The root of src/A/B.hs is src/ when it holds the module A.B. */
static const char *root_of(const char *path, Symbol name) {
    const char *slash = strrchr(path, '/'), *folder = text_copy(path, slash ? (size_t)(slash + 1 - path) : 0);
    const char *dot = strrchr(name, '.');
    if (!dot) return folder;
    const char *inner = text_replace(text_copy(name, (size_t)(dot + 1 - name)), '.', '/');
    if (text_has_suffix(text_format("/%s", folder), text_format("/%s", inner)))
        return text_copy(folder, strlen(folder) - strlen(inner));
    char real[PATH_MAX];
    if (realpath(*folder ? folder : ".", real) && text_has_suffix(text_format("%s/", real), text_format("/%s", inner)))
        for (; (inner = strchr(inner, '/')); inner++) folder = text_format("%s../", folder);
    return folder;
}

static Module *load_root(Compiler *compiler, const char *path) {
    Symbol name = files_library_name_of(compiler, path);
    Module *module = name ? find_library_module(compiler, name) : nullptr;
    if (module) {
        uint32_t errors = compiler->errors.count;
        if (module->names->state == MODULE_LOADED) resolve_module(compiler, module);
        tidy_errors(compiler, errors);
        return module;
    }
    Source *source = source_read(path);
    if (!source) {
        diagnostic_error(compiler, (Span){}, "cannot read %s: %s", path, strerror(errno));
        return nullptr;
    }
    VECTOR_PUSH(compiler->sources, source);
    ModuleSyntax *syntax = parse_module(compiler, source);
    name = syntax && syntax->name ? syntax->name : symbol_intern("Main");
    return load_users(compiler, name, root_of(path, name), syntax);
}

bool module_load_base(Compiler *compiler) {
    if (!compiler->loader) compiler->loader = NEW(Loader);
    if (loader_load_library(compiler, symbol_intern(BASE_MODULE))) return true;
    if (!compiler->loader->base)
        diagnostic_error(compiler, (Span){}, "whnf's library is not in %s", compiler->library_path);
    return false;
}

bool module_link(Compiler *compiler, Module *module, ModuleSyntax *syntax) {
    link_module(compiler, module, syntax);
    return module->names->state == MODULE_LOADED;
}

Module *module_load_root(Compiler *compiler, const char *path) {
    uint32_t errors = compiler->errors.count;
    if (!module_load_base(compiler)) return nullptr;
    Module *module = load_root(compiler, path);
    return compiler->errors.count == errors ? module : nullptr;
}

Modules module_all(Compiler *compiler) { return compiler->loader->all; }

Entity *module_main(Compiler *compiler, Module *module) {
    Name name = {.text = symbol_intern("main")};
    if (namespace_find(compiler, module, SPACE_VALUES, name, nullptr))
        return namespace_resolve(compiler, module, SPACE_VALUES, (LocatedName){name, module->span}, (Entities){});
    diagnostic_error(compiler, module->span, "the module %s has no `main`", module->name);
    return nullptr;
}

/* Names that the compiler knows */

Entity *module_find_value(Compiler *compiler, const Module *module, const char *name) {
    return namespace_find(compiler, module, SPACE_VALUES, (Name){.text = symbol_intern(name)}, nullptr);
}

Entity *module_find_type(Compiler *compiler, const Module *module, const char *name) {
    return namespace_find(compiler, module, SPACE_TYPES, (Name){.text = symbol_intern(name)}, nullptr);
}

Entity *base_find_value(Compiler *compiler, const char *name) {
    return module_find_value(compiler, compiler->loader->base, name);
}

static Entity *required(Entity *entity, const char *name) {
    if (!entity) INTERNAL_ERROR("%s does not define `%s`", BASE_MODULE, name);
    return entity;
}

Entity *base_value(Compiler *compiler, const char *name) { return required(base_find_value(compiler, name), name); }

Entity *base_type(Compiler *compiler, const char *name) {
    return required(module_find_type(compiler, compiler->loader->base, name), name);
}
