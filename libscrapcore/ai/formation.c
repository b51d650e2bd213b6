/* The formation system, and the life of formations and flyers. A step is in formation_step.c. */
#include "ai/formation_internal.h"

static const scrap_formations_def default_def = {
    .max_formations = 32,
    .max_flyers = 512,
    .stage = {{-SC_MAX_COORDINATE, -SC_MAX_COORDINATE}, {SC_MAX_COORDINATE, SC_MAX_COORDINATE}},
    .hurry = 1};
static const scrap_flyer_def default_flyer = {.slot = SCRAP_ANY_SLOT, .speed = 5};

static const scrap_field formation_fields[] = {
    SCRAP_FIELD(sc_formation, def, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_formation, position, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_formation, sway_ticks, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_formation, wait, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_formation, flyers, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_formation, chargers, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_formation, taken, SCRAP_FIELD_U32),
};

static const scrap_field flyer_fields[] = {
    SCRAP_FIELD(sc_flyer, user, SCRAP_FIELD_U64),     SCRAP_FIELD(sc_flyer, formation, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_flyer, position, SCRAP_FIELD_F32), SCRAP_FIELD(sc_flyer, previous, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_flyer, seat, SCRAP_FIELD_F32),     SCRAP_FIELD(sc_flyer, speed, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_flyer, state, SCRAP_FIELD_U32),    SCRAP_FIELD(sc_flyer, slot, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_flyer, wait, SCRAP_FIELD_U32),     SCRAP_FIELD(sc_flyer, spline, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_flyer, origin, SCRAP_FIELD_F32),   SCRAP_FIELD(sc_flyer, distance, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_flyer, mirrored, SCRAP_FIELD_U32), SCRAP_FIELD(sc_flyer, charge_count, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_flyer, unused, SCRAP_FIELD_U32),   SCRAP_FIELD(sc_flyer, charges, SCRAP_FIELD_U32),
};

void scrap_formations_def_init(scrap_formations_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_flyer_def_init(scrap_flyer_def *def, size_t size) {
    sc_def_init(def, size, &default_flyer, sizeof default_flyer);
}

static scrap_result build_formations(scrap_sim *sim, const scrap_formations_def *def,
                                     scrap_formations **made) {
    static const scrap_field rng_fields[] = {SCRAP_FIELD(scrap_rng, state, SCRAP_FIELD_U64)};
    scrap_formations *formations = sc_own(sim, sizeof *formations);
    if (!formations)
        return SCRAP_ERROR_MEMORY;
    *formations = (scrap_formations){.sim = sim, .def = *def};
    sc_setup_mix(sim, &def->max_chargers,
                 offsetof(scrap_formations_def, reserved) - offsetof(scrap_formations_def, max_chargers));
    scrap_state_def groups = SCRAP_STATE_DEF("formations", sc_formation, formation_fields);
    scrap_state_def flyers = SCRAP_STATE_DEF("flyers", sc_flyer, flyer_fields);
    scrap_state_def rng = SCRAP_STATE_DEF("formation_rng", scrap_rng, rng_fields);
    void *block;
    SC_TRY(scrap_pool_create(sim, &groups, def->max_formations, &formations->formations));
    SC_TRY(scrap_pool_create(sim, &flyers, def->max_flyers, &formations->flyers));
    SC_TRY(scrap_block_create(sim, &rng, &block));
    SC_TRY(sc_events_init(sim, &formations->events, sizeof(scrap_flyer_event), SC_RESERVED_EVENTS));
    formations->rng = block;
    *formations->rng = sc_system_rng(sim);
    *made = formations;
    return SCRAP_OK;
}

scrap_result scrap_formations_create(scrap_sim *sim, const scrap_formations_def *def,
                                     scrap_formations **formations) {
    scrap_formations_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, formations);
    SC_REQUIRE(sim, own.splines && own.splines->sim == sim, "splines is NULL or of another sim.");
    SC_REQUIRE(sim, own.stage.min.x <= own.stage.max.x && own.stage.min.y <= own.stage.max.y,
               "the min of stage must not be above its max.");
    SC_REQUIRE_RANGE(sim, &own, hurry, 1, 1e3f);
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_formations(sim, &own, formations));
}

void sc_formation_wait(scrap_formations *formations, sc_formation *formation) {
    float seconds = scrap_rng_range(formations->rng, formation->def.min_wait, formation->def.max_wait);
    formation->wait = scrap_seconds_to_ticks(formations->sim, seconds);
}

