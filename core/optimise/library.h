/* core/optimise/library.h: the parts of Whnf.Base that mean something to the optimiser, found by name. */
#pragma once

#include "core/ir/core.h"

/* What the program lacks is null. */
typedef struct {
    CoreVar *build, *augment, *foldr, *append, *one_shot, *lazy, *unpack;
    CoreConstructor *cons, *character;
    CoreVars fusion_roots; /* fusion writes calls of these, so they must stay alive until it is over */
    bool has_handlers;     /* something other than `runMain` catches exceptions */
} Magic;

/* Also gives each list function its twin: see Note [Twins]. */
Magic library_find_magic(const CoreProgram *program);
