/* Fast bodies stop at what is in their way, and at nothing else. */
#include "reference.h"
#include "scene.h"

static void expect_to_stay_inside(scrap_world *world, scrap_body_id body, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        step(world, 1);
        assert_vec2(scrap_body_position(world, body), 0, 0, 5);
    }
}

static scrap_world *make_small_space(void) {
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(0, 0);
    def.max_bodies = def.max_shapes = 16;
    return make_world(&def);
}

static void a_fast_ball_never_leaves_a_thin_walled_room(void **state) {
    (void)state;
    for (int direction = 0; direction < 100; direction++) {
        scrap_world *world = make_small_space();
        add_room(world, 5, 0.05f);
        scrap_body_id ball = add_ball(world, scrap_v2(0, 0), 0.1f);
        set_surface(world, ball, 0, 1);
        scrap_vec2 heading = scrap_vec2_from_angle(SCRAP_TAU * ((float)direction + 0.5f) / 100);
        launch(world, ball, 200 * heading.x, 200 * heading.y);
        expect_to_stay_inside(world, ball, 3600);
        assert_between(speed_of(world, ball), 100, 202);
        free_world(world);
    }
}

static void fast_spinning_shapes_never_leave_a_room_of_walls_or_a_chain(void **state) {
    (void)state;
    const scrap_vec2 corners[] = {{-5, -5}, {5, -5}, {5, 5}, {-5, 5}};
    scrap_rng rng = scrap_rng_make(5);
    for (int round = 0; round < 60; round++) {
        scrap_world *world = make_small_space();
        scrap_shape_def def = scrap_default_shape();
        if (round % 2)
            add_room(world, 5, 0.05f);
        else
            assert_ok(
                scrap_chain_create(world, add_pin(world, scrap_v2(0, 0)), &def, corners, 4, true, NULL));
        scrap_body_id body =
            add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), random_geometry(&rng, 0.2f));
        set_surface(world, body, 0.2f, 0.9f);
        for (int kick = 0; kick < 10; kick++) {
            assert_ok(scrap_body_set_velocity(world, body, scrap_rng_on_circle(&rng, 300)));
            assert_ok(scrap_body_set_angular_velocity(world, body, scrap_rng_range(&rng, -100, 100)));
            expect_to_stay_inside(world, body, 20);
        }
        free_world(world);
    }
}

static void shoot_at(scrap_body_type type, scrap_geometry geometry, float target_speed, int settling_ticks) {
    for (int trial = 0; trial < 100; trial++) {
        scrap_world *world = make_small_space();
        scrap_body_id target = add_solid(world, type, scrap_v2(0, 0), geometry);
        step(world, settling_ticks);
        if (target_speed != 0)
            launch(world, target, target_speed, 0);
        scrap_body_id bullet = add_ball(world, scrap_v2(-20 - 0.05f * ((float)trial + 0.5f), 0), 0.05f);
        launch(world, bullet, 300, 0);
        tally seen = step_counting(world, 10);
        assert_between(x_of(world, bullet) - x_of(world, target), -1, 0);
        assert_int_equal(seen.count[SCRAP_WORLD_HIT], 1);
        assert_near(seen.last[SCRAP_WORLD_HIT].speed, 300 - target_speed, 1);
        free_world(world);
    }
}

static void a_bullet_stops_at_static_targets(void **state) {
    (void)state;
    shoot_at(SCRAP_BODY_STATIC, scrap_box(0.05f, 5), 0, 0);
    shoot_at(SCRAP_BODY_STATIC, scrap_segment(scrap_v2(0, -5), scrap_v2(0, 5)), 0, 0);
}

static void a_bullet_stops_at_dynamic_targets(void **state) {
    (void)state;
    shoot_at(SCRAP_BODY_DYNAMIC, scrap_box(0.5f, 0.5f), 0, 0);
    shoot_at(SCRAP_BODY_DYNAMIC, scrap_box(0.02f, 2), 0, 0);
}

static void a_bullet_stops_at_a_sleeping_target(void **state) {
    (void)state;
    shoot_at(SCRAP_BODY_DYNAMIC, scrap_box(0.5f, 0.5f), 0, 45);
}

static void a_bullet_stops_at_targets_that_fly_towards_it(void **state) {
    (void)state;
    shoot_at(SCRAP_BODY_DYNAMIC, scrap_circle(0.05f), -300, 0);
    shoot_at(SCRAP_BODY_KINEMATIC, scrap_box(0.05f, 5), -100, 0);
}