scrap_result scrap_formation_create(scrap_formations *formations, const scrap_formation_def *def,
                                    scrap_formation_id *formation) {
    if (formation)
        *formation = (scrap_formation_id){0};
    SC_REQUIRE_SYSTEM(formations);
    SC_REQUIRE(formations->sim, formation, "formation is NULL.");
    scrap_formation_def own;
    SC_TRY(sc_formation_read(formations->sim, def, &own));
    scrap_item_id id;
    SC_TRY(scrap_pool_add(formations->formations, &id));
    sc_formation *made = scrap_pool_get(formations->formations, id);
    *made = (sc_formation){.def = own, .position = own.anchor};
    sc_formation_wait(formations, made);
    *formation = SC_ID_AS(scrap_formation_id, id);
    return SCRAP_OK;
}

static scrap_result reach_formation(const scrap_formations *formations, scrap_formation_id formation,
                                    sc_formation **found) {
    SC_REQUIRE_SYSTEM(formations);
    *found = sc_formation_find(formations, formation);
    SC_REQUIRE_FOUND(formations->sim, *found, formation);
    return SCRAP_OK;
}

scrap_result scrap_formation_destroy(scrap_formations *formations, scrap_formation_id formation) {
    sc_formation *found;
    SC_TRY(reach_formation(formations, formation, &found));
    for (scrap_flyer_id id = {0}; scrap_flyer_next(formations, &id);)
        if (SCRAP_ID_EQUAL(sc_flyer_find(formations, id)->formation, formation))
            SC_TRY(scrap_pool_remove(formations->flyers, SC_ITEM(id)));
    return scrap_pool_remove(formations->formations, SC_ITEM(formation));
}

bool scrap_formation_exists(const scrap_formations *formations, scrap_formation_id formation) {
    return sc_formation_find(formations, formation) != NULL;
}

bool scrap_formation_next(const scrap_formations *formations, scrap_formation_id *formation) {
    return formations && formation &&
           sc_pool_walk(formations->formations, &formation->index, &formation->serial);
}

scrap_result scrap_formation_set_anchor(scrap_formations *formations, scrap_formation_id formation,
                                        scrap_vec2 anchor) {
    sc_formation *found;
    SC_TRY(reach_formation(formations, formation, &found));
    SC_REQUIRE(formations->sim, sc_in_plane(anchor), "anchor must lie within 1e6.");
    found->def.anchor = anchor;
    return SCRAP_OK;
}

