/* Sets of small integers, one bit each. */
#ifndef SCRAPCORE_BASE_BITS_H
#define SCRAPCORE_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The place of the lowest set bit, which must exist. */
static inline uint32_t sc_lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(word);
#else
    uint32_t place = 0;
    while (!(word >> place & 1))
        place++;
    return place;
#endif
}

/* The number of bits needed to write `value`. */
static inline uint32_t sc_bit_width(uint32_t value) {
#ifdef __GNUC__
    return value ? 32 - (uint32_t)__builtin_clz(value) : 0;
#else
    uint32_t width = 0;
    for (; value; value >>= 1)
        width++;
    return width;
#endif
}

static inline uint32_t sc_count_bits(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (uint32_t)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

static inline size_t sc_bits_size(uint32_t count) {
    return ((size_t)count / 64 + 1) * sizeof(uint64_t);
}
static inline bool sc_bits_has(const uint64_t *bits, uint32_t i) {
    return bits[i / 64] >> i % 64 & 1;
}
static inline void sc_bits_add(uint64_t *bits, uint32_t i) {
    bits[i / 64] |= (uint64_t)1 << i % 64;
}
static inline void sc_bits_remove(uint64_t *bits, uint32_t i) {
    bits[i / 64] &= ~((uint64_t)1 << i % 64);
}

/* The members below `end`; there must be none from there on. */
static inline uint32_t sc_bits_count(const uint64_t *bits, uint32_t end) {
    uint32_t count = 0;
    for (uint32_t word = 0; word * 64 < end; word++)
        count += sc_count_bits(bits[word]);
    return count;
}

/* The eight bits from `first`, a multiple of eight. */
static inline uint32_t sc_bits_byte(const uint64_t *bits, uint32_t first) {
    return (uint32_t)(bits[first / 64] >> first % 64) & 0xFF;
}

/* The first place from `from` on whose bit differs from `skip`'s, or `end`. */
static inline uint32_t sc_bits_scan(const uint64_t *bits, uint32_t from, uint32_t end, uint64_t skip) {
    for (; from < end; from = (from | 63) + 1) {
        uint64_t word = (bits[from / 64] ^ skip) >> from % 64;
        if (word) {
            from += sc_lowest_bit(word);
            break;
        }
    }
    return from < end ? from : end;
}

static inline uint32_t sc_bits_next(const uint64_t *bits, uint32_t from, uint32_t end) {
    return sc_bits_scan(bits, from, end, 0);
}
static inline uint32_t sc_bits_next_gap(const uint64_t *bits, uint32_t from, uint32_t end) {
    return sc_bits_scan(bits, from, end, UINT64_MAX);
}

/* Walks the members below `end` in order. The body may change the set. */
#define SC_FOR_BITS(i, bits, end)                                                                            \
    for (uint32_t(i) = sc_bits_next(bits, 0, end); (i) < (end); (i) = sc_bits_next(bits, (i) + 1, end))

#endif
