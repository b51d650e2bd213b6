/* One tether at a time. Ropes and nets are in test_rope.c. */
#include "scene.h"

typedef struct hanging {
    scrap_world *world;
    scrap_body_id pin, load;
    scrap_tether_id tether;
} hanging;

/* A load on a taut tether from the origin. */
static hanging hang(scrap_world *world, scrap_vec2 position, float mass) {
    hanging made = {.world = world, .pin = add_pin(world, scrap_v2(0, 0))};
    made.load = add_weight(world, position, mass);
    made.tether = tie(world, made.pin, made.load, 0);
    return made;
}

static void a_tether_reports_its_def_and_its_path(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id a = add_crate(world, scrap_v2(0, 0)), b = add_crate(world, scrap_v2(0, 0));
    assert_ok(scrap_body_set_pose(world, b, scrap_v2(4, 3), SCRAP_PI / 2));
    scrap_tether_def def = tether_between(a, b, 0);
    assert_int_equal(def.wrap_mask, UINT32_MAX);
    def.user = 5;
    def.anchor_a = def.anchor_b = scrap_v2(1, 0);
    scrap_tether_id tether = create_tether(world, &def);
    assert_same_id(scrap_tether_body_a(world, tether), a);
    assert_same_id(scrap_tether_body_b(world, tether), b);
    assert_int_equal(scrap_tether_user(world, tether), 5);
    assert_near(scrap_tether_length(world, tether), 5, 1e-5);
    assert_near(scrap_tether_span(world, tether), 5, 1e-5);
    scrap_vec2 path[2] = {0};
    assert_int_equal(scrap_tether_path(world, tether, path, 1), 1);
    assert_vec2(path[1], 0, 0, 0);
    assert_int_equal(scrap_tether_path(world, tether, path, 2), 2);
    assert_vec2(path[0], 1, 0, 1e-6);
    assert_vec2(path[1], 4, 4, 1e-6);
    assert_near(scrap_tether_length(world, tie(world, a, add_pin(world, scrap_v2(0, 0)), 0)),
                SCRAP_MIN_TETHER_LENGTH, 0);
    free_world(world);
}

static void a_slack_tether_does_nothing_and_a_taut_one_never_pushes(void **state) {
    (void)state;
    hanging h = hang(make_space(), scrap_v2(5, 0), 1);
    launch(h.world, h.load, -3, 0);
    for (int tick = 0; tick < 190; tick++) {
        step(h.world, 1);
        assert_vec2(scrap_body_velocity(h.world, h.load), -3, 0, 0);
        assert_near(scrap_tether_tension(h.world, h.tether), 0, 0);
    }
    step(h.world, 60);
    assert_vec2(scrap_body_position(h.world, h.load), -5, 0, 0.02);
    free_world(h.world);
}

static void a_hanging_load_of_any_mass_reads_its_weight(void **state) {
    (void)state;
    const float masses[] = {1e-3f, 1, 1e6f};
    for (size_t i = 0; i < COUNT_OF(masses); i++) {
        hanging h = hang(make_earth(), scrap_v2(0, -3), masses[i]);
        step(h.world, 60);
        assert_near(scrap_tether_tension(h.world, h.tether), 10 * masses[i], 0.05 * masses[i]);
        assert_near(y_of(h.world, h.load), -3, 0.003);
        assert_between(speed_of(h.world, h.load), 0, 0.005);
        free_world(h.world);
    }
}

static void a_pendulum_has_its_period_and_keeps_its_energy(void **state) {
    (void)state;
    const float angles[] = {0.1f, 1};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        float angle = angles[i];
        hanging h = hang(make_earth(), scrap_v2(2 * sinf(angle), -2 * cosf(angle)), 1);
        double period = 2 * PI * sqrt(0.2) * (1 + pow(angle, 2) / 16 + 11 * pow(angle, 4) / 3072);
        assert_near(measure_period(h.world, h.load, 0, 1800), period, 0.003 * period);
        assert_between((totals_of(h.world).energy + 20) / (20 - 20 * cosf(angle)), 0.95, 1.01);
        free_world(h.world);
    }
}

static void a_whirled_load_keeps_its_speed_and_flies_off_at_it(void **state) {
    (void)state;
    hanging h = hang(make_space(), scrap_v2(2.5f, 0), 4);
    launch(h.world, h.load, 0, 20);
    for (int tick = 0; tick < 120; tick++) {
        step(h.world, 1);
        assert_near(scrap_tether_span(h.world, h.tether), 2.5, 0.0025);
    }
    assert_between(speed_of(h.world, h.load), 19.8, 20.1);
    assert_near(scrap_tether_tension(h.world, h.tether), 4 * 20 * 20 / 2.5, 10);
    scrap_vec2 velocity = scrap_body_velocity(h.world, h.load);
    assert_near(scrap_vec2_dot(velocity, scrap_body_position(h.world, h.load)) / (20 * 2.5), 0, 0.02);
    assert_ok(scrap_tether_destroy(h.world, h.tether));
    step(h.world, 10);
    assert_vec2(scrap_body_velocity(h.world, h.load), velocity.x, velocity.y, 0);
    free_world(h.world);
}

