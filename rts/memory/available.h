/* rts/memory/available.h: how much memory this process can use without being killed or refused. */
#pragma once

#include <stddef.h>

/* The least of physical memory, the limits of its control groups, and what `ulimit -v` and `-d` leave. */
size_t available_memory(void);
