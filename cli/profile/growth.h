/* cli/profile/growth.h: finding the leaks in a recording.
 *
 * Note [What counts as a leak]
 * Things of one kind and site form a *strand*. Strands that hold one another and grow together form a *pile*, such as
 * a list and its elements. A pile leaks if
 *   - its floor rises in each quarter of the run, however slowly; or
 *   - it grows to a megabyte, and does not then stay at that size for eight times as long as it took to get there.
 * So a table that is built and then used is no leak. A chain of thunks is not excused by staying, only by being
 * forced again and again. A pile that grows out of another, as the stack does when a chain is forced, is left out. */
#pragma once

#include "cli/profile/retention.h"

typedef enum { LEAK_THUNKS, LEAK_DATA, LEAK_STACK } LeakKind;

typedef struct {
    Origin site;
    size_t bytes;
    bool only_holds; /* this line keeps the bytes alive, but did not make them */
} Blame;
typedef VECTOR(Blame) Blames;

typedef struct {
    LeakKind kind;
    size_t bytes;    /* at its largest */
    double rate;     /* bytes kept for each byte allocated, while it grew */
    bool is_forcing; /* its frames are those of thunks under evaluation */
    Retention path;  /* to the outermost of its strands */
    Blames lines;    /* the likeliest first */
    Holdings nearby; /* all that its lines ever made, which tells what libraries they use */
} Leak;
typedef VECTOR(Leak) Leaks;

/* The largest first. */
Leaks growth_find_leaks(const Recording *recording);
/* The large piles at the peak, whether or not they grow. */
Leaks growth_find_largest(const Recording *recording);

/* Adds to the entry for that line, or else makes one at the end. A site with no file is left out. */
void blames_add(Blames *lines, Blame blame);
