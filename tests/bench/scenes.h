// The scenes, which docs/benchmark.md describes. Free each with scene_free().
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include "scene.h"

// scenes_bodies.c
scene sector_scene(void);
scene field_1k_scene(void);
scene field_10k_scene(void);
scene field_100k_scene(void);
scene tow_scene(void);
scene pile_scene(void);
// Body 0 is the bullet and body 1 its target. Each trial starts a little further away.
scene bullet_scene(uint32_t trial, bool dynamic_target);

// scenes_worlds.c
scene mixed_scene(void);
scene clusters_scene(void);
scene asleep_scene(void);
scene tiles_scene(void);
scene rays_scene(void);

// scenes_ropes.c
scene rope_1_scene(void);
scene rope_10_scene(void);
scene rope_100_scene(void);
scene rope_1000_scene(void);
scene rope_10000_scene(void);
scene rope_far_scene(void);
scene ropes_scene(void);
scene branches_scene(void);
scene loops_scene(void);
scene nets_scene(void);
scene dragged_scene(void);

// The centre of cell `index` in a grid of `columns` by `rows` about the origin, filled row by row.
static inline vec2 grid_point(uint32_t index, uint32_t columns, uint32_t rows, double spacing) {
    uint32_t column = index % columns, row = index / columns;
    return (vec2){(column - (columns - 1) / 2.0) * spacing, (row - (rows - 1) / 2.0) * spacing};
}

#endif
