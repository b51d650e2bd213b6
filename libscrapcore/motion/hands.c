/* The system and its grips: creation, control, status and the order of a step. */
#include "motion/hands_internal.h"

#include "base/draw.h"
#include "base/parts.h"
#include "physics/room.h"

#include <scrapcore/tether.h>

enum {
    MAX_GRIPS = 1024,

    ALL_CONTROLS = SCRAP_CONTROL_SMACK | SCRAP_CONTROL_TOGETHER | SCRAP_CONTROL_PINCH
};

#define MAX_MEASURE 1000.0f

static const scrap_hands_def default_def = {.max_grips = 8};

static const scrap_grip_def default_grip = {.filter = {1, UINT32_MAX, 0},
                                            .pick_mask = UINT32_MAX,
                                            .radius = 0.4f,
                                            .mass = 2,
                                            .speed = 8,
                                            .acceleration = 90,
                                            .load_drag = 0.1f,
                                            .wall_gap = 0.02f,
                                            .min_spread = 0.85f,
                                            .open_spread = 2.6f,
                                            .max_spread = 4,
                                            .reach = 0.25f,
                                            .center_radius = 0.35f,
                                            .smack_speed = 18,
                                            .smack_seconds = 0.13f,
                                            .smack_cooldown = 0.9f,
                                            .knock_speed = 13,
                                            .daze_seconds = 0.7f,
                                            .guard_seconds = 1};

static const scrap_field grip_fields[] = {
    SCRAP_FIELD(sc_grip, def, SCRAP_FIELD_U32),      SCRAP_FIELD(sc_grip, load_user, SCRAP_FIELD_U64),
    SCRAP_FIELD(sc_grip, id, SCRAP_FIELD_U32),       SCRAP_FIELD(sc_grip, hands, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_grip, load, SCRAP_FIELD_U32),     SCRAP_FIELD(sc_grip, released, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_grip, sticks, SCRAP_FIELD_F32),   SCRAP_FIELD(sc_grip, facing, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_grip, controls, SCRAP_FIELD_U32), SCRAP_FIELD(sc_grip, lunge, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_grip, cooldown, SCRAP_FIELD_U32), SCRAP_FIELD(sc_grip, daze, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_grip, guard, SCRAP_FIELD_U32),    SCRAP_FIELD(sc_grip, release, SCRAP_FIELD_U32),
};

void scrap_hands_def_init(scrap_hands_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_grip_def_init(scrap_grip_def *def, size_t size) {
    sc_def_init(def, size, &default_grip, sizeof default_grip);
}

static scrap_result build_hands(scrap_sim *sim, const scrap_hands_def *def, scrap_hands **made) {
    scrap_hands *hands = sc_own(sim, sizeof *hands);
    sc_blow *blows = hands ? sc_own(sim, def->max_grips * sizeof *blows) : NULL;
    if (!blows)
        return SCRAP_ERROR_MEMORY;
    *hands = (scrap_hands){.sim = sim, .world = def->world, .blows = blows};
    scrap_state_def state = SCRAP_STATE_DEF("grips", sc_grip, grip_fields);
    SC_TRY(scrap_pool_create(sim, &state, def->max_grips, &hands->grips));
    SC_TRY(sc_events_init(sim, &hands->events, sizeof(scrap_hands_event), SC_RESERVED_EVENTS));
    hands->restraint = (sc_restraint){.apply = sc_hands_restrain, .system = hands};
    sc_world_add_restraint(hands->world, &hands->restraint);
    *made = hands;
    return SCRAP_OK;
}

scrap_result scrap_hands_create(scrap_sim *sim, const scrap_hands_def *def, scrap_hands **hands) {
    scrap_hands_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, hands);
    SC_REQUIRE(sim, scrap_world_sim(own.world) == sim, "world is NULL or of another sim.");
    SC_REQUIRE_COUNT(sim, &own, max_grips, 1, MAX_GRIPS);
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_hands(sim, &own, hands));
}

static sc_grip *find(const scrap_hands *hands, scrap_grip_id id) {
    return hands ? scrap_pool_get(hands->grips, SC_ITEM(id)) : NULL;
}

sc_grip *sc_grip_after(const scrap_hands *hands, const sc_grip *grip) {
    scrap_grip_id id = grip ? grip->id : (scrap_grip_id){0};
    return scrap_grip_next(hands, &id) ? find(hands, id) : NULL;
}

