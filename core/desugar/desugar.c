#include "core/desugar/desugar.h"

#include "core/desugar/binding.h"
#include "core/desugar/call.h"
#include "core/desugar/dictionary.h"
#include "core/desugar/expr.h"

/* Each step may reach more of either kind. */
static void desugar_all_reached(Desugarer *desugarer) {
    while (!desugarer->compiler->errors.count) {
        if (desugarer->globals_done < desugarer->pending_globals.count)
            binding_desugar_global(desugarer, desugarer->pending_globals.items[desugarer->globals_done++]);
        else if (desugarer->slots_done < desugarer->pending_slots.count)
            dictionary_fill(desugarer, desugarer->pending_slots.items[desugarer->slots_done++]);
        else
            return;
    }
}

/* `function argument`, or just `function`, as a top-level constant for the runtime to start from. */
static CoreVar *define_root(Desugarer *desugarer, const char *name, const char *function, TypedExpr *argument) {
    Code code = {};
    CoreExprs arguments = {};
    if (argument) VECTOR_PUSH(arguments, expr_atom(desugarer, &code, argument));
    CoreExpr *value = code_finish(&code, call_base(desugarer, (Span){}, function, arguments));
    if (value->kind == CORE_VARIABLE) return value->as.variable;
    CoreVar *root = desugarer_define(desugarer, desugarer->base_module, symbol_intern(name), value);
    if (argument) root->span = argument->span; /* the user's `main` is inlined here, and dumps must still show it */
    return root;
}

/* The optimiser's rules for lists call these. */
static void reach_fusion(Desugarer *desugarer) {
    static const char *const names[] = {"build", "augment", "listFoldr", "++"};
    for (size_t i = 0; i < COUNT_OF(names); i++) call_base(desugarer, (Span){}, names[i], (CoreExprs){});
}

Desugarer *desugarer_new(Compiler *compiler, Checker *checker, Dictionaries dictionaries) {
    return MAKE(Desugarer, compiler, checker, .base_module = symbol_intern("Whnf.Base"),
                .has_whole_dictionaries = dictionaries == DICTIONARIES_WHOLE);
}

CoreVar *desugar_more(Desugarer *desugarer, Symbol module, TypedExpr *expr, CoreBindings *bindings) {
    desugarer->module = module;
    CoreExpr *value = expr_whole(desugarer, expr);
    CoreVar *root = value->kind == CORE_VARIABLE ? value->as.variable
                                                 : desugarer_define(desugarer, module, symbol_intern("$line"), value);
    desugar_all_reached(desugarer);
    if (desugarer->compiler->errors.count) return nullptr;
    dictionary_define_all(desugarer);
    *bindings = desugarer->bindings;
    desugarer->bindings = (CoreBindings){};
    desugarer->dictionaries.count = 0;
    return root;
}

CoreProgram *desugar_program(Compiler *compiler, Checker *checker, TypedExpr *main, Dictionaries dictionaries) {
    Desugarer *desugarer = desugarer_new(compiler, checker, dictionaries);
    CoreVar *entry = define_root(desugarer, "$main", "runMain", main);
    CoreVar *failure = define_root(desugarer, "$failure", "runtimeFailure", nullptr);
    if (compiler->optimisation) reach_fusion(desugarer);
    desugar_all_reached(desugarer);
    if (compiler->errors.count) return nullptr;
    dictionary_define_all(desugarer);
    return MAKE(CoreProgram, desugarer->bindings, entry, failure);
}
