/* rts/exception.h: raising and catching. An exception is any value, and is not evaluated here. */
#pragma once

#include "rts/task.h"

/* The exceptions that the runtime raises itself, numbered as the library's `runtimeFailure` knows them. */
typedef enum { FAILURE_LOOP, FAILURE_STACK_OVERFLOW, FAILURE_HEAP_OVERFLOW, FAILURE_INTERRUPT, FAILURE_KILLED } Failure;

/* Unwinds to the innermost handler, leaving each thunk on the way ready to raise the exception again. */
[[noreturn]] void exception_raise(Task *task, Value exception);
/* Takes a Failure, or else the address of a message that never moves. */
[[noreturn]] void exception_raise_failure(Task *task, Word failure);

typedef struct {
    Value value; /* the result, or else the exception */
    bool raised;
} Outcome;

/* Calls `attempt` under a handler. May collect. */
Outcome exception_try(Task *task, Value (*attempt)(Value), Value argument);
