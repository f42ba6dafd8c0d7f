#include "rts/memory/segment.h"

Segment *segment_new(Segment *previous, size_t bytes) {
    Block *block = block_allocate(bytes, nullptr, PAGE_STACK);
    if (!block) return nullptr;
    Segment *segment = (Segment *)block_start(block);
    *segment = (Segment){.previous = previous, .block = block};
    if (previous) previous->next = segment;
    return segment;
}

void segment_free_from(Segment *segment) {
    if (segment && segment->previous) segment->previous->next = nullptr;
    while (segment) {
        Segment *next = segment->next;
        block_free(segment->block);
        segment = next;
    }
}

void segment_leave(Task *task) {
    Segment *segment = task->segment = task->segment->previous;
    task->stack_bytes -= block_bytes(segment->block);
    segment->is_tenured = false;
    stack_pointer = segment->value_top;
}

size_t segments_live_bytes(const Task *task) {
    size_t bytes = 0;
    for (Segment *segment = task->segment; segment; segment = segment->previous)
        bytes += segment_values(task, segment).count * sizeof(Word) +
                 ((Word)block_end(segment->block) - (Word)segment->c_top);
    return bytes;
}
