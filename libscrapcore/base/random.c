#include <scrapcore/random.h>

#include "base/hash.h"
#include "base/sim_internal.h"
#include "base/vec2.h"

scrap_rng scrap_rng_make(uint64_t seed) {
    return (scrap_rng){sc_mix64(seed + SC_GOLDEN_64)};
}

scrap_rng scrap_rng_fork(scrap_rng parent, uint64_t key) {
    /* The key is mixed once more than a seed is, so that the two neither swap nor cancel. */
    return (scrap_rng){sc_mix64(parent.state ^ sc_mix64(scrap_rng_make(key).state))};
}

scrap_rng *scrap_sim_rng(scrap_sim *sim, uint32_t stream) {
    if (sim && stream < SCRAP_RANDOM_STREAMS)
        return &sim->state.random[stream];
    sc_log(sim, SCRAP_ERROR_ARGUMENT, __func__, "stream is %u; it must be below %d.", stream,
           SCRAP_RANDOM_STREAMS);
    return NULL;
}

uint64_t scrap_rng_u64(scrap_rng *rng) {
    if (!rng)
        return 0;
    rng->state += SC_GOLDEN_64;
    return sc_mix64(rng->state);
}

uint32_t scrap_rng_u32(scrap_rng *rng) {
    return (uint32_t)(scrap_rng_u64(rng) >> 32);
}

uint32_t scrap_rng_below(scrap_rng *rng, uint32_t count) {
    if (!rng || count == 0)
        return 0;
    /* 2^32 mod count of the draws would favour some results, and are drawn again. */
    uint32_t surplus = (0u - count) % count;
    uint64_t scaled;
    do
        scaled = (uint64_t)scrap_rng_u32(rng) * count;
    while ((uint32_t)scaled < surplus);
    return (uint32_t)(scaled >> 32);
}

int32_t scrap_rng_int(scrap_rng *rng, int32_t low, int32_t high) {
    if (high < low)
        return low;
    uint32_t span = (uint32_t)high - (uint32_t)low;
    uint32_t offset = span == UINT32_MAX ? scrap_rng_u32(rng) : scrap_rng_below(rng, span + 1);
    return (int32_t)((int64_t)low + offset);
}

float scrap_rng_float(scrap_rng *rng) {
    return (float)(scrap_rng_u32(rng) >> 8) * 0x1p-24f;
}

float scrap_rng_range(scrap_rng *rng, float low, float high) {
    /* In double the width cannot overflow. Rounding to float may reach `high`, which wraps round. */
    float value = (float)(low + ((double)high - low) * scrap_rng_float(rng));
    return low < high && isfinite(value) && value < high ? value : low;
}

bool scrap_rng_chance(scrap_rng *rng, float probability) {
    return scrap_rng_u32(rng) * 0x1p-32 < probability;
}

static double usable_weight(float weight) {
    return weight > 0 && isfinite(weight) ? weight : 0;
}

uint32_t scrap_rng_weighted(scrap_rng *rng, const float *weights, uint32_t count) {
    double total = 0;
    for (uint32_t i = 0; weights && i < count; i++)
        total += usable_weight(weights[i]);
    /* The target is below the total, and the second sum repeats the first, so it is always passed. */
    double target = (double)(scrap_rng_u64(rng) >> 12) * 0x1p-52 * total, sum = 0;
    for (uint32_t i = 0; weights && i < count; i++) {
        sum += usable_weight(weights[i]);
        if (sum > target)
            return i;
    }
    return count;
}

void scrap_rng_shuffle(scrap_rng *rng, void *items, uint32_t count, size_t item_size) {
    for (uint32_t left = items ? count : 0; left > 1; left--) {
        uint8_t *last = (uint8_t *)items + (left - 1) * item_size;
        uint8_t *picked = (uint8_t *)items + scrap_rng_below(rng, left) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            uint8_t byte = last[i];
            last[i] = picked[i];
            picked[i] = byte;
        }
    }
}

scrap_vec2 scrap_rng_on_circle(scrap_rng *rng, float radius) {
    return v2_scale(scrap_vec2_from_angle(SCRAP_TAU * scrap_rng_float(rng)), radius);
}

scrap_vec2 scrap_rng_in_circle(scrap_rng *rng, float radius) {
    return scrap_rng_in_ring(rng, 0, radius);
}

scrap_vec2 scrap_rng_in_ring(scrap_rng *rng, float inner_radius, float outer_radius) {
    float squared =
        scrap_lerp(inner_radius * inner_radius, outer_radius * outer_radius, scrap_rng_float(rng));
    return scrap_rng_on_circle(rng, sqrtf(squared));
}
