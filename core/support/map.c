#include "core/support/map.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct MapEntry {
    const void *key, *value;
} MapEntry;

static MapEntry *find_entry(const Map *map, const void *key) {
    uint32_t mask = map->capacity - 1;
    uint32_t i = (uint32_t)XXH3_64bits(&key, sizeof key) & mask;
    while (map->entries[i].key && map->entries[i].key != key) i = (i + 1) & mask;
    return &map->entries[i];
}

static void grow(Map *map) {
    Map old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : 8;
    map->entries = NEW_ARRAY(MapEntry, map->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key) *find_entry(map, old.entries[i].key) = old.entries[i];
}

void *map_get(const Map *map, const void *key) { return map->count ? (void *)find_entry(map, key)->value : nullptr; }

void map_put(Map *map, const void *key, const void *value) {
    if (2 * map->count >= map->capacity) grow(map);
    MapEntry *entry = find_entry(map, key);
    map->count += !entry->key;
    *entry = (MapEntry){key, value};
}
