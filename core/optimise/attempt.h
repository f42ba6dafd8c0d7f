/* core/optimise/attempt.h: code that tries to compute a lazy value early, and gives up at anything that could fail
 * or take long: an operand that is still a thunk, a call, a big number. So whether it succeeds cannot be observed.
 *     case x of I# n -> I# (n +# 1#)
 * becomes
 *     case isEvaluated# x of { 0# -> jump wait; _ -> case x of I# n -> jump done (I# (n +# 1#)) } */
#pragma once

#include "core/optimise/tree.h"
#include "core/support/map.h"

typedef struct {
    CoreVar *done; /* takes the value, which may be a thunk. If NULL, the value is returned in a tuple. */
    CoreVar *wait;
    bool may_build_closures;
    const Map *eager_forms; /* from the functions that may be called to their eager forms: see unroll.c */
    CoreExpr *fuel;         /* the first argument of those */
    uint32_t successes, eager_calls;
} Attempt;

/* Works on a copy of `expr`. NULL if it would give up on every path. */
CoreExpr *attempt_early(Attempt *attempt, CoreExpr *expr);
/* Wraps `early` in the join point `wait`, which builds a thunk for `late`. */
CoreExpr *attempt_or_wait(const Attempt *attempt, CoreExpr *early, CoreVar *thunk, CoreExpr *late);
/* Makes the thunk that `*let` binds be attempted first, and returns whether that can succeed.
 * With `needs_call`, only an attempt that calls an eager form is kept. */
bool attempt_thunk(Attempt attempt, CoreExpr **let, bool needs_call);
/* case condition of { 0# -> jump wait; _ -> then } */
CoreExpr *attempt_if(const Attempt *attempt, CoreExpr *condition, CoreExpr *then);
CoreVar *attempt_new_point(const char *name, Span span);
