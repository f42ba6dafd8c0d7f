/* cli/profile/hp.h: GHC's format for heap profiles, which hp2ps and eventlog2html read. */
#pragma once

#include "cli/profile/breakdown.h"

/* Its times are megabytes allocated. */
Text hp_format(const Recording *recording, const Breakdown *breakdown, const char *job);
