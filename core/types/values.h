/* core/types/values.h: the types of the things that an expression can name. */
#pragma once

#include "core/types/state.h"

/* A use of any value, with its full polymorphic type. */
TypedExpr *value_use(Checker *checker, Entity *entity, Span span);
/* For a variable, a field, a foreign import or a task local. Without a signature, this infers its binding first. */
TypedVar *value_variable(Checker *checker, Entity *entity);
/* Makes the variable of an entity that has a signature. */
TypedVar *value_declare(Checker *checker, Entity *entity);
/* Stands for an expression that had an error. */
TypedExpr *value_broken(Span span);
