#include "physics/sort.h"

#include "base/bits.h"
#include "base/system.h"

#include <string.h>

enum {
    FEW_KEYS = 24,
    SMALL_DIGIT = 7,
    LARGE_DIGIT = 11
};

uint32_t sc_search_keys(const void *items, uint32_t count, size_t item_size, uint64_t key) {
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (*(const uint64_t *)((const char *)items + middle * item_size) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insertion_sort(uint64_t *keys, uint32_t count, uint32_t shift) {
    for (uint32_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] >> shift > key >> shift; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

static void sort_digit(const uint64_t *from, uint64_t *to, uint32_t count, uint32_t shift, uint32_t width) {
    uint32_t starts[1 << LARGE_DIGIT], mask = (1u << width) - 1, whole = count - count % SC_BATCH;
    memset(starts, 0, sizeof starts[0] << width);
    for (uint32_t i = 0; i < whole; i += SC_BATCH) {
        uint64_t keys[SC_BATCH] = {from[i], from[i + 1], from[i + 2], from[i + 3]};
        for (int k = 0; k < SC_BATCH; k++)
            starts[keys[k] >> shift & mask]++;
    }
    for (uint32_t i = whole; i < count; i++)
        starts[from[i] >> shift & mask]++;
    for (uint32_t digit = 0, total = 0; digit <= mask; digit++) {
        uint32_t size = starts[digit];
        starts[digit] = total;
        total += size;
    }
    for (uint32_t i = 0; i < whole; i += SC_BATCH) {
        uint64_t keys[SC_BATCH] = {from[i], from[i + 1], from[i + 2], from[i + 3]};
        uint32_t places[SC_BATCH];
        for (int k = 0; k < SC_BATCH; k++)
            places[k] = starts[keys[k] >> shift & mask]++;
        for (int k = 0; k < SC_BATCH; k++)
            to[places[k]] = keys[k];
    }
    for (uint32_t i = whole; i < count; i++)
        to[starts[from[i] >> shift & mask]++] = from[i];
}

static void sort_from_bit(uint64_t *keys, uint64_t *spare, uint32_t count, uint32_t lowest) {
    if (count <= FEW_KEYS) {
        insertion_sort(keys, count, lowest);
        return;
    }
    uint64_t varying = 0, *from = keys, *to = spare;
    for (uint32_t i = 1; i < count; i++)
        varying |= keys[i] ^ keys[0];
    uint32_t widest = sc_min_u32(sc_max_u32(sc_bit_width(count) + 1, SMALL_DIGIT), LARGE_DIGIT);
    for (uint32_t half = lowest; half < 64; half += 32) {
        uint32_t bits = sc_bit_width((uint32_t)(varying >> half)), passes = (bits + widest - 1) / widest;
        for (uint32_t pass = 0; pass < passes; pass++) {
            uint32_t first = bits * pass / passes, end = bits * (pass + 1) / passes;
            sort_digit(from, to, count, half + first, end - first);
            uint64_t *sorted = to;
            to = from;
            from = sorted;
        }
    }
    if (from != keys)
        memcpy(keys, from, count * sizeof *keys);
}

void sc_sort(uint64_t *keys, uint64_t *spare, uint32_t count) {
    sort_from_bit(keys, spare, count, 0);
}

void sc_sort_by_high(uint64_t *keys, uint64_t *spare, uint32_t count) {
    sort_from_bit(keys, spare, count, 32);
}
