/* core/optimise/tables.h: the calls of the library that hoist.c may share, since they build no more than a constant
 * times what the lambda holds already. They are known by name, so only until workers share those names. */
#pragma once

#include "core/optimise/tree.h"
#include "core/support/map.h"

/* It only rearranges or summarises a list. */
bool tables_keeps_size(const CoreVar *function);

/* Each variable that is bound to a constructor or a string literal, with its value. */
Map tables_find_data(CoreExpr *program);
/* Whether a thunk builds a map, a set, an array or a packed string from its free variables and small constants, as in
 *     Map.fromList (zip ['a' .. 'z'] scores) */
bool tables_is_table(const Map *data, CoreExpr *value, bool is_closed);
/* The same with a copy of the local data that it mentions, so that it can move without them. */
CoreExpr *tables_with_own_data(Map *data, CoreExpr *table);
