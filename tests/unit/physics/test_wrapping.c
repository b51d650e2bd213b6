#include "reference.h"
#include "scene.h"

enum {
    MAX_PATH = 2048
};

typedef struct line {
    scrap_world *world;
    scrap_body_id anchor, load;
    scrap_tether_id tether;
} line;

static line add_line(scrap_world *world, scrap_vec2 anchor, scrap_vec2 load, float length) {
    line made = {.world = world, .anchor = add_pin(world, anchor)};
    made.load = add_weight(world, load, 1);
    scrap_tether_def def = tether_between(made.anchor, made.load, length);
    def.flags = SCRAP_TETHER_WRAPS;
    def.wrap_mask = 1;
    made.tether = create_tether(world, &def);
    return made;
}

static scrap_body_id add_peg(scrap_world *world, scrap_vec2 position, float radius) {
    return add_solid(world, SCRAP_BODY_STATIC, position, scrap_circle(radius));
}

static uint32_t path_points(const line *l) {
    return scrap_tether_path(l->world, l->tether, NULL, 0);
}

/* Steps once. The path must join the anchors, be as long as the span, and cross no solid. */
static void step_checking_path(const line *l) {
    step(l->world, 1);
    static scrap_vec2 path[MAX_PATH];
    uint32_t count = scrap_tether_path(l->world, l->tether, path, MAX_PATH);
    assert_in_range(count, 2, MAX_PATH - 1);
    assert_vec2(path[0], x_of(l->world, l->anchor), y_of(l->world, l->anchor), 1e-4);
    assert_vec2(path[count - 1], x_of(l->world, l->load), y_of(l->world, l->load), 1e-4);
    double length = 0, span = scrap_tether_span(l->world, l->tether);
    for (uint32_t i = 1; i < count; i++)
        length += scrap_vec2_distance(path[i - 1], path[i]);
    assert_near(length, span, 0.004 * span);
    assert_between(worst_stretch(l->world), 0, 0.005);
    for (scrap_body_id body = {0}; scrap_body_next(l->world, &body);) {
        for (scrap_shape_id shape = {0}; scrap_body_next_shape(l->world, body, &shape);) {
            outline solid = outline_of(l->world, shape);
            /* A chord of 15 degrees cuts 0.9% into its circle. */
            for (uint32_t i = 1; i < count; i++) {
                outline piece = outline_of_line(path[i - 1], path[i]);
                assert_between(gap_between(&piece, &solid), -0.002 - 0.009 * solid.radius, INFINITY);
            }
        }
    }
}

static void a_pendulum_swings_short_beyond_a_peg_and_long_again(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id peg = add_peg(world, scrap_v2(0, -3), 0.01f);
    line l = add_line(world, scrap_v2(0, 0), scrap_v2(-5 * sqrtf(0.5f), -5 * sqrtf(0.5f)), 5);
    double before = totals_of(world).energy;
    int beyond = 0, back = 0;
    for (int tick = 0; tick < 900; tick++) {
        step_checking_path(&l);
        if (x_of(world, l.load) > 0.1f) {
            beyond++;
            assert_near(distance_between(world, peg, l.load), 2, 0.05);
            assert_true(path_points(&l) > 2);
        } else if (x_of(world, l.load) < -0.1f) {
            back += beyond > 0;
            assert_near(distance_between(world, l.anchor, l.load), 5, 0.01);
            assert_int_equal(path_points(&l), 2);
        }
    }
    assert_true(beyond > 200 && back > 200);
    assert_near(totals_of(world).energy, before, 0.5);
    free_world(world);
}

static void a_line_winds_round_a_post_and_unwinds_again(void **state) {
    (void)state;
    scrap_geometry rounded = scrap_box(0.2f, 0.2f);
    rounded.radius = 0.1f;
    const scrap_geometry posts[] = {scrap_circle(0.3f),
                                    scrap_box(0.25f, 0.25f),
                                    scrap_regular_polygon(3, 0.35f),
                                    scrap_capsule(scrap_v2(-0.2f, 0), scrap_v2(0.2f, 0), 0.1f),
                                    scrap_segment(scrap_v2(-0.3f, 0), scrap_v2(0.3f, 0)),
                                    rounded};
    const double girths[] = {0.6 * PI, 2, 1.05 * sqrt(3), 0.8 + 0.2 * PI, 1.2, 1.6 + 0.2 * PI};
    for (size_t run = 0; run < 2 * COUNT_OF(posts); run++) {
        scrap_world *world = make_space();
        float side = run % 2 ? 1 : -1;
        add_solid(world, SCRAP_BODY_STATIC, scrap_v2(0, 0), posts[run / 2]);
        line l = add_line(world, scrap_v2(-2, side), scrap_v2(6, side), 8);
        launch(world, l.load, 0, -10 * side);
        double turned = 0;
        int ticks = 0;
        for (; fabs(turned) < 4.5 * PI; ticks++) {
            scrap_vec2 from = scrap_body_position(world, l.load);
            step_checking_path(&l);
            scrap_vec2 to = scrap_body_position(world, l.load);
            turned += atan2f(scrap_vec2_cross(from, to), scrap_vec2_dot(from, to));
            assert_true(ticks < 600);
        }
        assert_near(scrap_vec2_length(scrap_body_position(world, l.load)), 5.9 - 2.25 * girths[run / 2], 0.4);
        assert_near(speed_of(world, l.load), 10, 0.15);
        scrap_vec2 velocity = scrap_body_velocity(world, l.load);
        launch(world, l.load, -velocity.x, -velocity.y);
        for (; ticks > 0; ticks--)
            step_checking_path(&l);
        assert_int_equal(path_points(&l), 2);
        assert_vec2(scrap_body_position(world, l.load), 6, side, 1);
        free_world(world);
    }
}