static void a_bolas_with_anchors_off_centre_keeps_its_momenta(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id ship = add_ball(world, scrap_v2(0, 0), 1), crate = add_crate(world, scrap_v2(4, 0));
    scrap_tether_def def = tether_between(ship, crate, 0);
    def.anchor_a = scrap_v2(1, 0);
    def.anchor_b = scrap_v2(-0.5f, 0.5f);
    create_tether(world, &def);
    launch(world, crate, 0, 15);
    totals before = totals_of(world);
    for (int tick = 0; tick < 300; tick++) {
        step(world, 1);
        assert_between(worst_stretch(world), 0, 0.005);
        assert_between(totals_of(world).energy, 0, before.energy * 1.005);
    }
    assert_vec2(totals_of(world).momentum, 0, 15, 0.01);
    assert_near(totals_of(world).angular_momentum, before.angular_momentum, 0.6);
    free_world(world);
}

static void a_jerk_shares_the_momentum_and_does_not_rebound(void **state) {
    (void)state;
    const float masses[] = {0.001f, 1, 1000};
    for (size_t i = 0; i < COUNT_OF(masses); i++) {
        scrap_world *world = make_space();
        scrap_body_id tug = add_weight(world, scrap_v2(1.07f, 0), 1),
                      load = add_weight(world, scrap_v2(0, 0), masses[i]);
        tie(world, tug, load, 3);
        launch(world, tug, 50, 0);
        for (int tick = 0; tick < 10; tick++) {
            step(world, 1);
            assert_between(worst_stretch(world), 0, 0.001);
        }
        assert_vec2(scrap_body_velocity(world, tug), 50 / (1 + masses[i]), 0, 0.05);
        assert_vec2(scrap_body_velocity(world, load), 50 / (1 + masses[i]), 0, 0.05);
        free_world(world);
    }
}

static void a_kinematic_crane_lifts_a_sleeping_load(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id crane = add_body(world, SCRAP_BODY_KINEMATIC, scrap_v2(0, 3)),
                  crate = add_crate(world, scrap_v2(0, 0.5f));
    tie(world, crane, crate, 4);
    step(world, 90);
    assert_false(scrap_body_is_awake(world, crate));
    launch(world, crane, 0, 1);
    step(world, 240);
    assert_near(y_of(world, crane), 7, 1e-3);
    assert_near(y_of(world, crate), 3, 0.01);
    free_world(world);
}

static void one_that_starts_too_long_or_is_shortened_draws_in_gently(void **state) {
    (void)state;
    for (int shortened = 0; shortened < 2; shortened++) {
        scrap_world *world = make_space();
        scrap_body_id load = add_weight(world, scrap_v2(10, 0), 1);
        scrap_tether_id tether = tie(world, add_pin(world, scrap_v2(0, 0)), load, shortened ? 10 : 4);
        step(world, 1);
        if (shortened)
            assert_ok(scrap_tether_set_length(world, tether, 4));
        assert_near(scrap_tether_length(world, tether), 4, 0);
        for (int tick = 0; tick < 300; tick++) {
            step(world, 1);
            assert_between(speed_of(world, load), 0, 10);
        }
        assert_between(scrap_tether_span(world, tether), 0, 4.004);
        free_world(world);
    }
}

static void a_soft_tether_is_a_spring_beyond_its_length_only(void **state) {
    (void)state;
    hanging h = hang(make_earth(), scrap_v2(0, -3), 2);
    assert_ok(scrap_tether_set_softness(h.world, h.tether, 40, 15));
    step(h.world, 300);
    assert_near(y_of(h.world, h.load), -3.5, 0.005);
    assert_near(scrap_tether_tension(h.world, h.tether), 20, 0.1);
    assert_near(scrap_world_get_stats(h.world).tether_stretch, 0, 0);
    assert_int_equal(scrap_world_get_stats(h.world).tethers_unconverged, 0);
    assert_ok(scrap_tether_set_softness(h.world, h.tether, 0, 0));
    step(h.world, 180);
    assert_near(y_of(h.world, h.load), -3, 0.003);
    free_world(h.world);

    h = hang(make_space(), scrap_v2(5, 0), 2);
    assert_ok(scrap_tether_set_softness(h.world, h.tether, 50, 0));
    launch(h.world, h.load, 5, 0);
    step(h.world, 19);
    assert_near(x_of(h.world, h.load), 6, 0.03);
    step(h.world, 41);
    assert_vec2(scrap_body_velocity(h.world, h.load), -5, 0, 0.2);
    free_world(h.world);
}

