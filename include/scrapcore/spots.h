/** @file
 * Free spots: on a ring about a target, and for a spawn.
 *
 * @code
 * senses.radius = 0.5f; // of the newcomer
 * senses.targets = everything_alive;
 * if (scrap_spawn_point(sim, &def, &senses, &point) == SCRAP_OK)
 *     spawn_at(point);
 * @endcode
 *
 * A spot is free if a circle of the senses' radius there touches no wall of their world and, if they have a
 * grid, its middle is on an open cell. With no free spot the result is SCRAP_ERROR_NOT_FOUND, and `*point`
 * stays as it was.
 */
#ifndef SCRAPCORE_SPOTS_H
#define SCRAPCORE_SPOTS_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** A ring of points. */
typedef struct scrap_ring_def {
    uint32_t size;  /**< Set by scrap_default_ring(). */
    uint32_t count; /**< Points, 1 to 1024. Default 12. */
    float radius;   /**< Metres. Default 1.5. */
} scrap_ring_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_ring_def_init(scrap_ring_def *def, size_t size);

/** The default ring def. */
static inline scrap_ring_def scrap_default_ring(void) {
    scrap_ring_def def;
    scrap_ring_def_init(&def, sizeof def);
    return def;
}

/** The first free point of a ring about `center` that no wall parts from it. The search starts on the side of
 * the senses' position, and goes left and right in turn. */
SCRAP_API scrap_result scrap_ring_point(const scrap_sim *sim, const scrap_ring_def *def,
                                        const scrap_senses *senses, scrap_vec2 center, scrap_vec2 *point);

/** Draws the ring's points: green if free, and red if not. */
SCRAP_API scrap_result scrap_ring_draw(const scrap_sim *sim, const scrap_ring_def *def,
                                       const scrap_senses *senses, scrap_vec2 center, const scrap_draw *draw);

/** Where things may appear. */
typedef struct scrap_spawn_def {
    uint32_t size;   /**< Set by scrap_default_spawn(). */
    uint32_t tries;  /**< Random points, to 1e4, before it sweeps a lattice of 32 by 32. Default 32. */
    scrap_aabb area; /**< Holds the point. Default 10 m each way from the origin. */
    float distance;  /**< Metres from its edge to that of each target, plus that one's priority. Default 2. */
} scrap_spawn_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_spawn_def_init(scrap_spawn_def *def, size_t size);

/** The default spawn def. */
static inline scrap_spawn_def scrap_default_spawn(void) {
    scrap_spawn_def def;
    scrap_spawn_def_init(&def, sizeof def);
    return def;
}

/** A random free point, away from all of the senses' targets. Needs their `rng`, which a failure leaves
 * as it was. */
SCRAP_API scrap_result scrap_spawn_point(const scrap_sim *sim, const scrap_spawn_def *def,
                                         const scrap_senses *senses, scrap_vec2 *point);

SCRAP_END_DECLS

#endif
