/* Tethers that share bodies: ropes, trees, loops and nets. */
#include "scene.h"

enum {
    MAX_LINKS = 64
};

typedef struct row {
    scrap_body_id bodies[MAX_LINKS + 1]; /* The first is the one that the row starts from. */
    scrap_tether_id tethers[MAX_LINKS];
} row;

/* Weights of 0.1 kg, `spacing` apart on taut tethers, the last of them `last_mass`. */
static row add_row(scrap_world *world, scrap_body_id start, scrap_vec2 spacing, int count, float last_mass) {
    row made = {.bodies = {start}};
    for (int i = 1; i <= count; i++) {
        scrap_vec2 at = scrap_vec2_add_scaled(scrap_body_position(world, start), spacing, (float)i);
        made.bodies[i] = add_weight(world, at, i == count ? last_mass : 0.1f);
        made.tethers[i - 1] = tie(world, made.bodies[i - 1], made.bodies[i], scrap_vec2_length(spacing));
    }
    return made;
}

static void damp_all(scrap_world *world, float rate) {
    for (scrap_body_id body = {0}; scrap_body_next(world, &body);)
        assert_ok(scrap_body_set_damping(world, body, rate, rate));
}

/* On every tick no tether is too long, and the energy has risen by no more than `gain`. */
static void expect_to_hold(scrap_world *world, int ticks, double stretch, double gain) {
    double energy = totals_of(world).energy;
    for (int tick = 0; tick < ticks; tick++) {
        step(world, 1);
        assert_between(worst_stretch(world), 0, stretch);
        assert_between(totals_of(world).energy - energy, -INFINITY, gain);
    }
}

static void expect_calm(scrap_world *world, double speed) {
    for (int tick = 0; tick < 60; tick++) {
        step(world, 1);
        assert_between(totals_of(world).top_speed, 0, speed);
    }
}

/* Returns the share of the energy that is left, where 0 is hanging at rest. */
static double swing_rope(scrap_vec2 pin, float mass_ratio, double stretch) {
    scrap_world *world = make_earth();
    add_row(world, add_pin(world, pin), scrap_v2(0.25f, 0), 40, 0.1f * mass_ratio);
    double drop = 195 + 10 * mass_ratio, before = totals_of(world).energy;
    expect_to_hold(world, 600, stretch, 0.005 * drop);
    double kept = 1 + (totals_of(world).energy - before) / drop;
    free_world(world);
    return kept;
}

static void a_rope_holds_a_thousand_times_a_links_mass(void **state) {
    (void)state;
    assert_between(swing_rope(scrap_v2(0, 0), 1000, 0.001), 0.9, 1.005);
}

static void a_rope_holds_ten_thousand_times_a_links_mass(void **state) {
    (void)state;
    assert_between(swing_rope(scrap_v2(0, 0), 10000, 0.01), 0.85, 1.005);
}

static void a_rope_holds_a_kilometre_from_the_origin(void **state) {
    (void)state;
    assert_between(swing_rope(scrap_v2(700, 700), 1000, 0.01), 0.85, 1.005);
}

static void a_rope_holds_light_loads_and_cracks_like_a_whip(void **state) {
    (void)state;
    assert_between(swing_rope(scrap_v2(0, 0), 100, 0.01), 0.85, 1.005);
    assert_between(swing_rope(scrap_v2(0, 0), 10, 0.01), 0.3, 1.005);
    assert_between(swing_rope(scrap_v2(0, 0), 1, 0.01), 0.3, 1.005);
}

static scrap_rope_def rope_between(scrap_body_id a, scrap_body_id b, uint32_t link_count) {
    scrap_rope_def def = scrap_default_rope();
    def.body_a = a;
    def.body_b = b;
    def.link_count = link_count;
    return def;
}

