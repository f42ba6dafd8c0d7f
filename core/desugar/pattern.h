/* core/desugar/pattern.h: what a single pattern binds and tests. */
#pragma once

#include "core/desugar/desugarer.h"

/* A pattern without the layers that test nothing: variables, bangs and newtypes. A literal that a constructor can
 * express becomes one, so that `0` at Int is `I# 0#` and shares a case with its neighbours. */
typedef struct {
    TypedPattern *test;
    TypedVars variables; /* they name the whole */
    bool is_banged;
} PeeledPattern;

PeeledPattern pattern_peel(Desugarer *desugarer, TypedPattern *pattern);
/* Whether the first thing that matching does is to evaluate the subject. */
bool pattern_is_strict(Desugarer *desugarer, PeeledPattern pattern);
/* The variable that names the whole of a pattern, or null. */
TypedVar *pattern_name(const TypedPattern *pattern);

/* From left to right. */
void pattern_collect_variables(TypedPattern *pattern, TypedVars *variables);
/* Like `(a, _, c)`: the only constructor of a data type, over nothing but variables and wildcards. */
bool pattern_is_flat_product(const TypedPattern *pattern);
