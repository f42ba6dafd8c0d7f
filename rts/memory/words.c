#include "rts/memory/words.h"

#include "rts/memory/outside.h"

#include <stdlib.h>

enum { LEAST_WORDS = 15 };

void words_grow(Words *words, size_t more) {
    size_t count = words_count(words), capacity = 2 * count + (more < LEAST_WORDS ? LEAST_WORDS : more);
    Word *items = outside_resize(words->items, capacity * sizeof(Word));
    *words = (Words){items, items + count, items + capacity};
}

void words_free(Words *words) {
    if (!words->items) return;
    free(words->items);
    *words = (Words){};
}

static int compare_words(const void *left, const void *right) {
    Word first = *(const Word *)left, second = *(const Word *)right;
    return (first > second) - (first < second);
}

void words_remove_duplicates(Words *words) {
    if (words_are_empty(words)) return;
    qsort(words->items, words_count(words), sizeof(Word), compare_words);
    Word *last = words->items;
    for (Word *word = last + 1; word < words->top; word++)
        if (*word != *last) *++last = *word;
    words->top = last + 1;
}