static void a_struck_ball_is_not_knocked_through_the_wall_behind_it(void **state) {
    (void)state;
    for (int trial = 0; trial < 50; trial++) {
        scrap_world *world = make_small_space();
        add_room(world, 5, 0.05f);
        scrap_body_id ball = add_ball(world, scrap_v2(4.8f - 0.05f * (float)trial, 0), 0.1f);
        scrap_body_id hammer = add_ball(world, scrap_v2(-4, 0.02f), 0.2f);
        set_surface(world, hammer, 0, 1);
        launch(world, hammer, 200, 0);
        expect_to_stay_inside(world, ball, 20);
        assert_vec2(scrap_body_position(world, hammer), 0, 0, 5);
        free_world(world);
    }
}

static void a_sudden_force_or_a_tethers_jerk_throws_nothing_through_a_wall(void **state) {
    (void)state;
    for (int trial = 0; trial < 40; trial++) {
        scrap_world *world = make_small_space();
        add_room(world, 5, 0.05f);
        scrap_body_id ball = add_ball(world, scrap_v2(4.8f - 0.04f * (float)trial, 0), 0.1f);
        assert_ok(scrap_body_set_mass(world, ball, 1, 0));
        if (trial % 2) {
            assert_ok(scrap_body_apply_force(world, ball, scrap_v2(200 * 60, 0)));
        } else {
            scrap_body_id tug = add_weight(world, scrap_v2(10, 0), 3);
            tie(world, tug, ball, 10);
            launch(world, tug, 200, 0);
        }
        expect_to_stay_inside(world, ball, 20);
        assert_true(x_of(world, ball) > 4.8f);
        free_world(world);
    }
}

static void a_near_miss_changes_nothing(void **state) {
    (void)state;
    const scrap_geometry targets[] = {scrap_circle(0.5f), scrap_box(0.5f, 0.5f)};
    for (int trial = 0; trial < 80; trial++) {
        scrap_world *world = make_small_space();
        add_solid(world, trial % 4 < 2 ? SCRAP_BODY_STATIC : SCRAP_BODY_DYNAMIC, scrap_v2(0, 0),
                  targets[trial % 2]);
        float speed = trial < 40 ? 30 : 300;
        scrap_body_id bullet = add_ball(world, scrap_v2(-6 - 0.13f * (float)(trial % 40), 0.65f), 0.1f);
        launch(world, bullet, speed, 0);
        tally seen = step_counting(world, 30);
        assert_vec2(scrap_body_velocity(world, bullet), speed, 0, 0);
        assert_int_equal(seen.count[SCRAP_WORLD_CONTACT_BEGIN] + seen.count[SCRAP_WORLD_HIT], 0);
        free_world(world);
    }
}

static void random_shots_hit_what_is_in_their_path_and_nothing_else(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(10);
    int hits = 0, misses = 0;
    for (int shot = 0; shot < 1500; shot++) {
        scrap_world *world = make_small_space();
        scrap_body_id bodies[2];
        outline outlines[2];
        for (int i = 0; i < 2; i++) {
            scrap_geometry geometry = random_geometry(&rng, scrap_rng_range(&rng, 0.05f, 0.8f));
            scrap_vec2 at = scrap_vec2_add(random_point(&rng, 0.6f), scrap_v2(i ? -3.0f : 0.0f, 0));
            bodies[i] = add_solid(world, (scrap_body_type)(i ? 0 : shot % 3), at, geometry);
            assert_ok(scrap_body_set_pose(world, bodies[i], at, scrap_rng_range(&rng, 0, 6)));
            outlines[i] = outline_of(world, shape_of(world, bodies[i]));
        }
        float speed = scrap_rng_range(&rng, 40, 400);
        launch(world, bodies[1], speed, 0);
        step(world, 10);
        bool deflected = scrap_body_velocity(world, bodies[1]).x != speed;
        assert_int_equal(first_reach(&outlines[1], scrap_v2(6, 0), &outlines[0], deflected ? 0.025 : -0.02) <=
                             1,
                         deflected);
        hits += deflected;
        misses += !deflected;
        free_world(world);
    }
    assert_true(hits > 100 && misses > 100);
}

