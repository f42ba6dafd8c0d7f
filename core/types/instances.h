/* core/types/instances.h: instance heads, and finding the instance for a constraint.
 * A class's instances are indexed by the constructor at the head of their last argument, which is read off the syntax.
 * So only the instances that a search meets are ever converted to types. */
#pragma once

#include "core/types/constructors.h"
#include "core/types/unify.h"

typedef enum { METHODS_WRITTEN, METHODS_STOCK, METHODS_OF_REPRESENTATION } MethodSource;

struct InstanceDetails {
    InstanceDeclaration *declaration;
    bool is_broken;   /* had an error, so it matches nothing */
    bool has_context; /* false until that of a `deriving` clause is inferred */
    MethodSource source;
    Type *representation; /* METHODS_OF_REPRESENTATION: the constraint whose dictionary is reused */
    Type *other;          /* the type after `via`, or the right side of an equation */
    TypedVars methods;    /* each null until it is asked for */
};

/* The context may be missing: see deriving_ensure_context. */
Instance *instance_of_declaration(Checker *checker, InstanceDeclaration *declaration);
/* C arguments */
Type *instance_head(Instance *instance);
/* Those whose last argument has this head or is headed by a variable. For null, only the latter. */
Instances instance_candidates(Checker *checker, Class *class, TypeConstructor *head);
Instances instance_all(Checker *checker, Class *class);
/* The head of the last argument, or null. */
TypeConstructor *instance_key(Types arguments);

typedef struct {
    Fit fit;
    Types images; /* of the instance's variables, for FIT_NOW */
} InstanceMatch;

InstanceMatch instance_match(Checker *checker, Instance *instance, Types arguments);

typedef struct {
    Instances matches; /* none of them overlapped by another; one, for a solution */
    Types context;     /* of the first, at the constraint's types */
    bool may_change;   /* solving unknowns could make another instance match */
} InstanceSearch;

InstanceSearch instance_search(Checker *checker, Type *constraint);
/* The substitution that unify_match found, with a fresh unknown for each variable that it did not meet. */
Types instance_complete_images(Checker *checker, Instance *instance, Type **images);

/* Reports a head that the language does not allow, or that conflicts with another instance's. */
void instance_check_head(Checker *checker, Instance *instance);
