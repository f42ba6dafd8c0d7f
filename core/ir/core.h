/* core/ir/core.h: Core, the untyped language between the frontend and STG.
 *
 * Invariants, which core_lint checks:
 * - Every argument and field is an atom. So `let` is the only allocation and `case` the only evaluation.
 * - Each variable is bound once in the program, and an occurrence points at its binder.
 * - `let` and the top level bind lifted values (REP_LAZY). Anything unlifted is bound by `case`.
 * - Constructors, tuples, primops and jumps are saturated.
 * - A jump is in tail position in its join's body, or in a join point's own; never under a lambda or in a thunk.
 *
 * Note [Evaluated positions]
 * A constructor field, tuple field, primop argument or parameter may be REP_EVALUATED. Whoever fills it must have
 * forced the atom already, but the atom need not say so: in
 *     case x of _ -> (#! x !#)
 * `x` is REP_LAZY and may still point at an indirection. Tag inference (stg/tags.h) makes the tag true, after the
 * optimiser has finished. It can only see known calls, so a function with a REP_EVALUATED parameter of lifted type
 * must be called saturated and never escape. A tuple carries its own representation, and so may go anywhere. */
#pragma once

#include "core/ir/primop.h"
#include "core/ir/rep.h"
#include "core/support/source.h"
#include "core/support/symbol.h"

typedef struct CoreExpr CoreExpr;
typedef struct CoreConstructor CoreConstructor;
typedef VECTOR(CoreExpr *) CoreExprs;

/* Data types. Newtypes are gone, and a class is a type with one constructor: its superclasses, then its methods. */

typedef struct {
    Symbol module, name;
    VECTOR(CoreConstructor *) constructors;
    bool is_class;
} CoreType;

typedef struct {
    const Rep *rep;
    bool is_strict;           /* had a bang, so it is lifted but REP_EVALUATED */
    bool is_character;        /* a Char#, which always fits in an immediate */
    CoreConstructor *product; /* the only constructor of the field's type, where that is known: it may be unpacked */
} CoreField;

struct CoreConstructor {
    Symbol name;
    CoreType *type;
    uint32_t index;           /* in declaration order */
    bool is_existential;      /* so a field may hold values of several types */
    VECTOR(CoreField) fields; /* the dictionaries of an existential come first */
};

/* Variables */

typedef enum { INLINE_DEFAULT, INLINE_ALWAYS, INLINE_NEVER } InlinePragma;

typedef struct CoreVar {
    Symbol name;   /* need not be unique */
    Symbol module; /* set on top-level variables, and only on them */
    uint32_t id;   /* unique in the process, rising in order of creation */
    const Rep *rep;
    Span span;
    InlinePragma inlining;
    bool is_dictionary;  /* holds a class dictionary, or a function from dictionaries to one */
    bool is_scalar;      /* its type is known to be Int, Double, Char, Bool or the like */
    bool is_one_shot;    /* on a lambda's first parameter: each closure of that lambda is entered at most once */
    Symbol convention;   /* the text of its CONVENTION pragma, if any */
    void *note;          /* belongs to the running pass, which must not trust what it finds here */
    struct Facts *facts; /* the optimiser's own */
} CoreVar;
typedef VECTOR(CoreVar *) CoreVars;

/* Literals are unlifted. A boxed one is a constructor applied to one: `I# 1#`, `Z# 1Z`. */

typedef enum {
    LITERAL_WORD,
    LITERAL_DOUBLE,
    LITERAL_INTEGER, /* an Integer# */
    LITERAL_STRING,  /* an Addr# of constant bytes, with a NUL after them */
    LITERAL_VOID,    /* realWorld# */
    LITERAL_ABSENT,  /* a pointer that nobody will look at: a method never selected, an argument never used */
} LiteralKind;

typedef struct {
    LiteralKind kind;
    union {
        int64_t word;
        double real;
        Symbol integer; /* in decimal, with no leading zero or plus sign */
        struct {
            const char *bytes;
            size_t length;
        } string;
    } as;
} Literal;

/* Expressions */

typedef enum {
    CORE_VARIABLE,
    CORE_LITERAL,
    CORE_CONSTRUCT,
    CORE_TUPLE,
    CORE_PRIMOP,
    CORE_APPLY,
    CORE_LAMBDA,
    CORE_LET,
    CORE_JOIN,
    CORE_JUMP,
    CORE_CASE,
} CoreKind;