static void a_fast_ball_bounces_at_the_wall_and_not_before_it(void **state) {
    (void)state;
    for (int trial = 0; trial < 50; trial++) {
        scrap_world *world = make_small_space();
        add_wall(world, scrap_v2(0.5f, 0), 0.5f, 50);
        scrap_body_id ball = add_ball(world, scrap_v2(-5 - 0.04f * (float)trial, 0), 0.1f);
        set_surface(world, ball, 0, 0.5f);
        launch(world, ball, 120, 30);
        tally seen = step_counting(world, 10);
        assert_vec2(scrap_body_velocity(world, ball), -60, 30, 0.5);
        assert_near(seen.last[SCRAP_WORLD_HIT].point.x, 0, 0.03);
        /* The rest of the tick of the bounce may be lost, and the ball may turn 2 cm early. */
        double flight_back = 10 * TICK - (4.9 + 0.04 * trial) / 120;
        assert_near(x_of(world, ball), -0.1 - 60 * (flight_back - TICK / 2), 30 * TICK + 1.5 * 0.02 + 1e-4);
        free_world(world);
    }
}

static void a_spinning_blade_strikes_a_pebble(void **state) {
    (void)state;
    for (int trial = 0; trial < 20; trial++) {
        scrap_world *world = make_small_space();
        scrap_body_id blade = add_solid(world, SCRAP_BODY_KINEMATIC, scrap_v2(0, 0), scrap_box(3, 0.05f));
        scrap_vec2 at = scrap_vec2_scale(scrap_vec2_from_angle(1 + 0.03f * (float)trial), 2.5f);
        scrap_body_id pebble = add_ball(world, at, 0.1f);
        assert_ok(scrap_body_set_angular_velocity(world, blade, 30));
        step(world, 5);
        assert_between(speed_of(world, pebble), 60, 120);
        free_world(world);
    }
}

static void add_floor(scrap_world *world, bool tiles) {
    scrap_vec2 points[121];
    for (int i = 0; i <= 120; i++) {
        points[i] = scrap_v2((float)i - 10, 0);
        if (tiles)
            add_wall(world, scrap_v2(points[i].x, -0.5f), 0.5f, 0.5f);
    }
    scrap_shape_def def = scrap_default_shape();
    if (!tiles)
        assert_ok(scrap_chain_create(world, add_pin(world, scrap_v2(0, 0)), &def, points, 121, false, NULL));
}

static void slide_over_joins(bool tiles, float side) {
    const scrap_geometry sliders[] = {scrap_box(0.5f, 0.5f), scrap_circle(0.5f),
                                      scrap_capsule(scrap_v2(-0.3f, 0), scrap_v2(0.3f, 0), 0.5f)};
    const float speeds[] = {0.7f, 8, 45};
    for (int i = 0; i < 9; i++) {
        scrap_world *world = make_earth();
        assert_ok(scrap_world_set_gravity(world, scrap_v2(0, -10 * side)));
        add_floor(world, tiles);
        scrap_body_id slider =
            add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0.1f, 0.5f * side), sliders[i % 3]);
        set_surface(world, slider, 0, 0);
        step(world, 20);
        float speed = speeds[i / 3];
        launch(world, slider, speed, 0);
        for (int tick = 0; tick < 120; tick++) {
            assert_int_equal(step_counting(world, 1).count[SCRAP_WORLD_HIT], 0);
            assert_near(y_of(world, slider), 0.5 * side, 0.01);
            assert_near(scrap_body_velocity(world, slider).x, speed, 0.005 * speed);
        }
        assert_near(scrap_body_angle(world, slider), 0, 0.01);
        free_world(world);
    }
}

static void nothing_catches_on_the_joins_of_a_chain_from_either_side(void **state) {
    (void)state;
    slide_over_joins(false, 1);
    slide_over_joins(false, -1);
}

static void nothing_catches_on_the_seams_of_tiles(void **state) {
    (void)state;
    slide_over_joins(true, 1);
}