static void a_rope_of_colliding_links_swings_a_heavy_load_for_half_a_minute(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_rope_def def =
        rope_between(add_pin(world, scrap_v2(0, 0)), add_weight(world, scrap_v2(10, 0), 100), 20);
    def.mass = 2;
    assert_ok(scrap_rope_create(world, &def, NULL, NULL));
    double widest = 0;
    for (int tick = 0; tick < 1800; tick++) {
        step(world, 1);
        assert_between(distance_between(world, def.body_a, def.body_b), 0, 10.1);
        widest = tick < 1400 ? 0 : fmax(widest, fabsf(x_of(world, def.body_b)));
    }
    assert_between(widest, 9, 10.1);
    free_world(world);
}

static void a_slack_rope_never_pushes(void **state) {
    (void)state;
    scrap_world *world = make_space();
    row rope = add_row(world, add_weight(world, scrap_v2(0, 0), 1), scrap_v2(0.5f, 0), 20, 100);
    launch(world, rope.bodies[20], -4, 0);
    step(world, 120);
    assert_near(speed_of(world, rope.bodies[0]), 0, 0);
    for (int i = 0; i < 20; i++)
        assert_between(scrap_tether_tension(world, rope.tethers[i]), 0, INFINITY);
    free_world(world);
}

static void each_tether_of_a_tree_bears_what_hangs_below_it(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    row trunk = add_row(world, add_pin(world, scrap_v2(0, 0)), scrap_v2(0, -0.5f), 6, 0.1f);
    row left = add_row(world, trunk.bodies[3], scrap_v2(-0.5f, 0), 5, 100);
    row right = add_row(world, trunk.bodies[6], scrap_v2(0.5f, 0), 5, 10);
    row twig = add_row(world, right.bodies[2], scrap_v2(0, 0.5f), 3, 50);
    expect_to_hold(world, 300, 0.01, 20);
    damp_all(world, 3);
    step(world, 600);
    expect_calm(world, 0.01);
    assert_near(scrap_tether_tension(world, left.tethers[0]), 1004, 5);
    assert_near(scrap_tether_tension(world, twig.tethers[0]), 502, 3);
    assert_near(scrap_tether_tension(world, right.tethers[0]), 606, 3);
    assert_near(scrap_tether_tension(world, trunk.tethers[0]), 1616, 8);
    free_world(world);
}

static void five_ships_pulling_one_load_stay_calm(void **state) {
    (void)state;
    const float masses[] = {0.01f, 5, 5000};
    for (int run = 0; run < 6; run++) {
        scrap_world *world = make_space();
        scrap_body_id load = add_weight(world, scrap_v2(0, 0), masses[run % 3]), ships[5];
        scrap_tether_id tethers[5];
        scrap_vec2 headings[5];
        for (int i = 0; i < 5; i++) {
            headings[i] = scrap_vec2_from_angle(SCRAP_TAU * (float)i / 5);
            ships[i] = add_weight(world, scrap_vec2_scale(scrap_vec2_from_angle(1.2f * (float)i), 3), 5);
            scrap_tether_def def = tether_between(ships[i], load, 4);
            def.anchor_b = scrap_vec2_scale(headings[i], run < 3 ? 0 : 0.5f);
            tethers[i] = create_tether(world, &def);
        }
        damp_all(world, 2);
        for (int tick = 0; tick < 900; tick++) {
            for (int i = 0; i < 5; i++)
                assert_ok(scrap_body_apply_force(world, ships[i], scrap_vec2_scale(headings[i], 200)));
            step(world, 1);
            assert_between(worst_stretch(world), 0, 0.005);
            for (int i = 0; tick > 800 && i < 5; i++)
                assert_near(scrap_tether_tension(world, tethers[i]), 200, 2);
            if (tick > 800)
                assert_between(totals_of(world).top_speed, 0, 0.01);
        }
        free_world(world);
    }
}