typedef struct {
    CoreVar *binder;
    CoreExpr *value;
} CoreBinding;
typedef VECTOR(CoreBinding) CoreBindings;

typedef enum { MATCH_CONSTRUCTOR, MATCH_LITERAL, MATCH_TUPLE, MATCH_DEFAULT } MatchKind;

typedef struct {
    MatchKind kind;
    CoreConstructor *constructor; /* MATCH_CONSTRUCTOR */
    int64_t literal;              /* MATCH_LITERAL: words only; anything else is compared by a primop */
    CoreVars fields;              /* each with its field's representation */
    CoreExpr *body;
} CoreAlternative;
typedef VECTOR(CoreAlternative) CoreAlternatives;

typedef struct {
    CoreConstructor *constructor;
    CoreExprs fields;
} CoreConstruct;

typedef struct {
    const Rep *rep;
    CoreExprs fields;
} CoreTuple;

typedef struct {
    const Primop *primop;
    CoreExprs arguments;
} CorePrimop;

typedef struct {
    CoreExpr *function; /* any expression */
    CoreExprs arguments;
} CoreApply;

typedef struct {
    CoreVars parameters;
    CoreExpr *body;
} CoreLambda;

/* Also a join, whose values are lambdas. Only those lambdas may have no parameter. */
typedef struct {
    bool is_recursive; /* otherwise there is one binding */
    CoreBindings bindings;
    CoreExpr *body;
} CoreLet;

typedef struct {
    CoreVar *target;
    CoreExprs arguments;
} CoreJump;

/* The binder names the result: REP_EVALUATED for a lifted scrutinee, otherwise the scrutinee's representation.
 * A default comes last. What no alternative matches cannot happen, so with none the scrutinee never returns. */
typedef struct {
    CoreExpr *scrutinee;
    CoreVar *binder;
    CoreAlternatives alternatives;
} CoreCase;

struct CoreExpr {
    CoreKind kind;
    Span span;
    union {
        CoreVar *variable;
        Literal literal;
        CoreConstruct construct;
        CoreTuple tuple;
        CorePrimop primop;
        CoreApply apply;
        CoreLambda lambda;
        CoreLet let; /* CORE_LET and CORE_JOIN */
        CoreJump jump;
        CoreCase match;
    } as;
};

typedef struct {
    CoreBindings bindings; /* all in scope of one another */
    CoreVar *main;         /* an IO action: the library's `runMain` applied to the user's `main` */
    CoreVar *failure;      /* the library's `runtimeFailure`, with which the runtime makes its exceptions */
} CoreProgram;

CoreVar *core_new_variable(Symbol name, const Rep *rep, Span span);
/* The same in all but identity. */
CoreVar *core_clone_variable(const CoreVar *variable);

CoreExpr *core_variable(Span span, CoreVar *variable);
CoreExpr *core_literal(Span span, Literal literal);
CoreExpr *core_word(Span span, int64_t word);
CoreExpr *core_construct(Span span, CoreConstructor *constructor, CoreExprs fields);
CoreExpr *core_tuple(Span span, const Rep *rep, CoreExprs fields);
CoreExpr *core_primop(Span span, const Primop *primop, CoreExprs arguments);
/* With no arguments, the function itself. */
CoreExpr *core_apply(Span span, CoreExpr *function, CoreExprs arguments);
CoreExpr *core_lambda(Span span, CoreVars parameters, CoreExpr *body);
CoreExpr *core_let(Span span, CoreVar *binder, CoreExpr *value, CoreExpr *body);
CoreExpr *core_let_recursive(Span span, CoreBindings bindings, CoreExpr *body);
CoreExpr *core_join(Span span, bool is_recursive, CoreBindings points, CoreExpr *body);
CoreExpr *core_jump(Span span, CoreVar *target, CoreExprs arguments);
CoreExpr *core_case(Span span, CoreExpr *scrutinee, CoreVar *binder, CoreAlternatives alternatives);
/* case scrutinee of binder { _ -> body } */
CoreExpr *core_evaluate(Span span, CoreExpr *scrutinee, CoreVar *binder, CoreExpr *body);

/* A variable, a literal, or a constructor with no fields. */
bool core_is_atom(const CoreExpr *expr);
const Rep *core_atom_rep(const CoreExpr *atom);
const Rep *literal_rep(Literal literal);
