/* cli/profile/piles.h: grouping what a run held into structures. See Note [What counts as a leak]. */
#pragma once

#include "cli/profile/recording.h"

typedef struct Pile {
    size_t *bytes;                  /* in each sample; not all zero */
    const struct Pile **by_holding; /* shared by all piles */
} Pile;
typedef VECTOR(Pile *) Piles;

/* What never reaches a few kilobytes is in none. */
Piles piles_find(const Recording *recording);

static inline bool pile_has(const Pile *pile, const Holding *holding) {
    return pile->by_holding[holding->number] == pile;
}