static void a_tether_snaps_just_above_its_tension_and_says_so(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_tether_def def =
        tether_between(add_pin(world, scrap_v2(0, 0)), add_weight(world, scrap_v2(0, -4), 10), 4);
    def.user = 9;
    def.snap_tension = 105;
    scrap_tether_id tether = create_tether(world, &def);
    assert_ok(scrap_body_set_user(world, def.body_b, 8));
    assert_int_equal(step_counting(world, 120).count[SCRAP_WORLD_TETHER_SNAPPED], 0);
    assert_ok(scrap_tether_set_snap_tension(world, tether, 95));
    tally seen = step_counting(world, 1);
    const scrap_world_event *event = &seen.last[SCRAP_WORLD_TETHER_SNAPPED];
    assert_int_equal(count_events(world), 1);
    assert_same_id(event->tether, tether);
    assert_same_id(event->a.body, def.body_a);
    assert_true(event->user == 9 && event->b.body_user == 8 && SCRAP_ID_IS_NULL(event->b.shape));
    assert_vec2(event->point, 0, -2, 0.01);
    assert_false(scrap_tether_exists(world, tether));
    free_world(world);
}

static void a_thread_that_snaps_does_not_stop_a_train(void **state) {
    (void)state;
    hanging h = hang(make_space(), scrap_v2(2, 0), 1000);
    assert_ok(scrap_tether_set_snap_tension(h.world, h.tether, 100));
    launch(h.world, h.load, 10, 0);
    assert_int_equal(step_counting(h.world, 5).count[SCRAP_WORLD_TETHER_SNAPPED], 1);
    assert_vec2(scrap_body_velocity(h.world, h.load), 10, 0, 0.01);
    free_world(h.world);
}

static void reeling_runs_at_its_speed_and_stops_at_its_length(void **state) {
    (void)state;
    hanging h = hang(make_earth(), scrap_v2(0, -10), 50);
    assert_ok(scrap_body_set_flags(h.world, h.load, 0));
    step(h.world, 60);
    assert_ok(scrap_tether_reel(h.world, h.tether, 6, 2));
    step(h.world, 60);
    assert_true(scrap_tether_is_reeling(h.world, h.tether));
    assert_near(scrap_tether_length(h.world, h.tether), 8, 0.03);
    assert_vec2(scrap_body_velocity(h.world, h.load), 0, 2, 0.02);
    step(h.world, 180);
    assert_false(scrap_tether_is_reeling(h.world, h.tether));
    assert_near(scrap_tether_length(h.world, h.tether), 6, 0);
    assert_near(y_of(h.world, h.load), -6, 0.006);

    assert_ok(scrap_tether_reel(h.world, h.tether, 20, 0.02f));
    step(h.world, 600);
    assert_near(y_of(h.world, h.load), -6.2, 0.01);
    assert_ok(scrap_tether_reel(h.world, h.tether, 20, 0));
    assert_false(scrap_tether_is_reeling(h.world, h.tether));
    assert_ok(scrap_tether_reel(h.world, h.tether, 20, 1));
    assert_ok(scrap_tether_set_length(h.world, h.tether, 7));
    step(h.world, 60);
    assert_near(scrap_tether_length(h.world, h.tether), 7, 0);
    free_world(h.world);
}

static void a_winch_stalls_at_its_force_and_still_holds(void **state) {
    (void)state;
    const float forces[] = {90, 130};
    for (int strong = 0; strong < 2; strong++) {
        scrap_world *world = make_earth();
        scrap_tether_def def =
            tether_between(add_pin(world, scrap_v2(0, 0)), add_weight(world, scrap_v2(0, -5), 10), 5);
        def.winch_force = forces[strong];
        scrap_tether_id tether = create_tether(world, &def);
        assert_ok(scrap_tether_reel(world, tether, 3, 1));
        step(world, 300);
        assert_int_equal(scrap_tether_is_reeling(world, tether), !strong);
        assert_near(y_of(world, def.body_b), strong ? -3 : -5, 0.02);
        free_world(world);
    }
}

static void reeling_in_a_whirled_load_keeps_its_angular_momentum(void **state) {
    (void)state;
    hanging h = hang(make_space(), scrap_v2(6, 0), 1);
    launch(h.world, h.load, 0, 5);
    assert_ok(scrap_tether_reel(h.world, h.tether, 3, 1));
    step(h.world, 200);
    assert_near(scrap_tether_length(h.world, h.tether), 3, 0);
    assert_near(totals_of(h.world).angular_momentum, 30, 0.3);
    free_world(h.world);
}

