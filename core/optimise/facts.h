/* core/optimise/facts.h: what the optimiser records about a variable. A pass with private data uses `note` instead. */
#pragma once

#include "core/ir/core.h"

/* How a variable is used, as of the last occurrence analysis of its binder. */
typedef struct {
    uint32_t count;
    uint32_t calls;       /* how many of those are calls or jumps */
    bool is_under_lambda; /* some use may run more often than the binding does */
    bool is_loop_breaker; /* never inlined, so that every cycle of definitions has an end */
} Uses;

/* What the simplifier knows in the current branch. It is undone on the way out. */
typedef struct {
    CoreExpr *definition; /* a constructor, tuple, lambda or pure primop, over atoms that are in scope */
    CoreExpr *alias;      /* a better atom for the same value */
    const struct Simplifier *alias_owner;
    const struct Exclusion *excluded;
    const struct Available *available;
} BranchFacts;

/* What the simplifier knows from the binding onwards. Occurrence analysis clears it. */
typedef struct {
    BranchFacts branch;
    CoreExpr *replacement; /* the atom that every occurrence becomes */
    CoreExpr *suspended;   /* the value, not simplified until its one occurrence is reached */
    struct Unfolding *unfolding;
    struct Global *global; /* set on top-level variables */
    bool is_being_defined; /* a local function, within its own body */
    struct Home *home;     /* where specialisations of a local function go */
} Known;

typedef struct Facts {
    Uses uses;
    Known known;
    struct Specialisation *specialisations;
    uint32_t times_copied;    /* a local function, in earlier iterations */
    uint32_t patterns_copied; /* how many constructor patterns it has been specialised on */
    uint32_t generation;      /* how many specialisations lie between this and the source */
    const struct Lineage *lineage;
    uint32_t fatal_arguments;
    bool diverges;       /* it never returns, once it has `fatal_arguments` */
    bool is_last_resort; /* a thunk that is built only when an attempt to do without it has failed */
    bool stays_put;      /* it is not moved to its one use: see unroll.c */
    bool is_piece;       /* of a huge binding, so its size matters more than its speed: see pieces.c */
    CoreVar *twin;       /* the same function in terms of `build` and `listFoldr` */

    struct {
        uint32_t stamp, depth, last_site;
        struct Member *member;
    } occurrence;
    struct {
        uint32_t stamp;
        CoreExpr *atom;
    } copy;
} Facts;

static inline Facts *facts_of(CoreVar *variable) {
    return variable->facts ? variable->facts : (variable->facts = NEW(Facts));
}

static inline Uses *uses_of(CoreVar *variable) { return &facts_of(variable)->uses; }
