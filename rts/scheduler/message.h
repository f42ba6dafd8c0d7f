/* rts/scheduler/message.h: a value on its way between two heaps. The smallest values need no parcel. */
#pragma once

#include "rts/graph/parcel.h"

enum { MESSAGE_FIELDS = 3 };

/* The low bits of `word` tell what it is, as in a value:
 *     an immediate
 *     a tagged Layout, of a constructor that points at nothing and whose fields are here
 *     the address of a Parcel, which the message owns
 *     0, for no message */
typedef struct {
    Word word;
    Word fields[MESSAGE_FIELDS];
} Message;

/* As parcel_pack does. Leaves no message if there is a fault. May collect. May raise. */
Fault message_pack(Message *message, Value value, Value not_sendable);
/* Copies it into the running task's heap, and leaves it as it is. May collect. May raise. */
Value message_open(const Message *message);
/* The memory that it takes. */
size_t message_bytes(const Message *message);

static inline Parcel *message_parcel(const Message *message) {
    return value_is_evaluated(message->word) ? nullptr : (Parcel *)message->word;
}

/* On any stack, but never under the scheduler's lock, since it may finalise what the message holds. */
static inline void message_clear(Message *message) {
    if (message_parcel(message)) parcel_free(message_parcel(message));
    message->word = 0;
}
