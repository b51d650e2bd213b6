/* A streaming hash: the result does not depend on how the bytes are split between calls. */
#ifndef SCRAPCORE_BASE_HASH_H
#define SCRAPCORE_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

enum {
    SC_HASH_STRIPE = 32
};

/* Starts zeroed. */
typedef struct sc_hasher {
    uint64_t lanes[4];
    uint64_t size;
    uint8_t tail[SC_HASH_STRIPE];
} sc_hasher;

void sc_hasher_add(sc_hasher *hasher, const void *bytes, size_t size);
uint64_t sc_hasher_finish(const sc_hasher *hasher);

/* The splitmix64 finaliser: a bijection in which every bit affects every other. */
static inline uint64_t sc_mix64(uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9u;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBu;
    return z ^ (z >> 31);
}

#define SC_GOLDEN_64 0x9E3779B97F4A7C15u

#endif
