/* Finds shapes by place: a packed tree with eight boxes to a node, and after its leaves a loose list of
 * what came since. It is a cache, so its callers must not depend on the order in which it finds things. */
#ifndef SCRAPCORE_PHYSICS_INDEX_H
#define SCRAPCORE_PHYSICS_INDEX_H

#include "physics/objects.h"

enum {
    SC_INDEX_LEVELS = 9
};

typedef struct sc_boxes {
    float min_x[SC_LANES], min_y[SC_LANES], max_x[SC_LANES], max_y[SC_LANES];
} sc_boxes;

typedef struct sc_index {
    sc_boxes *levels[SC_INDEX_LEVELS]; /* The leaves first. */
    uint32_t *shape_at;                /* By leaf lane, or SC_NONE. */
    uint32_t *place_of;                /* By shape, or SC_NONE. */
    uint32_t height;                   /* Levels in the tree; 0 if there is none. */
    uint32_t tree_end, end, capacity;  /* In leaf lanes. */
    uint32_t count;
    uint64_t debt; /* Work wasted on the loose list since the last build. */
} sc_index;

/* A search. Boxes are tried by their distance: along `travel` as a fraction, or with `by_distance` in
 * metres. `visit` may lower `limit`. */
typedef struct sc_probe {
    scrap_vec2 from, travel, half_size;
    bool by_distance;
    float limit;
    void (*visit)(struct sc_probe *probe, uint32_t shape);
} sc_probe;

bool sc_index_init(scrap_sim *sim, sc_index *index, uint32_t shapes);
void sc_index_clear(sc_index *index);

/* Adds a shape at its present place, or moves it there. */
void sc_index_put(scrap_world *world, sc_index *index, uint32_t shape);
void sc_index_remove(sc_index *index, uint32_t shape);

/* Call before `searches` searches. Builds the tree once that has become the cheaper way. */
void sc_index_prepare(scrap_world *world, sc_index *index, uint32_t searches);

static inline sc_probe sc_probe_box(scrap_aabb box, void (*visit)(sc_probe *probe, uint32_t shape)) {
    return (sc_probe){.from = v2_lerp(box.min, box.max, 0.5f),
                      .half_size = v2_scale(v2_sub(box.max, box.min), 0.5f),
                      .by_distance = true,
                      .visit = visit};
}

#endif