static scrap_result check_grip(const scrap_sim *sim, const scrap_grip_def *def) {
    SC_REQUIRE(sim, def->flags <= (SCRAP_GRIP_SINGLE | SCRAP_GRIP_LEVELS), "flags has an unknown bit.");
    SC_REQUIRE_RANGE(sim, def, position.x, MAX_MEASURE - SCRAP_MAX_DISTANCE,
                     SCRAP_MAX_DISTANCE - MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, radius, 0.01f, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, mass, 0.001f, 1e6f);
    SC_REQUIRE_RANGE(sim, def, speed, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, acceleration, 0, 1e6f);
    SC_REQUIRE_RANGE(sim, def, load_drag, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, wall_gap, 0.001f, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, min_spread, 0.01f, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, open_spread, def->min_spread, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, max_spread, def->open_spread, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, reach, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, center_radius, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, smack_speed, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, smack_seconds, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, smack_cooldown, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, knock_speed, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, daze_seconds, 0, MAX_MEASURE);
    SC_REQUIRE_RANGE(sim, def, guard_seconds, 0, MAX_MEASURE);
    return SCRAP_OK;
}

static scrap_result make_hand(scrap_world *world, const scrap_grip_def *def, float offset,
                              scrap_body_id *hand) {
    scrap_body_def body = scrap_default_body();
    body.user = def->user;
    body.position = v2(def->position.x + offset, def->position.y);
    body.mass = def->mass;
    body.gravity_scale = 0;
    body.flags = SCRAP_BODY_FIXED_ROTATION | SCRAP_BODY_NEVER_SLEEPS;
    SC_TRY(scrap_body_create(world, &body, hand));
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = scrap_circle(def->radius);
    shape.filter = def->filter;
    shape.material.friction = 0.1f;
    return scrap_shape_create(world, *hand, &shape, NULL);
}

static scrap_result make_hands(scrap_world *world, const scrap_grip_def *def, scrap_body_id *bodies) {
    if (def->flags & SCRAP_GRIP_SINGLE)
        return make_hand(world, def, 0, bodies);
    SC_TRY(make_hand(world, def, -def->open_spread / 2, &bodies[SC_LEFT_HAND]));
    SC_TRY(make_hand(world, def, def->open_spread / 2, &bodies[SC_RIGHT_HAND]));
    /* Through the stop and the tether, what strikes one hand at a limit meets both and what they lean on. */
    sc_world_add_stop(world, bodies[SC_LEFT_HAND], bodies[SC_RIGHT_HAND], def->min_spread, def->user);
    scrap_tether_def tether = scrap_default_tether();
    tether.user = def->user;
    tether.body_a = bodies[SC_LEFT_HAND];
    tether.body_b = bodies[SC_RIGHT_HAND];
    tether.length = def->max_spread;
    return scrap_tether_create(world, &tether, NULL);
}

static void destroy_hands(scrap_world *world, const scrap_body_id *bodies) {
    for (uint32_t side = 0; side < 2; side++)
        if (scrap_body_exists(world, bodies[side]))
            scrap_body_destroy(world, bodies[side]);
}

scrap_result scrap_grip_create(scrap_hands *hands, const scrap_grip_def *def, scrap_grip_id *grip) {
    if (grip)
        *grip = (scrap_grip_id){0};
    SC_REQUIRE_SYSTEM(hands);
    sc_grip own = {.def = default_grip, .facing = {1, 0}};
    SC_TRY(SC_DEF_READ(hands->sim, def, &own.def));
    SC_TRY(check_grip(hands->sim, &own.def));
    if (scrap_pool_count(hands->grips) == scrap_pool_capacity(hands->grips))
        return SC_FAIL(hands->sim, SCRAP_ERROR_FULL, "all %u of max_grips are in use.",
                       scrap_pool_capacity(hands->grips));
    /* A body that was made and taken back would have changed the state. */
    uint32_t count = own.def.flags & SCRAP_GRIP_SINGLE ? 1 : 2;
    SC_TRY(sc_world_expect_room(hands->world, count, count, count - 1, count - 1));
    scrap_item_id item = {0};
    scrap_result result = make_hands(hands->world, &own.def, own.hands);
    if (result == SCRAP_OK)
        result = scrap_pool_add(hands->grips, &item);
    if (result != SCRAP_OK) {
        destroy_hands(hands->world, own.hands);
        return result;
    }
    own.def.size = 0; /* The caller's version of the def is no part of the state. */
    own.id = (scrap_grip_id){item.index, item.serial};
    *find(hands, own.id) = own;
    if (grip)
        *grip = own.id;
    return SCRAP_OK;
}

