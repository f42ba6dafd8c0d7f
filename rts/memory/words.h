/* rts/memory/words.h: a growable stack of words in malloc's memory. A zeroed one is empty. */
#pragma once

#include "rts/object.h"

typedef struct {
    Word *items, *top, *end;
} Words;

/* Makes room for that many more, or ends the process. */
void words_grow(Words *words, size_t more);
void words_free(Words *words);
void words_remove_duplicates(Words *words);

INLINE size_t words_count(const Words *words) { return (size_t)(words->top - words->items); }
INLINE bool words_are_empty(const Words *words) { return words->top == words->items; }

INLINE void words_reserve(Words *words, size_t more) {
    if (UNLIKELY((size_t)(words->end - words->top) < more)) words_grow(words, more);
}

INLINE void words_push(Words *words, Word word) {
    words_reserve(words, 1);
    *words->top++ = word;
}

INLINE Word words_pop(Words *words) { return *--words->top; }
