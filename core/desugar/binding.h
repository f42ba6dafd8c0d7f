/* core/desugar/binding.h: local and top-level bindings.
 *
 * Note [Lazy patterns]
 * The variables of a pattern binding, or of `~p`, are selectors of one shared value:
 *     let (a, b) = e      ==>   let t = e;                                a = case t of (a, _) -> a; ...
 *     let a : b : _ = e   ==>   let t = case e of a : b : _ -> (a, b);    a = case t of (a, _) -> a; ...
 * The collector reduces a thunk of just that shape once `t` is a value (Wadler 1987), so that holding `b` does not
 * hold `a`. */
#pragma once

#include "core/desugar/desugarer.h"

/* What a variable stands for. A top-level one is reached by this. */
CoreExpr *binding_atom(Desugarer *desugarer, Span span, TypedVar *variable);
/* Defines a variable that has been reached. */
void binding_desugar_global(Desugarer *desugarer, TypedVar *variable);

void binding_desugar_groups(Desugarer *desugarer, Code *code, TypedGroups groups);
/* Binds the variables of `~pattern` to parts of an atom. */
void binding_desugar_lazily(Desugarer *desugarer, Code *code, Span span, TypedPattern *pattern, CoreExpr *subject);
