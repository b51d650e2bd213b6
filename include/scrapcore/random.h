/** @file
 * Seeded random numbers that rewind with the sim. They are not cryptographic.
 *
 * @code
 * scrap_rng *loot = scrap_sim_rng(sim, 0);
 * float angle = scrap_rng_range(loot, 0, SCRAP_TAU); // one draw a statement: C leaves the order
 * int32_t coins = scrap_rng_int(loot, 1, 6);         // of a call's arguments open
 *
 * enemy->rng = scrap_rng_fork(scrap_rng_make(scrap_sim_seed(sim)), enemy_number);
 * @endcode
 *
 * A NULL generator draws as if every random bit were zero.
 */
#ifndef SCRAPCORE_RANDOM_H
#define SCRAPCORE_RANDOM_H

#include <scrapcore/math2d.h>
#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** The number of streams that a sim holds for the game. The library's systems draw from none. */
#define SCRAP_RANDOM_STREAMS 8

/** A generator (splitmix64). Every value is valid. In a field table it is SCRAP_FIELD_U64. */
typedef struct scrap_rng {
    uint64_t state; /**< Advances with each draw. */
} scrap_rng;

/** The generator for a seed. Neighbouring seeds give unrelated numbers. */
SCRAP_API scrap_rng scrap_rng_make(uint64_t seed);

/** A generator unrelated to `parent` and to the forks with other keys. `parent` does not advance. */
SCRAP_API scrap_rng scrap_rng_fork(scrap_rng parent, uint64_t key);

/**
 * One of the sim's streams, which starts as the fork of the sim's seed with the key `stream`. The
 * pointer lasts as long as the sim. NULL unless `stream` is below SCRAP_RANDOM_STREAMS.
 */
SCRAP_API scrap_rng *scrap_sim_rng(scrap_sim *sim, uint32_t stream);

/** 64 random bits. */
SCRAP_API uint64_t scrap_rng_u64(scrap_rng *rng);
/** 32 random bits. */
SCRAP_API uint32_t scrap_rng_u32(scrap_rng *rng);
/** An integer from 0 to `count` - 1, without bias. 0 if `count` is 0. */
SCRAP_API uint32_t scrap_rng_below(scrap_rng *rng, uint32_t count);
/** An integer from `low` to `high`, both included, without bias. `low` if `high` is below it. */
SCRAP_API int32_t scrap_rng_int(scrap_rng *rng, int32_t low, int32_t high);
/** A float from 0 up to, but never, 1. */
SCRAP_API float scrap_rng_float(scrap_rng *rng);
/** A float from `low` up to, but never, `high`. `low` unless both are finite and `high` is above it. */
SCRAP_API float scrap_rng_range(scrap_rng *rng, float low, float high);
/** True with a probability: never at 0 or NaN, always at 1. It draws once in every case. */
SCRAP_API bool scrap_rng_chance(scrap_rng *rng, float probability);

/**
 * An index, picked in proportion to its weight. A weight that is not positive and finite is never
 * picked. Returns `count` if there is nothing to pick.
 */
SCRAP_API uint32_t scrap_rng_weighted(scrap_rng *rng, const float *weights, uint32_t count);

/** Puts `count` items of `item_size` bytes in a random order, every order equally likely. */
SCRAP_API void scrap_rng_shuffle(scrap_rng *rng, void *items, uint32_t count, size_t item_size);

/** A point on the circle of `radius` about the origin. */
SCRAP_API scrap_vec2 scrap_rng_on_circle(scrap_rng *rng, float radius);
/** A point inside that circle, evenly by area. */
SCRAP_API scrap_vec2 scrap_rng_in_circle(scrap_rng *rng, float radius);
/** A point between two circles about the origin, evenly by area. */
SCRAP_API scrap_vec2 scrap_rng_in_ring(scrap_rng *rng, float inner_radius, float outer_radius);

SCRAP_END_DECLS

#endif
