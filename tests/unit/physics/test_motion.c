/* Free motion and contacts against the textbook's answers. */
#include "scene.h"

static void a_throw_follows_its_parabola(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id ball = add_ball(world, scrap_v2(0, 0), 0.5f),
                  balloon = add_ball(world, scrap_v2(-5, 0), 0.5f);
    launch(world, ball, 3, 10);
    assert_ok(scrap_body_set_gravity_scale(world, balloon, -0.5f));
    step(world, 120);
    assert_vec2(scrap_body_velocity(world, ball), 3, -10, 1e-3);
    assert_vec2(scrap_body_position(world, ball), 6, 0, 0.05);
    assert_vec2(scrap_body_position(world, balloon), -5, 10, 0.05);
    free_world(world);
}

static void slow_drift_is_not_lost_a_kilometre_out(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_weight(world, scrap_v2(1000, -1000), 1);
    launch(world, body, 0.1f, 1);
    step(world, 600);
    assert_vec2(scrap_body_position(world, body), 1001, -990, 0.02);
    free_world(world);
}

static void damping_is_exponential_and_ends_at_zero(void **state) {
    (void)state;
    const float rates[] = {0.1f, 2, 20, 500};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        scrap_world *world = make_space();
        scrap_body_id body = add_weight(world, scrap_v2(0, 0), 3);
        assert_ok(scrap_body_set_damping(world, body, rates[i], rates[i] / 2));
        launch(world, body, 10, 0);
        assert_ok(scrap_body_set_angular_velocity(world, body, 10));
        step(world, 12);
        double speed = 10 * exp(-0.2 * rates[i]), spin = 10 * exp(-0.1 * rates[i]);
        assert_near(speed_of(world, body), speed, 0.005 * speed + 1e-5);
        assert_near(scrap_body_angular_velocity(world, body), spin, 0.005 * spin + 1e-5);
        for (int tick = 0; rates[i] >= 20 && tick < 900; tick++) {
            step(world, 1);
            assert_int_not_equal(fpclassify(scrap_body_velocity(world, body).x), FP_SUBNORMAL);
            assert_int_not_equal(fpclassify(scrap_body_angular_velocity(world, body)), FP_SUBNORMAL);
        }
        free_world(world);
    }
}

static void a_damped_fall_reaches_its_terminal_speed(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_def def = scrap_default_body();
    def.linear_damping = 2;
    scrap_body_id body = create_body(world, &def);
    step(world, 300);
    assert_vec2(scrap_body_velocity(world, body), 0, -5, 0.05);
    free_world(world);
}

static void a_head_on_collision_follows_newtons_rule(void **state) {
    (void)state;
    const float masses[] = {1, 3, 1000}, restitutions[] = {0, 0.5f, 1};
    for (int i = 0; i < 18; i++) {
        float mass = masses[i % 3], restitution = restitutions[i / 3 % 3];
        scrap_geometry geometry = i < 9 ? scrap_circle(0.5f) : scrap_box(0.5f, 0.5f);
        scrap_world *world = make_space();
        scrap_body_id a = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(-2.03f, 0), geometry);
        scrap_body_id b = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), geometry);
        assert_ok(scrap_body_set_mass(world, a, 1, 0));
        assert_ok(scrap_body_set_mass(world, b, mass, 0));
        set_surface(world, a, 0, restitution / 2);
        set_surface(world, b, 0, restitution);
        launch(world, a, 6, 0);
        launch(world, b, -2, 0);
        step(world, 30);
        double shared = (6 - 2 * mass) / (1 + mass), parting = 8 * restitution / (1 + mass);
        assert_vec2(scrap_body_velocity(world, a), shared - mass * parting, 0, 0.04);
        assert_vec2(scrap_body_velocity(world, b), shared + parting, 0, 0.04);
        assert_near(scrap_body_angular_velocity(world, a), 0, 0.1);
        free_world(world);
    }
}

static void a_blow_off_centre_spins_a_rod_by_the_formula(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id rod = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), scrap_box(0.1f, 2));
    scrap_body_id ball = add_ball(world, scrap_v2(-1, 1.5f), 0.2f);
    assert_ok(scrap_body_set_mass(world, rod, 3, 4));
    assert_ok(scrap_body_set_mass(world, ball, 1, 0));
    set_surface(world, ball, 0, 1);
    launch(world, ball, 5, 0);
    step(world, 15);
    double impulse = 2 * 5 / (1 + 1.0 / 3 + 1.5 * 1.5 / 4);
    assert_vec2(scrap_body_velocity(world, ball), 5 - impulse, 0, 0.05);
    assert_vec2(scrap_body_velocity(world, rod), impulse / 3, 0, 0.05);
    assert_near(scrap_body_angular_velocity(world, rod), -1.5 * impulse / 4, 0.05);
    free_world(world);
}

