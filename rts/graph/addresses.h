/* rts/graph/addresses.h: a hash table from the addresses of objects to words. A small one is a plain list,
 * which needs neither malloc nor clearing. */
#pragma once

#include "rts/object.h"

enum { INLINE_ADDRESSES = 16 };

typedef struct {
    Word address, word;
} AddressEntry;

/* Must not be moved. */
typedef struct {
    AddressEntry *entries;
    size_t count, capacity;
    AddressEntry first_entries[INLINE_ADDRESSES];
} Addresses;

void addresses_initialise(Addresses *table);
/* Leaves it empty, and ready for use. */
void addresses_clear(Addresses *table);
/* The word of an address, or 0 if it has none. */
Word addresses_find(const Addresses *table, Word address);
/* Where the word of an address is kept, until the next one is added. A new one's is 0. */
Word *addresses_add(Addresses *table, Word address);