static void two_weights_over_a_pulley_are_an_atwood_machine(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_peg(world, scrap_v2(0, 0), 1);
    scrap_body_id light = add_weight(world, scrap_v2(-1, 1.5f), 1),
                  heavy = add_weight(world, scrap_v2(1, 1.5f), 3);
    scrap_tether_def def = tether_between(light, heavy, 20 + SCRAP_PI);
    def.flags = SCRAP_TETHER_WRAPS;
    scrap_tether_id tether = create_tether(world, &def);
    teleport(world, light, -1.001f, 1.5f);
    teleport(world, heavy, 1.001f, 1.5f);
    launch(world, light, 0, -5);
    launch(world, heavy, 0, -5);
    step(world, 180);

    launch(world, light, 0, 0);
    launch(world, heavy, 0, 0);
    assert_ok(scrap_world_set_gravity(world, scrap_v2(0, -10)));
    step(world, 60);
    assert_vec2(scrap_body_velocity(world, heavy), 0, -5, 0.05);
    assert_vec2(scrap_body_velocity(world, light), 0, 5, 0.05);
    assert_near(scrap_tether_tension(world, tether), 15, 0.15);
    assert_near(y_of(world, light) + y_of(world, heavy), -20, 0.02);
    assert_true(scrap_tether_path(world, tether, NULL, 0) >= 2 + 180 / 15);
    free_world(world);
}

static void a_fast_line_catches_every_peg_in_its_sweep(void **state) {
    (void)state;
    scrap_world *world = make_space();
    for (int i = 1; i <= 6; i++) {
        float x = (float)i;
        add_peg(world, scrap_v2(x, 0.3f + 0.01f * x * x), 0.02f);
    }
    line l = add_line(world, scrap_v2(0, 0.3f), scrap_v2(12, 0), 13);
    launch(world, l.load, 0, 200);
    step_checking_path(&l);
    assert_true(path_points(&l) >= 2 + 6);
    free_world(world);
}

static void a_line_through_a_field_of_obstacles_never_crosses_one(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        scrap_world *world = make_space();
        scrap_rng rng = scrap_rng_make(seed);
        for (int i = 0; i < 16; i++) {
            scrap_vec2 at = scrap_vec2_add(grid_point(i, 4, 3), random_point(&rng, 0.4f));
            add_solid(world, SCRAP_BODY_STATIC, at, random_geometry(&rng, 0.6f));
        }
        /* The load walks the lanes between the obstacles, which run along x and y = 1.5 + 3 n. */
        line l = add_line(world, scrap_v2(4.5f, 4.5f), scrap_v2(4.5f, 7.5f), 300);
        for (int leg = 0; leg < 24; leg++) {
            bool across = scrap_rng_chance(&rng, 0.5f);
            float at = across ? x_of(world, l.load) : y_of(world, l.load);
            float speed = scrap_rng_chance(&rng, (10.5f - at) / 12) ? 15 : -15;
            launch(world, l.load, across ? speed : 0, across ? 0 : speed);
            for (int tick = 0; tick < 12; tick++)
                step_checking_path(&l);
        }
        free_world(world);
    }
}

static void a_line_over_a_ledge_of_tiles_hauls_its_load_up(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    for (int i = 0; i < 16; i++)
        add_wall(world, scrap_vec2_sub(grid_point(i, 4, 1), scrap_v2(3.5f, 3.5f)), 0.5f, 0.5f);
    line l = add_line(world, scrap_v2(-3, 0.5f), scrap_v2(0.3f, 0.5f), 7);
    for (int tick = 0; tick < 90; tick++) {
        /* A steady outward pull keeps the shapeless load clear of the wall. */
        assert_ok(scrap_body_apply_force(world, l.load, scrap_v2(3, 0)));
        step_checking_path(&l);
    }
    assert_ok(scrap_body_set_damping(world, l.load, 5, 0));
    assert_ok(scrap_tether_reel(world, l.tether, 5, 1));
    for (int tick = 0; tick < 300; tick++) {
        assert_ok(scrap_body_apply_force(world, l.load, scrap_v2(3, 0)));
        step_checking_path(&l);
    }
    assert_near(scrap_vec2_length(scrap_body_position(world, l.load)), 5 - hypot(3, 0.5), 0.02);
    free_world(world);
}

