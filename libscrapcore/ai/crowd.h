/* The inside of a crowd. */
#ifndef SCRAPCORE_AI_CROWD_H
#define SCRAPCORE_AI_CROWD_H

#include "ai/walls.h"
#include "base/system.h"
#include "base/vec2.h"

#include <scrapcore/crowd.h>

typedef struct sc_member {
    scrap_agent_def def; /* Its position and heading are the present ones. */
    scrap_wish wish;
    scrap_vec2 velocity, wished;
    float wander_angle;
    uint32_t age, serial, best;
    float weights[SCRAP_CROWD_DIRECTIONS];
} sc_member;

/* An agent as others see it during a step. */
typedef struct sc_neighbour {
    sc_member *member;
    scrap_vec2 position;
    float radius;
    uint32_t serial;
    int32_t row; /* Of the index, whose rows share buckets. */
} sc_neighbour;

struct scrap_crowd {
    scrap_sim *sim;
    sc_walls walls;
    scrap_pool *members;

    /* Made anew by each step. */
    sc_member **present;
    sc_neighbour *neighbours; /* By bucket, and within one by slot. */
    uint32_t *bucket_starts;
    uint32_t present_count, bucket_mask, row_stride;
    float cells_per_metre;
    sc_patch patch;
};

extern const scrap_vec2 sc_directions[SCRAP_CROWD_DIRECTIONS];

/* A power of two. */
static inline uint32_t sc_bucket_count(uint32_t agents) {
    uint32_t count = 4;
    while (count < 2 * agents)
        count *= 2;
    return count;
}

/* What an agent sees along each direction: how much it minds it, from 0 at its look-ahead up to its weight.
 */
typedef struct sc_view {
    float dangers[SCRAP_CROWD_DIRECTIONS];
    scrap_vec2 way_out; /* Away from those that it overlaps, at any length. */
    bool overlaps, near_wall;
} sc_view;

/* Sorts the present agents into a hashed grid. */
void sc_crowd_index(scrap_crowd *crowd);

sc_view sc_crowd_look(scrap_crowd *crowd, const sc_member *member, float look_ahead);

#endif
