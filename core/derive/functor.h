/* core/derive/functor.h: Functor, Foldable and Traversable, which follow the last parameter through each field. */
#pragma once

#include "core/derive/generate.h"

Generator functor_map, functor_fold_right, functor_fold_map, functor_traverse;

/* Why the parameter cannot be followed, or null. Only Functor can follow it into a function. */
const char *functor_obstacle(const Deriver *deriver, bool allows_functions);
