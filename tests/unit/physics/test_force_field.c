#include "scene.h"

static scrap_force_field_def field_of(scrap_force_field_type type, float strength, float radius) {
    scrap_force_field_def def = scrap_default_force_field();
    def.type = type;
    def.strength = strength;
    def.radius = radius;
    return def;
}

/* Asks the world, and then lets a body feel it. */
static void expect_acceleration(scrap_world *world, scrap_vec2 point, double x, double y) {
    assert_vec2(scrap_world_acceleration_at(world, point, 1), x, y, 1e-4);
    scrap_body_id probe = add_weight(world, point, 7);
    step(world, 1);
    assert_vec2(scrap_body_velocity(world, probe), x * TICK, y * TICK, 1e-4);
    assert_ok(scrap_body_destroy(world, probe));
}

static void expect_field(scrap_force_field_def def, scrap_vec2 offset, double x, double y) {
    scrap_world *world = make_space();
    def.position = scrap_v2(20, -10);
    create_field(world, &def);
    expect_acceleration(world, scrap_vec2_add(def.position, offset), x, y);
    free_world(world);
}

static void each_type_follows_its_formula(void **state) {
    (void)state;
    scrap_vec2 offset = {3, 4};
    expect_field(scrap_default_force_field(), offset, -6, -8);
    expect_field(field_of(SCRAP_FORCE_CONSTANT, -10, 0), offset, 6, 8);
    expect_field(field_of(SCRAP_FORCE_LINEAR, 10, 20), offset, -4.5, -6);
    scrap_force_field_def def = field_of(SCRAP_FORCE_INVERSE_SQUARE, 250, 0);
    expect_field(def, offset, -6, -8);
    def.softening = 12;
    expect_field(def, offset, -250 * 3 / 2197.0, -250 * 4 / 2197.0);
    def = field_of(SCRAP_FORCE_DIRECTIONAL, 10, 0);
    expect_field(def, offset, 10, 0);
    def.direction = scrap_v2(-8, 6);
    expect_field(def, offset, -8, 6);
}

static void a_field_has_no_pull_at_its_own_centre(void **state) {
    (void)state;
    expect_field(field_of(SCRAP_FORCE_CONSTANT, 10, 0), scrap_v2(0, 0), 0, 0);
    expect_field(field_of(SCRAP_FORCE_LINEAR, 10, 5), scrap_v2(0, 0), 0, 0);
    expect_field(field_of(SCRAP_FORCE_INVERSE_SQUARE, 10, 0), scrap_v2(0, 0), 0, 0);
}

static void a_field_ends_at_its_radius_and_at_its_box(void **state) {
    (void)state;
    for (scrap_force_field_type type = SCRAP_FORCE_CONSTANT; type <= SCRAP_FORCE_DIRECTIONAL; type++)
        expect_field(field_of(type, 10, 4.9f), scrap_v2(3, 4), 0, 0);
    scrap_force_field_def def = field_of(SCRAP_FORCE_DIRECTIONAL, 10, 5);
    def.half_size = scrap_v2(10, 2);
    expect_field(def, scrap_v2(-4, -1.9f), 10, 0);
    expect_field(def, scrap_v2(0, -2.1f), 0, 0);
    expect_field(def, scrap_v2(6, 0), 0, 0);
}

static void fields_add_to_gravity_and_follow_their_changes(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_force_field_def def = field_of(SCRAP_FORCE_DIRECTIONAL, 3, 0);
    scrap_force_field_id wind = create_field(world, &def);
    def = field_of(SCRAP_FORCE_CONSTANT, 2, 0);
    def.user = 12;
    scrap_force_field_id well = create_field(world, &def);
    assert_int_equal(scrap_force_field_user(world, well), 12);
    expect_acceleration(world, scrap_v2(5, 0), 1, -10);
    assert_ok(scrap_force_field_set_position(world, well, scrap_v2(5, 9)));
    expect_acceleration(world, scrap_v2(5, 0), 3, -8);
    assert_ok(scrap_force_field_set_strength(world, wind, 0));
    expect_acceleration(world, scrap_v2(5, 0), 0, -8);
    assert_ok(scrap_force_field_set_radius(world, well, 8));
    expect_acceleration(world, scrap_v2(5, 0), 0, -10);
    free_world(world);
}

static void layers_scale_and_type_decide_who_feels_a_field(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_force_field_def def = field_of(SCRAP_FORCE_DIRECTIONAL, 1, 0);
    def.layers = 6;
    create_field(world, &def);
    scrap_body_id deaf = add_weight(world, scrap_v2(0, 0), 1), scaled = add_weight(world, scrap_v2(0, 0), 1);
    scrap_body_id kinematic = add_body(world, SCRAP_BODY_KINEMATIC, scrap_v2(0, 0));
    assert_ok(scrap_body_set_field_layers(world, scaled, 4));
    assert_ok(scrap_body_set_field_layers(world, kinematic, 4));
    assert_ok(scrap_body_set_gravity_scale(world, scaled, 3));
    step(world, 60);
    assert_true(speed_of(world, deaf) == 0 && speed_of(world, kinematic) == 0);
    assert_vec2(scrap_body_velocity(world, scaled), 3, 0, 1e-4);
    assert_vec2(scrap_world_acceleration_at(world, scrap_v2(0, 0), 1), 0, 0, 0);
    assert_vec2(scrap_world_acceleration_at(world, scrap_v2(0, 0), 2), 1, 0, 0);
    free_world(world);
}

