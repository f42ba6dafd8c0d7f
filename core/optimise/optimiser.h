/* core/optimise/optimiser.h: the state that the passes share, and the entry of each.
 * A pass takes the program as one expression (Note [The program is one expression]) with its occurrences analysed. */
#pragma once

#include "core/compiler.h"
#include "core/optimise/library.h"
#include "core/optimise/tree.h"

typedef enum {
    PHASE_OVERLOADING, /* dictionaries go, small functions are inlined, and most lists are fused */
    PHASE_FUSION,      /* functions with one call are inlined too, and the rest are fused */
    PHASE_LISTS,       /* `build` and `listFoldr` are opened, and higher-order functions meet their arguments */
    PHASE_FUNCTIONS,   /* what that has uncovered gets its arity */
    PHASE_ARGUMENTS,   /* boxes and thunks go */
    PHASE_RESULTS,
    PHASE_ARGUMENTS_AGAIN,
    PHASE_RESULTS_AGAIN,
    PHASE_LAST, /* code is copied for speed, now that no analysis has to read it */
} Phase;

/* Parts of passes that can be turned off. */
typedef enum {
    FEATURE_INLINE,
    FEATURE_SINGLE_CALLS,
    FEATURE_SPECIALISE,
    FEATURE_PATTERNS,
    FEATURE_FUSE,
    FEATURE_REUSE,
    FEATURE_COMMON_CALLS,
    FEATURE_CHOICES,
    FEATURE_PRODUCTS,
    FEATURE_COUNT
} Feature;

typedef struct {
    Compiler *compiler;
    Magic magic;
    Phase phase;
    bool features[FEATURE_COUNT];
    uint32_t source_size; /* of the program as it arrived: the measure of how much it may grow */
} Optimiser;

typedef CoreExpr *Pass(Optimiser *optimiser, CoreExpr *program);

#define PASS(id, name, function) Pass function;
#include "core/optimise/passes.def"
#undef PASS
