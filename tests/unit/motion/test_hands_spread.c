/* The two limits of a pair, at the end of every tick and whatever strikes it. */
#include "hands_rig.h"

#define TOLERANCE 0.001
#define WALL_OVERLAP 0.02

/* In metres. */
typedef struct faults {
    float order, spread, in_wall;
} faults;

static void add_faults(rig *r, faults *worst) {
    const scrap_grip_def def = scrap_default_grip();
    scrap_query_def walls = scrap_default_query();
    walls.flags = SCRAP_QUERY_STATIC_ONLY;
    for (scrap_grip_id grip = {0}; scrap_grip_next(r->hands, &grip);) {
        scrap_grip_status status = scrap_grip_get_status(r->hands, grip);
        if (SCRAP_ID_IS_NULL(status.right))
            continue;
        worst->order = scrap_max(worst->order, def.min_spread - spread_of(r, grip).x);
        worst->spread = scrap_max(worst->spread, scrap_vec2_length(spread_of(r, grip)) - def.max_spread);
        const scrap_body_id bodies[] = {status.left, status.right, status.load};
        for (size_t i = 0; i < COUNT_OF(bodies) && !SCRAP_ID_IS_NULL(bodies[i]); i++) {
            scrap_vec2 from = scrap_body_previous_pose(r->world, bodies[i]).position;
            assert_false(scrap_world_cast_ray(r->world, &walls, from, at(r, bodies[i]), NULL));
            scrap_hit wall;
            if (i < 2 && scrap_world_nearest(r->world, &walls, at(r, bodies[i]), def.radius, &wall))
                worst->in_wall = scrap_max(worst->in_wall, def.radius - wall.distance);
        }
    }
}

static void watch(rig *r, uint32_t ticks, faults *worst) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        run(r, 1);
        add_faults(r, worst);
    }
}

static void assert_within_limits(faults worst) {
    print_message("order %.4f m, spread %.4f m, in a wall %.4f m\n", worst.order, worst.spread,
                  worst.in_wall);
    assert_between(worst.order, 0, TOLERANCE);
    assert_between(worst.spread, 0, TOLERANCE);
    assert_between(worst.in_wall, 0, WALL_OVERLAP + TOLERANCE);
}

static void add_obstacles(rig *r) {
    add_wall(r, scrap_segment(scrap_v2(0, -10), scrap_v2(0, -5)));
    add_wall(r, scrap_geometry_moved(scrap_box(2, 0.15f), scrap_v2(-8, -4), 0));
    add_wall(r, scrap_segment(scrap_v2(6, -7), scrap_v2(10, -4)));
    scrap_body_def body = scrap_default_body();
    body.type = SCRAP_BODY_STATIC;
    scrap_body_id bumpers;
    assert_ok(scrap_body_create(r->world, &body, &bumpers));
    for (int side = -1; side <= 1; side += 2) {
        scrap_shape_def shape = scrap_default_shape();
        shape.geometry = scrap_geometry_moved(scrap_circle(0.8f), scrap_v2((float)side * 6, 6.5f), 0);
        shape.material = (scrap_material){0, 1};
        assert_ok(scrap_shape_create(r->world, bumpers, &shape, NULL));
    }
}

static void place_hands(rig *r, scrap_vec2 left, scrap_vec2 right) {
    assert_ok(scrap_body_set_pose(r->world, status_of(r).left, left, 0));
    assert_ok(scrap_body_set_pose(r->world, status_of(r).right, right, 0));
}

static void the_hands_neither_part_too_far_nor_cross(void **state) {
    (void)state;
    rig *r = open_with_grip(0);
    hold(r, west, east, 0, 60);
    assert_near(spread_of(r, r->grip).x, 4, 0.02);
    assert_still_for_ten_seconds(r);
    hold(r, scrap_v2(1, 1), scrap_v2(-1, -1), 0, 90);
    assert_near(spread_of(r, r->grip).x, 0.85, 0.001);
    assert_near(scrap_vec2_length(spread_of(r, r->grip)), 4, 0.02);
    hold(r, none, east, 0, 60);
    assert_true(at(r, status_of(r).left).x > 1);
    close_rig(r);
}

