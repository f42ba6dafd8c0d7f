#include "rts/watch.h"

#include "rts/apply.h"
#include "rts/memory/segment.h"
#include "rts/primops/instrument.h"
#include "rts/runtime.h"
#include "rts/stack.h"
#include "rts/thunk.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Watch *watch;
    WatchFrame frame;
    size_t kept;
} Step;

Value watch_resolve(Value value) { return thunk_resolve(value); }

static void show(Value value, Word raw_word) {
    Watch *watch = current_task->watch;
    if (!watch) return;
    words_push(&watch->values, value);
    words_push(&watch->raw_words, raw_word);
}

void primop_show_value(Value value) { show(value, 0); }
void primop_show_word(Word word) { show(immediate_from_word(0), word); }
void primop_show_double(double real) { primop_show_word(double_to_bits(real)); }

static void drop_slots(Words *slots, size_t from, size_t to) {
    memmove(slots->items + from, slots->items + to, (words_count(slots) - to) * sizeof(Word));
    slots->top -= to - from;
}

static bool is_finished(const Watch *watch, const WatchFrame *frame, size_t depth) {
    if (frame->kind == FRAME_CASE) return frame->depth >= depth;
    Value thunk = watch->values.items[frame->first];
    return frame->depth > depth || value_is_evaluated(thunk) || value_layout(thunk)->kind != OBJECT_BLACKHOLE;
}

static void pop_finished_frames(Watch *watch, size_t depth) {
    while (watch->frame_count && is_finished(watch, &watch->frames[watch->frame_count - 1], depth)) {
        const WatchFrame *frame = &watch->frames[--watch->frame_count];
        if (frame->kind == FRAME_UPDATE) watch->on_update(watch, frame);
        if (frame->first == watch->first) continue;
        drop_slots(&watch->values, frame->first, watch->first);
        drop_slots(&watch->raw_words, frame->first, watch->first);
        watch->first = frame->first;
    }
}

static void push_frame(Watch *watch, WatchFrame frame) {
    if (watch->frame_count == watch->frame_capacity) {
        watch->frame_capacity = 2 * watch->frame_capacity + 1;
        WatchFrame *frames = realloc(watch->frames, watch->frame_capacity * sizeof frame);
        if (!frames) runtime_fail(EXIT_HEAP_EXHAUSTED, "out of memory");
        watch->frames = frames;
    }
    frame.first = watch->first;
    watch->frames[watch->frame_count++] = frame;
}

static void take_step(void *argument) {
    const Step *step = argument;
    Watch *watch = step->watch;
    pop_finished_frames(watch, step->frame.depth);
    if (step->frame.kind == FRAME_UPDATE) push_frame(watch, step->frame);
    watch->on_step(watch, step->frame.site);
    if (step->frame.kind == FRAME_CASE) push_frame(watch, step->frame);
    watch->first += step->kept;
    watch->values.top = watch->values.items + watch->first;
    watch->raw_words.top = watch->raw_words.items + watch->first;
}

void primop_step(Word site, Word frame, Word kept) {
    Task *task = current_task;
    if (!task->watch) return;
    task->watch->constants = task->constants;
    size_t depth = task->stack_bytes + ((Word)block_end(task->segment->block) - c_stack_pointer());
    stack_call_native(task, take_step, &(Step){task->watch, {frame, (uint32_t)site, .depth = depth}, kept});
}
