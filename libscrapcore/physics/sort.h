/* Sorting of 64-bit keys, most of which are two 32-bit numbers. */
#ifndef SCRAPCORE_PHYSICS_SORT_H
#define SCRAPCORE_PHYSICS_SORT_H

#include <stddef.h>
#include <stdint.h>

/* A processor that guards against speculation, as in a cloud, holds each load until the addresses of all
 * earlier stores are known. So a loop that scatters reads this many places before it writes to any. */
enum {
    SC_BATCH = 4
};

static inline uint64_t sc_key(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}
static inline uint32_t sc_key_high(uint64_t key) {
    return (uint32_t)(key >> 32);
}
static inline uint32_t sc_key_low(uint64_t key) {
    return (uint32_t)key;
}

/* The first of some sorted items, which each start with a key, whose key is at least `key`. */
uint32_t sc_search_keys(const void *items, uint32_t count, size_t item_size, uint64_t key);

/* `spare` has room for `count` keys too. */
void sc_sort(uint64_t *keys, uint64_t *spare, uint32_t count);

/* By the high halves alone; keys that tie keep their order. */
void sc_sort_by_high(uint64_t *keys, uint64_t *spare, uint32_t count);

#endif
