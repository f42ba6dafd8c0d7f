/* core/optimise/simplify/simplifier.h: the simplifier's parts, after Peyton Jones and Marlow (2002).
 *
 * Note [Simplifying without environments]
 * Every expression is simplified exactly once; to inline is to copy first. So a binder can be reused in the output,
 * and what would be an environment lives in the variable's own `known` facts.
 *
 * Note [Suspended bindings]
 * The value of a variable with one occurrence waits in `suspended`. If that occurrence is called or scrutinised, the
 * value is simplified there, with that context. If it is an operand, it is bound there by `let`. Until then its atom
 * may be handed on, but never duplicated: whoever needs it twice calls `simplify_operand` first.
 *
 * Note [Blocks]
 * Output grows downwards: each let, join or one-branch case is written into the current block's hole and leaves a new
 * hole for its body. A context is always pushed into branches, so in the output a scrutinee is a variable, a call,
 * a primop or a tuple. */
#pragma once

#include "core/optimise/optimiser.h"

typedef enum { CONTEXT_APPLY, CONTEXT_SELECT, CONTEXT_FOLD } ContextKind;

/* What happens to the value of the expression at hand. Null returns it. */
typedef struct Context {
    ContextKind kind;
    Span span;
    bool is_duplicable;
    CoreExprs arguments; /* CONTEXT_APPLY; for CONTEXT_FOLD, the first two of `listFoldr` */
    CoreExpr *match;     /* CONTEXT_SELECT: a case, whose scrutinee is ignored */
    const struct Context *next;
} Context;

typedef struct {
    CoreExpr *root, **hole;
    uint32_t trail_height;
    uint32_t eager_work; /* what it would cost to run everything above the hole early */
} Block;

enum { UNBOUNDED_WORK = 1000 };

/* Something to do when a scope ends. */
typedef struct {
    CoreVar *variable; /* whose facts go back to `saved` */
    BranchFacts saved;
    struct Home *home; /* or else, whose specialisations are made */
} TrailEntry;

/* One run over the whole program. */
typedef struct {
    Optimiser *optimiser;
    VECTOR(TrailEntry) trail;
    int64_t fuel; /* how much more code may be copied */
} Round;

/* The work on one top-level binding. */
typedef struct Simplifier {
    Round *round;
    CoreVar *owner;
    Block *block;
    int64_t fuel;
    uint32_t size; /* of the binding, with what has been inlined so far */
    bool has_changed;
} Simplifier;

static inline Phase phase_of(const Simplifier *simplifier) { return simplifier->round->optimiser->phase; }

static inline bool has_feature(const Simplifier *simplifier, Feature feature) {
    return simplifier->round->optimiser->features[feature];
}

static inline Known *known_of(CoreVar *variable) { return &facts_of(variable)->known; }

/* scope.c: blocks, the trail and variables */

void block_open(Simplifier *simplifier, Block *block);
/* Ends the scope of what was learnt in the block. */
CoreExpr *block_close(Simplifier *simplifier, Block *block);
/* Writes `frame`, whose `body` becomes the hole. */
void block_extend(Simplifier *simplifier, CoreExpr *frame, CoreExpr **body, uint32_t work);
void block_finish(Simplifier *simplifier, CoreExpr *result);

/* The variable's facts, for changes that last until the block closes. */
BranchFacts *scope_learn(Simplifier *simplifier, CoreVar *variable);
void scope_learn_alias(Simplifier *simplifier, CoreVar *variable, CoreExpr *atom);
/* Applies replacements and aliases. The result may be suspended. */
CoreExpr *scope_follow(const Simplifier *simplifier, CoreExpr *atom);
/* Also simplifies the definition, if it is at the top level. */
CoreExpr *scope_resolve(Simplifier *simplifier, CoreExpr *atom);
/* What a resolved atom is known to be, or null. A literal or bare constructor is its own definition. */
CoreExpr *scope_definition(CoreExpr *atom);
CoreExpr *scope_suspension(const CoreExpr *atom);
bool scope_is_evaluated(CoreExpr *atom);
/* Pays for copying that much code, if there is fuel left. This is why the simplifier always ends. */
bool scope_spend(Simplifier *simplifier, uint32_t size);

/* expression.c */

void simplify(Simplifier *simplifier, CoreExpr *expr, const Context *context);
CoreExpr *simplify_in_block(Simplifier *simplifier, CoreExpr *expr, const Context *context);
/* Gives a simplified expression to its context. */
void simplify_rebuild(Simplifier *simplifier, CoreExpr *expr, const Context *context);
/* Binds the parameters and simplifies the body. */
void simplify_beta(Simplifier *simplifier, CoreExpr *lambda, CoreExprs arguments, const Context *context);
const Context *context_apply(Span span, CoreExprs arguments, const Context *next);

