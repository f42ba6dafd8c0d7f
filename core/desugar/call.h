/* core/desugar/call.h: applications, and the names that can be applied.
 *
 * A constructor, primop, method, `seq` or `($)` that has its arguments is carried out in place, and a newtype's
 * constructor vanishes. With too few it is a function that does the same. */
#pragma once

#include "core/desugar/desugarer.h"

CoreExpr *call_desugar(Desugarer *desugarer, Code *code, TypedExpr *expr);
/* The top-level variable or constructor without fields that `expr` merely names, or else null. */
TypedExpr *call_alias(Desugarer *desugarer, TypedExpr *expr);

/* Calls of Whnf.Base, whose arguments are atoms. */
CoreExpr *call_base(Desugarer *desugarer, Span span, const char *function, CoreExprs arguments);
CoreExpr *call_method(Desugarer *desugarer, Code *code, Span span, const char *method, Evidence *evidence,
                      CoreExprs arguments);
CoreExpr *call_failure(Desugarer *desugarer, Span span, const char *function, const char *message);
