/* core/types/declarations.h: what the checker knows about constructors, classes, instances and pattern synonyms.
 * Each is made once, when it is first mentioned, and is compared by address. */
#pragma once

#include "core/types/typed.h"

typedef struct {
    Symbol label; /* or null */
    Type *type;
    bool is_strict; /* has a bang, or is under StrictData; never set on an unlifted field */
} DataField;
typedef VECTOR(DataField) DataFields;

/* forall (owner's parameters) existentials. context => fields -> T parameters
 * An unboxed tuple has no constructor; a newtype's has one field. */
struct DataConstructor {
    Symbol name;
    Span span;
    TypeConstructor *owner;
    uint32_t index;
    Types existentials;
    Types context; /* a dictionary is stored for each, before the fields */
    Types indices; /* of a GADT: what its result has for each parameter. Empty when that is just the parameters. */
    DataFields fields;
    Type *type;
    void *note; /* belongs to the desugarer */
};

/* forall universals. required => forall existentials. provided => fields -> result */
typedef struct {
    Types universals, required, existentials, provided;
    DataFields fields;
    Type *result;
    Types indices; /* a match shows each universal to be its index, if there are any */
} PatternType;

/* A use matches `pattern`, with `dictionaries` bound to its evidence. Then it matches its arguments against
 * `parameters`, which that pattern has bound, from left to right. In an expression a synonym is just its builder. */
struct PatternSynonym {
    Symbol name;
    TypedVars dictionaries, parameters;
    TypedPattern *pattern;
    Evidences provided; /* what a use's own dictionaries are bound to, after the match */
    PatternType type;
};

typedef struct {
    Symbol name;
    Span span;
    Class *class;
    uint32_t index;
    Type *type; /* forall parameters. C parameters => (the type as declared) */
} Method;

/* Sets of a class's parameters, a bit for each. */
typedef struct {
    uint64_t from, to;
} Dependency;

static inline bool dependency_includes(uint64_t set, uint32_t index) { return index < 64 && set >> index & 1; }

/* A dictionary holds the superclasses, then the methods. */
struct Class {
    TypeConstructor *constructor; /* has the name and the parameters */
    Types superclasses;
    VECTOR(Method *) methods;
    VECTOR(Dependency) dependencies;
    struct ClassDetails *details; /* private to the checker */
    void *note;                   /* belongs to the desugarer */
};

/* forall variables. context => C arguments. Its dictionary is a function of one dictionary for each of `context`. */
struct Instance {
    Class *class;
    Symbol module;
    Symbol name; /* like "Show[]" or "EqMaybe", for naming what is generated from it */
    Span span;
    Types variables, context, arguments;
    struct InstanceDetails *details; /* private to the checker */
    void *note;                      /* belongs to the desugarer */
};
