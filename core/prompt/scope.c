#include "core/prompt/scope.h"

#include "core/modules/loader.h"

static void import_whole(Compiler *compiler, Module *module, Module *imported) {
    namespace_import(compiler, module, MAKE(Import, .module = imported->name, .alias = imported->name), imported);
}

/* The module as if it had no list of exports. */
static Module *opened(Module *module) {
    Module *view = module_new(module->name, module->is_library);
    view->names->exported = &module->names->defined;
    return view;
}

static bool start_from(PromptScope *scope, Module *root) {
    Compiler *compiler = scope->compiler;
    Namespace *names = scope->earlier->names;
    if (root) {
        names->root = root->names->root ? root->names->root : "";
        scope->extensions = root->extensions;
        import_whole(compiler, scope->earlier, opened(root));
        VECTOR_APPEND(names->imports, root->names->imports);
        return true;
    }
    names->root = "";
    scope->extensions = extensions_of_haskell();
    FOR_EACH (name, compiler->extensions)
        if (!extensions_apply(&scope->extensions, name))
            diagnostic_error(compiler, (Span){}, "whnf does not support the extension `%s`", name);
    Module *prelude = loader_load_library(compiler, symbol_intern("Prelude"));
    if (prelude) import_whole(compiler, scope->earlier, prelude);
    return !compiler->errors.count;
}

PromptScope *prompt_scope_new(Compiler *compiler, Module *root) {
    PromptScope *scope = MAKE(PromptScope, compiler, .earlier = module_new(symbol_intern("Prompt"), false),
                              .settled = compiler->loader->users_tried.count);
    scope->earlier->is_line = true;
    import_whole(compiler, scope->earlier, scope->earlier);
    if (!start_from(scope, root)) return nullptr;
    extensions_apply(&scope->extensions, "ExtendedDefaultRules");
    extensions_apply(&scope->extensions, "NoMonomorphismRestriction");
    return scope;
}

Module *prompt_scope_draft(PromptScope *scope, Source *source) {
    Module *line = module_new(symbol_format("Line%u", scope->lines + 1), false);
    line->is_line = true;
    line->span.source = source;
    line->extensions = scope->extensions;
    line->typing = scope->earlier->typing;
    line->names->root = scope->earlier->names->root;
    line->names->imports = VECTOR_COPY(scope->earlier->names->imports);
    return line;
}

static void publish(NameTable *table, Entity *entity) {
    map_put(&table->by_name[entity_space(entity)], entity->name, nullptr);
    table_add(table, entity);
}

void prompt_scope_keep(PromptScope *scope, Module *line) {
    Namespace *names = scope->earlier->names;
    FOR_EACH (entity, line->names->defined.all) publish(&names->defined, entity);
    names->imports = line->names->imports;
    scope->earlier->typing = line->typing; /* a `default` declaration stays in force */
    scope->settled = scope->compiler->loader->users_tried.count;
    scope->lines++;
}

void prompt_scope_discard(PromptScope *scope, Module *line) {
    Loader *loader = scope->compiler->loader;
    line->is_discarded = true;
    while (loader->users_tried.count > scope->settled) {
        Module *module = VECTOR_POP(loader->users_tried);
        module->is_discarded = true;
        map_put(&loader->users, module->name, nullptr);
    }
}
