/* stg/conventions.h: the choices that --conv makes. A zeroed Conventions is the default. */
#pragma once

#include <stdbool.h>

typedef enum { STRICT_TUPLES_TAGGED, STRICT_TUPLES_PLAIN } StrictTuplesConvention;
typedef enum { RETURNS_REGISTERS, RETURNS_HEAP } ReturnsConvention;

typedef struct {
    int strict_tuples; /* a StrictTuplesConvention */
    int returns;       /* a ReturnsConvention */
} Conventions;

/* Takes one KEY=VALUE. Returns NULL, or else what is wrong with it. */
const char *conventions_set(Conventions *conventions, const char *setting);
