/* core/optimise/demand.h: how much of a value its consumer will use: strictness and absence, through products.
 * After Sergey, Vytiniotis, Peyton Jones and Breitner (2017). Demands are immutable. */
#pragma once

#include "core/optimise/optimiser.h"

typedef struct Demand {
    bool is_strict; /* it will be evaluated, unless the program fails first */
    bool is_doomed; /* the program will fail whatever it is, so every part of it is strict */
    bool is_used;
    bool escapes;   /* any part that `fields` does not describe may be used */
    bool needs_box; /* taking it apart would mean building it again */
    CoreConstructor *product;
    const struct Demand **fields; /* when `product` is set */
} Demand;

extern const Demand demand_absent, demand_doomed, demand_lazy, demand_strict;

/* Both demands are made. */
const Demand *demand_both(const Demand *left, const Demand *right);
/* One of the two is. */
const Demand *demand_either(const Demand *left, const Demand *right);
const Demand *demand_field(const Demand *demand, uint32_t index);
/* Evaluated, and otherwise as before. */
const Demand *demand_evaluated(const Demand *demand);
/* Forgets what lies more than `depth` products down, so that fixed points are reached. */
const Demand *demand_limit(const Demand *demand, uint32_t depth);
bool demand_equal(const Demand *left, const Demand *right);

/* Worth evaluating early: it is needed, and not merely on the way to a failure. */
static inline bool demand_is_eager(const Demand *demand) { return demand->is_strict && !demand->is_doomed; }

/* strictness.c: afterwards `demand_of` knows every local variable. It takes the notes. */
void demand_analyse(const Optimiser *optimiser, CoreExpr *program);
const Demand *demand_of(const CoreVar *variable);
