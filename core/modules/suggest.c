#include "core/modules/suggest.h"

#include "core/modules/files.h"
#include "core/modules/loader.h"
#include "core/support/spelling.h"
#include "core/support/text.h"

#include <string.h>

enum { MOST_ERRORS_WITH_HINTS = 100, MOST_MODULES_SUGGESTED = 3 };

bool suggest_is_worthwhile(const Compiler *compiler) { return compiler->errors.count <= MOST_ERRORS_WITH_HINTS; }

static void consider_entity(Spelling *spelling, Space space, const Entity *entity) {
    bool is_alike =
        entity_space(entity) == space && name_is_operator(entity->name) == name_is_operator(spelling->written);
    if (is_alike) spelling_consider(spelling, entity->name);
}

static const char *suggest_spelling(const Module *module, Space space, Name name, Entities locals) {
    Spelling spelling = {.written = name.text};
    if (!name.qualifier) {
        FOR_EACH_REVERSED (local, locals) consider_entity(&spelling, space, local);
        FOR_EACH (entity, module->names->defined.all) consider_entity(&spelling, space, entity);
    }
    FOR_EACH (import, module->names->imports) {
        if (name.qualifier ? name.qualifier != import->syntax->alias : import->syntax->is_qualified) continue;
        FOR_EACH (entity, import->module->names->exported->all)
            if (import_admits(import, entity)) consider_entity(&spelling, space, entity);
    }
    if (spelling.best) spelling.best = name_describe((Name){.qualifier = name.qualifier, .text = spelling.best});
    return spelling_hint(&spelling);
}

/* The name is there, but the import keeps it out or qualifies it otherwise. */
static const char *suggest_from_imports(const Module *module, Space space, Name name) {
    FOR_EACH (import, module->names->imports) {
        Entity *entity = table_get(import->module->names->exported, space, name.text);
        if (entity && import_admits(import, entity))
            return text_format("\ndid you mean `%s.%s`?", import->syntax->alias, name.text);
        if (entity)
            return text_format("\n%s exports it, but the import at line %u leaves it out", import->module->name,
                               span_position(import->syntax->span).line);
        if (!import->module->is_library && table_get(&import->module->names->defined, space, name.text))
            return text_format("\n%s defines it, but does not export it", import->module->name);
    }
    return nullptr;
}

static bool is_public(const char *module) { return !strstr(module, "Internal"); }

/* Smaller for the module that people would sooner import: Control.Monad before Control.Monad.State and GHC.Base. */
static size_t obscurity(const char *module) {
    size_t dots = 0;
    for (const char *at = module; *at; at++) dots += *at == '.';
    return dots + (strncmp(module, "GHC.", 4) ? 0 : 2);
}

/* A hint may load the whole library. It does so apart, or the prompt would go on with all those instances in force. */
static Compiler *surveyor_of(Compiler *compiler) {
    Loader *loader = compiler->loader;
    if (!loader->surveyor) module_load_base(loader->surveyor = MAKE(Compiler, .library_path = compiler->library_path));
    return loader->surveyor;
}

static const char *suggest_import(Compiler *compiler, Space space, Name name) {
    Strings modules = files_library_names(compiler), best = {};
    FOR_EACH (candidate, modules) {
        const Module *module = is_public(candidate) ? loader_load_library(surveyor_of(compiler), candidate) : nullptr;
        if (!module || !table_get(module->names->exported, space, name.text)) continue;
        if (best.count && obscurity(candidate) < obscurity(best.items[0])) best.count = 0;
        if (!best.count || obscurity(candidate) == obscurity(best.items[0])) VECTOR_PUSH(best, candidate);
    }
    if (best.count == 1) return text_format("\n%s exports it: add `import %s`", best.items[0], best.items[0]);
    Text text = {};
    for (uint32_t i = 0; i < best.count && i < MOST_MODULES_SUGGESTED; i++)
        text_print(&text, "%s%s", i ? " or " : "\nimport it from ", best.items[i]);
    return text_string(&text);
}

static bool is_known_qualifier(const Module *module, Symbol qualifier) {
    FOR_EACH (import, module->names->imports)
        if (import->syntax->alias == qualifier) return true;
    return qualifier == module->name;
}

const char *suggest_for_name(Compiler *compiler, const Module *module, Space space, Name name, Entities locals) {
    if (!suggest_is_worthwhile(compiler)) return "";
    if (*name.text == '#' && !extension_is_on(module->extensions, EXTENSION_MAGIC_HASH))
        return "\na name or literal that ends in `#` needs the extension MagicHash";
    if (name.qualifier && !is_known_qualifier(module, name.qualifier))
        return text_format("\nno module is imported as %s", name.qualifier);
    const char *nearby = suggest_from_imports(module, space, name);
    if (nearby) return nearby;
    const char *import = module->is_library || name.qualifier ? "" : suggest_import(compiler, space, name);
    return *import ? import : suggest_spelling(module, space, name, locals);
}

const char *suggest_for_module(Compiler *compiler, Symbol name) {
    Spelling spelling = {.written = name};
    Strings modules = files_library_names(compiler);
    FOR_EACH (candidate, modules) {
        const char *last_part = strrchr(candidate, '.');
        if (last_part && !strcmp(last_part + 1, name) && obscurity(candidate) == 1)
            return spelling_hint(&(Spelling){.best = candidate});
        spelling_consider(&spelling, candidate);
    }
    /* The names of modules are long and alike, so only a slip of one key counts. */
    return spelling.distance <= 1 ? spelling_hint(&spelling) : "";
}
