/* A game whose every tick makes random calls to a small, crowded world. All of it is in the sim. */
#ifndef TESTS_PHYSICS_CHAOS_H
#define TESTS_PHYSICS_CHAOS_H

#include "scene.h"

enum {
    CHAOS_KEPT_HANDLES = 12,
    CHAOS_MAX_SPEED = 100
};

typedef struct chaos_state {
    uint64_t digest; /* Of every result, event and query hit so far. */
    scrap_joint_id joints[CHAOS_KEPT_HANDLES];
    scrap_force_field_id fields[CHAOS_KEPT_HANDLES];
} chaos_state;

typedef struct chaos {
    scrap_world *world;
    chaos_state *state;
} chaos;

/* Gravity is off for seeds that divide by 3. free_world() ends it. */
chaos make_chaos(uint64_t seed, scrap_isa isa);

/* One tick of the chaos that `game` points to. */
scrap_result step_chaos(void *game, const void *input);

#endif
