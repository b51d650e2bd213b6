/* The state of formations, shared by their files. */
#ifndef SCRAPCORE_AI_FORMATION_INTERNAL_H
#define SCRAPCORE_AI_FORMATION_INTERNAL_H

#include <scrapcore/formation.h>

#include "ai/spline_internal.h"
#include "base/parts.h"
#include "base/vec2.h"

typedef struct sc_formation {
    scrap_formation_def def; /* Its `facing` is of length 1. */
    scrap_vec2 position;
    uint32_t sway_ticks, wait;
    uint32_t flyers, chargers;
    uint32_t taken[SCRAP_MAX_FORMATION_SLOTS / 32];
} sc_formation;

typedef struct sc_flyer {
    uint64_t user;
    scrap_formation_id formation;
    scrap_vec2 position, previous;
    scrap_vec2 seat; /* From the formation's position. */
    float speed;
    uint32_t state, slot, wait;
    /* Its path: the spline's points, mirrored or not, plus `origin`. */
    scrap_spline_id spline;
    scrap_vec2 origin;
    float distance;
    uint32_t mirrored;
    uint32_t charge_count, unused;
    scrap_spline_id charges[SCRAP_MAX_FLYER_PATHS];
} sc_flyer;

struct scrap_formations {
    scrap_sim *sim;
    scrap_formations_def def;
    scrap_pool *formations, *flyers;
    scrap_rng *rng;
    sc_events events;
};

static inline sc_formation *sc_formation_find(const scrap_formations *formations, scrap_formation_id id) {
    return formations ? scrap_pool_get(formations->formations, SC_ITEM(id)) : NULL;
}

static inline sc_flyer *sc_flyer_find(const scrap_formations *formations, scrap_flyer_id id) {
    return formations ? scrap_pool_get(formations->flyers, SC_ITEM(id)) : NULL;
}

static inline bool sc_flyer_is_out(const sc_flyer *flyer) {
    return flyer->state >= SCRAP_FLYER_WINDING_UP;
}

/* Copies and checks a def. `sim` may be NULL. */
scrap_result sc_formation_read(const scrap_sim *sim, const scrap_formation_def *def,
                               scrap_formation_def *into);

/* A slot of a checked def, from its anchor. */
scrap_vec2 sc_layout_slot(const scrap_formation_def *def, uint32_t slot);

/* Draws the time until the formation may send its next charger. */
void sc_formation_wait(scrap_formations *formations, sc_formation *formation);

#endif
