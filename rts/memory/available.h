/* rts/memory/available.h: how much memory this process can use without being killed or refused. */
#pragma once

#include <stddef.h>

/* The least that is left of physical memory, the limits of its control groups, and `ulimit -v` and `-d`. */
size_t available_memory();
/* What it holds now; 0 if that is not known. */
size_t resident_memory();