static void a_rope_stretched_between_two_pins_stays_calm(void **state) {
    (void)state;
    const float middle_masses[] = {0.1f, 100};
    for (int i = 0; i < 2; i++) {
        scrap_world *world = make_earth();
        row rope = add_row(world, add_pin(world, scrap_v2(0, 0)), scrap_v2(0.5f, 0), 19, 0.1f);
        tie(world, rope.bodies[19], add_pin(world, scrap_v2(10, 0)), 0.5f);
        assert_ok(scrap_body_set_mass(world, rope.bodies[10], middle_masses[i], 0));
        expect_to_hold(world, 600, 0.01, 0.5);
        expect_calm(world, 0.1);
        assert_between(y_of(world, rope.bodies[10]), -0.7, 0.001);
        free_world(world);
    }
}

static void a_slack_rope_between_two_pins_hangs_as_a_catenary(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_rope_def def = rope_between(add_pin(world, scrap_v2(-5, 0)), add_pin(world, scrap_v2(5, 0)), 39);
    def.length = 10 * sinhf(1);
    def.radius = 0.05f;
    def.linear_damping = 3;
    scrap_body_id links[39];
    scrap_tether_id tethers[40];
    assert_ok(scrap_rope_create(world, &def, links, tethers));
    expect_to_hold(world, 600, 0.01, 0.1);
    assert_vec2(scrap_body_position(world, links[19]), 0, 5 - 5 * cosh(1), 0.02);
    assert_near(scrap_tether_tension(world, tethers[19]), 5 / sinh(1), 0.15);
    assert_int_equal(scrap_world_get_stats(world).awake_bodies, 0);
    free_world(world);
}

static void two_tethers_between_the_same_bodies_share_the_load(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    row rope = add_row(world, add_pin(world, scrap_v2(0, 0)), scrap_v2(0, -1), 3, 100);
    scrap_tether_id twin = tie(world, rope.bodies[1], rope.bodies[2], 1);
    expect_to_hold(world, 120, 0.001, 0.5);
    expect_calm(world, 0.01);
    assert_near(scrap_tether_tension(world, twin) + scrap_tether_tension(world, rope.tethers[1]), 1001, 5);
    free_world(world);
}

static void a_spinning_loop_keeps_its_shape_and_its_speed(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id beads[24];
    for (int i = 0; i < 24; i++) {
        scrap_vec2 out = scrap_vec2_from_angle(SCRAP_TAU * (float)i / 24);
        beads[i] = add_weight(world, scrap_vec2_scale(out, 3), 0.5f);
        launch(world, beads[i], -10 * out.y, 10 * out.x);
    }
    scrap_tether_id last = {0};
    for (int i = 0; i < 24; i++)
        last = tie(world, beads[i], beads[(i + 1) % 24], 0);
    expect_to_hold(world, 120, 0.001, 3);
    assert_near(speed_of(world, beads[0]), 10, 0.1);
    assert_near(distance_between(world, beads[0], beads[12]), 6, 0.03);
    assert_near(scrap_tether_tension(world, last), 0.5 * 100 / 3 / (2 * sin(PI / 24)), 1.5);
    free_world(world);
}

static void a_net_swings_a_heavy_load_and_comes_to_rest(void **state) {
    (void)state;
    enum {
        SIDE = 8
    };
    scrap_world *world = make_earth();
    scrap_body_id knots[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        scrap_vec2 at = grid_point(i, SIDE, 0.5f);
        bool corner = i == SIDE * (SIDE - 1) || i == SIDE * SIDE - 1;
        knots[i] = corner ? add_pin(world, at) : add_weight(world, at, i == 3 ? 100 : 0.1f);
        if (i % SIDE)
            tie(world, knots[i - 1], knots[i], 0.55f);
        if (i >= SIDE)
            tie(world, knots[i - SIDE], knots[i], 0.55f);
    }
    launch(world, knots[3], 3, 0);
    expect_to_hold(world, 240, 0.01, 10);
    damp_all(world, 5);
    step(world, 300);
    expect_calm(world, 0.05);
    free_world(world);
}

