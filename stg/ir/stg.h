/* stg/ir/stg.h: the STG language (Peyton Jones, 1992), with eval/apply and join points.
 *
 * It differs from Core in that:
 * - Tuples are gone. A variable is one word or one double; a function may return, and a case bind, several.
 * - A State# is gone too, except as a parameter or an argument of a call, where it counts towards the arity.
 * - `let` names the kind of object that it allocates, and a case's scrutinee is a single step.
 * - REP_EVALUATED is a promise about the word itself: it is tagged. Only such an atom may fill such a position.
 * No variable is bound where it is in scope already. */
#pragma once

#include "core/ir/core.h"

typedef struct StgExpr StgExpr;
typedef struct StgObject StgObject;
typedef struct StgConstructor StgConstructor;
typedef VECTOR(RepKind) StgReps;

/* So that each has a number: see rts/type_number.h. */
enum { MOST_STG_TYPES = 65000 };

typedef struct {
    Symbol module, name;
    VECTOR(StgConstructor *) constructors;
    uint16_t number; /* 0, unless its objects must tell their type: see stg/instrument/snippet.h */
} StgType;

typedef enum {
    FORM_IMMEDIATE, /* no fields */
    FORM_STATIC,    /* no fields, and so one object for all */
    FORM_CHARACTER, /* the one word of its type's one constructor, always an immediate */
    FORM_WORD,      /* likewise, but boxed if it does not fit */
    FORM_OBJECT,
} ConstructorForm;

struct StgConstructor {
    Symbol name;
    StgType *type;
    uint32_t index;
    StgReps fields;
    bool is_character;    /* its one word always fits in an immediate */
    ConstructorForm form; /* see stg/machine/forms.h */
    uint8_t tag;
    void *note;
};

typedef struct StgVar {
    Symbol name;
    Symbol module; /* set on top-level variables, and only on them */
    uint32_t id;
    RepKind rep; /* a variable bound to a function or a constructor is REP_EVALUATED */
    Span span;
    const struct StgVar *parent; /* the top-level binding that it was lifted out of, if any */
    StgObject *object;           /* what `let` or the top level binds it to, or null */
    bool is_distrusted;          /* tag inference must leave it REP_LAZY */
    bool escapes;                /* it is used other than in a call with its arity: see stg_find_escapes */
    void *note;                  /* belongs to the running pass */
} StgVar;
typedef VECTOR(StgVar *) StgVars;

typedef enum { ATOM_VARIABLE, ATOM_LITERAL, ATOM_CONSTRUCTOR } StgAtomKind;

typedef struct {
    StgAtomKind kind;
    union {
        StgVar *variable;
        Literal literal;             /* an Integer# fits in an immediate */
        StgConstructor *constructor; /* with no fields */
    } as;
} StgAtom;
typedef VECTOR(StgAtom) StgAtoms;

typedef enum { STG_FUNCTION, STG_THUNK, STG_CONSTRUCTOR } StgObjectKind;

struct StgObject {
    StgObjectKind kind;
    Span span;
    StgVars parameters;          /* a function has at least one */
    StgExpr *body;               /* of a function or a thunk */
    Symbol convention;           /* a function's CONVENTION pragma */
    StgConstructor *constructor; /* with its fields */
    StgAtoms fields;

    const StgExpr *unchecked_body;   /* what stg/instrument/check.h replaced */
    uint32_t step_site;              /* 0, or as stg/instrument/steps.h says */
    StgVars captured;                /* its free local variables, itself apart: see stg/passes/liveness.h */
    StgVars appended;                /* the same two in order, if it is a thunk for `++`: see stg/passes/appends.h */
    struct Conventions *conventions; /* Null for the program's: see stg/passes/pragmas.h */
    struct StgBlock *block;          /* that it shares with others, if any: see stg/passes/share.h */
    void *note;
};

typedef struct {
    Symbol name;
    uint32_t id;
    StgVars parameters;
    StgExpr *body;
    StgVars live; /* on entry, the parameters apart */
    void *note;
} StgJoinPoint;
typedef VECTOR(StgJoinPoint *) StgJoinPoints;

