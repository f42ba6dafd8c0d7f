/* rts/scheduler/channel.h: queues of messages, with any number of senders and receivers, who are served in turn.
 *
 * Packing a message moves its isolates, which a send that fails must not do. So on a bounded channel the sender first
 * waits for a place, which is then kept for it, and packs afterwards. */
#pragma once

#include "rts/scheduler/fibre.h"

/* Receivers wait only while it is empty, and senders only while it has no free place. */
typedef struct Channel {
    Shared shared;
    size_t bound, free_places;
    Link receivers, senders;
    Message *ring;
    size_t first, count, capacity; /* the last is a power of two, or 0 */

    /* For rts/scheduler/cycles.h. */
    bool is_carrier; /* atomic */
    Link carriers;
    size_t outside_references;
} Channel;

extern const SharedClass channel_class;

static inline Message *channel_slot(const Channel *channel, size_t index) {
    return &channel->ring[(channel->first + index) & (channel->capacity - 1)];
}

/* `bound` is 0 for none. The caller gets a reference. */
Shared *channel_new(size_t bound);
bool channel_is_bounded(const Channel *channel);

/* These two are for a bounded channel. The first may raise. */
Wake channel_reserve(Channel *channel);
void channel_cancel_reservation(Channel *channel);
/* Returns whether the message had to be queued. */
bool channel_put(Channel *channel, const Message *message);
/* Leaves the next message in the running fibre's `received`, if the result is WAKE_READY. May raise. */
Wake channel_get(Channel *channel, Int timeout);