/* The rope passes through the wall, which only the load meets. */
static void winch_against_a_wall(int links, float winch_force) {
    scrap_world *world = make_space();
    add_wall(world, scrap_v2(4.75f, 0), 0.25f, 5);
    scrap_body_id winch = add_pin(world, scrap_v2(-5, 0)), first = add_weight(world, scrap_v2(0, 0), 0.1f);
    scrap_body_id load = add_row(world, first, scrap_v2(7.0f / (float)links, 0), links, 100).bodies[links];
    add_shape(world, load, scrap_box(0.5f, 0.5f));
    scrap_tether_def def = tether_between(winch, first, 5);
    def.winch_force = winch_force;
    scrap_tether_id line = create_tether(world, &def);
    assert_ok(scrap_tether_reel(world, line, 1, 2));
    for (int tick = 0; tick < 400; tick++) {
        step(world, 1);
        assert_between(worst_stretch(world), 0, 0.01);
        assert_between(x_of(world, load), 5.49, 7.001);
    }
    assert_near(x_of(world, load), 5.5, 0.01);
    assert_true(scrap_tether_is_reeling(world, line));
    assert_near(scrap_tether_tension(world, line), 20000, 2000);
    assert_between(speed_of(world, load), 0, 0.05);
    free_world(world);
}

static void a_heavy_load_winched_against_a_wall_neither_stretches_nor_sinks(void **state) {
    (void)state;
    winch_against_a_wall(1, 20000);
    winch_against_a_wall(20, 20000);
}

static void the_default_winch_pulls_twenty_g_on_the_whole_rope(void **state) {
    (void)state;
    winch_against_a_wall(20, 0);
}

static void a_light_ship_winches_itself_against_a_heavy_load(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id ship = add_crate(world, scrap_v2(0, 0)), load = add_crate(world, scrap_v2(4, 0));
    assert_ok(scrap_body_set_mass(world, load, 1000, 0));
    assert_ok(scrap_tether_reel(world, tie(world, ship, load, 4), 0.1f, 3));
    for (int tick = 0; tick < 300; tick++) {
        step(world, 1);
        assert_between(worst_stretch(world), 0, 0.01);
        assert_between(distance_between(world, ship, load), 0.99, 4);
    }
    expect_calm(world, 0.05);
    free_world(world);
}

static void an_impossible_rope_is_reported_within_the_cap_and_recovers(void **state) {
    (void)state;
    const uint32_t caps[] = {1, 16};
    for (size_t i = 0; i < COUNT_OF(caps); i++) {
        scrap_world_def def = scrap_default_world();
        def.tether_iterations = caps[i];
        scrap_world *world = make_world(&def);
        row rope = add_row(world, add_pin(world, scrap_v2(0, 0)), scrap_v2(1, 0), 9, 0.1f);
        scrap_body_id rack = add_body(world, SCRAP_BODY_KINEMATIC, scrap_v2(10, 0));
        tie(world, rope.bodies[9], rack, 1);
        launch(world, rack, 1, 0);
        step(world, 120);
        scrap_world_stats stats = scrap_world_get_stats(world);
        assert_in_range(stats.tether_iterations, 1, caps[i]);
        assert_in_range(stats.tethers_unconverged, 1, 10);
        assert_near(stats.tether_stretch, worst_stretch(world), 0.01);
        assert_between(totals_of(world).top_speed, 0, 20);
        launch(world, rack, -1, 0);
        damp_all(world, 2);
        step(world, 300);
        assert_int_equal(scrap_world_get_stats(world).tethers_unconverged, 0);
        assert_between(worst_stretch(world), 0, 0.001);
        free_world(world);
    }
}

