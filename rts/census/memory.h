/* rts/census/memory.h: what the tools in this folder keep outside the heap. Use it on a thread's own stack. */
#pragma once

#include "rts/memory/arena.h"

/* Ends the process for want of memory. */
[[noreturn]] void census_fail();
/* Zeroed memory from malloc. Ends the process if there is none. */
void *census_allocate(size_t bytes);

/* One bit for each word of the arena, of which only the touched pages are real. */
typedef struct {
    Word *bits;
    size_t highest; /* the last of `bits` that may be set */
} Marks;

Marks marks_new();
void marks_clear(Marks *marks);
void marks_free(Marks *marks);

/* False if the object was marked already. */
INLINE bool marks_add(Marks *marks, const void *object) {
    size_t word = ((Word)object - arena.start) / sizeof(Word), index = word / 64;
    Word bit = (Word)1 << word % 64;
    if (marks->bits[index] & bit) return false;
    marks->bits[index] |= bit;
    if (index > marks->highest) marks->highest = index;
    return true;
}

/* Whether a value, or any other word of the value stack, points into a heap. */
INLINE bool word_is_in_heap(Word word) { return !value_is_immediate(word) && arena_flags(word) & PAGE_HEAP; }
