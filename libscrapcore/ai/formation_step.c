/* One step of the formations: sway, the choice of chargers, and flight. */
#include "ai/formation_internal.h"
#include "base/draw.h"

#include <float.h>

enum {
    SIDE_SAMPLES = 48 /* Points of a charge that are tried on each side. */
};

static scrap_vec2 mirror(const sc_formation *formation, bool mirrored, scrap_vec2 point) {
    scrap_vec2 side = v2_perp(formation->def.facing);
    return mirrored ? v2_add_scaled(point, side, -2 * v2_dot(point, side)) : point;
}

static scrap_vec2 path_point(const scrap_formations *formations, const sc_formation *formation,
                             const sc_flyer *flyer, float distance) {
    scrap_vec2 point = scrap_spline_point(formations->def.splines, flyer->spline, distance);
    return v2_add(flyer->origin, mirror(formation, flyer->mirrored, point));
}

static scrap_result enter(scrap_formations *formations, scrap_flyer_id id, scrap_flyer_state state) {
    sc_flyer *flyer = sc_flyer_find(formations, id);
    sc_formation *formation = sc_formation_find(formations, flyer->formation);
    scrap_flyer_event event = {.kind = SCRAP_FLYER_STATE_CHANGED,
                               .slot = flyer->slot,
                               .state = state,
                               .previous_state = flyer->state,
                               .flyer = id,
                               .formation = flyer->formation,
                               .user = flyer->user,
                               .formation_user = formation->def.user,
                               .position = flyer->position};
    formation->chargers -= sc_flyer_is_out(flyer);
    flyer->state = state;
    formation->chargers += sc_flyer_is_out(flyer);
    return sc_events_push(&formations->events, &event);
}

static void start_path(const scrap_formations *formations, const sc_formation *formation, sc_flyer *flyer,
                       bool mirrored) {
    scrap_vec2 first = scrap_spline_point(formations->def.splines, flyer->spline, 0);
    flyer->mirrored = mirrored;
    flyer->origin = v2_sub(flyer->position, mirror(formation, mirrored, first));
    flyer->distance = 0;
}

typedef struct prospect {
    int seen;  /* Samples before it first leaves the stage. */
    float gap; /* The nearest that those come to the target. */
} prospect;

static prospect try_side(const scrap_formations *formations, const sc_formation *formation, sc_flyer flyer,
                         bool mirrored, scrap_vec2 target) {
    start_path(formations, formation, &flyer, mirrored);
    float stride = scrap_spline_length(formations->def.splines, flyer.spline) / SIDE_SAMPLES;
    prospect side = {0, FLT_MAX};
    for (; side.seen < SIDE_SAMPLES; side.seen++) {
        scrap_vec2 at = path_point(formations, formation, &flyer, stride * (float)side.seen);
        if (!scrap_aabb_contains(formations->def.stage, at))
            break;
        side.gap = scrap_min(side.gap, v2_distance(at, target));
    }
    return side;
}

static void begin_charge(scrap_formations *formations, const sc_formation *formation, sc_flyer *flyer,
                         scrap_vec2 target) {
    flyer->spline = flyer->charges[scrap_rng_below(formations->rng, flyer->charge_count)];
    bool mirrored = false;
    if (formation->def.flags & SCRAP_FORMATION_MIRRORS) {
        prospect plain = try_side(formations, formation, *flyer, false, target);
        prospect other = try_side(formations, formation, *flyer, true, target);
        bool alike = plain.seen <= other.seen + 2 && other.seen <= plain.seen + 2;
        mirrored = alike ? other.gap < plain.gap : other.seen > plain.seen;
    }
    start_path(formations, formation, flyer, mirrored);
}

/* True at the end of the path, with what is left of the stride. */
static bool follow_path(const scrap_formations *formations, const sc_formation *formation, sc_flyer *flyer,
                        float *stride) {
    float length = scrap_spline_length(formations->def.splines, flyer->spline);
    float reached = flyer->distance + *stride;
    flyer->distance = scrap_min(reached, length);
    if (length > 0) {
        flyer->position = path_point(formations, formation, flyer, flyer->distance);
        *stride = reached - flyer->distance;
    }
    if (reached < length)
        return false;
    flyer->spline = (scrap_spline_id){0};
    return true;
}

/* True on arrival. */
static bool fly_to(sc_flyer *flyer, scrap_vec2 seat, float stride) {
    float gap = v2_distance(flyer->position, seat);
    flyer->position = gap <= stride ? seat : v2_lerp(flyer->position, seat, stride / gap);
    return gap <= stride;
}