/* binding.c */

/* A resolved atom that is not suspended, and so may be written or duplicated. */
CoreExpr *simplify_operand(Simplifier *simplifier, CoreExpr *atom);
CoreExprs simplify_operands(Simplifier *simplifier, CoreExprs atoms);
void simplify_substitute(Simplifier *simplifier, CoreVar *binder, CoreExpr *atom);
/* An atom, to be used once, for an expression that has not been simplified. */
CoreExpr *simplify_suspend(Symbol name, CoreExpr *value);
void simplify_let(Simplifier *simplifier, CoreExpr *expr, const Context *context);
void simplify_join(Simplifier *simplifier, CoreExpr *expr, const Context *context);

/* select.c */

/* `scrutinee` has been simplified. */
void select_on(Simplifier *simplifier, CoreExpr *scrutinee, const Context *select);
/* `value` is a constructor, tuple or lambda that has not. */
void select_on_value(Simplifier *simplifier, CoreExpr *value, const Context *select);
const Context *select_make_duplicable(Simplifier *simplifier, const Context *context);
/* The variable that already holds the result of this primop or call, or this constructor, or null. */
CoreExpr *select_find_available(const Simplifier *simplifier, CoreExpr *expr);

/* call.c */

void call_variable(Simplifier *simplifier, CoreExpr *function, const Context *apply);
void call_jump(Simplifier *simplifier, CoreExpr *jump, const Context *context);
/* Promises that the function is called at most once, with `arguments` arguments. */
void call_mark_one_shot(const Simplifier *simplifier, CoreExpr *function, uint32_t arguments);

/* unfolding.c: what inlining a function would cost and gain */

typedef struct {
    uint32_t saving; /* when the argument is a known constructor or literal */
    bool is_called;  /* here, or in a function that it is passed to */
    bool is_folded;  /* by `listFoldr` */
} ParameterUse;

typedef struct Unfolding {
    CoreExpr *lambda;
    uint32_t size;
    uint32_t folds; /* calls of `listFoldr` */
    ParameterUse *parameters;
    bool returns_constructor, returns_function, returns_build, diverges;
    bool has_loop, is_analysed;
} Unfolding;

/* Null unless the variable is a known function or join point. */
Unfolding *unfolding_of(const Simplifier *simplifier, CoreVar *variable);
/* Library code takes the place of a user's call in the source too, so that profiles name the user's line. */
CoreExpr *unfolding_instantiate(Unfolding *unfolding, Span call);
/* `context` is what follows the arguments. */
bool unfolding_is_worthwhile(Simplifier *simplifier, CoreVar *function, CoreExprs arguments, const Context *context);
bool unfolding_is_worthwhile_jump(Simplifier *simplifier, CoreVar *target, CoreExprs arguments);
/* failures.c */

void failures_outline(Round *round, CoreVar *function, CoreExpr *lambda);

/* specialise.c: each replaces the call and returns true, or does nothing */

bool specialise_dictionaries(Simplifier *simplifier, CoreVar *function, const Context *apply);
bool specialise_call(Simplifier *simplifier, CoreVar *function, const Context *apply);
bool specialise_on_constructors(Simplifier *simplifier, CoreVar *function, const Context *apply);
/* Lets the functions that `let` binds be specialised until the block closes. */
struct Home *specialise_open_home(Simplifier *simplifier, CoreExpr *let);
void specialise_close_home(Simplifier *simplifier, struct Home *home);

/* fuse.c */

bool fuse_call(Simplifier *simplifier, CoreVar *function, const Context *apply);
/* `list` is a constructor that has not been simplified. */
bool fuse_constructor(Simplifier *simplifier, CoreExpr *list, const Context *fold);
/* Kept from being inlined or specialised, for now. */
bool fuse_holds_back(const Simplifier *simplifier, CoreVar *function);
bool fuse_is_producer(Simplifier *simplifier, CoreExpr *atom);

/* global.c */

typedef enum { GLOBAL_WAITING, GLOBAL_IN_PROGRESS, GLOBAL_DONE } GlobalState;

typedef struct Global {
    Round *round;
    CoreExpr *value;
    GlobalState state;
    bool is_reached;
} Global;

void global_declare(Round *round, CoreVar *binder, CoreExpr *value);
void global_simplify(CoreVar *binder);

/* fold.c */

/* A simpler expression for a primop on resolved operands, or null. */
CoreExpr *fold_primop(CoreExpr *expr);
