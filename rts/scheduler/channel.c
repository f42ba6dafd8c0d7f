#include "rts/scheduler/channel.h"

#include "rts/memory/outside.h"
#include "rts/scheduler/cycles.h"
#include "rts/scheduler/scheduler.h"

#include <stdlib.h>

static void finalise_channel(Shared *shared) {
    Channel *channel = (Channel *)shared;
    cycles_forget(channel);
    for (size_t i = 0; i < channel->count; i++) message_clear(channel_slot(channel, i));
    free(channel->ring);
    free(channel);
}

const SharedClass channel_class = {"Chan", finalise_channel};

Shared *channel_new(size_t bound) {
    Channel *channel = shared_new(&channel_class, sizeof(Channel));
    channel->bound = channel->free_places = bound;
    link_initialise(&channel->receivers);
    link_initialise(&channel->senders);
    return &channel->shared;
}

bool channel_is_bounded(const Channel *channel) { return channel->bound; }

static void grow_ring(Channel *channel) {
    size_t capacity = channel->capacity ? 2 * channel->capacity : 2;
    Message *ring = outside_allocate(capacity * sizeof(Message));
    for (size_t i = 0; i < channel->count; i++) ring[i] = *channel_slot(channel, i);
    free(channel->ring);
    channel->ring = ring;
    channel->first = 0;
    channel->capacity = capacity;
}

static void give_back_place(Channel *channel) {
    if (channel->bound && !scheduler_wake_first(&channel->senders)) channel->free_places++;
}

Wake channel_reserve(Channel *channel) {
    Fibre *self = fibre_current();
    scheduler_lock();
    if (!channel->free_places) return scheduler_wait(self, &channel->senders, NO_TIMEOUT);
    channel->free_places--;
    scheduler_unlock();
    return WAKE_READY;
}

void channel_cancel_reservation(Channel *channel) {
    scheduler_lock();
    give_back_place(channel);
    scheduler_unlock();
}

bool channel_put(Channel *channel, const Message *message) {
    size_t suspect_bytes = cycles_weigh(channel, message);
    scheduler_lock();
    Fibre *receiver = scheduler_wake_first(&channel->receivers);
    if (receiver) {
        receiver->received = *message;
        give_back_place(channel);
    } else {
        if (channel->count == channel->capacity) grow_ring(channel);
        *channel_slot(channel, channel->count++) = *message;
    }
    scheduler_unlock();
    if (suspect_bytes && !receiver) cycles_add_pressure(suspect_bytes);
    return !receiver;
}

Wake channel_get(Channel *channel, Int timeout) {
    Fibre *self = fibre_current();
    message_clear(&self->received); /* in case an exception came before it was opened */
    scheduler_lock();
    if (!channel->count && timeout) return scheduler_wait(self, &channel->receivers, timeout);
    if (channel->count) {
        self->received = *channel_slot(channel, 0);
        channel->first++;
        channel->count--;
        give_back_place(channel);
    }
    scheduler_unlock();
    return self->received.word ? WAKE_READY : WAKE_TIMEOUT;
}