static void a_heavy_thing_strikes_one_hand_from_any_side(void **state) {
    (void)state;
    const scrap_vec2 spreads[] = {{0.85f, 0}, {0.85f, 1.5f}, {0.85f, -3.8f}, {3.98f, 0}, {2.8f, 2.8f}};
    faults worst = {0};
    for (size_t i = 0; i < COUNT_OF(spreads) * 16 * 3; i++) {
        rig *r = open_with_grip(0);
        place_hands(r, none, spreads[i / 48]);
        scrap_vec2 way = scrap_vec2_from_angle((float)(i % 16) * SCRAP_TAU / 16);
        scrap_body_id crate = add_crate(r, -1.3f * way.x, -1.3f * way.y, 1);
        assert_ok(scrap_body_set_mass(r->world, crate, (float[]){2, 20, 1000}[i / 16 % 3], 0));
        assert_ok(scrap_body_set_velocity(r->world, crate, scrap_vec2_scale(way, 20)));
        watch(r, 20, &worst);
        close_rig(r);
    }
    assert_within_limits(worst);
}

static void a_wall_holds_one_hand_while_the_other_is_pushed_past_it(void **state) {
    (void)state;
    faults worst = {0};
    for (uint32_t kinematic = 0; kinematic < 2; kinematic++) {
        rig *r = open_with_grip(0);
        add_wall(r, scrap_segment(scrap_v2(2, 1), scrap_v2(2, 6)));
        place_hands(r, scrap_v2(0, -1), scrap_v2(1.5f, 2));
        scrap_body_id crate = add_crate(r, -2, -1, 1);
        assert_ok(scrap_body_set_mass(r->world, crate, 50, 0));
        assert_ok(
            scrap_body_set_type(r->world, crate, kinematic ? SCRAP_BODY_KINEMATIC : SCRAP_BODY_DYNAMIC));
        assert_ok(scrap_body_set_velocity(r->world, crate, scrap_v2(5, 0)));
        watch(r, 100, &worst);
        assert_true(kinematic || at(r, crate).x < at(r, status_of(r).left).x - 0.85f);
        close_rig(r);
    }
    assert_within_limits(worst);
}

static void blasts_throw_the_hands_at_walls_ledges_and_bumpers(void **state) {
    (void)state;
    faults worst = {0};
    rig *r = open_with_grip(0);
    add_obstacles(r);
    scrap_rng rng = scrap_rng_make(1);
    for (int blast = 0; blast < 1500; blast++) {
        scrap_vec2 left = scrap_rng_on_circle(&rng, 1), right = scrap_rng_on_circle(&rng, 1);
        hold(r, left, right, 0, 0);
        watch(r, 20, &worst);
        assert_ok(scrap_grip_knock(r->hands, r->grip, scrap_rng_on_circle(&rng, blast % 2 ? 15 : 60), 0.3f));
        watch(r, 20, &worst);
    }
    close_rig(r);
    assert_within_limits(worst);
}

static void the_limits_and_the_walls_hold_in_a_brawl(void **state) {
    (void)state;
    faults worst = {0};
    for (uint64_t seed = 3; seed <= 6; seed++) {
        rig_run brawl = {&plan, open_rig(&plan, seed)};
        rig *r = brawl.rig;
        if (seed > 3)
            add_obstacles(r);
        for (int tick = 0; tick < 10000; tick++) {
            assert_ok(play_tick(&brawl, NULL));
            add_faults(r, &worst);
            for (scrap_body_id body = {0}; scrap_body_next(r->world, &body);)
                assert_true(fabsf(at(r, body).x) < 10 && fabsf(at(r, body).y) < 10);
        }
        uint32_t ended = r->counts[SCRAP_HANDS_DROPPED] + r->counts[SCRAP_HANDS_LOST];
        assert_true(ended > 30 && r->counts[SCRAP_HANDS_GRABBED] - ended <= 3);
        close_rig(r);
    }
    assert_within_limits(worst);
}

/* The way that the hands go back on themselves. A stick nearly square to a wall makes one glide for minutes.
 */
