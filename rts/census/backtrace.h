/* rts/census/backtrace.h: where an exception came from.
 *
 * Each raise leaves a word in the task's `last_raise`, its *source*, which the library passes on if it raises the
 * exception again and reports if nothing catches it. In a program that tracks sites it numbers a recent backtrace.
 * In any other it is the text "FILE:LINE:COLUMN", which the user's code stores just before a call that can only fail;
 * so code that does not fail pays nothing. */
#pragma once

#include "rts/task.h"

enum { SOURCE_UNKNOWN, SOURCE_IN_MESSAGE, FIRST_REAL_SOURCE };

/* Call it before unwinding. */
void backtrace_note_raise(Task *task);
/* On stderr. */
void backtrace_print(Task *task, Word source);
