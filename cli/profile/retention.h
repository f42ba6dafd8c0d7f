/* cli/profile/retention.h: the paths by which roots keep things alive, in one sample. */
#pragma once

#include "cli/profile/recording.h"

#include <jansson.h>
#include <stdio.h>

typedef struct {
    Cells steps;  /* from the root, each summed over the tasks */
    size_t bytes; /* of the last step, with all that it holds */
} Retention;
typedef VECTOR(Retention) Retentions;

Retention retention_of(const Sample *sample, const Holding *holding);
/* The paths to the largest cells, none of which continues another. */
Retentions retention_largest(const Sample *sample, uint32_t most);

void retention_print(FILE *out, Retention retention);
json_t *retention_json(Retention retention);
