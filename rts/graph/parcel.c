#include "rts/graph/parcel.h"

#include "rts/constant.h"
#include "rts/graph/addresses.h"
#include "rts/graph/force.h"
#include "rts/memory/nesting.h"
#include "rts/primops/array.h"
#include "rts/region/isolate.h"
#include "rts/region/slot.h"
#include "rts/stack.h"
#include "rts/thunk.h"

#include <stdlib.h>
#include <string.h>

/* Its roots, then its objects end to end. A pointer from one to another is an offset with INTERNAL set. */
struct Parcel {
    size_t root_count, object_words;
    size_t holder_count, isolate_bytes;
    Word words[];
};

static const Word INTERNAL = (Word)1 << 63;
/* In the target of a packed holder: the isolate goes to whoever unpacks it first. */
static const Word MOVES = 1;
enum { HEADER_WORDS = sizeof(Parcel) / sizeof(Word), USUAL_WORDS = 15 /* malloc is quickest up to here */ };

typedef enum { PACK_SENT, PACK_CAPTURED, PACK_STORED, PACK_RECALLED } PackMode;

typedef struct {
    PackMode mode;
    const Heap *isolate; /* that it is stored in */
    Value dead_failure;
    const Value *roots;
    size_t root_count;

    Words buffer;      /* becomes the parcel */
    size_t scanned;    /* the place in it of the first object whose values are not yet packed */
    Addresses *copies; /* the packed pointer to each object that has been met */
    Words functions;   /* places of the functions in data that is sent, which wait until all the data is done */
    Words holders;     /* for each, the original and the place of its copy */
    Fault fault;
    bool has_thunk; /* in data, so it must be forced and packed again */
    Parcel *parcel;
} Packer;

static bool is_data(const Packer *packer) { return packer->mode == PACK_SENT || packer->mode == PACK_STORED; }

static Word packed_pointer(const Packer *packer, size_t place) {
    return INTERNAL + (place - HEADER_WORDS - packer->root_count) * sizeof(Word);
}

static void append(Packer *packer, const void *object, size_t words) {
    words_reserve(&packer->buffer, words);
    memcpy(packer->buffer.top, object, words * sizeof(Word));
    packer->buffer.top += words;
}

static void append_holder(Packer *packer, const Object *holder) {
    Value original = primitive_value(holder);
    Word target = holder->fields[0];
    if (isolate_is_handle(original) && is_data(packer)) {
        if (!packer->fault) packer->fault = isolate_may_move(original);
        target += MOVES;
    } else if (target && isolate_is_handle(original)) {
        target = packer->mode == PACK_CAPTURED ? (Word)&unsendable_isolate : 0;
    }
    words_push(&packer->holders, original);
    words_push(&packer->holders, words_count(&packer->buffer));
    append(packer, (Word[]){(Word)&holder_layout, target}, 2);
}

static bool is_mutable(const Layout *layout) {
    return layout->kind == OBJECT_MUT_VAR || layout_is(layout, &mutable_array_layout) ||
           layout_is(layout, &mutable_bytes_layout) || layout == &dead_layout;
}

static void append_dead(Packer *packer, const Object *object) {
    Value stub =
        object->layout->kind == OBJECT_MUT_VAR ? constant_with_value(current_task, primitive_value(object)) : 0;
    append(packer, (Word[]){(Word)&dead_layout, stub ? 2 : 1, packer->dead_failure, stub}, stub ? 4 : 3);
}

static void append_object(Packer *packer, const Object *object) {
    const Layout *layout = object->layout;
    if (is_data(packer) && (is_mutable(layout) || layout->kind == OBJECT_FUNCTION || layout->kind == OBJECT_PARTIAL))
        packer->fault = FAULT_NOT_SENDABLE;
    else if (layout_is(layout, &holder_layout))
        append_holder(packer, object);
    else if (layout_is(layout, &ref_layout))
        append(packer, &(Ref){&ref_layout, POISON, 0, ((const Ref *)object)->length}, ref_layout.size);
    else if (is_mutable(layout) && layout != &dead_layout)
        append_dead(packer, object);
    else if (layout->kind == OBJECT_BLACKHOLE)
        append(packer, (Word[]){(Word)&abandoned_layout, packer->dead_failure}, 2);
    else
        append(packer, object, object_size(object));
}

static bool is_function(Value value) {
    ObjectKind kind = value_layout(value)->kind;
    return kind == OBJECT_FUNCTION || kind == OBJECT_INNER || kind == OBJECT_PARTIAL;
}

