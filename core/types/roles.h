/* core/types/roles.h: where a newtype may stand for its representation.
 *
 * A family, a GADT or a class can tell the two apart, and so can an unknown type constructor, which may be any of
 * those. A place that one of them sees is nominal. */
#pragma once

#include "core/types/state.h"

bool role_is_nominal(TypeConstructor *constructor, uint32_t parameter);
/* Whether the variable is in a nominal place of the type. */
bool role_is_nominal_in(Type *variable, Type *type);
