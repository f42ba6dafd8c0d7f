/* stg/instrument/snippet.h: small pieces of STG, for the passes that add to a program. Each wraps a finished `body`. */
#pragma once

#include "rts/type_number.h"
#include "stg/ir/stg.h"

StgAtom snippet_word(int64_t word);
StgVar *snippet_variable(const char *name, RepKind rep);
StgExpr *snippet_primop(PrimopId id, StgAtoms atoms);

/* case step of binders -> body */
StgExpr *snippet_sequence(StgExpr *step, StgVars binders, StgExpr *body);
/* case primop atoms of -> body */
StgExpr *snippet_effect(PrimopId id, StgAtoms atoms, StgExpr *body);
/* case test of { 0# -> otherwise; _ -> body } */
StgExpr *snippet_test(StgExpr *test, StgExpr *otherwise, StgExpr *body);
/* Raises an exception with the message, unless the test holds. */
StgExpr *snippet_requirement(StgExpr *test, StgAtom message, StgExpr *body);
StgExpr *snippet_type_test(StgAtom value, TypeNumber least, TypeNumber most);
StgExpr *snippet_failure(StgAtom message);
/* "FILE:LINE:COLUMN: text" */
[[gnu::format(printf, 2, 3)]] StgAtom snippet_message(Span span, const char *format, ...);

/* Gives each data type its number, so that an object tells its type. Types that have one keep it. */
void snippet_number_types(StgProgram *program, bool boxes_characters);
