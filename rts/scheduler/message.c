#include "rts/scheduler/message.h"

#include "rts/region/slot.h"
#include "rts/shared.h"
#include "rts/thunk.h"

/* False if the value needs a parcel. */
static bool pack_flat(Message *message, Value value) {
    const Object *object = value_object(value);
    const Layout *layout = object->layout;
    if (layout->kind != OBJECT_CONSTRUCTOR || layout->size > 1 + MESSAGE_FIELDS) return false;
    if (layout_is(layout, &holder_layout) || layout_is(layout, &ref_layout)) return false;
    for (size_t i = 0; i + 1 < layout->size; i++) {
        if (i < layout->values && !value_is_immediate(object->fields[i])) return false;
        message->fields[i] = object->fields[i];
    }
    message->word = (Word)layout + value_tag(value);
    return true;
}

Fault message_pack(Message *message, Value value, Value not_sendable) {
    Fault fault = FAULT_NONE;
    roots_push(not_sendable);
    value = value_evaluate(value);
    not_sendable = roots_pop();
    if (value_is_immediate(value))
        message->word = value;
    else if (!pack_flat(message, value))
        message->word = (Word)parcel_pack(value, not_sendable, &fault);
    return fault;
}

Value message_open(const Message *message) {
    if (value_is_immediate(message->word)) return message->word;
    if (message_parcel(message)) return parcel_unpack(message_parcel(message));
    const Layout *layout = (const Layout *)value_object(message->word);
    Object *object = heap_allocate(current_task, layout, layout->size);
    for (size_t i = 0; i < MESSAGE_FIELDS && i + 1 < layout->size; i++) object->fields[i] = message->fields[i];
    return (Value)object + value_tag(message->word);
}

size_t message_bytes(const Message *message) {
    return sizeof *message + (message_parcel(message) ? parcel_bytes(message_parcel(message)) : 0);
}
