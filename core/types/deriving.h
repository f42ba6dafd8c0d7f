/* core/types/deriving.h: the heads and contexts of derived instances. core/derive writes their methods. */
#pragma once

#include "core/types/state.h"

/* Adds the last argument to the head of a `deriving` clause, and chooses where the methods come from.
 * False when there is to be no instance: after an error, and for Typeable, which is built in. */
bool deriving_complete_head(Checker *checker, Instance *instance);
/* Infers the context of a `deriving` clause, as the least fixed point over all those that it depends on. */
void deriving_ensure_context(Checker *checker, Instance *instance);
