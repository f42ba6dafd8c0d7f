#include "stg/machine/places.h"

#include "rts/convention.h"
#include "stg/machine/code.h"
#include "stg/passes/liveness.h"

Local places_define(Lowering *lowering, StgVar *variable) {
    Local local = code_new_local(lowering->function, variable->rep);
    VECTOR_PUSH(lowering->replaced, (ReplacedNote){variable, variable->note});
    variable->note = (void *)(uintptr_t)local;
    return local;
}

void places_undo_definitions(Lowering *lowering, uint32_t count) {
    while (lowering->replaced.count > count) {
        ReplacedNote replaced = VECTOR_POP(lowering->replaced);
        replaced.variable->note = replaced.note;
    }
}

Local places_local(const StgVar *variable) { return (Local)(uintptr_t)variable->note; }

void places_define_field(Lowering *lowering, StgVar *variable, Operand object, int32_t offset) {
    places_define(lowering, variable);
    VECTOR_PUSH(lowering->places.fields, (UnfetchedField){variable, object, offset});
}

Places places_copy(const Places *places) {
    return (Places){VECTOR_COPY(places->slots), VECTOR_COPY(places->fields), places->tagged, places->heap_words};
}

static void fetch_field(Lowering *lowering, UnfetchedField field) {
    Local local = places_local(field.variable);
    code_append_unary(lowering->function, MACHINE_LOAD, lowering->span, local, field.object)->as.offset = field.offset;
}

static void fetch_slot(Lowering *lowering, uint32_t index) {
    Slot *slot = &lowering->places.slots.items[index];
    if (slot->is_fetched) return;
    Instruction *reload = code_append(lowering->function, MACHINE_RELOAD, lowering->span);
    reload->results = VECTOR_OF(Locals, places_local(slot->variable));
    reload->as.slot = index;
    slot->is_fetched = true;
}

static void fetch_variable(Lowering *lowering, const StgVar *variable) {
    Places *places = &lowering->places;
    FOR_EACH_REVERSED (field, places->fields) {
        if (field.variable != variable) continue;
        fetch_field(lowering, field);
        places->fields.items[field_index] = VECTOR_LAST(places->fields);
        places->fields.count--;
        return;
    }
    FOR_INDEX (i, places->slots)
        if (places->slots.items[i].variable == variable) fetch_slot(lowering, i);
}

void places_forget_slot(Lowering *lowering, const StgVar *variable) {
    FOR_INDEX (i, lowering->places.slots)
        if (lowering->places.slots.items[i].variable == variable) lowering->places.slots.items[i].variable = nullptr;
}

Operand places_fetch(Lowering *lowering, StgAtom atom) {
    StgVar *variable = stg_atom_variable(atom);
    if (variable && variable->rep == REP_VOID) return operand_word(VOID_ARGUMENT);
    if (variable && !variable->module) {
        fetch_variable(lowering, variable);
        return operand_local(places_local(variable));
    }
    Operand operand = objects_static_operand(lowering->objects, atom);
    if (!variable || variable->object->kind != STG_THUNK) return operand;
    Local local = code_new_local(lowering->function, REP_LAZY);
    Instruction *constant = code_append(lowering->function, MACHINE_CONSTANT, lowering->span);
    constant->results = VECTOR_OF(Locals, local);
    constant->as.constant = operand.as.object->layout->fixed.index;
    return operand_local(local);
}

/* Fetches the live fields, and forgets the dead slots. Returns the live variables, with the update frame. */
static StgVars settle(Lowering *lowering, StgVars live) {
    Places *places = &lowering->places;
    if (lowering->update_frame) live = variables_union(live, (StgVars){&lowering->update_frame, 1, 0});
    if (live.count > lowering->most_live) lowering->most_live = live.count;
    FOR_EACH (field, places->fields)
        if (variables_contain(live, field.variable)) fetch_field(lowering, field);
    places->fields.count = 0;
    FOR_INDEX (i, places->slots) {
        Slot *slot = &places->slots.items[i];
        if (slot->variable && !variables_contain(live, slot->variable)) slot->variable = nullptr;
    }
    while (places->slots.count && !VECTOR_LAST(places->slots).variable) places->slots.count--;
    places->heap_words = 0;
    return live;
}

