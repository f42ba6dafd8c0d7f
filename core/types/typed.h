/* core/types/typed.h: the typed tree, which inference builds and the desugarer turns into Core.
 *
 * Dictionaries are explicit. Records, sections, sequences, `if`, `do`, negation and signatures are gone. Nested
 * patterns, guards, clauses, comprehensions and overloaded literals remain. Every node has a type, whose use is
 * type_rep. Nothing here says that an unlifted argument or field must be evaluated first: its type does.
 *
 * Note [A variable may have several binders]
 * The bindings of a recursive group share their dictionary parameters, and every use of a pattern synonym shares its
 * pattern. So a reader makes a fresh Core variable each time that it passes a binder. An occurrence means the
 * innermost one. */
#pragma once

#include "core/ir/core.h"
#include "core/types/type.h"

typedef struct TypedExpr TypedExpr;
typedef struct TypedPattern TypedPattern;
typedef struct TypedGroup TypedGroup;
typedef struct Evidence Evidence;
typedef struct Instance Instance;
typedef struct PatternSynonym PatternSynonym;
typedef VECTOR(TypedExpr *) TypedExprs;
typedef VECTOR(TypedPattern *) TypedPatterns;
typedef VECTOR(TypedGroup *) TypedGroups;
typedef VECTOR(Evidence *) Evidences;

typedef struct TypedVar {
    Symbol name;
    Symbol module; /* set on top-level variables, and only on them: see checker_definition */
    Span span;
    Type *type;
    InlinePragma inlining;
    Symbol convention;
    bool is_dictionary;
    struct VarDetails *details; /* private to the checker */
    void *note;                 /* belongs to the desugarer */
} TypedVar;
typedef VECTOR(TypedVar *) TypedVars;

/* Evidence says how to get a dictionary. Read each node through evidence_resolve. */

typedef enum {
    EVIDENCE_VARIABLE,
    EVIDENCE_INSTANCE,
    EVIDENCE_SUPERCLASS,
    EVIDENCE_RECURSIVE,            /* `let self = body in self`, as for `Show (Fix Maybe)` */
    EVIDENCE_TYPEABLE_CONSTRUCTOR, /* from mkTypeRep */
    EVIDENCE_TYPEABLE_APPLY,       /* from applyTypeRep */
    EVIDENCE_TRIVIAL,              /* nobody will look at it */
} EvidenceKind;

typedef struct {
    Instance *instance;
    Evidences arguments; /* one for each of its context */
} InstanceEvidence;

typedef struct {
    Evidence *dictionary;
    uint32_t index; /* among the superclasses of that dictionary's class */
} SuperclassEvidence;

struct Evidence {
    EvidenceKind kind;
    Class *class;
    Evidence *forward; /* set when this turned out to be some other evidence */
    union {
        TypedVar *variable;
        InstanceEvidence instance;
        SuperclassEvidence superclass;
        struct {
            TypedVar *self;
            Evidence *body;
        } recursive;
        TypeConstructor *typeable_constructor;
        struct {
            Evidence *function, *argument;
        } typeable_apply;
    } as;
};

Evidence *evidence_resolve(Evidence *evidence);

/* Literals */

typedef struct {
    const uint32_t *code_points;
    uint32_t count;
} TypedString;

/* `fromInteger numerator`, or `fromRational (numerator :% denominator)`, at the type of the node. */
typedef struct {
    Symbol numerator;   /* in decimal; negative only in a pattern, where it means `negate` of the rest */
    Symbol denominator; /* Null for an integer; otherwise positive and in lowest terms */
    bool is_negated;    /* in a pattern; tells -0.0 from 0.0 */
    Evidence *evidence; /* Num for an integer, Fractional otherwise */
    Evidence *equality; /* Eq, in a pattern */
} TypedNumber;

/* Guards, and the qualifiers of a comprehension */

typedef enum {
    QUALIFIER_TEST,
    QUALIFIER_BIND, /* a pattern guard, or a generator that draws from a list */
    QUALIFIER_LET,
} QualifierKind;

typedef struct {
    QualifierKind kind;
    TypedPattern *pattern; /* QUALIFIER_BIND */
    TypedExpr *expr;       /* QUALIFIER_TEST and QUALIFIER_BIND */
    TypedGroups groups;    /* QUALIFIER_LET */
} TypedQualifier;
typedef VECTOR(TypedQualifier) TypedQualifiers;

/* Patterns */

typedef enum {
    TYPED_PATTERN_WILDCARD,
    TYPED_PATTERN_VARIABLE, /* `x@inner`; a plain `x` has a wildcard inside */
    TYPED_PATTERN_BANG,
    TYPED_PATTERN_LAZY,
    TYPED_PATTERN_CONSTRUCTOR, /* also of a newtype, a list or a boxed tuple */
    TYPED_PATTERN_SYNONYM,
    TYPED_PATTERN_TUPLE, /* unboxed, strict or not */
    TYPED_PATTERN_VIEW,
    TYPED_PATTERN_PRIMITIVE, /* a word or a double; 'c' is `C# 'c'#` */
    TYPED_PATTERN_NUMBER,
    TYPED_PATTERN_STRING,
} TypedPatternKind;

