/* core/types/marshal.h: the C types of a `foreign import`. */
#pragma once

#include "core/types/state.h"

/* A TYPED_FOREIGN. Reports any parameter or result that C cannot take. */
TypedExpr *marshal_check(Checker *checker, Entity *entity, Type *type);
