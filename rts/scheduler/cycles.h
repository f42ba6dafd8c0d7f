/* rts/scheduler/cycles.h: frees channels that only each other's unreceived messages hold, by trial deletion.
 *
 * A *carrier* is a channel that has been sent a channel. If all its references are in the queues of carriers that
 * nothing else holds, nobody can get another: that would take a receive, and the search holds the scheduler's lock. */
#pragma once

#include "rts/scheduler/channel.h"

/* Call these three without the scheduler's lock. */

/* Before a message is sent: how much more a cycle might then keep alive. */
size_t cycles_weigh(Channel *channel, const Message *message);
/* Once it is queued. May search. */
void cycles_add_pressure(size_t bytes);
/* Before the channel is freed. */
void cycles_forget(Channel *channel);
