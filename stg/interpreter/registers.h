/* stg/interpreter/registers.h: where operands live.
 *
 * No local survives a call unless its frame says so. So all activations on a thread share one array of registers,
 * and a caller writes arguments straight into the callee's parameters. Each thread also has a copy of every constant
 * operand, at a negative index, so a handler reads all operands alike:
 *     ... constants | scratch | closure | parameters | other locals ... */
#pragma once

#include "stg/interpreter/code.h"

enum { SCRATCH_REGISTER, CLOSURE_REGISTER, FIRST_PARAMETER_REGISTER };

/* A task may come back from a call on another thread, so read this again after one. */
extern thread_local Word *thread_registers;

/* Both take effect at a thread's next interpreter_attach_thread. */
Register registers_add_constant(Word word);
void registers_reserve(Register count);