typedef struct {
    DataConstructor *constructor;
    TypedVars dictionaries; /* one for each of its context */
    TypedPatterns fields;
} TypedConstructorPattern;

typedef struct {
    PatternSynonym *synonym;
    Evidences evidence;     /* for the synonym's `dictionaries` */
    TypedVars dictionaries; /* bound to the synonym's `provided` */
    TypedPatterns arguments;
} TypedSynonymPattern;

struct TypedPattern {
    TypedPatternKind kind;
    Span span;
    Type *type;
    union {
        struct {
            TypedVar *variable;
            TypedPattern *inner;
        } variable;
        TypedPattern *inner; /* BANG and LAZY */
        TypedConstructorPattern constructor;
        TypedSynonymPattern synonym;
        TypedPatterns tuple;
        struct {
            TypedExpr *function;
            TypedPattern *inner;
        } view;
        Literal primitive;
        TypedNumber number;
        TypedString string;
    } as;
};

/* Matches */

typedef struct {
    TypedQualifiers guards; /* none when unguarded */
    TypedExpr *body;
} TypedGuarded;

typedef struct {
    Span span;
    TypedPatterns patterns;
    TypedGroups where;
    VECTOR(TypedGuarded) bodies;
} TypedClause;

/* When no clause applies, the message is "PLACE: Non-exhaustive patterns in WHAT". */
typedef struct {
    const char *what; /* "function f", "case", "lambda" */
    Types parameters; /* one for each pattern of a clause */
    VECTOR(TypedClause) clauses;
} TypedMatch;

/* Bindings */

/* Binds either a variable or a pattern. A pattern is matched lazily unless its group is strict. */
typedef struct {
    Span span;
    TypedVar *variable;
    TypedPattern *pattern;
    TypedVars bound; /* the variables of the pattern */
    TypedExpr *value;
} TypedBinding;
typedef VECTOR(TypedBinding *) TypedBindings;

/* One strongly connected component. It sees the groups before it. */
struct TypedGroup {
    bool is_recursive; /* otherwise there is one binding */
    /* Not recursive, and has a bang or binds something unlifted: it means `case value of pattern -> body`.
     * It always has a pattern. A recursive group forces each binding whose pattern is a bang, before the body. */
    bool is_strict;
    TypedBindings bindings;
};

/* Expressions */

typedef enum {
    TYPED_VARIABLE,
    TYPED_CONSTRUCTOR, /* a function of its dictionaries and fields; a newtype's is the identity */
    TYPED_METHOD,      /* a function of a dictionary */
    TYPED_PRIMOP,      /* a function; it may be unsaturated */
    TYPED_SEQ,         /* a function; the type of the node gives its second parameter's representation */
    TYPED_TAG_TO_ENUM, /* a function from Int# to an enumeration */
    TYPED_COERCE,      /* the identity function, between types with one representation */
    TYPED_FOREIGN,     /* the C function as a value of the node's type, which the checker has found marshallable */
    TYPED_TASK_KEY,    /* the value of a `tasklocal` */
    TYPED_PRIMITIVE,   /* an unlifted literal, or realWorld#; 'c' is `C# 'c'#` */
    TYPED_NUMBER,
    TYPED_STRING,
    TYPED_APPLY,
    TYPED_SUPPLY,   /* application to dictionaries, perhaps to none */
    TYPED_ABSTRACT, /* a function of dictionaries, perhaps of none */
    TYPED_FUNCTION, /* with no parameters: just guards and `where` */
    TYPED_CASE,
    TYPED_LET,
    TYPED_TUPLE, /* unboxed; its representation says which fields to force */
    TYPED_LIST,
    TYPED_COMPREHENSION,
} TypedKind;

struct TypedExpr {
    TypedKind kind;
    Span span;
    Type *type;
    union {
        TypedVar *variable; /* VARIABLE and TASK_KEY */
        DataConstructor *constructor;
        struct {
            Class *class;
            uint32_t index; /* among its methods */
        } method;
        const Primop *primop;
        struct {
            const char *c_name;
            const char *c_signature; /* as for primop_foreign */
            bool has_effect;         /* the result is in IO */
        } foreign;
        Literal primitive;
        TypedNumber number;
        TypedString string;
        struct {
            TypedExpr *function; /* may itself be an application */
            TypedExprs arguments;
        } apply;
        struct {
            TypedExpr *function;
            Evidences evidence;
        } supply;
        struct {
            TypedVars dictionaries;
            TypedExpr *body;
        } abstract;
        TypedMatch *function;
        struct {
            TypedExpr *scrutinee;
            TypedMatch *match; /* of one parameter; it may have no clause */
        } match;
        struct {
            TypedGroups groups;
            TypedExpr *body;
        } let;
        TypedExprs elements; /* TUPLE and LIST */
        struct {
            TypedQualifiers qualifiers;
            TypedExpr *element;
        } comprehension;
    } as;
};
