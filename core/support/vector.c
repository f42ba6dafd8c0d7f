#include "core/support/vector.h"

#include <string.h>

void *vector_grow_items(void *items, uint32_t count, uint32_t *capacity, size_t item_bytes) {
    *capacity = 2 * count + 3;
    void *grown = memory_allocate(*capacity * item_bytes);
    return count ? memcpy(grown, items, count * item_bytes) : grown;
}
