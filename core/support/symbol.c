#include "core/support/symbol.h"

#include "core/support/memory.h"
#include "core/support/text.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct {
    Symbol symbol;
    uint32_t hash, length;
} Entry;

/* Process-wide, so that a symbol means the same in every compilation. */
static struct {
    Entry *entries;
    uint32_t count, capacity;
} table;

static Entry *find_entry(const char *bytes, uint32_t length, uint32_t hash) {
    for (uint32_t i = hash;; i++) {
        Entry *entry = &table.entries[i & (table.capacity - 1)];
        if (!entry->symbol) return entry;
        if (entry->hash == hash && entry->length == length && !memcmp(entry->symbol, bytes, length)) return entry;
    }
}

static void grow() {
    Entry *old = table.entries;
    uint32_t old_capacity = table.capacity;
    table.capacity = old_capacity ? 2 * old_capacity : 8192;
    table.entries = NEW_ARRAY(Entry, table.capacity);
    for (uint32_t i = 0; i < old_capacity; i++)
        if (old[i].symbol) *find_entry(old[i].symbol, old[i].length, old[i].hash) = old[i];
}

Symbol symbol_intern_bytes(const char *bytes, size_t length) {
    if (2 * table.count >= table.capacity) grow();
    uint32_t hash = (uint32_t)XXH3_64bits(bytes, length);
    Entry *entry = find_entry(bytes, (uint32_t)length, hash);
    if (!entry->symbol) {
        *entry = (Entry){text_copy(bytes, length), hash, (uint32_t)length};
        table.count++;
    }
    return entry->symbol;
}

Symbol symbol_intern(const char *text) { return symbol_intern_bytes(text, strlen(text)); }

Symbol symbol_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Symbol symbol = symbol_intern(text_format_list(format, arguments));
    va_end(arguments);
    return symbol;
}