static float shaking_in_ten_seconds(rig *r) {
    const scrap_body_id hands[] = {status_of(r).left, status_of(r).right};
    scrap_vec2 last[2] = {{0, 0}, {0, 0}};
    float way_back = 0;
    for (int tick = 0; tick < 600; tick++) {
        run(r, 1);
        for (int side = 0; side < 2; side++) {
            scrap_vec2 move =
                scrap_vec2_sub(at(r, hands[side]), scrap_body_previous_pose(r->world, hands[side]).position);
            way_back += scrap_vec2_dot(move, last[side]) < 0 ? scrap_vec2_length(move) : 0;
            last[side] = scrap_vec2_length(move) > 0 ? move : last[side];
        }
    }
    return way_back;
}

/* Each stick leads its hand into a corner, a ledge or a bumper, or to a limit on the way there. */
static void hands_that_strain_at_a_limit_and_a_wall_do_not_shake(void **state) {
    (void)state;
    faults worst = {0};
    uint32_t at_a_limit = 0;
    scrap_rng rng = scrap_rng_make(2);
    for (int i = 0; i < 100; i++) {
        rig *r = open_with_grip(0);
        add_obstacles(r);
        scrap_vec2 both = scrap_vec2_from_angle(((float)(i % 4) + 0.5f) * SCRAP_PI / 2);
        scrap_vec2 apart = scrap_rng_on_circle(&rng, 0.9f);
        hold(r, scrap_vec2_add(both, apart), scrap_vec2_sub(both, apart), 0, 0);
        watch(r, 600, &worst);
        assert_between(shaking_in_ten_seconds(r), 0, 0.001);
        at_a_limit += spread_of(r, r->grip).x < 0.86f || scrap_vec2_length(spread_of(r, r->grip)) > 3.98f;
        /* Nor are they stuck. */
        scrap_vec2 rest = status_of(r).center;
        hold(r, scrap_vec2_scale(both, -1), none, SCRAP_CONTROL_TOGETHER, 0);
        watch(r, 30, &worst);
        assert_true(scrap_vec2_distance(status_of(r).center, rest) > 0.1f);
        close_rig(r);
    }
    assert_true(at_a_limit > 60);
    assert_within_limits(worst);
}

static void a_hand_that_the_game_moves_is_brought_back_but_not_through_a_wall(void **state) {
    (void)state;
    faults worst = {0};
    rig *r = open_with_grip(0);
    place_hands(r, scrap_v2(3, 0), scrap_v2(-1, 1));
    watch(r, 1, &worst);
    assert_within_limits(worst);
    add_wall(r, scrap_segment(scrap_v2(0, -10), scrap_v2(0, 10)));
    place_hands(r, scrap_v2(1, 0), scrap_v2(-1, 0));
    watch(r, 60, &worst);
    assert_near(spread_of(r, r->grip).x, -0.84, 0.01);
    assert_still_for_ten_seconds(r);
    close_rig(r);
}

static void a_hand_may_be_stopped_or_destroyed_before_the_world_steps(void **state) {
    (void)state;
    rig *r = open_with_grip(0);
    scrap_grip_status status = status_of(r);
    assert_ok(scrap_body_set_type(r->world, status.right, SCRAP_BODY_STATIC));
    hold(r, scrap_v2(1, 0.2f), none, 0, 0);
    for (int tick = 0; tick < 60; tick++) {
        run(r, 1);
        assert_between(spread_of(r, r->grip).x, 0.85 - TOLERANCE, 2.6);
    }
    assert_exactly(at(r, status.right).x, 1.3f);
    assert_ok(scrap_sim_begin_tick(r->sim));
    assert_ok(scrap_body_destroy(r->world, status.right));
    assert_ok(scrap_world_step(r->world));
    assert_ok(scrap_sim_end_tick(r->sim));
    assert_near(at(r, status.left).x, 0.45, 0.2);
    close_rig(r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hands_neither_part_too_far_nor_cross),
        cmocka_unit_test(a_heavy_thing_strikes_one_hand_from_any_side),
        cmocka_unit_test(a_wall_holds_one_hand_while_the_other_is_pushed_past_it),
        cmocka_unit_test(blasts_throw_the_hands_at_walls_ledges_and_bumpers),
        cmocka_unit_test(the_limits_and_the_walls_hold_in_a_brawl),
        cmocka_unit_test(hands_that_strain_at_a_limit_and_a_wall_do_not_shake),
        cmocka_unit_test(a_hand_that_the_game_moves_is_brought_back_but_not_through_a_wall),
        cmocka_unit_test(a_hand_may_be_stopped_or_destroyed_before_the_world_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
