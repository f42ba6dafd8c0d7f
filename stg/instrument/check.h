/* stg/instrument/check.h: checked mode, which tests as the program runs whatever stg/ir/lint.h cannot verify.
 * A failed test raises an exception. It is a pass from STG to STG, so both engines have it.
 *
 * Note [Checking calls]
 * An argument of a function that escapes is always a value: a word, a double or a State# travels in a box of a type
 * of its own, and the function starts by testing each. An unknown call goes through a helper that finds the arity, so
 * that the runtime never applies a result which has not been tested.
 *
 * Results are tested by the callee, or a tail call would not be one. Before a call the task is told a number for the
 * representations that are wanted. A function reads it on entry, passes it on in a tail call, and compares it with
 * its own before it returns. */
#pragma once

#include "stg/ir/stg.h"

void stg_add_checks(StgProgram *program);
