#include "scene.h"

static void a_shape_reports_its_def_and_its_changes(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_body(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0));
    scrap_shape_def def = scrap_default_shape();
    assert_true(def.geometry.count == 1 && def.geometry.radius == 0.5f && def.density == 1);
    assert_true(def.material.friction == 0.6f && def.material.restitution == 0);
    assert_true(def.filter.category == 1 && def.filter.mask == UINT32_MAX && def.filter.group == 0);
    def.user = UINT64_MAX;
    def.flags = SCRAP_SHAPE_SENSOR;
    scrap_shape_id shape = create_shape(world, body, &def);
    assert_same_id(scrap_shape_body(world, shape), body);
    assert_int_equal(scrap_shape_user(world, shape), UINT64_MAX);
    assert_int_equal(scrap_shape_flags(world, shape), SCRAP_SHAPE_SENSOR);
    assert_ok(scrap_shape_set_user(world, shape, 5));
    assert_ok(scrap_shape_set_filter(world, shape, (scrap_filter){2, 3, 4}));
    assert_ok(scrap_shape_set_material(world, shape, (scrap_material){0.3f, 0.7f}));
    scrap_filter filter = scrap_shape_filter(world, shape);
    scrap_material material = scrap_shape_material(world, shape);
    assert_true(filter.category == 2 && filter.mask == 3 && filter.group == 4);
    assert_true(material.friction == 0.3f && material.restitution == 0.7f);
    assert_int_equal(scrap_shape_user(world, shape), 5);
    free_world(world);
}

static void expect_mass(scrap_geometry geometry, double mass, double inertia) {
    scrap_world *world = make_space();
    scrap_body_id body = add_body(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0));
    scrap_shape_def def = scrap_default_shape();
    def.geometry = scrap_geometry_moved(geometry, scrap_v2(30, -2), 0.7f);
    def.density = 3;
    create_shape(world, body, &def);
    assert_near(scrap_body_mass(world, body), 3 * mass, 3e-4 * mass);
    assert_near(scrap_body_inertia(world, body), 3 * inertia, 3e-3 * inertia);
    assert_vec2(scrap_body_center(world, body), 30, -2, 1e-4);
    free_world(world);
}

static void mass_and_inertia_are_those_of_the_uniform_shape(void **state) {
    (void)state;
    expect_mass(scrap_circle(2), 4 * PI, 8 * PI);
    expect_mass(scrap_box(1, 2), 8, 8 * (4 + 16) / 12.0);
    expect_mass(scrap_box(0.02f, 0.02f), 0.0016, 0.0016 * 0.0032 / 12);
    for (uint32_t corners = 3; corners <= SCRAP_MAX_POLYGON_POINTS; corners++) {
        double turn = 2 * PI / corners, area = corners * sin(turn) / 2;
        expect_mass(scrap_regular_polygon(corners, 1), area, area * (2 + cos(turn)) / 6);
    }
    /* A 4 x 2 box, and two half discs whose flat sides are 2 from the centre. */
    expect_mass(scrap_capsule(scrap_v2(-2, 0), scrap_v2(2, 0), 1), 8 + PI,
                8 * 20 / 12.0 + PI * 4.5 + 16.0 / 3);
    /* A 2 x 2 core, four 2 x 1 sides and four quarter discs. */
    scrap_geometry rounded = scrap_box(1, 1);
    rounded.radius = 1;
    expect_mass(rounded, 12 + PI, 8.0 / 3 + 8 * (5.0 / 12 + 2.25) + PI * 2.5 + 16.0 / 3);
}

static void a_bodys_mass_follows_its_solid_shapes(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_crate(world, scrap_v2(0, 0));
    add_sensor(world, body, scrap_circle(9));
    add_shape(world, body, scrap_segment(scrap_v2(5, 5), scrap_v2(9, 9)));
    scrap_shape_id second =
        add_shape(world, body, scrap_geometry_moved(scrap_box(0.5f, 0.5f), scrap_v2(4, 0), 0));
    assert_near(scrap_body_mass(world, body), 2, 1e-5);
    assert_near(scrap_body_inertia(world, body), 2.0 / 6 + 8, 1e-4);
    assert_vec2(scrap_body_center(world, body), 2, 0, 1e-5);
    assert_ok(scrap_shape_set_geometry(world, second, scrap_box(1, 1)));
    assert_near(scrap_body_mass(world, body), 5, 1e-5);
    assert_ok(scrap_shape_destroy(world, second));
    assert_false(scrap_shape_exists(world, second));
    assert_near(scrap_body_mass(world, body), 1, 1e-5);
    assert_vec2(scrap_body_position(world, body), 0, 0, 1e-5);
    free_world(world);
}

