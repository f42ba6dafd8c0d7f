/* rts/scheduler/message.h: a value on its way between two heaps. */
#pragma once

#include "rts/graph/parcel.h"

/* An immediate, which needs no packing; or the address of a Parcel, which it owns; or 0 for none. */
typedef Word Message;

static inline bool message_is_parcel(Message message) { return message && !value_is_immediate(message); }

/* Copies it into the running task's heap, and leaves it as it is. May collect. May raise. */
static inline Value message_open(Message message) {
    return message_is_parcel(message) ? parcel_unpack((Parcel *)message) : message;
}

/* Leaves none in its place. */
static inline Message message_take(Message *place) {
    Message message = *place;
    *place = 0;
    return message;
}

/* On any stack, but never under the scheduler's lock, since it may finalise what the message holds. */
static inline void message_free(Message message) {
    if (message_is_parcel(message)) parcel_free((Parcel *)message);
}
