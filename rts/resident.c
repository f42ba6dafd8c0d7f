#include "rts/resident.h"

#include "rts/apply.h"
#include "rts/exception.h"
#include "rts/io/handle.h"
#include "rts/io/text.h"
#include "rts/memory/arena.h"
#include "rts/memory/words.h"
#include "rts/thunk.h"

#include <float.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_TRANSFER_WORDS = 4096 };
/* After the heap has run out, a definition that holds more than this part of the limit is forgotten too. */
enum { SHARE_OF_HEAP = 16 };

static struct {
    Task *task;
    Program *program;
    Value *stubs;
    bool *is_bound;
    Words aliases; /* pairs of a stub and its target */
    _Atomic bool is_running, saw_interrupt;
} resident;

static void on_interrupt([[maybe_unused]] int number) {
    resident.saw_interrupt = true;
    if (resident.is_running) task_signal(resident.task, SIGNAL_INTERRUPT);
}

bool resident_take_interrupt() { return atomic_exchange(&resident.saw_interrupt, false); }

void resident_start() {
    static Program empty = {.transfer_words = MOST_TRANSFER_WORDS};
    resident.task = task_new(resident.program = &empty);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_ONSTACK}, nullptr);
    handles_lend_standard();
}

/* Constants */

static void *resize(void *items, size_t count, size_t item_bytes) {
    void *resized = realloc(items, (count + 1) * item_bytes);
    if (!resized) runtime_fail(EXIT_HEAP_EXHAUSTED, "heap exhausted: out of memory");
    return resized;
}

void resident_clear() {
    resident.program->constant_count = 0;
    resident.aliases.top = resident.aliases.items;
}

bool resident_extend(const Program *part) {
    if (part->transfer_words > MOST_TRANSFER_WORDS) return false;
    /* A worker thread tells by a program's address whether it is ready for it, so none is used again. */
    Program *program = resize(nullptr, 0, sizeof *program);
    *program = *resident.program;
    resident.task->program = resident.program = program;
    uint32_t first = program->constant_count;
    if (!first) program->failure = part->failure;
    program->attach_thread = part->attach_thread;
    program->constant_count += part->constant_count;
    program->stubs = resident.stubs = resize(resident.stubs, program->constant_count, sizeof(Value));
    resident.task->constants = resize(resident.task->constants, program->constant_count, sizeof(Value));
    resident.is_bound = resize(resident.is_bound, program->constant_count, sizeof(bool));
    for (uint32_t i = 0; i < part->constant_count; i++) {
        resident.task->constants[first + i] = resident.stubs[first + i] = part->stubs[i];
        resident.is_bound[first + i] = false;
    }
    return true;
}

static bool is_stub(Value value) { return !value_is_evaluated(value) && value_layout(value)->kind == OBJECT_CONSTANT; }
static Value *constant_of(Value stub) { return &resident.task->constants[value_layout(stub)->index]; }

void resident_alias(Value stub, Value target) {
    *constant_of(stub) = target;
    words_push(&resident.aliases, stub);
    words_push(&resident.aliases, target);
}

/* While an action runs, an alias holds its target's value, which a spawned task can then capture. Between actions it
 * holds the target's stub, so that it keeps nothing alive once the target is forgotten. */
static void set_aliases(bool to_values) {
    for (const Word *pair = resident.aliases.items; pair < resident.aliases.top; pair += 2)
        *constant_of(pair[0]) = to_values && is_stub(pair[1]) ? *constant_of(pair[1]) : pair[1];
}

void resident_forget(Value stub) {
    if (is_stub(stub)) *constant_of(stub) = stub;
}

Value resident_peek(Value value) {
    for (value = thunk_resolve(value); is_stub(value) && *constant_of(value) != value;)
        value = thunk_resolve(*constant_of(value));
    return value;
}

/* See Note [Building anew] */

/* A search that finds nothing leaves its marks, so that no later one goes over the same objects. */
typedef struct {
    uint8_t *marks; /* a bit for each word of the arena */
    Words found;
    size_t most_words;
} Search;

static bool toggle_mark(Search *search, const Object *object) {
    size_t word = ((Word)object - arena.start) / sizeof(Word);
    return (search->marks[word / 8] ^= 1U << word % 8) >> word % 8 & 1;
}

