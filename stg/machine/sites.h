/* stg/machine/sites.h: makes finished machine code keep track of sites. See Note [Sites] in rts/census/site.h. */
#pragma once

#include "stg/machine/machine.h"

void sites_add(MachineProgram *program, SiteTracking tracking);
