/* core/optimise/optimiser.h: the state that the passes share, and the entry of each.
 * A pass takes the program as one expression (Note [The program is one expression]) with its occurrences analysed. */
#pragma once

#include "core/compiler.h"
#include "core/optimise/tree.h"

/* The functions of Whnf.Base that mean something to the optimiser. Those that the program lacks are NULL. */
typedef struct {
    CoreVar *build, *augment, *foldr, *append, *one_shot, *lazy, *unpack;
    CoreConstructor *cons, *character; /* set along with `unpack` */
} Magic;

typedef struct {
    Compiler *compiler;
    Magic magic;
    uint32_t source_size;  /* of the program as it arrived: the measure of how much it may grow */
    bool is_fusing;        /* list functions are kept whole, so that producers can meet consumers */
    bool has_fusion_roots; /* `listFoldr` and `++` are kept alive, so calls of them may be written */
    bool inlines_single_calls, reuses_constructors, specialises_on_constructors;
    bool has_seen_demands; /* so a thunk that is left is not needed on every path */
    bool may_inline, may_specialise;
    bool has_handlers; /* something other than `runMain` catches exceptions */
} Optimiser;

typedef CoreExpr *Pass(Optimiser *optimiser, CoreExpr *program);

Pass simplify_program;     /* simplify/global.c */
Pass cut_into_pieces;      /* pieces.c */
Pass unpack_strict_fields; /* unpack.c */
Pass localise_constants;   /* localise.c */
Pass make_loops;           /* loops.c */
Pass raise_arities;        /* arity.c */
Pass exploit_demands;      /* arguments.c */
Pass return_unboxed;       /* results.c */
Pass expand_strings;       /* strings.c */
Pass pass_loop_invariants; /* invariants.c */
Pass unfold_recursion;     /* unfold.c */
Pass hoist_invariants;     /* hoist.c */
Pass sink_lets;            /* sink.c */
Pass find_values;          /* values.c */
Pass speculate_thunks;     /* speculate.c */
Pass unroll_producers;     /* unroll.c */
