/* The lunge, the throw, and what a smack does to what it meets. */
#include "motion/hands_internal.h"

/* A stick nearer its centre than this gives a smack no new direction. */
#define AIMING_STICK 0.2f

static void set_hand_velocities(scrap_hands *hands, const sc_grip *grip, scrap_vec2 velocity) {
    for (uint32_t side = 0; side < sc_hand_count(grip); side++)
        if (scrap_body_exists(hands->world, grip->hands[side]))
            scrap_body_set_velocity(hands->world, grip->hands[side], velocity);
}

static void launch(scrap_world *world, const sc_grip *grip, scrap_body_id body, scrap_vec2 velocity) {
    float mass = scrap_body_mass(world, body);
    if (mass > 0)
        scrap_body_set_velocity(world, body, v2_scale(velocity, scrap_min(1, grip->def.mass / mass)));
}

scrap_result sc_grip_knock(scrap_hands *hands, sc_grip *grip, scrap_vec2 velocity, float seconds,
                           const sc_grip *by) {
    /* Slower than the hands and off to one side, so that it is there for the taking. */
    scrap_vec2 aside = v2_perp(velocity);
    launch(hands->world, grip, grip->load,
           v2_add_scaled(v2_scale(velocity, 0.25f), aside, aside.y < 0 ? -0.25f : 0.25f));
    SC_TRY(sc_grip_let_go(hands, grip, SCRAP_HANDS_LOST, by));
    set_hand_velocities(hands, grip, velocity);
    scrap_timer_stop(&grip->lunge);
    scrap_timer_start(&grip->daze, scrap_seconds_to_ticks(hands->sim, seconds));
    scrap_timer_start(&grip->guard, scrap_seconds_to_ticks(hands->sim, seconds + grip->def.guard_seconds));
    return SCRAP_OK;
}

scrap_result sc_grip_begin_smack(scrap_hands *hands, sc_grip *grip) {
    bool asked = grip->controls & SCRAP_CONTROL_SMACK;
    grip->controls &= ~(uint32_t)SCRAP_CONTROL_SMACK;
    if (scrap_timer_is_running(&grip->lunge) || scrap_timer_is_running(&grip->daze))
        return SCRAP_OK;
    scrap_vec2 stick = sc_grip_joint_stick(grip);
    if (v2_length(stick) > AIMING_STICK)
        grip->facing = v2_normalize(stick);
    if (!asked || scrap_timer_is_running(&grip->cooldown) || grip->def.smack_seconds == 0)
        return SCRAP_OK;
    scrap_timer_start(&grip->cooldown, scrap_seconds_to_ticks(hands->sim, grip->def.smack_cooldown));
    if (sc_grip_loaded(grip)) {
        launch(hands->world, grip, grip->load, v2_scale(grip->facing, grip->def.knock_speed));
        return sc_grip_let_go(hands, grip, SCRAP_HANDS_DROPPED, NULL);
    }
    scrap_timer_start(&grip->lunge, scrap_seconds_to_ticks(hands->sim, grip->def.smack_seconds));
    return sc_grip_report(hands, grip, SCRAP_HANDS_LUNGED, NULL, (scrap_body_id){0},
                          sc_grip_center(hands, grip));
}

typedef struct victim {
    sc_grip *grip; /* The one whose hand or load `body` is, or NULL if it is loose. */
    scrap_body_id body;
    scrap_vec2 from, at;
} victim;

static sc_grip *owner_of(const scrap_hands *hands, scrap_body_id body) {
    scrap_grip_id holder = scrap_grip_holding(hands, body);
    sc_grip *grip = scrap_pool_get(hands->grips, (scrap_item_id){holder.index, holder.serial});
    return grip ? grip : sc_grip_of_hand(hands, body);
}

/* Improves on `found` with what is ahead of one hand and not behind a wall. A grip outranks a loose body. */
static void feel_for_victim(const scrap_hands *hands, const sc_grip *grip, uint32_t side, victim *found) {
    scrap_world *world = hands->world;
    scrap_query_def query = scrap_default_query();
    query.mask = grip->def.filter.mask;
    scrap_vec2 from = scrap_body_position(world, grip->hands[side]);
    scrap_hit hits[SC_MAX_HAND_HITS];
    uint32_t count = scrap_world_overlap(world, &query, scrap_circle(grip->def.radius + grip->def.reach),
                                         (scrap_pose){from, {1, 0}}, hits, SC_MAX_HAND_HITS);
    query.flags = SCRAP_QUERY_STATIC_ONLY;
    for (uint32_t i = 0; i < count && !found->grip; i++) {
        scrap_body_id body = hits[i].party.body;
        if (scrap_body_get_type(world, body) != SCRAP_BODY_DYNAMIC)
            continue;
        victim next = {owner_of(hands, body), body, from, scrap_body_center(world, body)};
        bool wanted = next.grip ? next.grip != grip && !scrap_timer_is_running(&next.grip->guard)
                                : SCRAP_ID_IS_NULL(found->body);
        if (wanted && v2_dot(v2_sub(next.at, from), grip->facing) > 0 &&
            !scrap_world_cast_ray(world, &query, from, next.at, NULL))
            *found = next;
    }
}

static void end_lunge(scrap_hands *hands, sc_grip *grip) {
    scrap_timer_stop(&grip->lunge);
    set_hand_velocities(hands, grip, v2_scale(grip->facing, grip->def.speed / 2));
}

/* Mostly along the smack, so that a player can aim, and partly away from the hand. */
static scrap_result bat(scrap_hands *hands, sc_grip *grip, const victim *loose) {
    scrap_vec2 away = v2_normalize(v2_sub(loose->at, loose->from));
    scrap_vec2 direction = v2_normalize(v2_add_scaled(grip->facing, away, 0.4f));
    launch(hands->world, grip, loose->body, v2_scale(direction, grip->def.knock_speed));
    end_lunge(hands, grip);
    return sc_grip_report(hands, grip, SCRAP_HANDS_BATTED, NULL, loose->body,
                          v2_lerp(loose->from, loose->at, 0.5f));
}

/* All blows are found before any lands, so that two who smack at once both hit, whatever their slots. */
scrap_result sc_hands_land_smacks(scrap_hands *hands) {
    uint32_t count = 0;
    for (sc_grip *grip = NULL; (grip = sc_grip_after(hands, grip));) {
        victim found = {0};
        for (uint32_t side = 0; side < sc_hand_count(grip) && scrap_timer_is_running(&grip->lunge); side++)
            feel_for_victim(hands, grip, side, &found);
        if (found.grip) {
            hands->blows[count++] = (sc_blow){grip, found.grip, v2_lerp(found.from, found.at, 0.5f)};
            end_lunge(hands, grip);
        } else if (!SCRAP_ID_IS_NULL(found.body)) {
            SC_TRY(bat(hands, grip, &found));
        }
    }
    for (const sc_blow *blow = hands->blows; blow < hands->blows + count; blow++) {
        SC_TRY(sc_grip_report(hands, blow->from, SCRAP_HANDS_SMACKED, blow->to, (scrap_body_id){0},
                              blow->point));
        SC_TRY(sc_grip_knock(hands, blow->to, v2_scale(blow->from->facing, blow->from->def.knock_speed),
                             blow->to->def.daze_seconds, blow->from));
    }
    return SCRAP_OK;
}