static void points_in_any_order_come_back_anticlockwise(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_pin(world, scrap_v2(0, 0));
    scrap_rng rng = scrap_rng_make(1);
    for (uint32_t round = 0; round < 60; round++) {
        scrap_geometry given = scrap_regular_polygon(3 + round % 6, 2);
        assert_vec2(given.points[0], 2, 0, 1e-6);
        scrap_rng_shuffle(&rng, given.points, given.count, sizeof given.points[0]);
        scrap_geometry kept = scrap_shape_geometry(world, add_shape(world, body, given));
        assert_int_equal(kept.count, given.count);
        for (uint32_t i = 0; i < kept.count; i++)
            assert_near(scrap_vec2_cross(kept.points[i], kept.points[(i + 1) % kept.count]),
                        4 * sin(2 * PI / kept.count), 1e-5);
    }
    const scrap_vec2 closed[] = {{0, 0}, {1, 0}, {0, 1}, {0.0005f, 0}};
    assert_int_equal(scrap_shape_geometry(world, add_shape(world, body, scrap_polygon(closed, 4))).count, 3);
    assert_int_equal(
        scrap_shape_geometry(world, add_shape(world, body, scrap_capsule(closed[0], closed[3], 1))).count, 1);
    free_world(world);
}

static void bounds_are_tight_and_in_the_world(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_crate(world, scrap_v2(0, 0));
    scrap_shape_id box = shape_of(world, body);
    scrap_shape_id capsule = add_shape(world, body, scrap_capsule(scrap_v2(0, 0), scrap_v2(2, 0), 0.25f));
    assert_ok(scrap_body_set_pose(world, body, scrap_v2(10, 20), SCRAP_PI / 4));
    launch(world, body, 100, 0);
    assert_vec2(scrap_shape_bounds(world, box).min, 10 - sqrt(0.5), 20 - sqrt(0.5), 1e-5);
    assert_vec2(scrap_shape_bounds(world, capsule).min, 9.75, 19.75, 1e-5);
    assert_vec2(scrap_shape_bounds(world, capsule).max, 10.25 + sqrt(2), 20.25 + sqrt(2), 1e-5);
    free_world(world);
}

static void shapes_are_walked_from_the_highest_slot_down(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_pin(world, scrap_v2(0, 0)), other = add_crate(world, scrap_v2(9, 9));
    scrap_shape_id made[3];
    made[1] = add_shape(world, body, scrap_circle(1));
    made[2] = add_shape(world, body, scrap_circle(1));
    assert_ok(scrap_body_destroy(world, other));
    made[0] = add_shape(world, body, scrap_circle(1));
    scrap_shape_id walk = {0};
    uint32_t count = 0;
    for (uint32_t above = UINT32_MAX; scrap_body_next_shape(world, body, &walk); above = walk.index, count++)
        assert_true(walk.index < above);
    assert_int_equal(count, 3);
    assert_ok(scrap_shape_destroy(world, made[2]));
    assert_false(scrap_body_next_shape(world, body, &made[2]));
    assert_ok(scrap_body_destroy(world, body));
    assert_false(scrap_shape_exists(world, made[0]) || scrap_shape_exists(world, made[1]));
    free_world(world);
}

static bool meet(scrap_filter a, scrap_filter b) {
    scrap_world *world = make_space();
    scrap_body_id left = add_ball(world, scrap_v2(-1, 0), 0.5f), right = add_crate(world, scrap_v2(1, 0));
    assert_ok(scrap_shape_set_filter(world, shape_of(world, left), a));
    assert_ok(scrap_shape_set_filter(world, shape_of(world, right), b));
    launch(world, left, 10, 0);
    step(world, 30);
    bool stopped = x_of(world, left) < x_of(world, right);
    free_world(world);
    return stopped;
}

static void both_masks_must_agree_and_a_group_keeps_apart(void **state) {
    (void)state;
    assert_true(meet((scrap_filter){1, 1u << 31, 0}, (scrap_filter){1u << 31, 1, 0}));
    assert_false(meet((scrap_filter){1, 2, 0}, (scrap_filter){2, 2, 0}));
    assert_false(meet((scrap_filter){1, 1, 0}, (scrap_filter){2, 1, 0}));
    assert_false(meet((scrap_filter){1, 1, 7}, (scrap_filter){1, 1, 7}));
    assert_true(meet((scrap_filter){1, 1, 7}, (scrap_filter){1, 1, 8}));
}

static void the_shapes_of_one_body_do_not_meet(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_crate(world, scrap_v2(0, 0));
    add_shape(world, body, scrap_circle(0.6f));
    add_sensor(world, body, scrap_circle(2));
    step(world, 1);
    assert_int_equal(count_events(world), 0);
    free_world(world);
}

