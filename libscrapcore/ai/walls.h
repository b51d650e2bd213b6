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

enum {
    SC_PATCH_SHAPES = 32
};

/* The walls in an area, found once for all the agents there. It holds while the world stands still. */
typedef struct sc_patch {
    scrap_aabb area;
    uint32_t count; /* Above SC_PATCH_SHAPES, they are not listed. */
    scrap_hit hits[SC_PATCH_SHAPES + 1];
    scrap_aabb bounds[SC_PATCH_SHAPES];
} sc_patch;

/* Makes the patch cover `needed`. If it must move, it moves to `wanted`, which holds that. */
void sc_patch_cover(sc_patch *patch, const sc_walls *walls, scrap_aabb needed, scrap_aabb wanted);

/* Casts `count` rays along unit vectors within a patch, and writes how far each gets, up to `reach`. False
 * if no wall is within reach. */
bool sc_walls_feel(const sc_walls *walls, const sc_patch *patch, scrap_vec2 from, float reach,
                   const scrap_vec2 *ways, uint32_t count, float *distances);

#endif