static scrap_result fly(scrap_formations *formations, scrap_flyer_id id, scrap_vec2 target) {
    sc_flyer *flyer = sc_flyer_find(formations, id);
    const sc_formation *formation = sc_formation_find(formations, flyer->formation);
    scrap_vec2 seat = v2_add(formation->position, flyer->seat);
    float stride = flyer->speed * scrap_sim_tick_seconds(formations->sim);
    if (!scrap_aabb_contains(formations->def.stage, flyer->position))
        stride *= formations->def.hurry;
    flyer->previous = flyer->position;
    bool due = flyer->wait == 0 || --flyer->wait == 0;

    if (flyer->state == SCRAP_FLYER_WAITING && due)
        SC_TRY(enter(formations, id,
                     SCRAP_ID_IS_NULL(flyer->spline) ? SCRAP_FLYER_SEATED : SCRAP_FLYER_ENTERING));
    if (flyer->state == SCRAP_FLYER_WINDING_UP && due) {
        begin_charge(formations, formation, flyer, target);
        SC_TRY(enter(formations, id, SCRAP_FLYER_CHARGING));
    }
    if (flyer->state == SCRAP_FLYER_SEATED || flyer->state == SCRAP_FLYER_WINDING_UP)
        flyer->position = seat;
    bool on_path = flyer->state == SCRAP_FLYER_ENTERING || flyer->state == SCRAP_FLYER_CHARGING;
    if (on_path && follow_path(formations, formation, flyer, &stride))
        SC_TRY(enter(formations, id, sc_flyer_is_out(flyer) ? SCRAP_FLYER_RETURNING : SCRAP_FLYER_JOINING));
    bool homing = flyer->state == SCRAP_FLYER_JOINING || flyer->state == SCRAP_FLYER_RETURNING;
    return homing && fly_to(flyer, seat, stride) ? enter(formations, id, SCRAP_FLYER_SEATED) : SCRAP_OK;
}

static void sway(const scrap_sim *sim, sc_formation *formation) {
    uint32_t period = sc_max_u32(scrap_seconds_to_ticks(sim, formation->def.sway_seconds), 1);
    formation->sway_ticks = (formation->sway_ticks + 1) % period;
    float swing = scrap_sin(SCRAP_TAU * (float)formation->sway_ticks / (float)period);
    formation->position = v2_add_scaled(formation->def.anchor, formation->def.sway, swing);
}

/* A seated flyer of a formation that is ready to send one, each with the same chance; or a null handle. */
static scrap_flyer_id pick_charger(scrap_formations *formations) {
    scrap_flyer_id picked = {0};
    uint32_t seen = 0;
    for (scrap_flyer_id id = {0}; scrap_flyer_next(formations, &id);) {
        const sc_flyer *flyer = sc_flyer_find(formations, id);
        const sc_formation *formation = sc_formation_find(formations, flyer->formation);
        if (flyer->state == SCRAP_FLYER_SEATED && flyer->charge_count > 0 && formation->wait == 0 &&
            formation->chargers < formation->def.max_chargers &&
            scrap_rng_below(formations->rng, ++seen) == 0)
            picked = id;
    }
    return picked;
}

static scrap_result send_chargers(scrap_formations *formations, uint32_t out, uint32_t ready) {
    for (; ready > 0 && (formations->def.max_chargers == 0 || out < formations->def.max_chargers);
         ready--, out++) {
        scrap_flyer_id id = pick_charger(formations);
        sc_flyer *flyer = sc_flyer_find(formations, id);
        if (!flyer)
            break;
        sc_formation *formation = sc_formation_find(formations, flyer->formation);
        sc_formation_wait(formations, formation);
        flyer->wait = scrap_seconds_to_ticks(formations->sim, formation->def.wind_up);
        SC_TRY(enter(formations, id, SCRAP_FLYER_WINDING_UP));
    }
    return SCRAP_OK;
}

scrap_result scrap_formations_step(scrap_formations *formations, scrap_vec2 target) {
    SC_REQUIRE_SYSTEM(formations);
    SC_TRY(SC_IN_TICK(formations->sim));
    SC_REQUIRE(formations->sim, sc_in_plane(target), "target must lie within 1e6.");
    for (scrap_formation_id id = {0}; scrap_formation_next(formations, &id);)
        sway(formations->sim, sc_formation_find(formations, id));
    for (scrap_flyer_id id = {0}; scrap_flyer_next(formations, &id);)
        SC_TRY(fly(formations, id, target));
    uint32_t out = 0, ready = 0;
    for (scrap_formation_id id = {0}; scrap_formation_next(formations, &id);) {
        sc_formation *formation = sc_formation_find(formations, id);
        formation->wait -= formation->wait > 0;
        out += formation->chargers;
        ready += formation->wait == 0 && formation->chargers < formation->def.max_chargers;
    }
    return send_chargers(formations, out, ready);
}

scrap_result scrap_formations_draw(const scrap_formations *formations, const scrap_draw *draw) {
    const uint32_t slot_color = 0x80FF80C0;
    SC_REQUIRE_SYSTEM(formations);
    scrap_draw own;
    SC_TRY(sc_draw_read(formations->sim, draw, &own));
    for (scrap_flyer_id id = {0}; own.flags & SCRAP_DRAW_AI && scrap_flyer_next(formations, &id);) {
        const sc_flyer *flyer = sc_flyer_find(formations, id);
        const sc_formation *formation = sc_formation_find(formations, flyer->formation);
        const sc_spline *spline = sc_spline_find(formations->def.splines, flyer->spline);
        sc_draw_point(&own, v2_add(formation->position, flyer->seat), slot_color);
        if (spline && flyer->state != SCRAP_FLYER_WAITING)
            sc_spline_draw(spline, flyer->distance, flyer->origin,
                           mirror(formation, flyer->mirrored, v2(1, 0)),
                           mirror(formation, flyer->mirrored, v2(0, 1)), &own);
    }
    return SCRAP_OK;
}
