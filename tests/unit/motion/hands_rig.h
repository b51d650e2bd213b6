/* A room with hands and crates in it. */
#ifndef TESTS_MOTION_HANDS_RIG_H
#define TESTS_MOTION_HANDS_RIG_H

#include "../rules/harness.h"

#include <scrapcore/hands.h>
#include <scrapcore/physics.h>

enum {
    PICKABLE = 2,
    CRATE_USER = 77,
    KINDS = SCRAP_HANDS_BATTED + 1
};

struct rig {
    scrap_sim *sim;
    scrap_world *world;
    scrap_hands *hands;
    scrap_grip_id grip;
    uint32_t counts[KINDS];
    scrap_hands_event last[KINDS];
};

static const scrap_vec2 none = {0, 0}, east = {1, 0}, west = {-1, 0}, north = {0, 1};

static inline void add_wall(rig *r, scrap_geometry geometry) {
    scrap_body_def body = scrap_default_body();
    body.type = SCRAP_BODY_STATIC;
    scrap_body_id id;
    assert_ok(scrap_body_create(r->world, &body, &id));
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    assert_ok(scrap_shape_create(r->world, id, &shape, NULL));
}

/* A room 20 m square with walls of no thickness, and no gravity. */
static inline void prepare(rig *r) {
    scrap_world_def world = scrap_default_world();
    world.gravity = none;
    assert_ok(scrap_world_create(r->sim, &world, &r->world));
    const scrap_vec2 corners[] = {{-10, -10}, {10, -10}, {10, 10}, {-10, 10}};
    for (int i = 0; i < 4; i++)
        add_wall(r, scrap_segment(corners[i], corners[(i + 1) % 4]));
}

static inline scrap_result create(rig *r) {
    scrap_hands_def def = scrap_default_hands();
    def.world = r->world;
    def.max_grips = 4;
    return scrap_hands_create(r->sim, &def, &r->hands);
}

static inline scrap_grip_id add_grip(rig *r, float x, float y, uint32_t flags) {
    scrap_grip_def def = scrap_default_grip();
    def.position = scrap_v2(x, y);
    def.flags = flags;
    def.pick_mask = PICKABLE;
    def.user = 5;
    scrap_grip_id grip;
    assert_ok(scrap_grip_create(r->hands, &def, &grip));
    return grip;
}

static inline scrap_body_id add_crate(rig *r, float x, float y, uint32_t category) {
    scrap_body_def body = scrap_default_body();
    body.position = scrap_v2(x, y);
    body.user = CRATE_USER;
    scrap_body_id id;
    assert_ok(scrap_body_create(r->world, &body, &id));
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = scrap_box(0.5f, 0.5f);
    shape.filter.category = category;
    assert_ok(scrap_shape_create(r->world, id, &shape, NULL));
    return id;
}

static inline void step(rig *r) {
    assert_ok(scrap_hands_step(r->hands));
    scrap_hands_event event;
    for (uint32_t i = 0; scrap_hands_events(r->hands, i, &event, 1); i++) {
        r->counts[event.kind]++;
        r->last[event.kind] = event;
    }
    assert_ok(scrap_world_step(r->world));
}

/* Four grips that flail about among crates, and are handed one when they pinch. */
static inline void flail(rig *r, scrap_rng *rng) {
    if (scrap_sim_tick(r->sim) == 0) {
        add_wall(r, scrap_geometry_moved(scrap_box(3, 0.1f), scrap_v2(0, 5), 0.4f));
        for (int i = 0; i < 4; i++)
            add_grip(r, (float)i * 4 - 6, 0, i == 3 ? SCRAP_GRIP_SINGLE : SCRAP_GRIP_LEVELS);
        for (int i = 0; i < 24; i++)
            add_crate(r, (float)(i % 8) * 2 - 7, (float)(i % 3) * 2.5f - 2.5f, PICKABLE);
    }
    for (scrap_grip_id grip = {0}; scrap_grip_next(r->hands, &grip);) {
        if (!scrap_rng_chance(rng, 0.06f))
            continue;
        scrap_vec2 home = scrap_vec2_scale(scrap_grip_get_status(r->hands, grip).center, -0.1f);
        scrap_vec2 left = scrap_vec2_add(home, scrap_rng_on_circle(rng, 1));
        scrap_vec2 right = scrap_vec2_add(home, scrap_rng_on_circle(rng, 1));
        uint32_t controls = scrap_rng_below(rng, 8);
        assert_ok(scrap_grip_control(r->hands, grip, left, right, controls));
        scrap_hit near;
        scrap_query_def crates = scrap_default_query();
        crates.mask = PICKABLE;
        scrap_grip_status status = scrap_grip_get_status(r->hands, grip);
        bool is_open = scrap_body_position(r->world, status.right).x > status.center.x + 1;
        if (is_open && controls & SCRAP_CONTROL_PINCH && fabsf(status.center.y) < 9 &&
            scrap_world_nearest(r->world, &crates, status.center, 20, &near))
            assert_ok(scrap_body_set_pose(r->world, near.party.body, status.center, 0));
    }
    step(r);
}

static const scenario plan = {sizeof(rig), prepare, create, flail, NULL};

static inline rig *open_with_grip(uint32_t flags) {
    rig *r = open_rig(&plan, 1);
    r->grip = add_grip(r, 0, 0, flags);
    return r;
}

static inline void run(rig *r, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        step(r);
        assert_ok(scrap_sim_end_tick(r->sim));
    }
}

static inline void hold(rig *r, scrap_vec2 left, scrap_vec2 right, uint32_t controls, uint32_t ticks) {
    assert_ok(scrap_grip_control(r->hands, r->grip, left, right, controls));
    run(r, ticks);
}

static inline scrap_grip_status status_of(const rig *r) {
    return scrap_grip_get_status(r->hands, r->grip);
}

static inline scrap_vec2 at(const rig *r, scrap_body_id body) {
    return scrap_body_position(r->world, body);
}

static inline scrap_vec2 spread_of(const rig *r, scrap_grip_id grip) {
    scrap_grip_status status = scrap_grip_get_status(r->hands, grip);
    return scrap_vec2_sub(at(r, status.right), at(r, status.left));
}

static inline bool holds(const rig *r, scrap_body_id body) {
    return SCRAP_ID_EQUAL(status_of(r).load, body) &&
           SCRAP_ID_EQUAL(scrap_grip_holding(r->hands, body), r->grip);
}

static inline scrap_body_id pick_up(rig *r) {
    scrap_body_id crate = add_crate(r, 0, 0, PICKABLE);
    hold(r, east, west, 0, 30);
    assert_true(holds(r, crate));
    return crate;
}

static inline void assert_still_for_ten_seconds(rig *r) {
    scrap_grip_status status = status_of(r);
    const scrap_body_id bodies[] = {status.left, status.right, status.load};
    const scrap_vec2 rest[] = {at(r, bodies[0]), at(r, bodies[1]), at(r, bodies[2])};
    for (int tick = 0; tick < 600; tick++) {
        run(r, 1);
        for (int i = 0; i < 3; i++)
            assert_between(scrap_vec2_distance(at(r, bodies[i]), rest[i]), 0, 0.001);
    }
}

#endif
