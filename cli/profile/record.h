/* cli/profile/record.h: running the program in a process of its own, so that its censuses outlive any end of it. */
#pragma once

#include "cli/invocation.h"
#include "cli/profile/recording.h"

/* The program has this process's streams, and gets the signals that would stop it. The invocation is left as it was.
 * If the program does not start, it has said why. */
Recording *record_run(const Invocation *invocation, SiteTracking tracking);