void scrap_formation_get_status_sized(const scrap_formations *formations, scrap_formation_id formation,
                                      scrap_formation_status *status, size_t size) {
    const sc_formation *found = sc_formation_find(formations, formation);
    scrap_formation_status own = {0};
    if (found)
        own = (scrap_formation_status){.user = found->def.user,
                                       .position = found->position,
                                       .flyers = found->flyers,
                                       .chargers = found->chargers,
                                       .max_chargers = found->def.max_chargers,
                                       .seconds_left = scrap_ticks_to_seconds(formations->sim, found->wait)};
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

static bool is_taken(const sc_formation *formation, uint32_t slot) {
    return formation->taken[slot / 32] >> slot % 32 & 1;
}

static scrap_result choose_slot(const scrap_sim *sim, const sc_formation *formation, uint32_t *chosen) {
    uint32_t slot = *chosen, count = formation->def.slot_count;
    if (slot == SCRAP_ANY_SLOT) {
        if (formation->flyers == count)
            return SC_FAIL(sim, SCRAP_ERROR_FULL, "all %u slots of the formation are taken.", count);
        for (slot = 0; is_taken(formation, slot);)
            slot++;
    }
    SC_REQUIRE_ROW(sim, slot, count);
    if (is_taken(formation, slot))
        return SC_FAIL(sim, SCRAP_ERROR_FULL, "slot %u is taken.", slot);
    *chosen = slot;
    return SCRAP_OK;
}

/* Moves the handles that are not null to the front. */
static scrap_result pack_paths(const scrap_formations *formations, scrap_spline_id *paths, uint32_t *count) {
    *count = 0;
    for (int i = 0; i < SCRAP_MAX_FLYER_PATHS; i++) {
        scrap_spline_id spline = paths[i];
        paths[i] = (scrap_spline_id){0};
        if (SCRAP_ID_IS_NULL(spline))
            continue;
        SC_REQUIRE_FOUND(formations->sim, sc_spline_find(formations->def.splines, spline), spline);
        paths[(*count)++] = spline;
    }
    return SCRAP_OK;
}

scrap_result scrap_flyer_create(scrap_formations *formations, const scrap_flyer_def *def,
                                scrap_flyer_id *flyer) {
    if (flyer)
        *flyer = (scrap_flyer_id){0};
    SC_REQUIRE_SYSTEM(formations);
    scrap_sim *sim = formations->sim;
    scrap_flyer_def own = default_flyer;
    sc_formation *formation;
    uint32_t entrance_count, charge_count;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_TRY(reach_formation(formations, own.formation, &formation));
    SC_REQUIRE_RANGE(sim, &own, speed, 0, SC_MAX_PATH_SPEED);
    SC_REQUIRE_RANGE(sim, &own, delay, 0, SC_MAX_SECONDS);
    SC_REQUIRE(sim, sc_in_plane(own.nudge), "nudge must lie within 1e6.");
    SC_TRY(pack_paths(formations, own.entrances, &entrance_count));
    SC_TRY(pack_paths(formations, own.charges, &charge_count));
    SC_TRY(choose_slot(sim, formation, &own.slot));
    scrap_item_id id;
    SC_TRY(scrap_pool_add(formations->flyers, &id));

    sc_flyer *made = scrap_pool_get(formations->flyers, id);
    *made = (sc_flyer){.user = own.user,
                       .formation = own.formation,
                       .seat = v2_add(sc_layout_slot(&formation->def, own.slot), own.nudge),
                       .speed = own.speed,
                       .slot = own.slot,
                       .wait = scrap_seconds_to_ticks(sim, own.delay),
                       .spline = own.entrances[scrap_rng_below(formations->rng, entrance_count)],
                       .charge_count = charge_count};
    memcpy(made->charges, own.charges, sizeof made->charges);
    made->position = made->previous = entrance_count > 0
                                          ? scrap_spline_point(formations->def.splines, made->spline, 0)
                                          : v2_add(formation->position, made->seat);
    formation->taken[own.slot / 32] |= 1u << own.slot % 32;
    formation->flyers++;
    if (flyer)
        *flyer = SC_ID_AS(scrap_flyer_id, id);
    return SCRAP_OK;
}

static scrap_result reach_flyer(const scrap_formations *formations, scrap_flyer_id flyer, sc_flyer **found) {
    SC_REQUIRE_SYSTEM(formations);
    *found = sc_flyer_find(formations, flyer);
    SC_REQUIRE_FOUND(formations->sim, *found, flyer);
    return SCRAP_OK;
}

scrap_result scrap_flyer_destroy(scrap_formations *formations, scrap_flyer_id flyer) {
    sc_flyer *found;
    SC_TRY(reach_flyer(formations, flyer, &found));
    sc_formation *formation = sc_formation_find(formations, found->formation);
    formation->taken[found->slot / 32] &= ~(1u << found->slot % 32);
    formation->chargers -= sc_flyer_is_out(found);
    if (--formation->flyers == 0 && formation->def.flags & SCRAP_FORMATION_DISBANDS)
        SC_TRY(scrap_pool_remove(formations->formations, SC_ITEM(found->formation)));
    return scrap_pool_remove(formations->flyers, SC_ITEM(flyer));
}

bool scrap_flyer_exists(const scrap_formations *formations, scrap_flyer_id flyer) {
    return sc_flyer_find(formations, flyer) != NULL;
}

uint32_t scrap_formations_flyer_count(const scrap_formations *formations) {
    return formations ? scrap_pool_count(formations->flyers) : 0;
}

bool scrap_flyer_next(const scrap_formations *formations, scrap_flyer_id *flyer) {
    return formations && flyer && sc_pool_walk(formations->flyers, &flyer->index, &flyer->serial);
}

scrap_result scrap_flyer_set_speed(scrap_formations *formations, scrap_flyer_id flyer, float speed) {
    sc_flyer *found;
    SC_TRY(reach_flyer(formations, flyer, &found));
    SC_REQUIRE(formations->sim, sc_within(speed, 0, SC_MAX_PATH_SPEED), "speed is %g; it must be 0 to 1e5.",
               (double)speed);
    found->speed = speed;
    return SCRAP_OK;
}

void scrap_flyer_get_status_sized(const scrap_formations *formations, scrap_flyer_id flyer,
                                  scrap_flyer_status *status, size_t size) {
    const sc_flyer *found = sc_flyer_find(formations, flyer);
    scrap_flyer_status own = {0};
    if (found)
        own = (scrap_flyer_status){.user = found->user,
                                   .formation = found->formation,
                                   .spline = found->spline,
                                   .position = found->position,
                                   .previous = found->previous,
                                   .velocity = v2_scale(v2_sub(found->position, found->previous),
                                                        (float)scrap_sim_tick_rate(formations->sim)),
                                   .state = found->state,
                                   .slot = found->slot};
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_formations_events_sized(const scrap_formations *formations, uint32_t first,
                                       scrap_flyer_event *events, uint32_t capacity, size_t event_size) {
    return formations ? sc_events_copy(&formations->events, first, events, capacity, event_size) : 0;
}