static void a_crowd_of_collisions_keeps_its_momentum(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_rng rng = scrap_rng_make(2);
    for (int i = 0; i < 64; i++) {
        scrap_vec2 at = scrap_vec2_sub(grid_point(i, 8, 2.5f), scrap_v2(8.75f, 8.75f));
        scrap_body_id body = add_solid(world, SCRAP_BODY_DYNAMIC, at, random_geometry(&rng, 1));
        set_surface(world, body, 0.4f, 0.5f);
        launch(world, body, 1 - at.x - 0.2f * at.y, 0.2f * at.x - at.y);
    }
    totals before = totals_of(world);
    assert_true(step_counting(world, 120).count[SCRAP_WORLD_HIT] > 50);
    totals after = totals_of(world);
    assert_vec2(after.momentum, before.momentum.x, before.momentum.y, 0.02);
    assert_near(after.angular_momentum, before.angular_momentum, 0.01 * before.angular_momentum);
    assert_between(after.energy, 0, before.energy);
    free_world(world);
}

static void an_elastic_gas_keeps_its_energy(void **state) {
    (void)state;
    scrap_world *world = make_space();
    set_surface(world, add_room(world, 15, 1), 0, 1);
    scrap_rng rng = scrap_rng_make(3);
    for (int i = 0; i < 64; i++) {
        scrap_body_id ball = add_ball(world, scrap_vec2_sub(grid_point(i, 8, 3), scrap_v2(10, 10)), 0.5f);
        set_surface(world, ball, 0, 1);
        assert_ok(scrap_body_set_velocity(world, ball, scrap_rng_on_circle(&rng, 10)));
    }
    double before = totals_of(world).energy;
    assert_true(step_counting(world, 600).count[SCRAP_WORLD_HIT] > 300);
    assert_between(totals_of(world).energy / before, 0.95, 1.02);
    free_world(world);
}

static void a_bounce_reaches_restitution_squared_of_the_drop(void **state) {
    (void)state;
    const float restitutions[] = {0.3f, 0.8f, 1};
    for (size_t i = 0; i < COUNT_OF(restitutions); i++) {
        scrap_world *world = make_earth();
        add_ground(world);
        scrap_body_id ball = add_ball(world, scrap_v2(0, 5.5f), 0.5f);
        set_surface(world, ball, 0, restitutions[i]);
        step(world, 65);
        float peak = 0;
        for (int tick = 0; tick < 70; tick++) {
            step(world, 1);
            peak = fmaxf(peak, y_of(world, ball) - 0.5f);
        }
        assert_near(peak, 5 * restitutions[i] * restitutions[i], 0.15);
        free_world(world);
    }
}

static void a_perfect_ball_neither_climbs_nor_dies_down(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id ball = add_ball(world, scrap_v2(0, 5.5f), 0.5f);
    set_surface(world, ball, 0, 1);
    double before = totals_of(world).energy;
    step(world, 2400);
    assert_between(totals_of(world).energy / before, 0.85, 1.05);
    free_world(world);
}

static void an_impact_below_the_bounce_speed_does_not_bounce(void **state) {
    (void)state;
    const float speeds[] = {0.9f, 1.1f}, rebounds[] = {0, -1.1f};
    for (int i = 0; i < 2; i++) {
        scrap_world *world = make_space();
        add_wall(world, scrap_v2(1.3f, 0), 0.5f, 5);
        scrap_body_id ball = add_ball(world, scrap_v2(0, 0), 0.5f);
        set_surface(world, ball, 0, 1);
        launch(world, ball, speeds[i], 0);
        step(world, 40);
        assert_vec2(scrap_body_velocity(world, ball), rebounds[i], 0, 0.01);
        free_world(world);
    }
}

static void a_slide_stops_by_the_geometric_mean_of_the_frictions(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    set_surface(world, add_ground(world), 0.8f, 0);
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0.5f)), ice = add_crate(world, scrap_v2(-50, 0.5f));
    set_surface(world, crate, 0.2f, 0);
    set_surface(world, ice, 0, 0);
    launch(world, crate, 8, 0);
    launch(world, ice, 8, 0);
    step(world, 180);
    assert_vec2(scrap_body_position(world, crate), 8 * 8 / (2 * 0.4 * 10), 0.5, 0.08);
    assert_vec2(scrap_body_velocity(world, ice), 8, 0, 1e-3);
    free_world(world);
}

