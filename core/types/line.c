#include "core/types/line.h"

#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/infer.h"
#include "core/types/unify.h"
#include "core/types/values.h"

void line_check_module(Checker *checker, Module *module) {
    checker_check_module(checker, module);
    checker_settle(checker);
}

TypedExpr *line_check_action(Checker *checker, Module *module, Expr *action) {
    checker_enter_top_level(checker, module, action->span);
    Type *result = unify_fresh(checker);
    TypedExpr *typed = infer_check(checker, action, type_apply(constructor_base(checker, "IO"), result));
    checker_settle(checker);
    if (checker->compiler->errors.count) return nullptr;
    Types unknowns = type_free_leaves(VECTOR_OF(Types, result));
    FOR_EACH (unknown, unknowns) unify_types(checker, unknown, constructor_unit(checker));
    return typed;
}

void line_define_variable(Checker *checker, Entity *variable, Type *type, Expr *value) {
    checker_enter_top_level(checker, variable->module, variable->span);
    TypedVar *typed = build_binder(variable, type);
    typed->details->binding = build_binding(typed, infer_check(checker, value, type));
    checker_settle(checker);
}

TypedExpr *line_use_variable(Checker *checker, Entity *variable) {
    return build_use(variable->span, value_variable(checker, variable));
}
