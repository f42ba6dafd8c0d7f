/* core/types/coercible.h: `Coercible a b`, which holds when two types differ only by newtypes. */
#pragma once

#include "core/types/state.h"

/* False when it does not hold, or not yet. It has no evidence, and may solve unknowns. */
bool coercible_solve(Checker *checker, Wanted *wanted);
/* For types without unknowns. */
bool coercible_holds(Checker *checker, Type *left, Type *right);