/* Gravity is tilted in place of the ground, so that x runs down the slope. */
static scrap_world *make_slope(float angle) {
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(10 * sinf(angle), -10 * cosf(angle));
    def.sleep_speed = 0;
    scrap_world *world = make_world(&def);
    add_ground(world);
    return world;
}

static void a_crate_holds_below_the_friction_angle_and_slides_above_it(void **state) {
    (void)state;
    scrap_world *gentle = make_slope(0.5f), *steep = make_slope(0.6f);
    scrap_body_id held = add_crate(gentle, scrap_v2(0, 0.5f)), sliding = add_crate(steep, scrap_v2(0, 0.5f));
    step(gentle, 600);
    step(steep, 120);
    assert_near(x_of(gentle, held), 0, 0.01);
    assert_near(speed_of(steep, sliding), 2 * 10 * (sin(0.6) - 0.6 * cos(0.6)), 0.03);
    free_world(gentle);
    free_world(steep);
}

static void a_disc_rolls_down_at_two_thirds_of_the_pull(void **state) {
    (void)state;
    scrap_world *world = make_slope(0.3f);
    scrap_body_id disc = add_ball(world, scrap_v2(0, 0.5f), 0.5f);
    step(world, 180);
    double speed = 3 * 10 * sin(0.3) * 2 / 3;
    assert_vec2(scrap_body_velocity(world, disc), speed, 0, 0.03);
    assert_near(scrap_body_angular_velocity(world, disc), -speed / 0.5, 0.1);
    assert_near(y_of(world, disc), 0.5, 0.01);
    free_world(world);
}

static void a_skidding_disc_rolls_on_at_two_thirds_of_its_speed(void **state) {
    (void)state;
    scrap_world *world = make_slope(0);
    scrap_body_id disc = add_ball(world, scrap_v2(-90, 0.5f), 0.5f);
    launch(world, disc, 18, 0);
    step(world, 600);
    assert_vec2(scrap_body_velocity(world, disc), 12, 0, 0.1);
    assert_near(y_of(world, disc), 0.5, 0.01);
    free_world(world);
}

static void a_moving_platform_carries_its_load(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id lift = add_solid(world, SCRAP_BODY_KINEMATIC, scrap_v2(0, -0.5f), scrap_box(5, 0.5f));
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0.5f));
    step(world, 60);
    launch(world, lift, 3, 0);
    step(world, 120);
    assert_vec2(scrap_body_velocity(world, crate), 3, 0, 1e-3);
    assert_near(x_of(world, lift) - x_of(world, crate), 3 * 3 / (2 * 6.0), 0.05);
    free_world(world);
}

static void overlapping_bodies_part_without_flying_off(void **state) {
    (void)state;
    const float offsets[] = {0, 0.3f};
    for (int i = 0; i < 4; i++) {
        scrap_world *world = make_space();
        scrap_geometry geometry = i < 2 ? scrap_circle(0.5f) : scrap_box(0.5f, 0.5f);
        scrap_body_id a = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), geometry);
        scrap_body_id b = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(offsets[i % 2], 0), geometry);
        step(world, 120);
        assert_between(distance_between(world, a, b), 0.98, 1 + 2 * 0.2 * 120 * TICK);
        assert_between(totals_of(world).top_speed, 0, 0.2);
        free_world(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_throw_follows_its_parabola),
        cmocka_unit_test(slow_drift_is_not_lost_a_kilometre_out),
        cmocka_unit_test(damping_is_exponential_and_ends_at_zero),
        cmocka_unit_test(a_damped_fall_reaches_its_terminal_speed),
        cmocka_unit_test(a_head_on_collision_follows_newtons_rule),
        cmocka_unit_test(a_blow_off_centre_spins_a_rod_by_the_formula),
        cmocka_unit_test(a_crowd_of_collisions_keeps_its_momentum),
        cmocka_unit_test(an_elastic_gas_keeps_its_energy),
        cmocka_unit_test(a_bounce_reaches_restitution_squared_of_the_drop),
        cmocka_unit_test(a_perfect_ball_neither_climbs_nor_dies_down),
        cmocka_unit_test(an_impact_below_the_bounce_speed_does_not_bounce),
        cmocka_unit_test(a_slide_stops_by_the_geometric_mean_of_the_frictions),
        cmocka_unit_test(a_crate_holds_below_the_friction_angle_and_slides_above_it),
        cmocka_unit_test(a_disc_rolls_down_at_two_thirds_of_the_pull),
        cmocka_unit_test(a_skidding_disc_rolls_on_at_two_thirds_of_its_speed),
        cmocka_unit_test(a_moving_platform_carries_its_load),
        cmocka_unit_test(overlapping_bodies_part_without_flying_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
