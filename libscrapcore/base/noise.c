/* Gradient noise. Each lattice point's gradient comes from a hash, so there is no table to repeat. */
#include <scrapcore/noise.h>

#include "base/hash.h"
#include "base/system.h"

enum {
    MAX_OCTAVES = 16
};

/* One coordinate, split into its cell and its place in it. */
typedef struct lattice_axis {
    uint32_t cell;
    float offset, blend;
} lattice_axis;

static lattice_axis split(float coordinate) {
    /* Floats this large are all whole, and NaN lands here too. */
    if (!(fabsf(coordinate) < 0x1p30f))
        return (lattice_axis){0};
    float whole = floorf(coordinate), t = coordinate - whole;
    return (lattice_axis){(uint32_t)(int32_t)whole, t, t * t * t * (t * (t * 6 - 15) + 10)};
}

static uint64_t hash_on(uint64_t hash, uint32_t cell) {
    return sc_mix64(hash + ((uint64_t)cell + 1) * SC_GOLDEN_64);
}

/* A slope from -1 to 1, from 16 bits of a corner's hash. */
static float slope(uint64_t hash, uint32_t axis) {
    return (float)(hash >> 16 * axis & 0xFFFF) / 32767.5f - 1;
}

static float corner_value(uint64_t hash, const float *offsets, uint32_t dimensions) {
    float value = 0, squared = 0;
    for (uint32_t i = 0; i < dimensions; i++) {
        value += slope(hash, i) * offsets[i];
        squared += slope(hash, i) * slope(hash, i);
    }
    /* A line has only two unit gradients, which would give the same few bumps over and over. */
    return dimensions > 1 ? value / sqrtf(squared) : value;
}

static float noise(uint64_t seed, const float *point, uint32_t dimensions) {
    /* With unit gradients the extreme is half the diagonal of a cell. */
    static const float to_unit_range[] = {0, 2, 1.41421356f, 1.15470054f};
    lattice_axis axes[3];
    for (uint32_t i = 0; i < dimensions; i++)
        axes[i] = split(point[i]);
    float sum = 0;
    for (uint32_t corner = 0; corner < 1u << dimensions; corner++) {
        uint64_t hash = sc_mix64(seed + SC_GOLDEN_64);
        float offsets[3], weight = 1;
        for (uint32_t i = 0; i < dimensions; i++) {
            uint32_t side = corner >> i & 1;
            hash = hash_on(hash, axes[i].cell + side);
            offsets[i] = axes[i].offset - (float)side;
            weight *= side ? axes[i].blend : 1 - axes[i].blend;
        }
        sum += weight * corner_value(hash, offsets, dimensions);
    }
    return scrap_clamp(sum * to_unit_range[dimensions], -1, 1);
}

static float fractal(uint64_t seed, float *point, uint32_t dimensions, uint32_t octaves, float gain) {
    float sum = 0, total = 0, strength = 1;
    for (uint32_t octave = 0; octave < sc_min_u32(octaves, MAX_OCTAVES); octave++) {
        sum += strength * noise(seed + octave * SC_GOLDEN_64, point, dimensions);
        total += strength;
        strength *= scrap_clamp(gain, 0, 1);
        /* The shift keeps the zeros of the layers apart. */
        for (uint32_t i = 0; i < dimensions; i++)
            point[i] = (isfinite(point[i]) ? point[i] : 0) * 2 + 0.381966f;
    }
    return octaves > 0 ? sum / total : 0;
}

float scrap_noise1(uint64_t seed, float x) {
    return noise(seed, &x, 1);
}

float scrap_noise2(uint64_t seed, float x, float y) {
    return noise(seed, (const float[]){x, y}, 2);
}

float scrap_noise3(uint64_t seed, float x, float y, float z) {
    return noise(seed, (const float[]){x, y, z}, 3);
}

float scrap_fractal_noise1(uint64_t seed, float x, uint32_t octaves, float gain) {
    return fractal(seed, &x, 1, octaves, gain);
}

float scrap_fractal_noise2(uint64_t seed, float x, float y, uint32_t octaves, float gain) {
    return fractal(seed, (float[]){x, y}, 2, octaves, gain);
}

float scrap_fractal_noise3(uint64_t seed, float x, float y, float z, uint32_t octaves, float gain) {
    return fractal(seed, (float[]){x, y, z}, 3, octaves, gain);
}
