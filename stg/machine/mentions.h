/* stg/machine/mentions.h: the graph of which code may use which constants. See Note [Collecting constants]. */
#pragma once

#include "core/support/map.h"
#include "stg/ir/stg.h"
#include "stg/machine/machine.h"

enum { MENTIONS_UNNUMBERED = UINT32_MAX };

/* Fills in `mentions` and `mentions_after` throughout, with null for code that can reach no large constant.
 * Returns the node of each global that has one, by its StgVar. Nodes are not numbered, nor their constants. */
Map mentions_analyse(StgProgram *program);
/* What an object's own code or fields mention. */
MachineMentions *mentions_of_object(const Map *globals, const StgObject *object);
/* Either may be null. */
MachineMentions *mentions_union(MachineMentions *left, MachineMentions *right);
