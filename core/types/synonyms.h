/* core/types/synonyms.h: pattern synonyms, after Pickering, Érdi, Peyton Jones and Eisenberg (2016). */
#pragma once

#include "core/types/state.h"

/* Checks its pattern, the first time. */
PatternSynonym *synonym_of_entity(Checker *checker, Entity *entity);
/* The variable that builds it, or null when it only matches. */
TypedVar *synonym_builder(Checker *checker, Entity *entity);
TypedExpr *synonym_check_builder(Checker *checker, Entity *entity);
/* The synonym as an expression. */
TypedExpr *synonym_use(Checker *checker, Entity *entity, Span span);