static void the_helper_builds_the_rope_that_was_asked_for(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_rope_def def = scrap_default_rope();
    assert_true(def.link_count == 16 && def.mass == 1);
    def = rope_between(add_pin(world, scrap_v2(0, 7)), add_pin(world, scrap_v2(10, 0)), 9);
    def.anchor_a = scrap_v2(0, -7);
    def.user = 4;
    def.mass = 18;
    def.filter.group = 3;
    def.material.friction = 0.1f;
    scrap_body_id links[9];
    scrap_tether_id tethers[10];
    assert_ok(scrap_rope_create(world, &def, links, tethers));
    for (int i = 0; i < 9; i++) {
        scrap_shape_id shape = shape_of(world, links[i]);
        assert_vec2(scrap_body_position(world, links[i]), i + 1, 0, 1e-5);
        assert_near(scrap_body_mass(world, links[i]), 2, 1e-5);
        assert_near(scrap_shape_geometry(world, shape).radius, 0.5, 1e-5);
        assert_true(scrap_shape_filter(world, shape).group == 3 &&
                    scrap_shape_material(world, shape).friction == 0.1f);
        assert_true(scrap_body_user(world, links[i]) == 4 && scrap_shape_user(world, shape) == 4);
        assert_int_equal(scrap_tether_user(world, tethers[i]), 4);
        assert_near(scrap_tether_length(world, tethers[i]), 1, 1e-5);
        assert_same_id(scrap_tether_body_b(world, tethers[i]), links[i]);
    }
    assert_same_id(scrap_tether_body_a(world, tethers[0]), def.body_a);
    assert_same_id(scrap_tether_body_b(world, tethers[9]), def.body_b);

    def = scrap_default_rope();
    def.link_count = 9;
    def.anchor_a = scrap_v2(0, 20);
    def.anchor_b = scrap_v2(10, 20);
    def.radius = 0.6f;
    assert_ok(scrap_rope_create(world, &def, links, tethers));
    assert_true(SCRAP_ID_IS_NULL(tethers[0]) && SCRAP_ID_IS_NULL(tethers[9]));
    assert_int_equal(scrap_world_get_stats(world).tethers, 18);
    assert_int_equal(step_counting(world, 10).count[SCRAP_WORLD_CONTACT_BEGIN], 0);
    free_world(world);
}

static void a_rope_bridge_catches_a_ball(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_rope_def def = rope_between(add_pin(world, scrap_v2(-5, 0)), add_pin(world, scrap_v2(5, 0)), 30);
    def.length = 11;
    def.mass = 3;
    def.linear_damping = 1;
    assert_ok(scrap_rope_create(world, &def, NULL, NULL));
    scrap_body_id ball = add_ball(world, scrap_v2(0.4f, 2), 1);
    expect_to_hold(world, 600, 0.01, 2);
    assert_between(y_of(world, ball), -1.5, -0.5);
    free_world(world);
}

static void a_rope_drags_a_heavy_load_over_the_ground(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id tractor = add_body(world, SCRAP_BODY_KINEMATIC, scrap_v2(6, 0.1f)),
                  load = add_crate(world, scrap_v2(0, 0.5f));
    assert_ok(scrap_body_set_mass(world, load, 100, 0));
    scrap_rope_def def = rope_between(tractor, load, 20);
    def.anchor_b = scrap_v2(0.5f, -0.4f);
    def.length = 7;
    def.radius = 0.1f;
    def.mass = 2;
    scrap_tether_id tethers[21];
    assert_ok(scrap_rope_create(world, &def, NULL, tethers));
    launch(world, tractor, 2, 0);
    expect_to_hold(world, 300, 0.01, 400);
    assert_vec2(scrap_body_position(world, load), 16 - 7 - 0.5, 0.5, 0.05);
    assert_near(scrap_tether_tension(world, tethers[20]), 600, 30);
    free_world(world);
}

