/* core/desugar/match.h: nested patterns and guards as flat cases, after Wadler (in Peyton Jones 1987, chapter 5).
 *
 * Clauses are rows of patterns, tried from the top and from the left, as Haskell's laziness requires. Neighbouring rows
 * that start with the same sort of test share one case, and what fails there falls back to the rows below. So each
 * pattern and each body is translated at most once. */
#pragma once

#include "core/desugar/desugarer.h"
#include "core/desugar/fallback.h"

CoreExpr *match_function(Desugarer *desugarer, Code *code, Span span, const TypedMatch *match);
CoreExpr *match_case(Desugarer *desugarer, Span span, TypedExpr *scrutinee, const TypedMatch *match);

/* In these, `code` goes on where the match has succeeded. The subject need not be an atom. */
void match_pattern(Desugarer *desugarer, Code *code, TypedPattern *pattern, CoreExpr *subject, Fallback *fallback);
void match_or_fail(Desugarer *desugarer, Code *code, Span span, TypedPattern *pattern, CoreExpr *subject);
void match_guard(Desugarer *desugarer, Code *code, TypedQualifier guard, Fallback *fallback);

/* A binder for the subject of a pattern, named after it if it can be. */
CoreVar *match_binder(const TypedPattern *pattern, const char *otherwise, const Rep *rep);