scrap_result scrap_grip_destroy(scrap_hands *hands, scrap_grip_id grip) {
    SC_REQUIRE_SYSTEM(hands);
    sc_grip *found = find(hands, grip);
    SC_REQUIRE_FOUND(hands->sim, found, grip);
    SC_TRY(sc_grip_let_go(hands, found, SCRAP_HANDS_DROPPED, NULL));
    destroy_hands(hands->world, found->hands);
    return scrap_pool_remove(hands->grips, SC_ITEM(grip));
}

bool scrap_grip_exists(const scrap_hands *hands, scrap_grip_id grip) {
    return find(hands, grip) != NULL;
}

bool scrap_grip_next(const scrap_hands *hands, scrap_grip_id *grip) {
    return hands && grip && sc_pool_walk(hands->grips, &grip->index, &grip->serial);
}

scrap_grip_id scrap_grip_holding(const scrap_hands *hands, scrap_body_id body) {
    for (const sc_grip *grip = NULL; (grip = sc_grip_after(hands, grip));)
        if (SCRAP_ID_EQUAL(grip->load, body) && scrap_body_exists(hands->world, body))
            return grip->id;
    return (scrap_grip_id){0};
}

sc_grip *sc_grip_of_hand(const scrap_hands *hands, scrap_body_id body) {
    for (sc_grip *grip = NULL; (grip = sc_grip_after(hands, grip));)
        if (SCRAP_ID_EQUAL(grip->hands[SC_LEFT_HAND], body) ||
            SCRAP_ID_EQUAL(grip->hands[SC_RIGHT_HAND], body))
            return grip;
    return NULL;
}

scrap_vec2 sc_grip_center(const scrap_hands *hands, const sc_grip *grip) {
    return v2_lerp(scrap_body_position(hands->world, grip->hands[0]),
                   scrap_body_position(hands->world, grip->hands[sc_hand_count(grip) - 1]), 0.5f);
}

scrap_vec2 sc_grip_joint_stick(const sc_grip *grip) {
    return scrap_vec2_limit(v2_add(grip->sticks[0], grip->sticks[1]),
                            scrap_max(v2_length(grip->sticks[0]), v2_length(grip->sticks[1])));
}

scrap_result sc_grip_report(scrap_hands *hands, const sc_grip *grip, scrap_hands_event_kind kind,
                            const sc_grip *other, scrap_body_id body, scrap_vec2 point) {
    bool is_load = sc_grip_loaded(grip) && SCRAP_ID_EQUAL(body, grip->load);
    scrap_hands_event event = {.kind = kind,
                               .speed = v2_length(scrap_body_velocity(hands->world, body)),
                               .grip = grip->id,
                               .body = body,
                               .grip_user = grip->def.user,
                               .body_user = is_load ? grip->load_user : scrap_body_user(hands->world, body),
                               .point = point};
    if (other) {
        event.other = other->id;
        event.other_user = other->def.user;
    }
    return sc_events_push(&hands->events, &event);
}

scrap_result scrap_grip_control(scrap_hands *hands, scrap_grip_id grip, scrap_vec2 left, scrap_vec2 right,
                                uint32_t controls) {
    SC_REQUIRE_SYSTEM(hands);
    sc_grip *found = find(hands, grip);
    SC_REQUIRE_FOUND(hands->sim, found, grip);
    SC_REQUIRE(hands->sim, sc_finite2(left) && sc_finite2(right), "a stick is not finite.");
    SC_REQUIRE(hands->sim, controls <= ALL_CONTROLS, "controls has an unknown bit.");
    found->sticks[SC_LEFT_HAND] = scrap_vec2_limit(left, 1);
    found->sticks[SC_RIGHT_HAND] = scrap_vec2_limit(right, 1);
    found->controls = controls;
    return SCRAP_OK;
}

scrap_result scrap_grip_drop(scrap_hands *hands, scrap_grip_id grip) {
    SC_REQUIRE_SYSTEM(hands);
    sc_grip *found = find(hands, grip);
    SC_REQUIRE_FOUND(hands->sim, found, grip);
    return sc_grip_let_go(hands, found, SCRAP_HANDS_DROPPED, NULL);
}