static void land_near_joins(bool tiles) {
    const scrap_geometry jumpers[] = {scrap_circle(0.5f), scrap_box(0.5f, 0.5f),
                                      scrap_capsule(scrap_v2(0, -0.2f), scrap_v2(0, 0.2f), 0.3f)};
    const scrap_vec2 velocities[] = {{6, -8}, {25, -5}, {60, -40}};
    for (int i = 0; i < 9; i++) {
        scrap_world *world = make_earth();
        add_floor(world, tiles);
        scrap_body_id jumper = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), jumpers[i % 3]);
        assert_ok(scrap_body_set_flags(world, jumper, SCRAP_BODY_FIXED_ROTATION));
        set_surface(world, jumper, 0, 0);
        scrap_rng rng = scrap_rng_make(9);
        for (int jump = 0; jump < 100; jump++) {
            scrap_vec2 from = random_point(&rng, 0.5f), velocity = velocities[i / 3];
            teleport(world, jumper, from.x, 1.3f + from.y);
            launch(world, jumper, velocity.x, velocity.y);
            step(world, 20);
            assert_vec2(scrap_body_velocity(world, jumper), velocity.x, 0, 0.01 * velocity.x);
        }
        free_world(world);
    }
}

static void a_landing_on_a_chain_keeps_its_forward_speed(void **state) {
    (void)state;
    land_near_joins(false);
}

static void a_landing_on_tiles_keeps_its_forward_speed(void **state) {
    (void)state;
    land_near_joins(true);
}

static void a_ball_keeps_its_speed_round_a_smooth_chain_loop(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_vec2 points[128];
    for (int i = 0; i < 128; i++)
        points[i] = scrap_vec2_scale(scrap_vec2_from_angle(SCRAP_TAU * (float)i / 128), 10);
    scrap_shape_def def = scrap_default_shape();
    assert_ok(scrap_chain_create(world, add_pin(world, scrap_v2(0, 0)), &def, points, 128, true, NULL));
    scrap_body_id ball = add_ball(world, scrap_v2(9.49f, 0), 0.5f);
    set_surface(world, ball, 0, 0);
    launch(world, ball, 0, 10);
    step(world, 180);
    /* Each join that it meets takes the part of the speed that points into the next segment. */
    assert_near(speed_of(world, ball), 10 * pow(cos(2 * PI / 128), 62), 0.3);
    assert_near(scrap_vec2_length(scrap_body_position(world, ball)), 9.5, 0.02);
    free_world(world);
}

static void the_corner_of_a_chain_is_solid(void **state) {
    (void)state;
    const scrap_vec2 roof[] = {{-3, -3}, {0, 0}, {3, -3}};
    for (int i = 0; i < 2; i++) {
        scrap_world *world = make_earth();
        scrap_shape_def def = scrap_default_shape();
        assert_ok(scrap_chain_create(world, add_pin(world, scrap_v2(0, 0)), &def, roof, 3, false, NULL));
        scrap_body_id body = i ? add_crate(world, scrap_v2(0, 1)) : add_ball(world, scrap_v2(0, 1), 0.5f);
        step(world, 30);
        assert_vec2(scrap_body_position(world, body), 0, 0.5, 0.02);
        free_world(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_ball_never_leaves_a_thin_walled_room),
        cmocka_unit_test(fast_spinning_shapes_never_leave_a_room_of_walls_or_a_chain),
        cmocka_unit_test(a_bullet_stops_at_static_targets),
        cmocka_unit_test(a_bullet_stops_at_dynamic_targets),
        cmocka_unit_test(a_bullet_stops_at_a_sleeping_target),
        cmocka_unit_test(a_bullet_stops_at_targets_that_fly_towards_it),
        cmocka_unit_test(a_struck_ball_is_not_knocked_through_the_wall_behind_it),
        cmocka_unit_test(a_sudden_force_or_a_tethers_jerk_throws_nothing_through_a_wall),
        cmocka_unit_test(a_near_miss_changes_nothing),
        cmocka_unit_test(random_shots_hit_what_is_in_their_path_and_nothing_else),
        cmocka_unit_test(a_fast_ball_bounces_at_the_wall_and_not_before_it),
        cmocka_unit_test(a_spinning_blade_strikes_a_pebble),
        cmocka_unit_test(nothing_catches_on_the_joins_of_a_chain_from_either_side),
        cmocka_unit_test(nothing_catches_on_the_seams_of_tiles),
        cmocka_unit_test(a_landing_on_a_chain_keeps_its_forward_speed),
        cmocka_unit_test(a_landing_on_tiles_keeps_its_forward_speed),
        cmocka_unit_test(a_ball_keeps_its_speed_round_a_smooth_chain_loop),
        cmocka_unit_test(the_corner_of_a_chain_is_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
