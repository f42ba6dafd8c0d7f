/* cli/system/deep_stack.h: room for the compiler's recursion, which is as deep as its input is nested. */
#pragma once

/* Calls `work` on a very large stack that Boehm GC scans, and gives the stack back afterwards.
 * If even that overflows, the process ends with a message. */
void *deep_stack_call(void *(*work)(void *), void *argument);
