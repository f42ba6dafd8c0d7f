#include "rts/census/census.h"

#include "rts/census/frames.h"
#include "rts/memory/generations.h"
#include "rts/memory/segment.h"
#include "rts/region/isolate.h"

INLINE uint32_t region_of(const Object *object) {
    if (UNLIKELY(arena.page_flags[arena_page((Word)object)] & PAGE_ISOLATE)) return REGION_OF_ISOLATES;
    return LIKELY(!current_task->region) ? 0 : (uint32_t)block_at((Word)object)->heap->region.depth;
}

/* An isolate belongs to whoever has its handle, and a frozen one to each task that holds it. */
INLINE ValueRange values_held(Object *object) {
    if (LIKELY(object->layout != &holder_layout)) return object_values(object);
    Isolate *isolate = isolate_held_by(primitive_value(object));
    return isolate ? (ValueRange){&isolate->heap.root, 1} : (ValueRange){};
}

INLINE Path *count_object(Census *census, Path *holder, const Object *object) {
    Path *path = paths_step(&census->paths, holder, object->layout, region_of(object));
    path->bytes += object_size(object) * sizeof(Word);
    path->objects++;
    path->links += path->depth <= holder->depth;
    return path;
}

/* Backwards, so that a list's head is counted before its tail and few values wait. */
INLINE void add_waiting(Words *waiting, ValueRange values, Path *holder) {
    words_reserve(waiting, 2 * values.count);
    Word *top = waiting->top;
    for (size_t i = values.count; i-- > 0;) {
        top[0] = values.items[i];
        top[1] = (Word)holder;
        top += value_is_immediate(values.items[i]) ? 0 : 2;
    }
    waiting->top = top;
}

/* Black holes are left for the frames that will update them. */
static void count_reachable(Census *census, ValueRange values, Path *root) {
    add_waiting(&census->waiting, values, root);
    while (!words_are_empty(&census->waiting)) {
        Path *holder = (Path *)words_pop(&census->waiting);
        Value value = words_pop(&census->waiting);
        if (!word_is_in_heap(value)) continue;
        Object *object = object_enclosing(value_object(value));
        if (object->layout->kind == OBJECT_BLACKHOLE || !marks_add(&census->marks, object)) continue;
        add_waiting(&census->waiting, values_held(object), count_object(census, holder, object));
    }
}

static void count_constants(Census *census, const Task *task) {
    for (uint32_t i = 0; i < task->program->constant_count; i++)
        if (word_is_in_heap(task->constants[i]))
            count_reachable(census, (ValueRange){&task->constants[i], 1},
                            paths_constant(&census->paths, value_layout(task->program->stubs[i])));
}

static Path *count_frame(Census *census, StackFrame frame) {
    Path *path = paths_frame(&census->paths, frame.site, frame.library);
    path->bytes += (frame.words.count - frame.site_words) * sizeof(Word);
    path->objects++;
    for (Value *word = frame.words.items; word < frame.words.items + frame.words.count; word++) {
        if (!word_is_in_heap(*word)) continue;
        if (value_layout(*word)->kind != OBJECT_BLACKHOLE)
            count_reachable(census, (ValueRange){word, 1}, path);
        else if (marks_add(&census->marks, value_object(*word)))
            count_object(census, path, value_object(*word));
    }
    return path;
}

/* Nothing says where one C frame ends, so the segment's frames share its C stack equally. */
static void count_segment(Census *census, const Task *task, Segment *segment) {
    size_t frames = 0, c_bytes = (Word)block_end(segment->block) - (Word)segment->c_top;
    for (ValueRange rest = segment_values(task, segment); rest.count; frames++) frames_take(task->program, &rest);
    size_t share = frames ? c_bytes / frames : 0;
    Path *path = paths_frame(&census->paths, nullptr, nullptr);
    for (ValueRange rest = segment_values(task, segment); rest.count; path->bytes += share)
        path = count_frame(census, frames_take(task->program, &rest));
    path->bytes += c_bytes - share * frames;
}

size_t census_take(Census *census, Task *task) {
    if (!census->marks.bits) census->marks = marks_new();
    for (Path *path = census->paths.first; path; path = path->next) path->bytes = path->objects = path->links = 0;
    count_constants(census, task);
    Segment *segment = task->segment;
    while (segment->previous) segment = segment->previous;
    for (; segment != task->segment->next; segment = segment->next) count_segment(census, task, segment);
    marks_clear(&census->marks);

    size_t total = 0;
    for (const Path *path = census->paths.first; path; path = path->next) total += path->bytes;
    return total;
}

void census_free(Census *census) {
    paths_free(&census->paths);
    marks_free(&census->marks);
    words_free(&census->waiting);
}
