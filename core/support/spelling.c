#include "core/support/spelling.h"

#include "core/support/text.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum { LONGEST_WORD = 48 };

/* The fewest insertions, deletions, replacements and swaps of neighbours, ignoring case. */
static size_t edit_distance(const char *left, size_t rows, const char *right, size_t columns) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            size_t differs = tolower((unsigned char)left[i - 1]) != tolower((unsigned char)right[j - 1]);
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

void spelling_consider(Spelling *spelling, const char *candidate) {
    size_t written_length = strlen(spelling->written), length = strlen(candidate);
    size_t tolerance = MIN(written_length / 3, 3);
    if (MAX(written_length, length) > LONGEST_WORD) return;
    if (length > written_length + tolerance || written_length > length + tolerance) return;
    if (!strcmp(spelling->written, candidate)) return;
    size_t distance = edit_distance(spelling->written, written_length, candidate, length);
    if (distance > tolerance || (spelling->best && distance >= spelling->distance)) return;
    spelling->best = candidate;
    spelling->distance = distance;
}

const char *spelling_hint(const Spelling *spelling) {
    return spelling->best ? text_format("\ndid you mean `%s`?", spelling->best) : "";
}
