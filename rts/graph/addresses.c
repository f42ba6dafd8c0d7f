#include "rts/graph/addresses.h"

#include "rts/memory/outside.h"
#include "rts/stack.h"

#include <stdlib.h>

void addresses_initialise(Addresses *table) {
    table->entries = table->first_entries;
    table->count = 0;
    table->capacity = INLINE_ADDRESSES;
}

static bool is_list(const Addresses *table) { return table->entries == table->first_entries; }

void addresses_clear(Addresses *table) {
    if (!is_list(table)) free(table->entries);
    addresses_initialise(table);
}

/* Neighbours in memory stay neighbours in the table, which saves most of its cache misses. */
static AddressEntry *probe(AddressEntry *entries, size_t capacity, Word address) {
    size_t index = ((address >> 8) * 0x9E3779B97F4A7C15 >> 32) + (address >> 4 & 15);
    for (;; index++) {
        AddressEntry *entry = &entries[index & (capacity - 1)];
        if (entry->address == address || !entry->address) return entry;
    }
}

static void grow(void *argument) {
    Addresses *table = argument;
    size_t capacity = table->capacity * (table->capacity < 1 << 16 ? 4 : 2);
    AddressEntry *entries = outside_allocate(capacity * sizeof(AddressEntry));
    for (const AddressEntry *entry = table->entries; entry < table->entries + table->capacity; entry++)
        if (entry->address) *probe(entries, capacity, entry->address) = *entry;
    if (!is_list(table)) free(table->entries);
    table->entries = entries;
    table->capacity = capacity;
}

/* Null if it is not in the list. */
static AddressEntry *search_list(const Addresses *table, Word address) {
    for (AddressEntry *entry = table->entries; entry < table->entries + table->count; entry++)
        if (entry->address == address) return entry;
    return nullptr;
}

Word addresses_find(const Addresses *table, Word address) {
    const AddressEntry *entry =
        is_list(table) ? search_list(table, address) : probe(table->entries, table->capacity, address);
    return entry ? entry->word : 0;
}

Word *addresses_add(Addresses *table, Word address) {
    if (is_list(table) && table->count < INLINE_ADDRESSES) {
        AddressEntry *entry = search_list(table, address);
        if (!entry) *(entry = &table->entries[table->count++]) = (AddressEntry){address, 0};
        return &entry->word;
    }
    if (2 * table->count >= table->capacity) stack_call_native(current_task, grow, table);
    AddressEntry *entry = probe(table->entries, table->capacity, address);
    table->count += !entry->address;
    entry->address = address;
    return &entry->word;
}
