/** @file
 * Seeded Perlin noise, the same on every platform. It needs no table and no set-up.
 *
 * The value lies within -1 and 1, is smooth, has features about one unit wide, and is 0 where every
 * coordinate is whole. A coordinate that is not finite counts as 0.
 */
#ifndef SCRAPCORE_NOISE_H
#define SCRAPCORE_NOISE_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** Noise along a line. */
SCRAP_API float scrap_noise1(uint64_t seed, float x);
/** Noise on a plane. */
SCRAP_API float scrap_noise2(uint64_t seed, float x, float y);
/** Noise in space. */
SCRAP_API float scrap_noise3(uint64_t seed, float x, float y, float z);

/**
 * A sum of `octaves` layers of noise (at most 16), within -1 and 1. Each layer is twice as fine as the
 * one before and `gain` times as strong; `gain` is held within 0 and 1, and 0.5 is usual. One octave is
 * the plain noise, and none gives 0.
 */
SCRAP_API float scrap_fractal_noise1(uint64_t seed, float x, uint32_t octaves, float gain);
/** scrap_fractal_noise1() on a plane. */
SCRAP_API float scrap_fractal_noise2(uint64_t seed, float x, float y, uint32_t octaves, float gain);
/** scrap_fractal_noise1() in space. */
SCRAP_API float scrap_fractal_noise3(uint64_t seed, float x, float y, float z, uint32_t octaves, float gain);

SCRAP_END_DECLS

#endif
