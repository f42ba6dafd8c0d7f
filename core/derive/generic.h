/* core/derive/generic.h: `from` and `to` of GHC.Generics. core/types/generic.h has the type that they agree with. */
#pragma once

#include "core/derive/generate.h"

Generator generic_from, generic_to;
const char *generic_obstacle(const Deriver *deriver);