static void a_carried_field_moves_turns_and_goes_with_its_body(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_force_field_def def = field_of(SCRAP_FORCE_DIRECTIONAL, 5, 3);
    def.body = add_weight(world, scrap_v2(0, 0), 1);
    def.position = scrap_v2(2, 0);
    scrap_force_field_id fan = create_field(world, &def);
    assert_ok(scrap_body_set_pose(world, def.body, scrap_v2(50, 0), SCRAP_PI / 2));
    expect_acceleration(world, scrap_v2(50, 4.5f), 0, 5);
    expect_acceleration(world, scrap_v2(54, 0), 0, 0);
    assert_near(speed_of(world, def.body), 0, 0);
    assert_ok(scrap_body_set_enabled(world, def.body, false));
    expect_acceleration(world, scrap_v2(50, 4.5f), 0, 0);
    assert_ok(scrap_body_destroy(world, def.body));
    assert_false(scrap_force_field_exists(world, fan));
    free_world(world);
}

static void a_field_that_reaches_a_sleeper_wakes_it(void **state) {
    (void)state;
    for (int way = 0; way < 5; way++) {
        scrap_world *world = make_space();
        scrap_body_id near = add_crate(world, scrap_v2(0, 2)), far = add_crate(world, scrap_v2(0, 200));
        scrap_force_field_def def = field_of(SCRAP_FORCE_CONSTANT, way == 1 ? 0 : 10, 5);
        def.body = add_body(world, SCRAP_BODY_KINEMATIC, scrap_v2(way == 1 ? 0 : 20, 0));
        scrap_force_field_id field = create_field(world, &def);
        step(world, 60);
        assert_false(scrap_body_is_awake(world, near));
        def.body = (scrap_body_id){0};
        if (way == 0)
            create_field(world, &def);
        else if (way == 1)
            assert_ok(scrap_force_field_set_strength(world, field, 10));
        else if (way == 2)
            assert_ok(scrap_force_field_set_radius(world, field, 30));
        else if (way == 3)
            assert_ok(scrap_force_field_set_position(world, field, scrap_v2(-20, 0)));
        for (scrap_body_id body = {0}; way == 4 && scrap_body_next(world, &body);)
            if (scrap_body_get_type(world, body) == SCRAP_BODY_KINEMATIC)
                launch(world, body, -60, 0);
        step(world, 20);
        assert_between(speed_of(world, near), 0.3, 4);
        assert_false(scrap_body_is_awake(world, far));
        free_world(world);
    }
}

static void a_body_that_leaves_a_well_coasts_from_the_next_step(void **state) {
    (void)state;
    for (int way = 0; way < 4; way++) {
        scrap_world *world = make_space();
        scrap_force_field_def def = field_of(SCRAP_FORCE_INVERSE_SQUARE, 100, 10);
        scrap_force_field_id well = create_field(world, &def);
        scrap_body_id ball = add_ball(world, scrap_v2(6, 0), 0.5f);
        launch(world, ball, 0, 3);
        step(world, 30);
        if (way == 0)
            teleport(world, ball, 106, 0);
        else if (way == 1)
            assert_ok(scrap_body_set_enabled(world, ball, false));
        else if (way == 2)
            assert_ok(scrap_force_field_destroy(world, well));
        else
            assert_ok(scrap_force_field_set_strength(world, well, 0));
        scrap_vec2 kept = scrap_body_velocity(world, ball);
        assert_true(way == 1 || kept.x < -1);
        for (int tick = 0; tick < 120; tick++) {
            step(world, 1);
            assert_vec2(scrap_body_velocity(world, ball), kept.x, kept.y, 0);
        }
        free_world(world);
    }
}

static scrap_body_id start_orbit(scrap_world *world, float speed) {
    scrap_force_field_def def = field_of(SCRAP_FORCE_INVERSE_SQUARE, 1000, 0);
    create_field(world, &def);
    scrap_body_id moon = add_ball(world, scrap_v2(10, 0), 0.5f);
    launch(world, moon, 0, speed);
    return moon;
}

static void a_circular_orbit_keeps_its_radius_for_twenty_turns(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id moon = start_orbit(world, 10);
    for (int tick = 0; tick < 20 * 377; tick++) {
        step(world, 1);
        assert_near(scrap_vec2_length(scrap_body_position(world, moon)), 10, 0.1);
    }
    free_world(world);
}

static void an_ellipse_obeys_kepler(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id moon = start_orbit(world, 8);
    double axis = 1 / (2.0 / 10 - 8 * 8 / 1000.0), period = 2 * PI * sqrt(axis * axis * axis / 1000);
    double before = totals_of(world).angular_momentum;
    assert_near(measure_period(world, moon, 0, 2400), period, 0.005 * period);
    assert_near(totals_of(world).angular_momentum, before, 0.005 * before);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_type_follows_its_formula),
        cmocka_unit_test(a_field_has_no_pull_at_its_own_centre),
        cmocka_unit_test(a_field_ends_at_its_radius_and_at_its_box),
        cmocka_unit_test(fields_add_to_gravity_and_follow_their_changes),
        cmocka_unit_test(layers_scale_and_type_decide_who_feels_a_field),
        cmocka_unit_test(a_carried_field_moves_turns_and_goes_with_its_body),
        cmocka_unit_test(a_field_that_reaches_a_sleeper_wakes_it),
        cmocka_unit_test(a_body_that_leaves_a_well_coasts_from_the_next_step),
        cmocka_unit_test(a_circular_orbit_keeps_its_radius_for_twenty_turns),
        cmocka_unit_test(an_ellipse_obeys_kepler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
