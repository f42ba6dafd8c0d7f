/* core/desugar/code.h: writing Core from the outside in.
 *
 * Note [Code with a hole]
 * Core wants every intermediate result named, so translating `f (g x) (y +# 1#)` must first emit
 *     let a = g x in case y +# 1# of b -> HOLE
 * and only then has `f a b` to put in the hole. A Code is such an unfinished expression. Each function here emits at
 * the hole and moves it inwards, so that a translation reads in the order in which its result will run. */
#pragma once

#include "core/ir/core.h"

/* A zeroed Code is nothing but its hole. */
typedef struct {
    CoreExpr *start;
    CoreExpr **hole;
    bool evaluates; /* it holds more than `let`s */
} Code;

/* Code that goes on from a hole in some other code. */
Code code_at(CoreExpr **hole);
CoreExpr **code_hole(Code *code);
/* Fills the hole, and returns the whole. */
CoreExpr *code_finish(Code *code, CoreExpr *last);

void code_let(Code *code, CoreVar *binder, CoreExpr *value);
void code_let_recursive(Code *code, Span span, CoreBindings bindings);
/* Emits a case, and goes on in its first alternative. The caller fills in the bodies of any others. */
void code_case(Code *code, Span span, CoreExpr *scrutinee, CoreVar *binder, CoreAlternatives alternatives);
/* Takes apart a value that can only be `constructor`, or with null an unboxed tuple of representation `rep`. */
CoreVars code_unpack(Code *code, CoreExpr *scrutinee, CoreConstructor *constructor, const Rep *rep);

/* Each gives an atom for `value`. This one allocates it, unless it is an atom already. */
CoreExpr *code_allocate(Code *code, const char *name, CoreExpr *value);
/* This one evaluates it to a result of representation `rep`, unless it is a value already. */
CoreExpr *code_force(Code *code, const char *name, const Rep *rep, CoreExpr *value);
/* The right-hand side for `last` in the hole of `inner`. That is a thunk, unless `inner` only allocates the fields of
 * a constructor: then those allocations move out to `code`. */
CoreExpr *code_suspend(Code *code, Span span, Code *inner, CoreExpr *last);

CoreVar *variable_new(const char *name, const Rep *rep, Span span);
/* The binder for a case on `scrutinee`, whose type has the representation `rep`. */
CoreVar *variable_for_result(const CoreExpr *scrutinee, const Rep *rep);
CoreExpr *atom_of(CoreVar *variable);
CoreExprs atoms_of(CoreVars variables);
/* The same atom in another place. No node occurs twice in a program. */
CoreExpr *atom_at(Span span, const CoreExpr *atom);
CoreExpr *atom_absent(Span span);
/* One lambda, even when `body` is another; and with no parameters, `body` itself. */
CoreExpr *function_of(Span span, CoreVars parameters, CoreExpr *body);
