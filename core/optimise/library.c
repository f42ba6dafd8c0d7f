#include "core/optimise/library.h"

#include "core/optimise/tree.h"
#include "core/support/map.h"

#include <ctype.h>
#include <string.h>

static CoreVar *find(const Map *base, const char *name) { return map_get(base, symbol_intern(name)); }

static Map index_base_module(const CoreProgram *program) {
    Map base = {};
    Symbol module = symbol_intern("Whnf.Base");
    FOR_EACH (binding, program->bindings)
        if (binding.binder->module == module) map_put(&base, binding.binder->name, binding.binder);
    return base;
}

static void find_constructors(void *context, CoreExpr **slot) {
    Magic *magic = context;
    CoreConstructor *constructor = (*slot)->kind == CORE_CONSTRUCT ? (*slot)->as.construct.constructor : nullptr;
    if (constructor && !strcmp(constructor->name, ":")) magic->cons = constructor;
    if (constructor && !strcmp(constructor->name, "C#")) magic->character = constructor;
    tree_visit_children(*slot, find_constructors, magic);
}

static void find_twin(Magic *magic, const Map *base, CoreVar *function) {
    const char *format = isalpha((unsigned char)*function->name) ? "%sFused" : "%s~";
    CoreVar *twin = map_get(base, symbol_format(format, function->name));
    if (twin) VECTOR_PUSH(magic->fusion_roots, facts_of(function)->twin = twin);
}

/* Whether `catch#` can be reached other than through `runMain`. */

typedef struct {
    Map unvisited; /* CoreVar -> its value */
    bool is_found;
} HandlerSearch;

static void search_for_handler(void *context, CoreExpr **slot) {
    HandlerSearch *search = context;
    CoreExpr *expr = *slot, *value = tree_variable(expr) ? map_get(&search->unvisited, expr->as.variable) : nullptr;
    search->is_found |= expr->kind == CORE_PRIMOP && expr->as.primop.primop->id == PRIMOP_CATCH;
    if (value) map_put(&search->unvisited, expr->as.variable, nullptr);
    if (value) search_for_handler(search, &value);
    tree_visit_children(expr, search_for_handler, search);
}

static bool has_handlers(const CoreProgram *program, const CoreVar *run_main) {
    HandlerSearch search = {};
    FOR_EACH (binding, program->bindings)
        if (binding.binder != run_main) map_put(&search.unvisited, binding.binder, binding.value);
    search_for_handler(&search, &(CoreExpr *){tree_atom(program->main)});
    return search.is_found;
}

Magic library_find_magic(const CoreProgram *program) {
    Map base = index_base_module(program);
    Magic magic = {
        .build = find(&base, "build"),
        .augment = find(&base, "augment"),
        .foldr = find(&base, "listFoldr"),
        .append = find(&base, "++"),
        .one_shot = find(&base, "oneShot"),
        .lazy = find(&base, "lazy"),
        .unpack = find(&base, "unpackCString#"),
        .has_handlers = has_handlers(program, find(&base, "runMain")),
    };
    magic.fusion_roots = VECTOR_OF(CoreVars, magic.foldr, magic.append);
    FOR_EACH (binding, program->bindings) {
        if (map_get(&base, binding.binder->name) != binding.binder) continue;
        find_twin(&magic, &base, binding.binder);
        if (!magic.cons || !magic.character) find_constructors(&magic, &binding.value);
    }
    return magic;
}