scrap_result scrap_grip_knock(scrap_hands *hands, scrap_grip_id grip, scrap_vec2 velocity, float seconds) {
    SC_REQUIRE_SYSTEM(hands);
    sc_grip *found = find(hands, grip);
    SC_REQUIRE_FOUND(hands->sim, found, grip);
    SC_REQUIRE(hands->sim, sc_within(v2_length(velocity), 0, MAX_MEASURE), "velocity must be 0 to 1000 m/s.");
    SC_REQUIRE(hands->sim, sc_within(seconds, 0, MAX_MEASURE), "seconds is %g; it must be 0 to 1000.",
               (double)seconds);
    return sc_grip_knock(hands, found, velocity, seconds, NULL);
}

static scrap_result retire_broken_grips(scrap_hands *hands) {
    for (scrap_grip_id id = {0}; scrap_grip_next(hands, &id);) {
        const sc_grip *grip = find(hands, id);
        if (!scrap_body_exists(hands->world, grip->hands[0]) ||
            !scrap_body_exists(hands->world, grip->hands[sc_hand_count(grip) - 1]))
            SC_TRY(scrap_grip_destroy(hands, id));
    }
    return SCRAP_OK;
}

scrap_result scrap_hands_step(scrap_hands *hands) {
    SC_REQUIRE_SYSTEM(hands);
    SC_TRY(SC_IN_TICK(hands->sim));
    SC_TRY(retire_broken_grips(hands));
    for (sc_grip *grip = NULL; (grip = sc_grip_after(hands, grip));) {
        scrap_timer *timers[] = {&grip->lunge, &grip->cooldown, &grip->daze, &grip->guard, &grip->release};
        for (size_t i = 0; i < SC_COUNT_OF(timers); i++)
            scrap_timer_step(timers[i]);
        SC_TRY(sc_grip_begin_smack(hands, grip));
    }
    SC_TRY(sc_hands_land_smacks(hands));
    for (sc_grip *grip = NULL; (grip = sc_grip_after(hands, grip));) {
        SC_TRY(sc_grip_update_hold(hands, grip));
        sc_grip_move(hands, grip);
    }
    return SCRAP_OK;
}

void scrap_grip_get_status_sized(const scrap_hands *hands, scrap_grip_id grip, scrap_grip_status *status,
                                 size_t size) {
    scrap_grip_status own = {0};
    const sc_grip *found = find(hands, grip);
    if (found) {
        own = (scrap_grip_status){.user = found->def.user,
                                  .left = found->hands[SC_LEFT_HAND],
                                  .right = found->hands[SC_RIGHT_HAND],
                                  .center = sc_grip_center(hands, found),
                                  .facing = found->facing,
                                  .recharge = scrap_timer_progress(&found->cooldown),
                                  .daze_left = scrap_ticks_to_seconds(hands->sim, found->daze.left),
                                  .guard_left = scrap_ticks_to_seconds(hands->sim, found->guard.left),
                                  .smacking = scrap_timer_is_running(&found->lunge)};
        if (scrap_body_exists(hands->world, found->load))
            own.load = found->load;
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_hands_events_sized(const scrap_hands *hands, uint32_t first, scrap_hands_event *events,
                                  uint32_t capacity, size_t event_size) {
    return hands ? sc_events_copy(&hands->events, first, events, capacity, event_size) : 0;
}

scrap_result scrap_hands_draw(const scrap_hands *hands, const scrap_draw *draw) {
    const uint32_t open_color = 0x40C0FFFF, locked_color = 0xFFD040FF;
    SC_REQUIRE_SYSTEM(hands);
    scrap_draw own;
    SC_TRY(sc_draw_read(hands->sim, draw, &own));
    for (const sc_grip *grip = NULL; own.flags & SCRAP_DRAW_AI && (grip = sc_grip_after(hands, grip));) {
        if (sc_hand_count(grip) == 1)
            continue;
        uint32_t color = sc_grip_loaded(grip) ? locked_color : open_color;
        scrap_vec2 center = sc_grip_center(hands, grip);
        sc_draw_box(&own, sc_grip_palm_box(hands, grip, SC_LEFT_HAND), color);
        sc_draw_box(&own, sc_grip_palm_box(hands, grip, SC_RIGHT_HAND), color);
        sc_draw_circle(&own, center, grip->def.center_radius, color);
        if (scrap_body_exists(hands->world, grip->load))
            own.line(own.user, center, scrap_body_center(hands->world, grip->load), color);
    }
    return SCRAP_OK;
}
