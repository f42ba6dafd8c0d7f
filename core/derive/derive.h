/* core/derive/derive.h: the methods of derived instances, as resolved syntax that is checked like any other.
 * They behave as GHC's do, and each is linear in the size of its data type, which must have been resolved. */
#pragma once

#include "core/compiler.h"
#include "core/modules/entity.h"

/* Whnf.Base's Eq, Ord, Enum, Bounded, Ix, Show, Read, Functor, Foldable and Traversable. */
bool derive_is_stock(const Entity *class);
/* Whether a stock class suits the shape of a data type. When it does not, reports why at `span`. */
bool derive_check(Compiler *compiler, Entity *class, Entity *data_type, Span span);
/* As resolve_method would give it, once derive_check has passed. Null for a method that is left to its default. */
Binding *derive_method(Compiler *compiler, Entity *method, Entity *data_type, Span span);