/* Static data may hold the stubs of constants, which are evaluated for each task. So only code may share it. */
static Value resolve(const Packer *packer, Value value) {
    if (is_data(packer) && !value_is_evaluated(value = thunk_resolve(value)) &&
        value_layout(value)->kind == OBJECT_CONSTANT)
        value = current_task->constants[value_layout(value)->index];
    return thunk_resolve(value);
}

static bool stays(const Packer *packer, Value value) {
    if (packer->mode == PACK_CAPTURED) return !arena_contains(value);
    return packer->mode == PACK_STORED && isolate_holds(packer->isolate, value);
}

/* Replaces the value at a place in the buffer with its packed form. */
static void pack_at(Packer *packer, size_t place) {
    Value value = packer->buffer.items[place];
    if (value_is_immediate(value)) return;
    value = packer->buffer.items[place] = resolve(packer, value);
    if (value_is_immediate(value) || stays(packer, value)) return;
    if (is_data(packer) && !value_is_evaluated(value)) {
        packer->has_thunk = true;
    } else if (packer->mode == PACK_SENT && is_function(value)) {
        words_push(&packer->functions, place);
    } else {
        const Object *object = object_enclosing(value_object(value));
        Word *copy = addresses_add(packer->copies, (Word)object);
        if (!*copy) {
            *copy = packed_pointer(packer, words_count(&packer->buffer));
            append_object(packer, object);
        }
        packer->buffer.items[place] = *copy + (value - (Word)object);
    }
}

static bool has_failed(const Packer *packer) { return packer->fault || packer->has_thunk; }

static void scan(Packer *packer) {
    while (packer->scanned < words_count(&packer->buffer) && !has_failed(packer)) {
        Object *object = (Object *)(packer->buffer.items + packer->scanned);
        ValueRange values = object_values(object);
        size_t first = (size_t)(values.items - packer->buffer.items);
        packer->scanned += object_size(object);
        for (size_t i = 0; i < values.count; i++) pack_at(packer, first + i);
    }
}

/* Only now that nothing can fail do isolates move. */
static Parcel *seal(Packer *packer) {
    Parcel *parcel = (Parcel *)packer->buffer.items;
    *parcel = (Parcel){packer->root_count, words_count(&packer->buffer) - HEADER_WORDS - packer->root_count, 0, 0};
    while (!words_are_empty(&packer->holders)) {
        Word target = packer->buffer.items[words_pop(&packer->holders) + 1];
        Value original = words_pop(&packer->holders);
        if (target & MOVES)
            parcel->isolate_bytes += heap_old_bytes(&isolate_move(original)->heap);
        else if (target)
            shared_retain((Shared *)target);
        parcel->holder_count++;
    }
    return parcel;
}

static void pack(void *argument) {
    Packer *packer = argument;
    Addresses copies;
    addresses_initialise(packer->copies = &copies);
    words_grow(&packer->buffer, USUAL_WORDS);
    packer->buffer.top += HEADER_WORDS;
    append(packer, packer->roots, packer->root_count);
    packer->scanned = words_count(&packer->buffer);
    for (size_t i = 0; i < packer->root_count; i++) pack_at(packer, HEADER_WORDS + i);
    scan(packer);
    if (!has_failed(packer) && !words_are_empty(&packer->functions)) {
        packer->mode = PACK_CAPTURED;
        while (!words_are_empty(&packer->functions)) pack_at(packer, words_pop(&packer->functions));
        scan(packer);
    }
    if (has_failed(packer))
        words_free(&packer->buffer);
    else
        packer->parcel = seal(packer);
    addresses_clear(&copies);
    words_free(&packer->functions);
    words_free(&packer->holders);
}

typedef struct {
    Parcel *parcel;
    Fault fault;
} Packed;

/* Not inlined, so that its large frame is gone while thunks are forced. Neither member is set if it met a thunk. */
[[gnu::noinline]] static Packed pack_once(PackMode mode, const Heap *isolate, const Value *roots, size_t count,
                                          Value dead_failure) {
    Packer packer = {mode, isolate, dead_failure, roots, .root_count = count};
    stack_call_native(current_task, pack, &packer);
    return (Packed){packer.parcel, packer.fault};
}

/* Most data is evaluated already, so it is forced only if packing finds that it is not. */
static Packed pack_forced(PackMode mode, const Heap *isolate, const Value *value, const Value *dead_failure) {
    for (;;) {
        Packed packed = pack_once(mode, isolate, value, 1, *dead_failure);
        if (packed.parcel || packed.fault) return packed;
        force_graph(*value);
    }
}

