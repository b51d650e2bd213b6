/* From boxes to pairs, and from pairs to points of contact. */
#ifndef SCRAPCORE_PHYSICS_COLLISION_H
#define SCRAPCORE_PHYSICS_COLLISION_H

#include "physics/objects.h"

/* Shapes this near each other get a contact in case something pushes them together. */
#define SC_CONTACT_MARGIN 0.02f
/* Shapes this near touch. Overlaps no deeper than this, such as at the seam of two tiles, stop nothing. */
#define SC_SLOP 0.005f

/* The broad phase cuts the world into rows, which wrap round into a power of two of buckets. */
typedef struct sc_rows {
    float bottom, per_metre;
    uint32_t mask;
} sc_rows;

static inline uint32_t sc_row_of(sc_rows rows, float y) {
    return (uint32_t)(int32_t)((y - rows.bottom) * rows.per_metre);
}

/* One worker's part of the broad phase. */
typedef struct sc_pair_share {
    float bottom, top, total_height; /* Of its shapes' boxes. */
    sc_array row_ends, row_shapes;   /* Its shapes by bucket. */
    sc_array scratch;                /* SC_ROW_COLUMNS arrays of `row_room` words. */
    sc_array pairs;
    size_t found; /* May pass the capacity of `pairs`, and then the search is repeated. */
    char own_cache_line[64];
} sc_pair_share;

enum {
    SC_ROW_COLUMNS = 8,
    SC_ROW_PADDING = 2 * SC_LANES
};

typedef struct sc_broad_phase {
    sc_rows rows;
    uint32_t row_room, binning_shares;
    sc_pair_share *shares;
    sc_array pairs, spare; /* Keys of two shapes, in order. */
} sc_broad_phase;

/* A hull in steady motion over one step. */
typedef struct sc_mover {
    const sc_hull *hull;
    scrap_vec2 center, local_center, move;
    scrap_rot rotation;
    float turn, reach;
} sc_mover;

typedef enum sc_meeting {
    SC_MEET_FACE,
    SC_MEET_ROUND, /* At a corner or a curve, whose normal turns as the shapes move. */
    SC_MEET_GRAZE  /* Corner to corner, overlapping sideways by no more than the slop. */
} sc_meeting;

/* Two movers at one moment, along the world's axes, from a's centre. */
typedef struct sc_manifold {
    float time, separation;
    scrap_vec2 normal; /* From a to b. */
    scrap_vec2 center_b;
    scrap_vec2 point[2];
    float gap[2];
    uint32_t count;
    sc_meeting meeting;
} sc_manifold;

enum {
    SC_TOUCH_SENSOR = 1 << 0,
    SC_TOUCH_BEFORE = 1 << 1, /* It was a contact when the step began. */
    SC_TOUCH_NOW = 1 << 2,
    SC_TOUCH_PUSHED = 1 << 3,
    SC_TOUCH_WAKES = 1 << 4,
    SC_TOUCH_HELD = 1 << 5,   /* The last step already pressed on its fastest point, so it is no new hit. */
    SC_TOUCH_STATIC = 1 << 6, /* It has points, and one of the bodies is static. */
    SC_TOUCH_FACE = 1 << 7
};

/* What a step knows about one pair. From `normal` on, the solver reads its floats four at a time. */
typedef struct sc_touch {
    uint32_t body[2], slot[2];
    uint8_t flags, count, color;
    float time;                            /* The manifold's, as a fraction of the step. */
    scrap_vec2 center_a;                   /* In the world, at that time. */
    scrap_vec2 normal, center_b, point[2]; /* As in a manifold. */
    float gap[2], speed[2];                /* At the start of the step; the speed that it will hit at. */
    float impulse[2], friction_impulse, slip;
    scrap_material material;
} sc_touch;

#define SC_TOUCH_FLOAT(member) ((offsetof(sc_touch, member) - offsetof(sc_touch, normal)) / sizeof(float))
_Static_assert(SC_TOUCH_FLOAT(center_b) == 2 && SC_TOUCH_FLOAT(point) == 4 && SC_TOUCH_FLOAT(gap) == 8 &&
                   SC_TOUCH_FLOAT(speed) == 10 && SC_TOUCH_FLOAT(impulse) == 12 &&
                   SC_TOUCH_FLOAT(friction_impulse) == 14 && SC_TOUCH_FLOAT(slip) == 15 &&
                   SC_TOUCH_FLOAT(material.friction) == 16 && SC_TOUCH_FLOAT(material.restitution) == 17,
               "the order in which the solver reads them");

bool sc_find_pairs(scrap_world *world);
bool sc_pair_reserve(scrap_world *world, uint32_t pairs);
void sc_broad_phase_free(scrap_world *world);

/* The shape as it is now, standing still. */
sc_mover sc_mover_of(const scrap_world *world, uint32_t shape);

/* Takes the points from touches with static shapes that lie behind another such touch. */
void sc_drop_hidden_touches(scrap_world *world);

/* Ends the contacts of shapes that were taken out since the last step. */
scrap_result sc_end_retired_contacts(scrap_world *world);

/* After the solver: finds sensor overlaps, reports events and keeps the pairs that touch. */
scrap_result sc_update_contacts(scrap_world *world);

/* Shortens a body's move, which the forecast did not foresee, if it would pass through a resting shape. */
bool sc_stop_at_resting_shapes(scrap_world *world, uint32_t body);

#endif