void places_fetch_all(Lowering *lowering, StgVars variables) {
    settle(lowering, variables);
    FOR_INDEX (i, lowering->places.slots)
        if (lowering->places.slots.items[i].variable) fetch_slot(lowering, i);
}

/* Notes the raw variables as kept, and returns the values that are in no slot. */
static StgVars sort_out(const Lowering *lowering, StgVars live, Frame *frame) {
    StgVars slotted = {}, unslotted = {};
    FOR_EACH (slot, lowering->places.slots)
        if (slot.variable) VECTOR_PUSH(slotted, slot.variable);
    StgVars rest = variables_without(live, slotted);
    FOR_EACH (variable, rest) {
        if (rep_kind_is_value(variable->rep))
            VECTOR_PUSH(unslotted, variable);
        else
            VECTOR_PUSH(frame->kept, places_local(variable));
    }
    return unslotted;
}

static void store(Frame *frame, uint32_t slot, Operand value) {
    VECTOR_PUSH(frame->stores, (FrameStore){slot, value});
    if (slot >= frame->size) frame->size = slot + 1;
}

static void store_mentions(Lowering *lowering, Frame *frame, MachineMentions *mentions) {
    if (!mentions) return;
    store(frame, frame->size,
          (Operand){OPERAND_MENTIONS, .as.mentions = objects_use_mentions(lowering->objects, mentions)});
}

Frame *places_frame_for_call(Lowering *lowering, Needs needs) {
    Places *places = &lowering->places;
    StgVars live = settle(lowering, needs.variables);
    Frame *frame = NEW(Frame);
    FOR_EACH (variable, live) frame->size += rep_kind_is_value(variable->rep);
    for (; places->slots.count > frame->size; places->slots.count--)
        if (VECTOR_LAST(places->slots).variable) fetch_slot(lowering, places->slots.count - 1);
    StgVars unslotted = sort_out(lowering, live, frame);
    while (places->slots.count < frame->size) VECTOR_PUSH(places->slots, (Slot){});
    uint32_t next = 0;
    FOR_INDEX (i, places->slots) {
        Slot *slot = &places->slots.items[i];
        slot->is_fetched = false;
        if (slot->variable) continue;
        slot->variable = unslotted.items[next++];
        store(frame, i, operand_local(places_local(slot->variable)));
    }
    store_mentions(lowering, frame, needs.mentions);
    return frame;
}

Frame *places_frame_for_detour(Lowering *lowering, Needs needs) {
    const Places *places = &lowering->places;
    StgVars live = settle(lowering, needs.variables);
    Frame *frame = MAKE(Frame, .size = places->slots.count);
    StgVars unslotted = sort_out(lowering, live, frame);
    for (uint32_t i = 0; i < places->slots.count || unslotted.count; i++) {
        Slot slot = i < places->slots.count ? places->slots.items[i] : (Slot){};
        if (!slot.variable) {
            if (unslotted.count) slot = (Slot){VECTOR_POP(unslotted), true};
            store(frame, i, slot.variable ? operand_local(places_local(slot.variable)) : operand_word(VOID_ARGUMENT));
        }
        if (slot.variable && slot.is_fetched) VECTOR_PUSH(frame->loads, (FrameLoad){i, places_local(slot.variable)});
    }
    store_mentions(lowering, frame, needs.mentions);
    return frame;
}

void places_reserve_heap(Lowering *lowering, uint32_t words, Needs needs) {
    if (words > lowering->places.heap_words) {
        Frame *frame = places_frame_for_detour(lowering, needs);
        Instruction *check = code_append(lowering->function, MACHINE_HEAP_CHECK, lowering->span);
        check->frame = frame;
        check->as.words = lowering->places.heap_words = words > HEAP_SLACK ? words : HEAP_SLACK;
    }
    lowering->places.heap_words -= words;
}
