/* core/types/type.h: types, and their representations at run time.
 *
 * Unknowns are solved in place and synonyms are kept for the sake of messages, so look at a type only through
 * type_resolve or the functions below. A constraint is a type whose head is a class.
 *
 * Note [Type variables are lifted]
 * A type variable stands for lifted types only, so the representation of a type can be read off its head. The
 * exceptions are marked `is_open`: the unknown type of a binder, the fields of an unboxed tuple, and the results of
 * a few library functions that never hold such a value, like `error` and `($)`. */
#pragma once

#include "core/ir/rep.h"
#include "core/support/source.h"
#include "core/support/symbol.h"

typedef struct Type Type;
typedef VECTOR(Type *) Types;
typedef struct Kind Kind;
typedef struct DataConstructor DataConstructor;
typedef struct Class Class;

typedef enum {
    SORT_DATA, /* lists and boxed tuples included */
    SORT_NEWTYPE,
    SORT_SYNONYM,
    SORT_CLASS,
    SORT_FAMILY,
    SORT_FUNCTION,
    SORT_PRIMITIVE, /* also a promoted constructor or literal */
    SORT_UNBOXED_TUPLE,
    SORT_STRICT_TUPLE,
} TypeSort;

typedef struct TypeConstructor {
    TypeSort sort;
    Symbol module, name; /* built-in syntax is named "[]", "()", "(,)", "->", "(#,#)" or "(#!,!#)" */
    Span span;
    struct Entity *entity; /* Null for an unboxed tuple */
    Kind *kind;
    Type *type; /* the constructor alone, as a type */
    Types parameters;
    VECTOR(DataConstructor *) constructors; /* SORT_DATA and SORT_NEWTYPE */
    Type *expansion;                        /* SORT_SYNONYM, or the field of a SORT_NEWTYPE */
    Class *class;                           /* SORT_CLASS, and SORT_FAMILY, whose equations are its instances */
    const Rep *rep;                         /* SORT_PRIMITIVE */
    bool is_unlifted;
    bool is_tuple; /* of any of the three sorts; `()` is one */
    void *note;    /* belongs to the desugarer */
} TypeConstructor;

typedef enum { TYPE_CONSTRUCTOR, TYPE_APPLY, TYPE_VARIABLE, TYPE_UNKNOWN, TYPE_FORALL, TYPE_SYNONYM } TypeKind;

typedef struct {
    Type *function, *argument;
    /* A type can be exponentially larger than its graph, so each operation remembers what it found at a node. */
    Type *twin;      /* known to be equal */
    Type *image;     /* under the substitution whose mark this node has */
    Type *reduct;    /* of a call of a family, once an equation has applied */
    uint32_t levels; /* if not 0, it holds no unknown, and only variables whose level is less than this */
} TypeApply;

/* Bound by a `forall` or a declaration, or else rigid: see Note [Levels] in unify.h. Compared by address. */
typedef struct {
    Symbol name;
    const char *binder; /* for messages: "the signature of `%s`", with `owner` */
    Symbol owner;
    Kind *kind;
    uint32_t level;
    bool is_open;
    bool is_inferred; /* nobody wrote it, so a type application passes over it */
    Type *substitute; /* only during type_substitute */
} TypeVariable;

typedef struct {
    Type *solution;
    Symbol name; /* a hint for messages, or null */
    Kind *kind;  /* only where a pattern signature names it */
    uint32_t level;
    bool is_open;
    bool is_polymorphic; /* stands for a type that is being inferred, which may turn out to hold a `forall` */
} TypeUnknown;

typedef struct {
    Types variables, context;
    Type *body;
} TypeQuantified;

typedef struct {
    Type *written, *expansion;
} TypeSynonym;

struct Type {
    TypeKind kind;
    bool is_ground;  /* holds no variable and no unknown, so that a traversal may skip it */
    bool has_forall; /* as it was built, without looking through unknowns */
    bool is_reduced; /* has been found to hold no family and no unknown, so that only a refinement can rewrite it */
    uint32_t mark;   /* the last traversal that came here */
    union {
        TypeConstructor *constructor;
        TypeApply apply;
        TypeVariable variable;
        TypeUnknown unknown;
        TypeQuantified forall;
        TypeSynonym synonym;
    } as;
};

/* A constructor with its `type` filled in. */
TypeConstructor *type_new_constructor(TypeSort sort, Symbol module, Symbol name, Span span);
Type *type_apply(Type *function, Type *argument);
Type *type_apply_all(Type *function, Types arguments);
Type *type_variable(TypeVariable variable);
Type *type_unknown(TypeUnknown unknown);
/* With no variables and no context, the body itself. */
Type *type_forall(Types variables, Types context, Type *body);
Type *type_synonym(Type *written, Type *expansion);

/* Looks through solved unknowns. */
Type *type_follow(Type *type);
/* Looks through solved unknowns and synonyms. */
Type *type_resolve(Type *type);
/* The `f` of `f a b`, resolved. */
Type *type_head(Type *type);
/* The `T` of `T a b`, or null when the head is not a constructor. */
TypeConstructor *type_constructor_of(Type *type);
/* The class of a constraint. */
Class *type_class_of(Type *constraint);
/* The `a b` of `f a b`. */
Types type_arguments(Type *type);
/* Whether it is a type family with just its arguments. */
bool type_is_family_call(Type *type);
/* False when the type is not a function. */
bool type_split_function(Type *type, Type **parameter, Type **result);
/* Without its outer quantifiers and contexts. */
Type *type_without_forall(Type *type);
/* How many to unwrap at most: `newtype Loop = Loop Loop` is legal, and never comes to an end. */
enum { MOST_NEWTYPES = 100 };
/* What a saturated newtype stands for, or null for any other type. */
Type *type_unwrap_newtype(Type *type);

/* Starts a traversal that visits each node once, by setting its `mark` to the result. */
uint32_t type_new_mark();
/* The variables and unsolved unknowns that are free in the types, each once, in order of appearance. */
Types type_free_leaves(Types types);
bool type_is_among(Type *type, Types types);
bool type_mentions(Type *type, Type *leaf);
Type *type_substitute(Type *type, Types variables, Types replacements);
Types type_substitute_all(Types types, Types variables, Types replacements);
/* Solves nothing: an unknown equals only itself. */
bool type_equal(Type *left, Type *right);

bool type_is_unlifted(Type *type);
/* REP_LAZY for a lifted type, which an unsolved unknown is, and so is any type with a context.
 * Looks through synonyms and newtypes. The lifted fields of a strict tuple are REP_EVALUATED. */
const Rep *type_rep(Type *type);
