/* core/ir/rep.h: representations, which are all that is left of types after the frontend. */
#pragma once

#include "core/support/vector.h"

typedef enum {
    REP_LAZY,      /* a value or a thunk: any lifted type */
    REP_EVALUATED, /* a value: a strict field, a case binder, or a primitive object such as Array# or Integer# */
    REP_WORD,      /* Int#, Word#, Char#, Addr# */
    REP_DOUBLE,    /* Double#, and Float# widened */
    REP_VOID,      /* State# s: orders effects and takes no room */
    REP_TUPLE,     /* an unboxed tuple; the lifted fields of a strict one are REP_EVALUATED */
} RepKind;

typedef struct Rep Rep;
typedef VECTOR(const Rep *) Reps;
struct Rep {
    RepKind kind;
    Reps fields;
};

/* Scalars exist once, so they may be compared by address. */
extern const Rep rep_lazy, rep_evaluated, rep_word, rep_double, rep_void;

const Rep *rep_tuple(Reps fields);
bool rep_equal(const Rep *left, const Rep *right);
/* "lazy", "evaluated", "word", "double", "void" or "(# word, lazy #)" */
const char *rep_describe(const Rep *rep);

static inline bool rep_is_pointer(const Rep *rep) { return rep->kind == REP_LAZY || rep->kind == REP_EVALUATED; }