Parcel *parcel_pack(Value value, Value dead_failure, Fault *fault) {
    roots_push(value);
    roots_push(dead_failure);
    Packed packed = pack_forced(PACK_SENT, nullptr, roots_peek(1), roots_peek(0));
    stack_pointer -= 2;
    if (packed.parcel && packed.parcel->isolate_bytes) shared_relieve_pressure(packed.parcel->isolate_bytes);
    *fault = packed.fault;
    return packed.parcel;
}

Parcel *parcel_capture(Value value, Value dead_failure) {
    return pack_once(PACK_CAPTURED, nullptr, &value, 1, dead_failure).parcel;
}

static Value relocate(Value value, const Word *start) {
    return !value_is_immediate(value) && value & INTERNAL ? value - INTERNAL + (Word)start : value;
}

static void unpack_holder(Object *copy, Object *packed) {
    Word target = __atomic_load_n(&packed->fields[0], __ATOMIC_RELAXED);
    if (target & MOVES)
        target = __atomic_exchange_n(&packed->fields[0], 0, __ATOMIC_ACQ_REL) & ~MOVES;
    else if (target)
        shared_retain((Shared *)target);
    *copy = (Object){&holder_layout};
    holder_fill(primitive_value(copy), (Shared *)target);
}

/* The objects point only at each other, at static ones and into their isolate, so they need no write barrier. */
static void unpack_at(Parcel *parcel, Word *start) {
    Word *objects = parcel->words + parcel->root_count;
    for (size_t at = 0, size; at < parcel->object_words; at += size) {
        Object *packed = (Object *)(objects + at), *copy = (Object *)(start + at);
        size = object_size(packed);
        if (layout_is(packed->layout, &holder_layout)) {
            unpack_holder(copy, packed);
            continue;
        }
        memcpy(copy, packed, size * sizeof(Word));
        ValueRange values = object_values(copy);
        for (size_t i = 0; i < values.count; i++) values.items[i] = relocate(values.items[i], start);
    }
}

Value parcel_unpack(Parcel *parcel) {
    Word *start = heap_allocate_many(current_task, parcel->object_words);
    unpack_at(parcel, start);
    if (parcel->isolate_bytes) shared_add_pressure(parcel->isolate_bytes);
    return relocate(parcel->words[0], start);
}

void parcel_visit_shared(const Parcel *parcel, void (*visit)(void *context, Shared *shared), void *context) {
    const Word *at = parcel->words + parcel->root_count;
    for (size_t left = parcel->holder_count; left; at += object_size((Object *)at)) {
        if (!layout_is(((Object *)at)->layout, &holder_layout)) continue;
        if (at[1]) visit(context, (Shared *)(at[1] & ~MOVES));
        left--;
    }
}

static void release(void *, Shared *shared) { shared_release(shared); }

void parcel_free(Parcel *parcel) {
    parcel_visit_shared(parcel, release, nullptr);
    free(parcel);
}

size_t parcel_bytes(const Parcel *parcel) { return parcel->object_words * sizeof(Word); }

size_t parcel_isolate_bytes(const Parcel *parcel) { return parcel->isolate_bytes; }

Fault parcel_store(Value *value, Heap *isolate) {
    Packed packed = pack_forced(PACK_STORED, isolate, value, &(Value){POISON});
    if (packed.fault) return packed.fault;
    Word *start = isolate_allocate(isolate, packed.parcel->object_words);
    unpack_at(packed.parcel, start);
    *value = relocate(packed.parcel->words[0], start);
    isolate_add_children(isolate, packed.parcel->isolate_bytes);
    parcel_free(packed.parcel);
    return FAULT_NONE;
}

void parcel_recall(const Words *slots) {
    Words values = {};
    for (const Word *slot = slots->items; slot < slots->top; slot++) words_push(&values, *(Value *)*slot);
    Parcel *parcel = pack_once(PACK_RECALLED, nullptr, values.items, words_count(&values), POISON).parcel;
    Heap *heap = nesting_innermost(current_task);
    Word *start = space_take(&heap->survivors, heap, PAGE_HEAP | PAGE_YOUNG, parcel->object_words);
    unpack_at(parcel, start);
    for (size_t i = 0; i < parcel->root_count; i++) {
        Value *slot = (Value *)slots->items[i], copy = relocate(parcel->words[i], start);
        if (arena_flags((Word)slot) & PAGE_HEAP)
            heap_write(slot, copy);
        else
            *slot = copy;
    }
    parcel_free(parcel);
    words_free(&values);
}
