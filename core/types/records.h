/* core/types/records.h: construction, update and selection, for data types and pattern synonyms alike.
 * Each is rewritten to the positional syntax that the Haskell report gives, and checked as that. */
#pragma once

#include "core/types/state.h"

TypedExpr *record_check_construction(Checker *checker, Expr *expr, Type *expected);
TypedExpr *record_check_update(Checker *checker, Expr *expr, Type *expected);

/* Null when the field's type mentions an existential variable, so that it has no selector. */
Type *record_selector_type(Checker *checker, Entity *field);
TypedExpr *record_report_hidden_selector(Checker *checker, Entity *field, Span span);
TypedExpr *record_selector(Checker *checker, Entity *field, Type *type);
