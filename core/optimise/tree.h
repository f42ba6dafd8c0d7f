/* core/optimise/tree.h: walking, copying and building Core, for every pass.
 *
 * Passes rewrite nodes in place, so no node is shared. Atoms are the exception: they are shared and never changed.
 *
 * Note [The program is one expression]
 * Between passes the top level is a nest of lets, dependencies outermost, around a tuple of the roots. So a pass needs
 * no separate code for it; only `module` tells a top-level variable from a local one. */
#pragma once

#include "core/optimise/facts.h"

typedef void TreeVisitor(void *context, CoreExpr **child);

/* Visits the operands and subexpressions in the order of the text. */
void tree_visit_children(CoreExpr *expr, TreeVisitor *visit, void *context);
/* Visits each expression in tail position that is not itself a let, join or case. */
void tree_visit_tails(CoreExpr **slot, TreeVisitor *visit, void *context);

/* A copy with fresh binders, which keep their `uses`. */
CoreExpr *tree_copy(CoreExpr *expr);
CoreExpr *tree_copy_substituting(CoreExpr *expr, CoreVars variables, CoreExprs atoms);

/* Roughly the amount of machine code, counting no further than `limit`. */
uint32_t tree_size(CoreExpr *expr, uint32_t limit);
/* What one node adds to that. */
uint32_t tree_own_size(const CoreExpr *expr);

/* Null unless the expression is a variable. */
static inline CoreVar *tree_variable(const CoreExpr *expr) {
    return expr->kind == CORE_VARIABLE ? expr->as.variable : nullptr;
}

/* The variable that a call or jump goes to, or null. */
CoreVar *tree_callee(const CoreExpr *expr);
/* The atoms of a call, jump, constructor, tuple or primop, or null. */
CoreExprs *tree_operands(CoreExpr *expr);

bool tree_same_atom(const CoreExpr *left, const CoreExpr *right);
bool tree_mentions(CoreExpr *expr, const CoreVar *variable);
bool tree_is_value(const CoreExpr *expr);
/* case p of C .. x .. -> x, perhaps nested. The collector reduces such a thunk, so moving it can cause a leak. */
bool tree_is_selector(const CoreExpr *expr);
/* A primop that is cheap and cannot fail, whatever its operands. */
bool tree_is_total_primop(const CoreExpr *expr);
/* Plainly a failure, perhaps after some lets. */
bool tree_diverges(const CoreExpr *expr);
/* Callers must evaluate an argument, so the function's arity must not rise: see Note [Evaluated positions]. */
bool tree_has_evaluated_parameter(CoreLambda lambda);
/* Its definition must stay as it is, because of a pragma. */
bool tree_is_pinned(const CoreVar *variable);

bool constructor_is_product(const CoreConstructor *constructor);
/* A product of one word or Integer#, such as Int: building it allocates nothing. */
bool constructor_is_free_box(const CoreConstructor *constructor);
/* A product of one unlifted field: a free box, a Double or a Float. */
bool constructor_is_box(const CoreConstructor *constructor);

CoreExpr *tree_atom(CoreVar *variable);
CoreExprs tree_atoms(CoreVars variables);
CoreExprs tree_concatenate(CoreExprs first, CoreExprs second);
/* Applies `function` by rewriting each of its tails in place, so that occurrence analysis sees any redex. */
CoreExpr *tree_apply(CoreExpr *function, CoreExprs arguments);
/* A local variable named after another. */
CoreVar *tree_derive_variable(const CoreVar *origin, const Rep *rep);
/* A parameter that can receive `argument` from any caller. */
const Rep *tree_parameter_rep(const CoreExpr *argument);
CoreVar *tree_parameter_for(const CoreExpr *argument);
/* Fresh variables for the fields. */
CoreVars tree_field_variables(const CoreConstructor *constructor, const CoreVar *origin);
/* case scrutinee of binder { constructor fields -> body } */
CoreExpr *tree_unpack(CoreExpr *scrutinee, CoreVar *binder, CoreConstructor *constructor, CoreVars fields,
                      CoreExpr *body);
/* case primop argument of (# result #) -> body */
CoreExpr *tree_unpack_primop(PrimopId id, CoreExpr *argument, CoreVar *result, CoreExpr *body);
/* A value of that scalar representation which nobody will look at. */
CoreExpr *tree_filler(Span span, const Rep *rep);
/* case scrutinee of {} */
CoreExpr *tree_never_returns(CoreExpr *scrutinee);
CoreExpr *tree_unreachable(Span span);
