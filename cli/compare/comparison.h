/* cli/compare/comparison.h: what `whnf compare` measures. Its first variant is the baseline for the others. */
#pragma once

#include "cli/invocation.h"
#include "core/support/text.h"

typedef struct {
    const char *label;
    Strings settings; /* KEY=VALUE, for each key that varies */
} Variant;
typedef VECTOR(Variant) Variants;

typedef VECTOR(double) Numbers;

/* One program under one variant. */
typedef struct {
    Numbers seconds; /* of processor time, one for each round */
    Numbers figures; /* one for each of the comparison's keys */
} Measurement;

typedef struct {
    const char *name;
    Strings arguments;
    Text input;
    bool takes_our_input;      /* until its first run has recorded that */
    Measurement *measurements; /* one for each variant */
} Subject;

typedef struct {
    const Invocation *invocation;
    Variants variants;
    uint32_t rounds;
    Strings keys;
    VECTOR(Subject) subjects; /* if there are several, the last is their geometric mean */
} Comparison;

/* The words after `whnf run` that compile FILE as the variant says, with or without counters. */
Strings variant_options(const Invocation *invocation, Variant variant, bool counts);
/* What they mean, with a compiler of its own. */
Invocation *variant_invocation(const Invocation *invocation, Variant variant, bool counts, const char *file);
/* From the --vary options. A mistake in them is a usage failure. */
Variants variants_choose(const Invocation *invocation);
