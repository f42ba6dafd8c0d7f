/* core/optimise/attempt.h: code that tries to compute a lazy value early, and gives up at anything that could fail
 * or take long: an operand that is still a thunk, a call, a big number. So whether it succeeds cannot be observed.
 *     case x of I# n -> I# (n +# 1#)
 * becomes
 *     case isEvaluated# x of { 0# -> jump wait; _ -> case x of I# n -> jump done (I# (n +# 1#)) } */
#pragma once

#include "core/optimise/tree.h"
/* See unroll.c. If the function returns a tuple, the eager form puts a word before it: 0# if it gave up. */
typedef struct {
    CoreVar *original, *eager;
    uint32_t arity;
    const Rep *tuple;
} EagerForm;

typedef struct {
    CoreVar *done; /* takes the value, which may be a thunk. If null, the value is returned in a tuple. */
    CoreVar *wait;
    const Rep *tuple;    /* if the expression is itself a tuple. It is returned with 1# before its fields. */
    const CoreExpr *run; /* if set, a variable with this note is sure to be a thunk still */
    bool may_build_closures;
    const EagerForm *callee; /* the one function that may be called */
    CoreExpr *fuel;          /* the first argument of its eager form */
    uint32_t successes, eager_calls;
} Attempt;

/* Works on a copy of `expr`. Null if it would give up on every path. */
CoreExpr *attempt_early(Attempt *attempt, CoreExpr *expr);
/* Wraps `early` in the join point `wait`, which builds a thunk for `late`, or returns the tuple that says so. */
CoreExpr *attempt_or_wait(const Attempt *attempt, CoreExpr *early, CoreVar *thunk, CoreExpr *late);
/* Makes the thunk that `*let` binds be attempted first, and returns whether that can succeed.
 * With `needs_call`, only an attempt that calls an eager form is kept. */
bool attempt_thunk(Attempt attempt, CoreExpr **let, bool needs_call);
/* case condition of { 0# -> jump wait; _ -> then } */
CoreExpr *attempt_if(const Attempt *attempt, CoreExpr *condition, CoreExpr *then);
CoreVar *attempt_new_point(const char *name, Span span);