static void tethered_bodies_collide_unless_told_not_to(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id shelf = add_wall(world, scrap_v2(0, -0.5f), 2, 0.5f),
                  crate = add_crate(world, scrap_v2(0, 0.5f));
    scrap_tether_def def = tether_between(shelf, crate, 4);
    create_tether(world, &def);
    step(world, 90);
    assert_near(y_of(world, crate), 0.5, 0.01);
    def.flags = SCRAP_TETHER_NO_COLLISION;
    create_tether(world, &def);
    assert_int_equal(step_counting(world, 120).count[SCRAP_WORLD_CONTACT_END], 1);
    assert_near(y_of(world, crate), -4.5, 0.01);
    free_world(world);
}

static void a_walk_over_a_bodys_tethers_may_destroy_them(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id hub = add_weight(world, scrap_v2(0, 0), 1), rim = add_weight(world, scrap_v2(1, 0), 1);
    for (int i = 0; i < 40; i++) {
        scrap_body_id spoke = add_weight(world, scrap_v2(0, 1), 1);
        tie(world, i % 2 ? hub : spoke, i % 2 ? spoke : hub, 2);
        tie(world, spoke, rim, 2);
    }
    uint32_t count = 0, above = UINT32_MAX;
    for (scrap_tether_id tether = {0}; scrap_body_next_tether(world, hub, &tether); count++) {
        assert_true(tether.index < above);
        above = tether.index;
        assert_ok(scrap_tether_destroy(world, tether));
    }
    assert_int_equal(count, 40);
    for (scrap_tether_id tether = {0}; scrap_tether_next(world, &tether); count--)
        assert_same_id(scrap_tether_body_b(world, tether), rim);
    assert_int_equal(count, 0);
    assert_int_equal(step_counting(world, 1).count[SCRAP_WORLD_TETHER_GONE], 0);
    assert_ok(scrap_body_destroy(world, rim));
    tally seen = step_counting(world, 1);
    assert_int_equal(seen.count[SCRAP_WORLD_TETHER_GONE], 40);
    assert_same_id(seen.last[SCRAP_WORLD_TETHER_GONE].b.body, rim);
    free_world(world);
}

static void a_sleeping_load_falls_when_its_tether_or_its_pin_goes(void **state) {
    (void)state;
    for (int way = 0; way < 5; way++) {
        hanging h = hang(make_earth(), scrap_v2(0, -3), 1);
        assert_ok(scrap_body_set_flags(h.world, h.load, 0));
        step(h.world, 60);
        assert_false(scrap_body_is_awake(h.world, h.load));
        assert_near(scrap_tether_tension(h.world, h.tether), 10, 0.1);
        if (way == 0)
            assert_ok(scrap_tether_destroy(h.world, h.tether));
        else if (way == 1)
            assert_ok(scrap_body_destroy(h.world, h.pin));
        else if (way == 2)
            assert_ok(scrap_body_set_enabled(h.world, h.pin, false));
        else if (way == 3)
            teleport(h.world, h.pin, 0, -5.9f);
        else
            assert_ok(scrap_tether_set_length(h.world, h.tether, 50));
        step(h.world, 60);
        assert_near(y_of(h.world, h.load), -8, 0.15);
        free_world(h.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tether_reports_its_def_and_its_path),
        cmocka_unit_test(a_slack_tether_does_nothing_and_a_taut_one_never_pushes),
        cmocka_unit_test(a_hanging_load_of_any_mass_reads_its_weight),
        cmocka_unit_test(a_pendulum_has_its_period_and_keeps_its_energy),
        cmocka_unit_test(a_whirled_load_keeps_its_speed_and_flies_off_at_it),
        cmocka_unit_test(a_bolas_with_anchors_off_centre_keeps_its_momenta),
        cmocka_unit_test(a_jerk_shares_the_momentum_and_does_not_rebound),
        cmocka_unit_test(a_kinematic_crane_lifts_a_sleeping_load),
        cmocka_unit_test(one_that_starts_too_long_or_is_shortened_draws_in_gently),
        cmocka_unit_test(a_soft_tether_is_a_spring_beyond_its_length_only),
        cmocka_unit_test(a_tether_snaps_just_above_its_tension_and_says_so),
        cmocka_unit_test(a_thread_that_snaps_does_not_stop_a_train),
        cmocka_unit_test(reeling_runs_at_its_speed_and_stops_at_its_length),
        cmocka_unit_test(a_winch_stalls_at_its_force_and_still_holds),
        cmocka_unit_test(reeling_in_a_whirled_load_keeps_its_angular_momentum),
        cmocka_unit_test(tethered_bodies_collide_unless_told_not_to),
        cmocka_unit_test(a_walk_over_a_bodys_tethers_may_destroy_them),
        cmocka_unit_test(a_sleeping_load_falls_when_its_tether_or_its_pin_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
