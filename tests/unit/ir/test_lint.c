#include "core/ir/lint.h"

#include "tests/unit/unit.h"

static const Span nowhere;

static CoreVar *variable(const char *name, const Rep *rep) {
    return core_new_variable(symbol_intern(name), rep, nowhere);
}

static CoreExpr *use(CoreVar *binder) { return core_variable(nowhere, binder); }

/* The fault of `f x = body`, or "none". */
static const char *fault_of(CoreVar *x, CoreExpr *body) {
    CoreVar *f = variable("f", &rep_lazy);
    f->module = symbol_intern("Main");
    CoreExpr *value = core_lambda(nowhere, VECTOR_OF(CoreVars, x), body);
    return core_find_fault(&(CoreProgram){.bindings = VECTOR_OF(CoreBindings, {f, value})}) ?: "none";
}

static CoreExpr *strict_tuple(CoreVar *field) {
    const Rep *rep = rep_tuple(VECTOR_OF(Reps, &rep_evaluated));
    return core_tuple(nowhere, rep, VECTOR_OF(CoreExprs, use(field)));
}

TEST(an_evaluated_field_must_have_been_forced) {
    CoreVar *x = variable("x", &rep_lazy);
    ck_assert_str_eq(fault_of(x, strict_tuple(x)), "`x` is given to `(# #)` without being forced");
    ck_assert_str_eq(fault_of(x, core_evaluate(nowhere, use(x), variable("y", &rep_evaluated), strict_tuple(x))),
                     "none");
}

TEST(variables_are_bound_once_and_used_in_scope) {
    CoreVar *x = variable("x", &rep_lazy), *y = variable("y", &rep_lazy);
    ck_assert_str_eq(fault_of(x, core_let(nowhere, y, use(y), use(x))), "`y` is not in scope");
    ck_assert_str_eq(fault_of(x, core_let(nowhere, x, use(x), use(x))), "`x` is bound twice");
}

TEST(let_binds_only_lifted_values) {
    CoreVar *x = variable("x", &rep_word), *y = variable("y", &rep_lazy);
    ck_assert_str_eq(fault_of(x, core_let(nowhere, y, use(x), use(y))), "the value of `y` is word, not lazy");
}

TEST(arguments_are_atoms_and_primops_are_saturated) {
    CoreVar *x = variable("x", &rep_word);
    CoreExpr *sum = core_primop(nowhere, primop_get(PRIMOP_INT_ADD), VECTOR_OF(CoreExprs, use(x)));
    ck_assert_str_eq(fault_of(x, sum), "`+#` takes 2 arguments, but has 1");
    CoreExpr *negated = core_primop(nowhere, primop_get(PRIMOP_INT_NEGATE), VECTOR_OF(CoreExprs, sum));
    ck_assert_str_eq(fault_of(x, negated), "an argument of `negateInt#` is not an atom");
}

TEST(a_jump_is_in_tail_position) {
    CoreVar *x = variable("x", &rep_lazy), *j = variable("j", &rep_lazy), *y = variable("y", &rep_lazy);
    CoreBindings points = VECTOR_OF(CoreBindings, {j, core_lambda(nowhere, (CoreVars){}, use(x))});
    CoreExpr *jump = core_jump(nowhere, j, (CoreExprs){});
    ck_assert_str_eq(fault_of(x, core_join(nowhere, false, points, jump)), "none");
    ck_assert_str_eq(fault_of(x, core_join(nowhere, false, points, core_let(nowhere, y, jump, use(y)))),
                     "the jump to `j` is not in tail position");
}
