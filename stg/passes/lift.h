/* stg/passes/lift.h: moving objects to the top level, so that they need no allocation.
 *
 * A function or constructor that captures nothing becomes static. A group of functions that are only ever called
 * is lambda-lifted where that pays, after Graf and Peyton Jones (2019): what it captured becomes its first
 * parameters. A thunk stays where it is, since as a constant it could live longer. */
#pragma once

#include "stg/ir/stg.h"

typedef enum { LIFT_NO_VARIABLES, LIFT_WHERE_IT_PAYS, LIFT_WHERE_POSSIBLE } Lifting;

/* Needs liveness, and outdates it. */
void stg_lift(StgProgram *program, Lifting lifting);
