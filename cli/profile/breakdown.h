/* cli/profile/breakdown.h: the ways of dividing a recording into bands. */
#pragma once

#include "cli/profile/recording.h"

typedef struct {
    const char *name;
    const char *(*label)(const Cell *cell);
} Breakdown;

/* The default is first. Ends with a row that has no name. */
extern const Breakdown all_breakdowns[];
/* A name that is none of them is a usage failure. */
const Breakdown *breakdown_find(const char *name);

typedef struct {
    const char *label;
    size_t *bytes;     /* in each sample */
    size_t most_bytes; /* in any */
    double area;
    Cell largest; /* of its cells in all samples */
    Holdings holdings;
} Band;
typedef VECTOR(Band *) Bands;

/* The largest by area first. Beyond `most`, the rest make one last band. */
Bands breakdown_bands(const Breakdown *breakdown, const Recording *recording, uint32_t most);
