/* rts/resident.h: the one task of an interactive session, whose heap and constants outlive each action that it runs.
 * Call these on the thread's own stack, after runtime_initialise. A constant is named by its stub. */
#pragma once

#include "rts/runtime.h"

/* Numbered as the type Ending of Whnf.Prompt. */
typedef enum { ENDING_RAISED, ENDING_STOPPED, ENDING_EXHAUSTED, ENDING_COMPLETED } Ending;

/* Makes the task. From now on Ctrl-C never ends the process. */
void resident_start();
/* Forgets every constant. */
void resident_clear();
/* Adds constants, which are numbered after those so far. False if the part has a call too wide for the task. */
bool resident_extend(const Program *part);
/* Makes a constant another name for a static value, without evaluating either. */
void resident_alias(Value stub, Value target);
/* Puts a constant back as it was before it was entered. Any other value is passed over. */
void resident_forget(Value stub);

/* Runs an action of type `IO (Ending t)`. If it completes, `bound` are set for good from its result.
 *
 * Note [Building anew]
 * A thunk under evaluation holds nothing, so one that an interrupt or a limit stopped can only raise that again.
 * Afterwards, each constant from which such a thunk can be reached is forgotten, and so will be evaluated afresh. One
 * that was bound has no definition to go back to, and stays. */
Ending resident_run(Value action, const Value *bound, size_t count);
/* Whether Ctrl-C has been pressed since this was last asked. */
bool resident_take_interrupt();

/* Follows indirections and constants, and forces nothing. The result is good until the next action. */
Value resident_peek(Value value);

typedef enum { SCALAR_ESCAPE, SCALAR_FLOAT, SCALAR_DOUBLE } ScalarKind;
typedef struct {
    char text[sizeof "-2.2250738585072014e-308"];
} ShownScalar;
/* As `show` writes a character that needs a backslash, or a number from the bits of a double. May collect. */
ShownScalar resident_show(ScalarKind kind, Word bits);
