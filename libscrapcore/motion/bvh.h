/* A four-wide bounding-volume tree, over a mesh's triangles or a scene's solids. */
#ifndef SCRAPCORE_MOTION_BVH_H
#define SCRAPCORE_MOTION_BVH_H

#include "base/vec3.h"

enum {
    SC_BVH_STACK = 128
};

typedef struct sc_bvh_item {
    scrap_vec3 low, high;
    uint32_t index;
} sc_bvh_item;

typedef struct sc_bvh_node {
    float bounds[2][3][4]; /* Low and high, by axis, by child. */
    uint32_t children[4];
} sc_bvh_node;

static inline uint32_t sc_bvh_max_nodes(uint32_t item_count) {
    return item_count / 3 + 1;
}

/* Reorders the items so that each leaf is a run of them. Returns the number of nodes, the root first. */
uint32_t sc_bvh_build(sc_bvh_item *items, uint32_t count, sc_bvh_node *nodes);

/* A visit of the leaves that a moving box may meet, roughly the nearest first. */
typedef struct sc_bvh_walk {
    const sc_bvh_node *nodes;
    float leading[3], trailing[3], inverse[3];
    uint32_t backwards[3];
    uint32_t depth;
    struct sc_bvh_stop {
        uint32_t child;
        float fraction;
    } stack[SC_BVH_STACK];
} sc_bvh_walk;

void sc_bvh_begin(sc_bvh_walk *walk, const sc_bvh_node *nodes, scrap_vec3 low, scrap_vec3 high,
                  scrap_vec3 move);

/* The next leaf within `limit` of the move, as the items from `*first` up to `*end`. */
bool sc_bvh_next(sc_bvh_walk *walk, float limit, uint32_t *first, uint32_t *end);

#endif
