/* The state of projectiles, shared by their two files. */
#ifndef SCRAPCORE_RULES_PROJECTILES_INTERNAL_H
#define SCRAPCORE_RULES_PROJECTILES_INTERNAL_H

#include <scrapcore/projectiles.h>

#include "rules/health_internal.h"

enum {
    SC_PASSED_BODIES = 16
};

typedef struct sc_projectile {
    scrap_projectile_def def; /* Its position, velocity, target and pierce are those of now. */
    scrap_vec2 previous;
    uint32_t ticks_left;
    uint32_t waits;                    /* 1 if a hook fired it during this step. */
    uint32_t passed[SC_PASSED_BODIES]; /* The serials of the bodies that it went through, latest first. */
} sc_projectile;

struct scrap_projectiles {
    scrap_sim *sim;
    scrap_projectiles_def def;
    scrap_pool *pool;
    sc_events events;
    sc_array shapes; /* Scratch. */
    bool stepping;
};

static inline sc_projectile *sc_projectile_find(const scrap_projectiles *projectiles,
                                                scrap_projectile_id id) {
    return projectiles ? scrap_pool_get(projectiles->pool, SC_ITEM(id)) : NULL;
}

#endif
