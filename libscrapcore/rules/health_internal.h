/* The state of healths, shared by their files and by projectiles. */
#ifndef SCRAPCORE_RULES_HEALTH_INTERNAL_H
#define SCRAPCORE_RULES_HEALTH_INTERNAL_H

#include <scrapcore/health.h>

#include "rules/parts.h"

#include <float.h>

#define SC_MAX_POINTS 1e30f
#define SC_MAX_IMPULSE 1e9f

typedef struct sc_health {
    scrap_health_def def; /* Its `max` follows the stat. */
    uint64_t last_source;
    sc_countdown grace;
    float current;
    uint32_t last_type;
    uint32_t dying; /* 1 while the hooks of its death run. */
    uint32_t unused;
} sc_health;

struct scrap_healths {
    scrap_sim *sim;
    scrap_healths_def def;
    scrap_rng *rng;
    scrap_pool *pool;
    sc_events events;
    /* A cache from bodies to healths: a chain for each bucket, linked by slot. */
    scrap_health_id *buckets, *chain;
    sc_array shapes, meetings; /* Scratch. */
    sc_array victims;          /* A stack, since a blast can set off another. */
    bool stepping;
};

static inline sc_health *sc_health_find(const scrap_healths *healths, scrap_health_id health) {
    return healths ? scrap_pool_get(healths->pool, SC_ITEM(health)) : NULL;
}

static inline scrap_result sc_health_reach(const scrap_healths *healths, scrap_health_id health,
                                           sc_health **found) {
    SC_REQUIRE_SYSTEM(healths);
    *found = sc_health_find(healths, health);
    SC_REQUIRE_FOUND(healths->sim, *found, health);
    return SCRAP_OK;
}

static inline bool sc_health_in_team(const sc_health *health, uint32_t team) {
    return team != 0 && health->def.team == team;
}

/* True if it exists, lives, and is neither of the team nor immune. */
static inline bool sc_health_can_hurt(const sc_health *health, uint32_t team, uint32_t type) {
    return health && health->current > 0 && !sc_health_in_team(health, team) &&
           !(health->def.immune >> type & 1);
}

/* A stat of its sheet, or `otherwise` if it has none. */
float sc_health_stat(const scrap_healths *healths, const sc_health *health, uint32_t stat, float otherwise);

void sc_health_follow_max(const scrap_healths *healths, sc_health *health);

scrap_result sc_damage_check(const scrap_sim *sim, const scrap_damage_def *hit);

/* Deals a hit that has been checked. A health that is gone takes none. `taken` may be NULL. */
scrap_result sc_health_hit(scrap_healths *healths, scrap_health_id health, const scrap_damage_def *hit,
                           float *taken);

/* Deals the contact and impact damage of the world's events. */
scrap_result sc_healths_collide(scrap_healths *healths);

#endif
