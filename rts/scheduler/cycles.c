#include "rts/scheduler/cycles.h"

#include "rts/scheduler/scheduler.h"
#include "rts/stack.h"

#include <pthread.h>

enum { LEAST_PRESSURE_BYTES = 1 << 20 };

static struct {
    pthread_mutex_t lock; /* taken before the scheduler's */
    Link all;
    _Atomic ptrdiff_t bytes_until_search;
} carriers = {PTHREAD_MUTEX_INITIALIZER, LINK_ALONE(carriers.all), LEAST_PRESSURE_BYTES};

#define FOR_EACH_CARRIER(channel)                                                                                  \
    for (Channel *channel = LINK_OWNER(carriers.all.next, Channel, carriers); &channel->carriers != &carriers.all; \
         channel = LINK_OWNER(channel->carriers.next, Channel, carriers))

static bool is_carrier(const Channel *channel) { return __atomic_load_n(&channel->is_carrier, __ATOMIC_RELAXED); }

static void note_channel(void *is_found, Shared *shared) { *(bool *)is_found |= shared->class == &channel_class; }

size_t cycles_weigh(Channel *channel, const Message *message) {
    const Parcel *parcel = message_parcel(message);
    bool becomes_carrier = false;
    if (parcel && !is_carrier(channel)) parcel_visit_shared(parcel, note_channel, &becomes_carrier);
    if (becomes_carrier) {
        pthread_mutex_lock(&carriers.lock);
        if (!is_carrier(channel)) link_append(&carriers.all, &channel->carriers);
        __atomic_store_n(&channel->is_carrier, true, __ATOMIC_RELAXED);
        pthread_mutex_unlock(&carriers.lock);
    }
    return is_carrier(channel) ? message_bytes(message) + (parcel ? parcel_isolate_bytes(parcel) : 0) : 0;
}

void cycles_forget(Channel *channel) {
    if (!is_carrier(channel)) return;
    pthread_mutex_lock(&carriers.lock);
    link_remove(&channel->carriers);
    pthread_mutex_unlock(&carriers.lock);
}

/* Returns the bytes of the channel and its messages. */
static size_t visit_queue(const Channel *channel, void (*visit)(void *, Shared *), void *context) {
    size_t bytes = sizeof *channel;
    for (size_t i = 0; i < channel->count; i++) {
        const Message *message = channel_slot(channel, i);
        if (message_parcel(message)) parcel_visit_shared(message_parcel(message), visit, context);
        bytes += message_bytes(message);
    }
    return bytes;
}

static Channel *as_carrier(Shared *shared) {
    return shared->class == &channel_class && is_carrier((Channel *)shared) ? (Channel *)shared : nullptr;
}

static void discount(void *, Shared *shared) {
    if (as_carrier(shared)) as_carrier(shared)->outside_references--;
}

static void revive(void *live, Shared *shared) {
    if (as_carrier(shared) && !as_carrier(shared)->outside_references++) words_push(live, (Word)shared);
}

/* Leaves `outside_references` 0 in just the dead ones. Returns the bytes of the others. */
static size_t find_dead_carriers() {
    FOR_EACH_CARRIER (channel)
        channel->outside_references = __atomic_load_n(&channel->shared.references, __ATOMIC_ACQUIRE);
    FOR_EACH_CARRIER (channel) visit_queue(channel, discount, nullptr);
    Words live = {};
    FOR_EACH_CARRIER (channel)
        if (channel->outside_references) words_push(&live, (Word)channel);
    size_t bytes = 0;
    while (!words_are_empty(&live)) bytes += visit_queue((Channel *)words_pop(&live), revive, &live);
    words_free(&live);
    return bytes;
}

static void search(void *) {
    Words parcels = {};
    pthread_mutex_lock(&carriers.lock);
    scheduler_lock();
    carriers.bytes_until_search = (ptrdiff_t)(LEAST_PRESSURE_BYTES + find_dead_carriers());
    FOR_EACH_CARRIER (channel)
        while (!channel->outside_references && channel->count)
            words_push(&parcels, (Word)message_parcel(channel_slot(channel, --channel->count)));
    scheduler_unlock();
    pthread_mutex_unlock(&carriers.lock);
    while (!words_are_empty(&parcels)) message_clear(&(Message){.word = words_pop(&parcels)});
    words_free(&parcels);
}

void cycles_add_pressure(size_t bytes) {
    if ((carriers.bytes_until_search -= (ptrdiff_t)bytes) < 0) stack_call_natively_anywhere(search, nullptr);
}
