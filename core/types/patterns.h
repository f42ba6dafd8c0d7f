/* core/types/patterns.h: the types of patterns. */
#pragma once

#include "core/types/state.h"

/* Makes a variable for each binder. Enters the scope of any existentials, which the caller must leave. */
TypedPattern *pattern_check(Checker *checker, Pattern *pattern, Type *type);
/* For the left of a pattern binding, whose variables exist already, each with a `monotype`. */
TypedPattern *pattern_check_binding(Checker *checker, Pattern *pattern, Type *type);
/* Whether some value other than bottom may fail to match. */
bool pattern_can_fail(const TypedPattern *pattern);
