/* core/types/state.h: the working state that the parts of the checker share.
 *
 * Inference is bidirectional, after Peyton Jones, Vytiniotis, Weirich and Shields (2007), with the simple subsumption
 * of GHC 9. Equalities are solved where they arise, unless core/types/equality.h makes them wait. Class constraints
 * wait in `wanted` until a binding is generalised or the module ends, and each remembers the scope that it arose in. */
#pragma once

#include "core/effort.h"
#include "core/modules/resolve.h"
#include "core/types/checker.h"

/* A dictionary in scope. The superclasses of each have entries of their own. */
typedef struct Given {
    Type *constraint;
    Evidence *evidence;
    struct Given *next;
} Given;

/* An equality in scope, by which a rigid variable or a call of a family is rewritten. See core/types/equality.h. */
typedef struct Refinement {
    Type *from, *to;
    uint32_t level; /* unknowns below it are untouchable */
    struct Refinement *next;
} Refinement;

/* The top-level declaration that is being checked. */
typedef struct {
    Module *module;
    bool has_mismatch; /* then its unsolved constraints are likely to be mere consequences */
} Owner;

/* Whoever enters a scope saves this first, and puts it back to leave. */
typedef struct {
    uint32_t level; /* see Note [Levels] in unify.h */
    Given *givens;
    Refinement *refinements;
    Owner *owner;
} TypeScope;

/* Why a constraint is wanted. `what` is a format for `name`, like "this use of `%s`". */
typedef struct {
    Span span;
    const char *what;
    Symbol name;
} Origin;

typedef struct Wanted {
    Type *constraint;
    Evidence *evidence; /* filled in by the solver */
    Origin origin;
    TypeScope scope;
    struct Wanted *root;   /* the constraint of the source whose instances led to this one, or null */
    struct Wanted *parent; /* the last of those steps */
    uint32_t depth;
    bool is_abandoned; /* set on a root whose instances lead on for ever */
} Wanted;
typedef VECTOR(Wanted *) Wanteds;

/* The argument being checked, so that a mismatch can name it. */
typedef struct {
    Span span;
    Symbol function;
    uint32_t number;
    Symbol label; /* if it is the field of a record */
} ArgumentSite;

/* Bindings that are inferred together, and then abstracted over the same dictionaries. */
typedef struct InferredGroup {
    Owner *owner;
    uint32_t level; /* outside it */
    bool is_open;   /* its bodies are being checked, so a use is recursive and monomorphic */
    TypedVars dictionaries;
    TypedBindings bindings;
    TypedExprs recursive_uses, uses;
} InferredGroup;

typedef enum { DEFINER_ENTITY, DEFINER_BUILDER, DEFINER_DEFAULT_METHOD, DEFINER_INSTANCE_METHOD } Definer;

struct VarDetails {
    /* A top-level variable: how to make its binding. */
    Definer definer;
    Entity *entity;
    Instance *instance;
    TypedBinding *binding;

    /* A variable that a `let` or the top level binds. */
    bool has_signature;
    bool is_broken; /* its type comes from something that had an error */
    Type *monotype; /* what its pattern gives it, before generalisation */
    InferredGroup *group;

    /* A dictionary. */
    Evidence *evidence;
    uint32_t level;
};

struct Checker {
    Compiler *compiler;
    TypeConstructor *function;
    Entity *dollar;
    VECTOR(TypeConstructor *) unboxed_tuples[2]; /* lazy and strict, by width */

    TypeScope scope;
    ArgumentSite argument;
    Span compared;            /* what the last comparison of types was about */
    bool has_families;        /* some type may be a call of one */
    bool refines_indices;     /* a match has refined a variable to a type that has no values */
    uint64_t solved_unknowns; /* a clock, by which the solver sees progress */
    bool is_last_resort;      /* no unknown will be solved any more, so the solver need not wait for one */

    /* What waits for the end of the module, or of the library binding, when every type is known. */
    Wanteds wanted;
    VECTOR(struct Mismatch *) mismatches;
    TypedGroups local_groups;
    VECTOR(InferredGroup *) overloaded_groups;
    TypedExprs tag_conversions;
    TypedVars lazy_variables; /* bound under a `~` */

    /* The derived instances whose contexts are being inferred together. */
    VECTOR(Instance *) deriving;
};

/* Does all that waited for the types to be known. */
void checker_settle(Checker *checker);

static inline bool checker_allows(const Checker *checker, Extension extension) {
    return extension_is_on(checker->scope.owner->module->extensions, extension);
}

/* Starts on a top-level declaration, even in the middle of another. Returns the scope to go back to. */
static inline TypeScope checker_enter_top_level(Checker *checker, Module *module, Span span) {
    effort_renew(checker->compiler, span);
    TypeScope outer = checker->scope;
    checker->scope = (TypeScope){.owner = MAKE(Owner, .module = module)};
    return outer;
}
