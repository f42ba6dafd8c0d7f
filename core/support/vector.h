/* core/support/vector.h: typed growable arrays. A zeroed vector is empty.
 * Assigning a vector shares its items: copy it before pushing onto both. */
#pragma once

#include "core/support/memory.h"

/* typedef VECTOR(CoreExpr *) CoreExprs; */
#define VECTOR(type)       \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

void *vector_grow_items(void *items, uint32_t count, uint32_t *capacity, size_t item_bytes);

/* Takes the vector itself, not its address. The item is computed first, so it may push onto the same vector. */
#define VECTOR_PUSH(vector, ...)                                                                            \
    do {                                                                                                    \
        typeof(*(vector).items) pushed_ = (__VA_ARGS__);                                                    \
        typeof(vector) *onto_ = &(vector);                                                                  \
        if (onto_->count >= onto_->capacity)                                                                \
            onto_->items = vector_grow_items(onto_->items, onto_->count, &onto_->capacity, sizeof pushed_); \
        onto_->items[onto_->count++] = pushed_;                                                             \
    } while (0)

#define VECTOR_APPEND(vector, more) \
    FOR_EACH (appended_, more) VECTOR_PUSH(vector, appended_)
#define VECTOR_POP(vector) ((vector).items[--(vector).count])
#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])

/* VECTOR_OF(CoreExprs, first, second) */
#define VECTOR_OF(type, ...)                                                \
    __extension__({                                                         \
        typeof(*(type){}.items) listed_[] = {__VA_ARGS__};                  \
        (type){memory_copy(listed_, sizeof listed_), COUNT_OF(listed_), 0}; \
    })
/* Items `from` up to but not including `to`, shared with the original. Pushing onto a slice copies it. */
#define VECTOR_SLICE(vector, from, to) ((typeof(vector)){(vector).items + (from), (to) - (from), 0})
#define VECTOR_COPY(vector) \
    ((typeof(vector)){memory_copy((vector).items, (vector).count * sizeof *(vector).items), (vector).count, 0})

/* The loops read `vector` at every step, so they see items pushed meanwhile; pass a name, not a call. */
#define FOR_INDEX(index, vector) for (uint32_t index = 0; index < (vector).count; index++)
#define FOR_EACH(item, vector)                                                     \
    for (uint32_t item##_index = 0, item##_once = 1; item##_once; item##_once = 0) \
        for (typeof(*(vector).items) item;                                         \
             item##_index < (vector).count && (item = (vector).items[item##_index], (void)item, true); item##_index++)
#define FOR_EACH_REVERSED(item, vector)                                                         \
    for (uint32_t item##_index = (vector).count, item##_once = 1; item##_once; item##_once = 0) \
        for (typeof(*(vector).items) item;                                                      \
             item##_index-- > 0 && (item = (vector).items[item##_index], (void)item, true);)
