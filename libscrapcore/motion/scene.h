/* The inside of a 3D scene. */
#ifndef SCRAPCORE_MOTION_SCENE_H
#define SCRAPCORE_MOTION_SCENE_H

#include "base/system.h"
#include "motion/bvh.h"
#include "motion/convex.h"

#include <scrapcore/scene.h>
#include <scrapcore/state.h>

#define SC_SCENE_LIMIT 1e6f

typedef struct sc_mesh {
    uint64_t hash;
    sc_triangle *triangles; /* In the order of the tree's leaves. */
    sc_bvh_node *nodes;
    uint32_t triangle_count;
    scrap_vec3 low, high;
} sc_mesh;

typedef struct sc_solid {
    uint64_t user, mesh;
    scrap_transform pose;
    scrap_vec3 half_size; /* Zero for a sphere, whose size is `radius`. */
    float radius;
    scrap_vec3 velocity, spin;
    uint32_t category;
} sc_solid;

/* A solid, ready to be queried. */
typedef struct sc_entry {
    sc_solid *solid;
    const sc_mesh *mesh;
    uint64_t key;
    float extent; /* No part of it is further from its origin. */
} sc_entry;

struct scrap_scene {
    scrap_sim *sim;
    scrap_pool *solids;
    sc_array meshes; /* Of sc_mesh. */
    /* State: the sum of a hash of each solid, which leaves out where a moving one is. */
    uint64_t *layout;

    /* A cache, which holds as long as `layout` is what it was made for, across restores too. */
    bool indexed, mesh_missing;
    uint64_t indexed_layout;
    sc_entry *entries; /* By slot. */
    sc_bvh_item *still;
    sc_bvh_node *nodes;
    uint32_t *moving, moving_count;
};

const sc_mesh *sc_scene_mesh(const scrap_scene *scene, uint64_t hash);
void sc_scene_free_meshes(scrap_scene *scene);

/* Brings the cache up to date. */
void sc_scene_index(scrap_scene *scene);

static inline bool sc_is_unturned(scrap_quat q) {
    return q.x == 0 && q.y == 0 && q.z == 0;
}

#endif
