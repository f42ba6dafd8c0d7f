/* core/desugar/dictionary.h: classes as dictionaries, after Wadler and Blott (1989).
 *
 * Note [Reaching a method]
 * Each method of an instance is a top-level function of the instance's own dictionaries. Where the instance is known,
 * `show @[a]` calls that function, and neither the dictionary nor its other methods are reached. Otherwise a field of a
 * dictionary matters only if the dictionary is built somewhere and that field is selected somewhere, from any
 * dictionary of the class. Until both have been seen the field is absent, and its method is not even checked. */
#pragma once

#include "core/desugar/desugarer.h"

/* Also takes a superclass from a known instance, so that the result is an instance wherever it can be. */
Evidence *evidence_simplify(Desugarer *desugarer, Evidence *evidence);
/* Closed evidence, like that for `Show [Int]`, is one top-level constant however often it is used. */
CoreExpr *evidence_atom(Desugarer *desugarer, Code *code, Span span, Evidence *evidence);
/* Selects a method at run time. */
CoreExpr *dictionary_method(Desugarer *desugarer, Code *code, Class *class, uint32_t index, CoreExpr *dictionary);
/* An expression that gives the dictionary, for a caller that is about to evaluate it. */
CoreExpr *evidence_value(Desugarer *desugarer, Code *code, Span span, Evidence *evidence);

void dictionary_fill(Desugarer *desugarer, Slot slot);
/* Call last, when nothing more can be reached. */
void dictionary_define_all(Desugarer *desugarer);
