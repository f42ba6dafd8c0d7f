#include "core/desugar/desugarer.h"

#include <string.h>

CoreVar *desugarer_define(Desugarer *desugarer, Symbol module, Symbol name, CoreExpr *value) {
    CoreVar *binder = core_new_variable(name, &rep_lazy, value->span);
    binder->module = module;
    VECTOR_PUSH(desugarer->bindings, (CoreBinding){binder, value});
    return binder;
}

bool desugarer_is_base(const Desugarer *desugarer, Symbol module, Symbol name, const char *wanted) {
    return module == desugarer->base_module && !strcmp(name, wanted);
}

void variable_bind(TypedVar *variable, CoreExpr *atom) { variable->note = atom; }

CoreVar *variable_declare(TypedVar *variable) {
    CoreVar *binder = core_new_variable(variable->name, &rep_lazy, variable->span);
    binder->module = variable->module;
    binder->inlining = variable->inlining;
    binder->convention = variable->convention;
    binder->is_dictionary = variable->is_dictionary;
    variable_bind(variable, atom_of(binder));
    return binder;
}

CoreVars variables_declare(TypedVars variables) {
    CoreVars binders = {};
    FOR_EACH (variable, variables) VECTOR_PUSH(binders, variable_declare(variable));
    return binders;
}
