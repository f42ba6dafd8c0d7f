/* core/ir/primop.h: the compiler's view of rts/primops.def, whose header explains the columns. */
#pragma once

#include "core/ir/rep.h"
#include "core/support/symbol.h"

typedef enum {
#define PRIMOP(id, name, type, effect, call, implementation) PRIMOP_##id,
#include "rts/primops.def"
#undef PRIMOP
    PRIMOP_FOREIGN, /* a `foreign import`; also the number of rows in the table */
} PrimopId;

typedef enum {
    EFFECT_NONE,     /* pure, total and cheap: may be dropped, shared or speculated */
    EFFECT_PARTIAL,  /* pure, but costly or only valid behind a test: may be dropped or shared */
    EFFECT_STATE,    /* must run where it stands, exactly once */
    EFFECT_DIVERGES, /* never returns */
} Effect;

typedef enum { CALL_INLINE, CALL_COLLECTS, CALL_FAST_FIRST } PrimopCall;

typedef struct {
    PrimopId id;
    const char *name, *type;
    Effect effect;
    PrimopCall call;
    const char *implementation;
    Reps arguments;
    const Rep *result;
    /* PRIMOP_FOREIGN: a letter for the C type of the result, then one for each argument that is not a State#.
     * v void, f float, d double, p pointer, and b h i l for 8, 16, 32 and 64 bits, in capitals if unsigned. */
    const char *c_signature;
} Primop;

const Primop *primop_get(PrimopId id);
/* Null when no primop has that name. */
const Primop *primop_find(Symbol name);
/* A call of the C function `c_name`. With an effect it also takes a State# and returns (# State#, result #). */
const Primop *primop_foreign(const char *c_name, const char *c_signature, bool has_effect);

/* As `throw` does, and unlike `throwIO`. */
static inline bool primop_raises_imprecisely(const Primop *primop) {
    return primop->id == PRIMOP_RAISE || primop->id == PRIMOP_RAISE_PLACED;
}