static void a_chain_is_a_shape_for_each_segment(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_pin(world, scrap_v2(0, 0));
    const scrap_vec2 points[] = {{0, 0}, {4, 0}, {4, 4}, {0, 4}};
    scrap_shape_def def = scrap_default_shape();
    def.user = 8;
    def.geometry.count = 0;
    scrap_shape_id open[4] = {0}, closed[4];
    assert_ok(scrap_chain_create(world, body, &def, points, 4, false, open));
    assert_true(SCRAP_ID_IS_NULL(open[3]));
    assert_ok(scrap_chain_create(world, body, &def, points, 4, true, closed));
    assert_ok(scrap_chain_create(world, body, &def, points, 2, false, NULL));
    assert_int_equal(scrap_world_get_stats(world).shapes, 8);
    assert_vec2(scrap_shape_bounds(world, open[1]).min, 4, 0, 0);
    assert_vec2(scrap_shape_bounds(world, closed[3]).max, 0, 4, 0);
    assert_int_equal(scrap_shape_user(world, closed[3]), 8);
    assert_int_equal(scrap_shape_geometry(world, closed[3]).count, 2);
    free_world(world);
}

static scrap_geometry floor_number(int number, float *top) {
    scrap_geometry rounded = scrap_box(5, 0.25f);
    rounded.radius = 0.25f;
    const scrap_geometry floors[] = {
        scrap_box(5, 0.5f), rounded, scrap_capsule(scrap_v2(-5, 0), scrap_v2(5, 0), 0.5f),
        scrap_segment(scrap_v2(-5, 0), scrap_v2(5, 0)), scrap_segment(scrap_v2(5, 0), scrap_v2(-5, 0))};
    *top = number < 3 ? 0.5f : 0;
    return floors[number];
}

static void every_kind_of_shape_rests_on_every_kind_of_floor(void **state) {
    (void)state;
    scrap_geometry rounded = scrap_box(0.4f, 0.15f);
    rounded.radius = 0.1f;
    const scrap_vec2 wedge[] = {{-0.5f, -0.25f}, {0.5f, -0.25f}, {0, 0.5f}};
    const scrap_geometry kinds[] = {scrap_circle(0.25f),
                                    scrap_capsule(scrap_v2(-0.5f, 0), scrap_v2(0.5f, 0), 0.25f),
                                    scrap_box(0.5f, 0.25f), scrap_polygon(wedge, 3), rounded};
    for (int number = 0; number < 5; number++) {
        scrap_world *world = make_earth();
        float top;
        add_solid(world, SCRAP_BODY_STATIC, scrap_v2(0, 0), floor_number(number, &top));
        scrap_body_id bodies[COUNT_OF(kinds)];
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            bodies[i] = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(2 * (float)i - 4, 3), kinds[i]);
        step(world, 150);
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            assert_vec2(scrap_body_position(world, bodies[i]), 2 * (double)i - 4, top + 0.25, 0.01);
            assert_near(scrap_body_angle(world, bodies[i]), 0, 0.01);
            assert_false(scrap_body_is_awake(world, bodies[i]));
        }
        free_world(world);
    }
}

static void a_changed_floor_takes_effect_under_a_sleeper(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id ground = add_ground(world), crate = add_crate(world, scrap_v2(0, 0.5f));
    step(world, 60);
    assert_ok(scrap_shape_set_geometry(world, shape_of(world, ground), scrap_box(100, 0.5f)));
    step(world, 90);
    assert_near(y_of(world, crate), 0, 0.01);
    teleport(world, ground, 0, -0.8f);
    step(world, 90);
    assert_near(y_of(world, crate), 0.2, 0.01);
    assert_ok(scrap_shape_destroy(world, shape_of(world, ground)));
    step(world, 60);
    assert_near(y_of(world, crate), -4.8, 0.15);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_reports_its_def_and_its_changes),
        cmocka_unit_test(mass_and_inertia_are_those_of_the_uniform_shape),
        cmocka_unit_test(a_bodys_mass_follows_its_solid_shapes),
        cmocka_unit_test(points_in_any_order_come_back_anticlockwise),
        cmocka_unit_test(bounds_are_tight_and_in_the_world),
        cmocka_unit_test(shapes_are_walked_from_the_highest_slot_down),
        cmocka_unit_test(both_masks_must_agree_and_a_group_keeps_apart),
        cmocka_unit_test(the_shapes_of_one_body_do_not_meet),
        cmocka_unit_test(a_chain_is_a_shape_for_each_segment),
        cmocka_unit_test(every_kind_of_shape_rests_on_every_kind_of_floor),
        cmocka_unit_test(a_changed_floor_takes_effect_under_a_sleeper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
