/* core/support/map.h: hash maps keyed by address. A zeroed map is empty.
 * There is no iteration, because its order would differ between runs: keep a vector beside the map. */
#pragma once

#include "core/support/memory.h"

typedef struct {
    struct MapEntry *entries;
    uint32_t count, capacity;
} Map;

/* Null when the key is absent. */
void *map_get(const Map *map, const void *key);
/* The key must not be null. Storing null makes the key absent. */
void map_put(Map *map, const void *key, const void *value);
