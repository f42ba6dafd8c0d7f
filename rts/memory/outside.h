/* rts/memory/outside.h: memory from malloc, for what a program can pile up outside the arena, such as messages.
 *
 * Linux grants more than it has, and kills the process later. So these end it first, with a message, once it holds
 * nearly all that it may. They never return null, and `free` takes the memory back. Any thread may call them. */
#pragma once

#include <stddef.h>

/* From now on the process may grow by that much, the arena included. */
void outside_limit_growth(size_t bytes);
/* Zeroed. */
void *outside_allocate(size_t bytes);
void *outside_resize(void *memory, size_t bytes);