static void a_sleeping_rope_can_be_cut_anywhere(void **state) {
    (void)state;
    for (int at = 0; at <= 7; at++) {
        scrap_world *world = make_earth();
        scrap_rope_def def = rope_between(add_pin(world, scrap_v2(0, 0)),
                                          add_body(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, -8)), 7);
        scrap_body_id links[7];
        scrap_tether_id tethers[8];
        assert_ok(scrap_rope_create(world, &def, links, tethers));
        step(world, 90);
        assert_int_equal(scrap_world_get_stats(world).awake_bodies, 0);
        uint32_t cut = 9;
        float height = -0.5f - (float)at;
        assert_ok(scrap_world_cut_tethers(world, scrap_v2(-1, height), scrap_v2(-0.1f, height), &cut));
        assert_int_equal(cut, 0);
        assert_ok(scrap_world_cut_tethers(world, scrap_v2(-1, height), scrap_v2(1, height), &cut));
        assert_int_equal(cut, 1);
        assert_false(scrap_tether_exists(world, tethers[at]));
        tally seen = step_counting(world, 60);
        assert_int_equal(seen.count[SCRAP_WORLD_TETHER_SNAPPED], 1);
        assert_same_id(seen.last[SCRAP_WORLD_TETHER_SNAPPED].tether, tethers[at]);
        for (int i = 0; i < 7; i++)
            assert_near(y_of(world, links[i]), -1 - i - (i >= at ? 5 : 0), 0.15);
        assert_near(y_of(world, def.body_b), -13, 0.15);
        free_world(world);
    }
}

static void an_overloaded_rope_parts_and_drops_its_load(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_rope_def def =
        rope_between(add_pin(world, scrap_v2(0, 0)), add_weight(world, scrap_v2(0, -5), 10), 10);
    def.snap_tension = 150;
    assert_ok(scrap_rope_create(world, &def, NULL, NULL));
    assert_int_equal(step_counting(world, 60).count[SCRAP_WORLD_TETHER_SNAPPED], 0);
    assert_ok(scrap_body_set_mass(world, def.body_b, 20, 0));
    assert_in_range(step_counting(world, 60).count[SCRAP_WORLD_TETHER_SNAPPED], 1, 2);
    assert_near(y_of(world, def.body_b), -10, 0.2);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_holds_a_thousand_times_a_links_mass),
        cmocka_unit_test(a_rope_holds_ten_thousand_times_a_links_mass),
        cmocka_unit_test(a_rope_holds_a_kilometre_from_the_origin),
        cmocka_unit_test(a_rope_holds_light_loads_and_cracks_like_a_whip),
        cmocka_unit_test(a_rope_of_colliding_links_swings_a_heavy_load_for_half_a_minute),
        cmocka_unit_test(a_slack_rope_never_pushes),
        cmocka_unit_test(each_tether_of_a_tree_bears_what_hangs_below_it),
        cmocka_unit_test(five_ships_pulling_one_load_stay_calm),
        cmocka_unit_test(a_rope_stretched_between_two_pins_stays_calm),
        cmocka_unit_test(a_slack_rope_between_two_pins_hangs_as_a_catenary),
        cmocka_unit_test(two_tethers_between_the_same_bodies_share_the_load),
        cmocka_unit_test(a_spinning_loop_keeps_its_shape_and_its_speed),
        cmocka_unit_test(a_net_swings_a_heavy_load_and_comes_to_rest),
        cmocka_unit_test(a_heavy_load_winched_against_a_wall_neither_stretches_nor_sinks),
        cmocka_unit_test(the_default_winch_pulls_twenty_g_on_the_whole_rope),
        cmocka_unit_test(a_light_ship_winches_itself_against_a_heavy_load),
        cmocka_unit_test(an_impossible_rope_is_reported_within_the_cap_and_recovers),
        cmocka_unit_test(the_helper_builds_the_rope_that_was_asked_for),
        cmocka_unit_test(a_rope_bridge_catches_a_ball),
        cmocka_unit_test(a_rope_drags_a_heavy_load_over_the_ground),
        cmocka_unit_test(a_sleeping_rope_can_be_cut_anywhere),
        cmocka_unit_test(an_overloaded_rope_parts_and_drops_its_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