/* A line that has been carried round a peg at the origin, and now bends there by a right angle. */
static line bend_round(scrap_world *world) {
    line l = add_line(world, scrap_v2(-4, 0.5f), scrap_v2(1, 0.5f), 20);
    launch(world, l.load, 0, -6);
    step(world, 60);
    launch(world, l.load, 0, 0);
    return l;
}

static void only_the_solid_static_shapes_in_the_mask_are_wrapped(void **state) {
    (void)state;
    for (int kind = 0; kind < 6; kind++) {
        scrap_world *world = make_space();
        scrap_body_id peg =
            add_body(world, kind < 2 ? (scrap_body_type)kind : SCRAP_BODY_STATIC, scrap_v2(0, 0));
        scrap_shape_id shape = (kind == 2 ? add_sensor : add_shape)(world, peg, scrap_circle(0.2f));
        if (kind == 3)
            assert_ok(scrap_shape_set_filter(world, shape, (scrap_filter){2, UINT32_MAX, 0}));
        assert_ok(scrap_body_set_enabled(world, peg, kind != 4));
        line l = bend_round(world);
        assert_int_equal(path_points(&l) > 2, kind == 5);
        assert_int_equal(scrap_tether_path(world, tie(world, l.anchor, l.load, 20), NULL, 0), 2);
        free_world(world);
    }
}

static void a_line_comes_free_when_its_peg_goes(void **state) {
    (void)state;
    for (int way = 0; way < 4; way++) {
        scrap_world *world = make_space();
        scrap_body_id peg = add_peg(world, scrap_v2(0, 0), 0.2f);
        line l = bend_round(world);
        if (way == 0)
            assert_ok(scrap_body_destroy(world, peg));
        else if (way == 1)
            assert_ok(scrap_shape_destroy(world, shape_of(world, peg)));
        else if (way == 2)
            assert_ok(scrap_body_set_enabled(world, peg, false));
        else
            teleport(world, peg, 50, 50);
        add_peg(world, scrap_v2(30, 30), 1);
        step(world, 1);
        assert_int_equal(path_points(&l), 2);
        assert_near(speed_of(world, l.load), 0, 0);
        free_world(world);
    }
}

static void a_cut_follows_the_wrapped_path(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_peg(world, scrap_v2(0, 0), 0.2f);
    line l = bend_round(world);
    uint32_t cut;
    assert_ok(scrap_world_cut_tethers(world, scrap_v2(-3, -3), scrap_v2(-1, -1), &cut));
    assert_int_equal(cut, 0);
    assert_ok(scrap_world_cut_tethers(world, scrap_v2(-2, 1), scrap_v2(2, -4), &cut));
    assert_int_equal(cut, 1);
    assert_false(scrap_tether_exists(world, l.tether));
    free_world(world);
}

static void wraps_beyond_the_limit_are_passed_through(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_wall(world, scrap_v2(0, 0), 0.1f, 0.1f);
    line l = add_line(world, scrap_v2(-2, 1), scrap_v2(2, 1), 100);
    for (int tick = 0; tick < 900; tick++) {
        scrap_vec2 next = scrap_vec2_scale(scrap_vec2_from_angle(0.4f - 0.2f * (float)tick), 2);
        launch(world, l.load, (next.x - x_of(world, l.load)) * 60, (next.y - y_of(world, l.load)) * 60);
        step(world, 1);
    }
    assert_between(scrap_tether_span(world, l.tether), 3 + 0.2 * SCRAP_MAX_WRAPS,
                   4.5 + 0.2 * SCRAP_MAX_WRAPS);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pendulum_swings_short_beyond_a_peg_and_long_again),
        cmocka_unit_test(a_line_winds_round_a_post_and_unwinds_again),
        cmocka_unit_test(two_weights_over_a_pulley_are_an_atwood_machine),
        cmocka_unit_test(a_fast_line_catches_every_peg_in_its_sweep),
        cmocka_unit_test(a_line_through_a_field_of_obstacles_never_crosses_one),
        cmocka_unit_test(a_line_over_a_ledge_of_tiles_hauls_its_load_up),
        cmocka_unit_test(only_the_solid_static_shapes_in_the_mask_are_wrapped),
        cmocka_unit_test(a_line_comes_free_when_its_peg_goes),
        cmocka_unit_test(a_cut_follows_the_wrapped_path),
        cmocka_unit_test(wraps_beyond_the_limit_are_passed_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
