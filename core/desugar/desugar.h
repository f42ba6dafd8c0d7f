/* core/desugar/desugar.h: from the typed tree to Core.
 *
 * Only what `main` reaches is asked of the checker and translated. The result is what `-O0` runs, so it has exactly
 * the thunks that the source has: an atom is never suspended, and constructors are built in place. */
#pragma once

#include "core/types/checker.h"

typedef enum {
    DICTIONARIES_PRUNED, /* see Note [Reaching a method] in dictionary.h */
    DICTIONARIES_WHOLE,  /* for a program that code compiled later may call */
} Dictionaries;

/* Null when the checker finds a mistake in something reached. */
CoreProgram *desugar_program(Compiler *compiler, Checker *checker, TypedExpr *main, Dictionaries dictionaries);

/* A program that grows, and so needs DICTIONARIES_WHOLE. A checker can serve only one desugarer. */
typedef struct Desugarer Desugarer;
Desugarer *desugarer_new(Compiler *compiler, Checker *checker, Dictionaries dictionaries);
/* Gives a top-level variable for a closed expression, and the bindings that it is the first to reach. */
CoreVar *desugar_more(Desugarer *desugarer, Symbol module, TypedExpr *expr, CoreBindings *bindings);