typedef struct {
    MatchKind kind; /* never MATCH_TUPLE */
    StgConstructor *constructor;
    int64_t literal;
    StgVars fields;
    StgExpr *body;
} StgAlternative;
typedef VECTOR(StgAlternative) StgAlternatives;

typedef enum {
    /* Single steps, which may be scrutinees. */
    STG_RETURN, /* gives its atoms as they are */
    STG_ENTER,  /* evaluates its one atom */
    STG_APPLY,  /* applies its first atom to the others */
    STG_PRIMOP,
    /* The rest. */
    STG_JUMP,
    STG_LET,
    STG_JOIN,
    STG_CASE,
} StgKind;

typedef struct {
    StgVars binders; /* all in scope of their objects */
    StgExpr *body;
} StgLet;

typedef struct {
    bool is_recursive;
    StgJoinPoints points;
    StgExpr *body;
} StgJoin;

/* Alternatives other than a default look at the only binder. With none, the scrutinee never returns. */
typedef struct {
    StgExpr *scrutinee;
    StgVars binders;
    StgAlternatives alternatives;
    StgVars live_after; /* across the scrutinee */
    struct MachineMentions *mentions_after;
} StgCase;

struct StgExpr {
    StgKind kind;
    Span span;
    StgAtoms atoms; /* the operands of a single step or a jump */
    union {
        const Primop *primop;
        StgJoinPoint *target;
        StgLet let;
        StgJoin join;
        StgCase match;
    } as;

    bool always_fails;                /* see stg/passes/divergence.h */
    bool is_opened;                   /* see stg/passes/open.h */
    StgVars live;                     /* the local variables that it may use, in order of id */
    struct MachineMentions *mentions; /* the constants that it may use: see stg/machine/mentions.h */
};

typedef struct StgProgram {
    VECTOR(StgType *) types;
    StgVars globals;
    StgVar *main, *failure;
} StgProgram;

StgVar *stg_new_variable(Symbol name, RepKind rep, Span span);
StgJoinPoint *stg_new_join_point(Symbol name, StgVars parameters);
/* Binds the variable to an object, which the caller fills in. */
StgObject *stg_bind(StgVar *variable, StgObjectKind kind, Span span);

StgAtom stg_variable(StgVar *variable);
StgAtom stg_literal(Literal literal);
StgAtoms stg_variables(StgVars variables);
RepKind stg_atom_rep(StgAtom atom);
/* Null unless the atom is a variable. */
StgVar *stg_atom_variable(StgAtom atom);

/* A return, an entry or an application. */
StgExpr *stg_step(StgKind kind, Span span, StgAtoms atoms);
StgExpr *stg_primop(Span span, const Primop *primop, StgAtoms atoms);
StgExpr *stg_jump(Span span, StgJoinPoint *target, StgAtoms atoms);
StgExpr *stg_let(Span span, StgVars binders, StgExpr *body);
StgExpr *stg_join(Span span, bool is_recursive, StgJoinPoints points, StgExpr *body);
StgExpr *stg_case(Span span, StgExpr *scrutinee, StgVars binders, StgAlternatives alternatives);

/* The function that an application calls, if it is known and gets just its arguments. */
StgVar *stg_known_callee(const StgExpr *expr);
/* What a primop gives besides a State#, or REP_VOID. */
RepKind stg_primop_result(const Primop *primop);
StgReps stg_primop_operands(const Primop *primop);
/* Whether only what follows backend_make_stg may use it, and so no file. */
bool stg_is_internal(const Primop *primop);

/* True of a return, and of a primop that returns. */
bool stg_step_has_results(const StgExpr *step);
/* What it gives if it returns. Nothing is known of a call. */
StgReps stg_step_results(const StgExpr *step);
StgReps stg_atoms_reps(StgAtoms atoms);
StgReps stg_variables_reps(StgVars variables);
/* "nothing", "word" or "(lazy, word)" */
const char *stg_reps_describe(StgReps reps);

bool stg_is_users(const StgVar *global);

static inline bool rep_kind_is_value(RepKind rep) { return rep == REP_LAZY || rep == REP_EVALUATED; }