static void find(Search *search, Value value) {
    if (value_is_immediate(value) || !arena_contains(value)) return;
    Object *object = object_enclosing(value_object(value));
    if (toggle_mark(search, object))
        words_push(&search->found, (Word)object);
    else
        toggle_mark(search, object);
}

static bool is_spoilt(Search *search, Value value) {
    search->found.top = search->found.items;
    find(search, value);
    size_t words = 0;
    for (size_t next = 0; next < words_count(&search->found); next++) {
        Object *object = (Object *)search->found.items[next];
        words += object_size(object);
        if (object->layout == &abandoned_layout || words > search->most_words) {
            while (!words_are_empty(&search->found)) toggle_mark(search, (Object *)words_pop(&search->found));
            return true;
        }
        ValueRange values = object_values(object);
        for (size_t i = 0; i < values.count; i++) find(search, values.items[i]);
    }
    return false;
}

static void forget_spoilt_constants(bool is_exhausted) {
    Search search = {calloc(arena.bytes / sizeof(Word) / 8 + 1, 1),
                     .most_words = is_exhausted ? runtime.options.max_heap / SHARE_OF_HEAP / sizeof(Word) : SIZE_MAX};
    for (uint32_t i = 0; i < resident.program->constant_count; i++)
        if (!resident.is_bound[i] && (!search.marks || is_spoilt(&search, resident.task->constants[i])))
            resident_forget(resident.stubs[i]);
    words_free(&search.found);
    free(search.marks);
}

/* Running */

typedef struct {
    Value action;
    const Value *bound;
    size_t count;
    Ending ending;
} Request;

static Value perform(Value action) { return value_evaluate(apply_one(action, VOID_ARGUMENT)); }

/* The action catches everything, but an interrupt may come before its handler is there. */
static void serve(void *argument) {
    Request *request = argument;
    resident.is_running = true;
    Outcome outcome = exception_try(current_task, perform, request->action);
    resident.is_running = false;
    task_take_signal(current_task, SIGNAL_INTERRUPT);
    if (outcome.raised || value_is_immediate(outcome.value)) {
        request->ending = outcome.raised ? ENDING_STOPPED : (Ending)immediate_to_word(outcome.value);
        return;
    }
    Value kept = value_object(outcome.value)->fields[0];
    for (size_t i = 0; i < request->count; i++, kept = value_object(kept)->fields[1]) {
        *constant_of(request->bound[i]) = value_object(kept)->fields[0];
        resident.is_bound[value_layout(request->bound[i])->index] = true;
    }
}

Ending resident_run(Value action, const Value *bound, size_t count) {
    Request request = {action, bound, count, ENDING_COMPLETED};
    resident.task->masking_state = UNMASKED;
    set_aliases(true);
    task_run(resident.task, serve, &request);
    handles_lend_standard();
    resident_forget(action);
    set_aliases(false);
    if (resident_take_interrupt() || request.ending == ENDING_STOPPED || request.ending == ENDING_EXHAUSTED)
        forget_spoilt_constants(request.ending == ENDING_EXHAUSTED);
    return request.ending;
}

typedef struct {
    ScalarKind kind;
    Word bits;
    ShownScalar shown;
} Showing;

static Value make_text(Value address) {
    const Showing *showing = (const Showing *)address;
    if (showing->kind == SCALAR_ESCAPE) return primop_escape_to_text(showing->bits);
    return primop_floating_to_text(double_from_bits(showing->bits),
                                   showing->kind == SCALAR_FLOAT ? FLT_MANT_DIG : DBL_MANT_DIG, false);
}

static void show(void *argument) {
    Showing *showing = argument;
    Outcome outcome = exception_try(current_task, make_text, (Value)showing);
    if (outcome.raised) return;
    const Bytes *text = primitive_object(outcome.value);
    for (size_t i = 0; i < text_length(text); i++) showing->shown.text[i] = (char)text_characters(text)[i];
}

ShownScalar resident_show(ScalarKind kind, Word bits) {
    Showing showing = {kind, bits, {"?"}};
    task_run(resident.task, show, &showing);
    return showing.shown;
}
