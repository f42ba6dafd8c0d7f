/* rts/graph/force.h: evaluating all of a graph of data, whatever its depth, sharing and cycles. */
#pragma once

#include "rts/object.h"

/* Evaluates all that a value reaches through constructors and immutable arrays. May collect. May raise. */
void force_graph(Value value);
