/* Taking hold and letting go. */
#include "motion/hands_internal.h"

/* How far outwards both sticks must be to drop a load. */
#define PARTING_STICK 0.35f
/* A dropped load cannot be caught again for this long. */
#define RELEASE_SECONDS 0.3f

scrap_aabb sc_grip_palm_box(const scrap_hands *hands, const sc_grip *grip, uint32_t side) {
    scrap_vec2 at = scrap_body_position(hands->world, grip->hands[side]);
    float radius = grip->def.radius, length = radius + grip->def.reach;
    float left = side == SC_LEFT_HAND ? at.x : at.x - length;
    return (scrap_aabb){{left, at.y - radius}, {left + length, at.y + radius}};
}

static bool overlaps(scrap_world *world, scrap_geometry geometry, scrap_vec2 at, scrap_body_id body) {
    scrap_hit hits[SC_MAX_HAND_HITS];
    uint32_t count =
        scrap_world_overlap(world, NULL, geometry, (scrap_pose){at, {1, 0}}, hits, SC_MAX_HAND_HITS);
    for (uint32_t i = 0; i < count; i++)
        if (SCRAP_ID_EQUAL(hits[i].party.body, body))
            return true;
    return false;
}

static bool in_palm(const scrap_hands *hands, const sc_grip *grip, uint32_t side, scrap_body_id body) {
    scrap_aabb box = sc_grip_palm_box(hands, grip, side);
    scrap_vec2 half = v2_scale(v2_sub(box.max, box.min), 0.5f);
    return overlaps(hands->world, scrap_box(half.x, half.y), v2_add(box.min, half), body);
}

/* With no joint to spare the load jostles the hands, and is held all the same. */
static void let_through(scrap_world *world, const sc_grip *grip, scrap_body_id body, bool through) {
    for (uint32_t side = 0; side < 2; side++)
        if (scrap_body_exists(world, body) && scrap_body_exists(world, grip->hands[side]))
            scrap_body_ignore(world, grip->hands[side], body, through);
}

static void forget_released(scrap_world *world, sc_grip *grip) {
    let_through(world, grip, grip->released, false);
    grip->released = (scrap_body_id){0};
}

scrap_result sc_grip_let_go(scrap_hands *hands, sc_grip *grip, scrap_hands_event_kind kind,
                            const sc_grip *by) {
    if (!sc_grip_loaded(grip))
        return SCRAP_OK;
    SC_TRY(sc_grip_report(hands, grip, kind, by, grip->load, sc_grip_center(hands, grip)));
    forget_released(hands->world, grip);
    grip->released = grip->load;
    grip->load = (scrap_body_id){0};
    grip->load_user = 0;
    scrap_timer_start(&grip->release, scrap_seconds_to_ticks(hands->sim, RELEASE_SECONDS));
    return SCRAP_OK;
}

static bool wants_to_open(const sc_grip *grip) {
    if (grip->controls & SCRAP_CONTROL_PINCH)
        return false;
    return grip->controls & SCRAP_CONTROL_TOGETHER ||
           (grip->sticks[SC_LEFT_HAND].x < -PARTING_STICK && grip->sticks[SC_RIGHT_HAND].x > PARTING_STICK);
}

static bool is_movable(const scrap_world *world, scrap_body_id body) {
    return scrap_body_get_type(world, body) == SCRAP_BODY_DYNAMIC &&
           !(scrap_body_flags(world, body) & SCRAP_BODY_DISABLED);
}

static bool is_free_to_take(const scrap_hands *hands, const sc_grip *grip, scrap_body_id body) {
    return is_movable(hands->world, body) && !sc_grip_of_hand(hands, body) &&
           !(SCRAP_ID_EQUAL(body, grip->released) && scrap_timer_is_running(&grip->release)) &&
           SCRAP_ID_IS_NULL(scrap_grip_holding(hands, body));
}

/* Of the bodies in all three volumes, the nearest to the midpoint. */
static scrap_body_id find_load(const scrap_hands *hands, const sc_grip *grip, scrap_vec2 center) {
    scrap_query_def query = scrap_default_query();
    query.mask = grip->def.pick_mask;
    scrap_hit hits[SC_MAX_HAND_HITS];
    uint32_t count = scrap_world_overlap(hands->world, &query, scrap_circle(grip->def.center_radius),
                                         (scrap_pose){center, {1, 0}}, hits, SC_MAX_HAND_HITS);
    scrap_body_id best = {0};
    float nearest = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        scrap_body_id body = hits[i].party.body;
        float distance = v2_distance(center, scrap_body_center(hands->world, body));
        if (distance < nearest && is_free_to_take(hands, grip, body) &&
            in_palm(hands, grip, SC_LEFT_HAND, body) && in_palm(hands, grip, SC_RIGHT_HAND, body)) {
            best = body;
            nearest = distance;
        }
    }
    return best;
}

static scrap_result try_to_grab(scrap_hands *hands, sc_grip *grip) {
    if (wants_to_open(grip) || scrap_timer_is_running(&grip->daze) || scrap_timer_is_running(&grip->lunge))
        return SCRAP_OK;
    scrap_vec2 center = sc_grip_center(hands, grip);
    scrap_body_id body = find_load(hands, grip, center);
    if (SCRAP_ID_IS_NULL(body))
        return SCRAP_OK;
    if (SCRAP_ID_EQUAL(body, grip->released))
        grip->released = (scrap_body_id){0};
    else
        let_through(hands->world, grip, body, true);
    grip->load = body;
    grip->load_user = scrap_body_user(hands->world, body);
    return sc_grip_report(hands, grip, SCRAP_HANDS_GRABBED, NULL, body, center);
}

static bool touches_a_hand(const scrap_hands *hands, const sc_grip *grip, scrap_body_id body) {
    for (uint32_t side = 0; side < 2; side++)
        if (overlaps(hands->world, scrap_circle(grip->def.radius),
                     scrap_body_position(hands->world, grip->hands[side]), body))
            return true;
    return false;
}

scrap_result sc_grip_update_hold(scrap_hands *hands, sc_grip *grip) {
    if (sc_hand_count(grip) == 1)
        return SCRAP_OK;
    if (!SCRAP_ID_IS_NULL(grip->released) && !scrap_timer_is_running(&grip->release) &&
        !touches_a_hand(hands, grip, grip->released))
        forget_released(hands->world, grip);
    if (!sc_grip_loaded(grip))
        return try_to_grab(hands, grip);
    if (!is_movable(hands->world, grip->load) || wants_to_open(grip))
        return sc_grip_let_go(hands, grip, SCRAP_HANDS_DROPPED, NULL);
    float stray = v2_distance(sc_grip_center(hands, grip), scrap_body_center(hands->world, grip->load));
    return stray > grip->def.max_spread / 2 ? sc_grip_let_go(hands, grip, SCRAP_HANDS_LOST, NULL) : SCRAP_OK;
}
