#include "base/hash.h"

#include <scrapcore/sim.h>

#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Snapshots and hashes are little-endian, and so must the target be."
#endif

static void absorb(uint64_t lanes[4], const uint8_t *stripe) {
    uint64_t words[4];
    memcpy(words, stripe, sizeof words);
    for (int i = 0; i < 4; i++)
        lanes[i] = sc_mix64(lanes[i] + SC_GOLDEN_64 + words[i]);
}

void sc_hasher_add(sc_hasher *hasher, const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    while (size > 0) {
        size_t held = (size_t)(hasher->size % SC_HASH_STRIPE);
        size_t taken = SC_HASH_STRIPE - held < size ? SC_HASH_STRIPE - held : size;
        if (taken == SC_HASH_STRIPE) {
            absorb(hasher->lanes, at);
        } else {
            memcpy(hasher->tail + held, at, taken);
            if (held + taken == SC_HASH_STRIPE)
                absorb(hasher->lanes, hasher->tail);
        }
        hasher->size += taken;
        at += taken;
        size -= taken;
    }
}

uint64_t sc_hasher_finish(const sc_hasher *hasher) {
    sc_hasher last = *hasher;
    size_t held = (size_t)(last.size % SC_HASH_STRIPE);
    memset(last.tail + held, 0, SC_HASH_STRIPE - held);
    absorb(last.lanes, last.tail);
    uint64_t hash = last.size;
    for (int i = 0; i < 4; i++)
        hash = sc_mix64(hash + last.lanes[i]);
    return hash;
}

uint64_t scrap_hash(const void *bytes, size_t size) {
    sc_hasher hasher = {0};
    sc_hasher_add(&hasher, bytes, bytes ? size : 0);
    return sc_hasher_finish(&hasher);
}
