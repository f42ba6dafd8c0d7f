/* stg/ir/walk.h: visiting every part of an STG program, outermost first. */
#pragma once

#include "stg/ir/stg.h"

/* Any function may be null. Each may change what it is given, and the walk goes on into the result. */
typedef struct {
    void (*binding)(void *context, StgVar *binder); /* of a `let` or the top level, before its object */
    void (*expr)(void *context, StgExpr *expr);
    void (*atom)(void *context, StgAtom *atom); /* operands, and the fields of constructors */
    void *context;
} StgVisitor;

void stg_walk_expr(const StgVisitor *visitor, StgExpr *expr);
void stg_walk_binding(const StgVisitor *visitor, StgVar *binder);
void stg_walk_program(const StgVisitor *visitor, StgProgram *program);

typedef VECTOR(StgExpr *) StgExprs;
/* What may run next in the same activation: a body, then any join points; or the alternatives. */
StgExprs stg_continuations(const StgExpr *expr);

/* Sets `escapes` on the variables of all bindings. */
void stg_find_escapes(StgProgram *program);
