/* The shapes of a world that count as walls. With no world, nothing is ever in the way. */
#ifndef SCRAPCORE_AI_WALLS_H
#define SCRAPCORE_AI_WALLS_H

#include <scrapcore/query.h>
#include <scrapcore/target.h>

typedef struct sc_walls {
    scrap_world *world;
    scrap_query_def query;
} sc_walls;

/* A mask of 0 is every static shape. */
sc_walls sc_walls_of(scrap_world *world, uint32_t mask);

static inline sc_walls sc_sensed_walls(const scrap_senses *senses) {
    return sc_walls_of(senses->world, senses->wall_mask);
}

bool sc_walls_between(const sc_walls *walls, scrap_vec2 from, scrap_vec2 to);
bool sc_walls_touch(const sc_walls *walls, scrap_geometry geometry, scrap_vec2 at);

/* Slides a circle. `hit` may be NULL. */
bool sc_walls_sweep(const sc_walls *walls, scrap_vec2 from, scrap_vec2 move, float radius, scrap_hit *hit);

/* The place near `at` where a circle is out of the walls that it overlaps there. */
scrap_vec2 sc_walls_push_out(const sc_walls *walls, scrap_vec2 at, float radius);

/* Casts `count` rays along unit vectors, and lowers each of `distances`, which start at `reach`, to its first
 * wall. False if no wall is within reach. */
bool sc_walls_feel(const sc_walls *walls, scrap_vec2 from, float reach, const scrap_vec2 *ways,
                   uint32_t count, float *distances);

#endif
