/* rts/census/site.h: the places in the source to which objects and frames are charged.
 *
 * Note [Sites]
 * `profile`, `leak` and `--backtrace` compile the same STG into machine code that also keeps track of sites.
 *
 * An object tells its site by its header: it has a *variant* of its layout, which differs only in `site`. So the heap
 * is word for word that of a plain run. The compiler makes the variants for the user's code. Library code works for
 * whoever called it, and makes them when they are first needed. It learns its site from the task's `site`, which every
 * caller sets; a library thunk or closure prefers the site at which it was built.
 *
 * A frame ends with a word that points at its site. One of library code has two: the user's, then its own. */
#pragma once

#include "rts/object.h"

struct Site {
    const Mentions *mentions; /* none, so that what follows passes for a static object */
    Origin origin;            /* with no file if the work is for nobody in particular */
    const Layout **by_number; /* its variants of the program's layouts, or null before the first */
    struct Variant *variants; /* all of them */
};

INLINE Value site_value(const Site *site) { return (Value)&site->origin + TAG_SECOND; }
INLINE Site *value_site(Value value) { return (Site *)(value - TAG_SECOND - offsetof(Site, origin)); }

/* Makes the variant if it is new. `number` is the layout's in the program, or NOT_NUMBERED for one of the runtime's.
 * Any thread may call it, on any stack. */
enum { NOT_NUMBERED = UINT32_MAX };
const Layout *site_variant(Site *site, const Layout *layout, uint32_t number);
