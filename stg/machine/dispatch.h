/* stg/machine/dispatch.h: choosing among a case's alternatives, by the cheapest tests that tell them apart. */
#pragma once

#include "stg/machine/places.h"

/* Appends code that goes to label `first + i` for alternative i. There are at least two. */
void dispatch_alternatives(Lowering *lowering, Operand subject, StgAlternatives alternatives, Label first);
