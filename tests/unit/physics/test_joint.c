#include "scene.h"

static float anchor_gap(const scrap_world *world, const scrap_joint_def *def) {
    return scrap_vec2_distance(scrap_pose_apply(scrap_body_pose(world, def->body_a), def->anchor_a),
                               scrap_pose_apply(scrap_body_pose(world, def->body_b), def->anchor_b));
}

static void a_joint_reports_its_def_and_the_weight_that_it_bears(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id pin = add_pin(world, scrap_v2(0, 0)), lamp = add_weight(world, scrap_v2(0, -2), 3);
    scrap_joint_def def = hinge_at(world, pin, lamp, scrap_v2(0, 0));
    assert_true(def.type == SCRAP_JOINT_PIN && def.rest_length == 1 && def.stiffness == 100);
    def.user = 77;
    scrap_joint_id joint = create_joint(world, &def);
    assert_same_id(scrap_joint_body_a(world, joint), pin);
    assert_same_id(scrap_joint_body_b(world, joint), lamp);
    assert_int_equal(scrap_joint_user(world, joint), 77);
    step(world, 60);
    assert_vec2(scrap_joint_force(world, joint), 0, 30, 0.1);
    assert_ok(scrap_joint_destroy(world, joint));
    assert_false(scrap_joint_exists(world, joint));
    assert_int_equal(step_counting(world, 60).count[SCRAP_WORLD_JOINT_GONE], 0);
    assert_vec2(scrap_body_velocity(world, lamp), 0, -10, 0.01);
    free_world(world);
}

static void a_hinged_rod_swings_with_the_period_of_a_physical_pendulum(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id rod = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, -1), scrap_box(0.05f, 1));
    scrap_joint_def def = hinge_at(world, add_pin(world, scrap_v2(0, 0)), rod, scrap_v2(0, 0));
    create_joint(world, &def);
    assert_ok(scrap_body_set_pose(world, rod, scrap_v2(sinf(0.2f), -cosf(0.2f)), 0.2f));
    double period = 2 * PI * sqrt((1 + (4 + 0.01) / 12) / 10) * (1 + 0.2 * 0.2 / 16);
    assert_near(measure_period(world, rod, 0, 900), period, 0.005 * period);
    assert_between(anchor_gap(world, &def), 0, 0.005);
    free_world(world);
}

static void hinged_bodies_in_space_stay_joined_and_keep_their_momentum(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id a = add_crate(world, scrap_v2(0, 0)), b = add_ball(world, scrap_v2(2, 0), 1);
    scrap_joint_def def = hinge_at(world, a, b, scrap_v2(0.5f, 0.5f));
    create_joint(world, &def);
    launch(world, a, 1, -6);
    totals before = totals_of(world);
    for (int tick = 0; tick < 300; tick++) {
        step(world, 1);
        assert_between(anchor_gap(world, &def), 0, 0.01);
    }
    totals after = totals_of(world);
    assert_vec2(after.momentum, before.momentum.x, before.momentum.y, 1e-3);
    assert_near(after.angular_momentum, before.angular_momentum, 0.3);
    assert_between(after.energy, 0, before.energy);
    free_world(world);
}

static void joined_bodies_collide_only_when_asked_to(void **state) {
    (void)state;
    for (uint32_t flags = 0; flags <= SCRAP_JOINT_COLLIDE; flags++) {
        scrap_world *world = make_earth();
        scrap_body_id ground = add_ground(world), crate = add_crate(world, scrap_v2(0, 0.5f));
        step(world, 60);
        scrap_joint_def def = hinge_at(world, ground, crate, scrap_v2(0, 0.5f));
        def.type = SCRAP_JOINT_GROOVE;
        def.groove_end = scrap_v2(0, -4);
        def.flags = flags;
        create_joint(world, &def);
        assert_int_equal(step_counting(world, 120).count[SCRAP_WORLD_CONTACT_END], !flags);
        assert_vec2(scrap_body_position(world, crate), 0, flags ? 0.5 : -5, 0.01);
        free_world(world);
    }
}

static scrap_joint_id add_spring(scrap_world *world, scrap_body_id weight, float stiffness, float damping) {
    scrap_joint_def def = scrap_default_joint();
    def.type = SCRAP_JOINT_SPRING;
    def.body_a = add_pin(world, scrap_v2(0, 0));
    def.body_b = weight;
    def.rest_length = 3;
    def.stiffness = stiffness;
    def.damping = damping;
    return create_joint(world, &def);
}

static void a_spring_has_its_period_and_keeps_swinging(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id weight = add_weight(world, scrap_v2(4, 0), 2);
    add_spring(world, weight, 50, 0);
    assert_near(measure_period(world, weight, 3, 600), 2 * PI / 5, 0.005);
    double amplitude = hypot(x_of(world, weight) - 3.0, speed_of(world, weight) / 5.0);
    assert_between(amplitude, 0.9, 1.02);
    free_world(world);
}

static void a_damped_spring_dies_down_at_its_rate(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id weight = add_weight(world, scrap_v2(4, 0), 2);
    add_spring(world, weight, 50, 2);
    step(world, 150);
    double turn = sqrt(25 - 0.25) * 2.5;
    assert_near(x_of(world, weight), 3 + exp(-0.5 * 2.5) * (cos(turn) + 0.5 * 2.5 / turn * sin(turn)), 0.02);
    free_world(world);
}

static void a_spring_of_any_stiffness_settles_by_hookes_law(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id weight = add_weight(world, scrap_v2(0, -3), 2);
    scrap_joint_id spring = add_spring(world, weight, 40, 15);
    step(world, 300);
    assert_near(y_of(world, weight), -3.5, 0.005);
    assert_vec2(scrap_joint_force(world, spring), 0, 20, 0.1);
    assert_ok(scrap_joint_set_spring(world, spring, 2, 1e9f, 1e6f));
    step(world, 300);
    assert_near(y_of(world, weight), -2, 0.005);
    assert_between(speed_of(world, weight), 0, 0.01);
    free_world(world);
}

static void a_bead_slides_down_a_groove_and_stops_at_its_end(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id rail = add_pin(world, scrap_v2(0, 0)), bead = add_weight(world, scrap_v2(0, 0), 1);
    assert_ok(scrap_body_set_pose(world, rail, scrap_v2(0, 0), -atan2f(3, 4)));
    scrap_joint_def def = hinge_at(world, rail, bead, scrap_v2(0, 0));
    def.type = SCRAP_JOINT_GROOVE;
    def.groove_end = scrap_v2(5, 0);
    create_joint(world, &def);
    assert_ok(scrap_body_set_angular_velocity(world, bead, 2));
    step(world, 60);
    assert_vec2(scrap_body_velocity(world, bead), 6 * 0.8, -6 * 0.6, 0.03);
    step(world, 60);
    assert_vec2(scrap_body_position(world, bead), 4, -3, 0.01);
    assert_near(scrap_body_angular_velocity(world, bead), 2, 1e-4);
    assert_ok(scrap_world_set_gravity(world, scrap_v2(-10, 0)));
    step(world, 120);
    assert_vec2(scrap_body_position(world, bead), 0, 0, 0.01);
    free_world(world);
}

static void a_motor_gives_its_torque_until_it_has_its_speed(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id wheel = add_weight(world, scrap_v2(0, 0), 1);
    assert_ok(scrap_body_set_mass(world, wheel, 1, 2));
    scrap_joint_def def = hinge_at(world, add_pin(world, scrap_v2(0, 0)), wheel, scrap_v2(0, 0));
    def.motor_speed = 5;
    def.motor_torque = 6;
    scrap_joint_id joint = create_joint(world, &def);
    step(world, 60);
    assert_near(scrap_body_angular_velocity(world, wheel), 3, 0.01);
    step(world, 60);
    assert_near(scrap_body_angular_velocity(world, wheel), 5, 1e-3);
    assert_ok(scrap_joint_set_motor(world, joint, 0, 0));
    step(world, 60);
    assert_near(scrap_body_angular_velocity(world, wheel), 5, 1e-3);
    free_world(world);
}

static void limits_stop_a_motor_on_both_sides_also_past_half_a_turn(void **state) {
    (void)state;
    const float limits[][2] = {{-0.5f, 1}, {-1, 4.5f}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        scrap_world *world = make_space();
        scrap_body_id door = add_crate(world, scrap_v2(0, 0));
        scrap_joint_def def = hinge_at(world, add_pin(world, scrap_v2(0, 0)), door, scrap_v2(0, 0));
        def.flags = SCRAP_JOINT_LIMIT_ANGLE;
        def.min_angle = limits[i][0];
        def.max_angle = limits[i][1];
        scrap_joint_id joint = create_joint(world, &def);
        for (int side = 0; side < 2; side++) {
            assert_ok(scrap_joint_set_motor(world, joint, side ? 4 : -4, 5));
            step(world, 180);
            assert_near(scrap_wrap_angle(scrap_body_angle(world, door) - limits[i][side]), 0, 0.02);
        }
        free_world(world);
    }
}

static void the_links_below_a_destroyed_one_wake_and_fall(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id links[6] = {add_pin(world, scrap_v2(0, 0))};
    scrap_joint_id joints[6];
    for (int i = 1; i <= 5; i++) {
        links[i] = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0.5f - (float)i), scrap_box(0.1f, 0.5f));
        scrap_joint_def def = hinge_at(world, links[i - 1], links[i], scrap_v2(0, 1 - (float)i));
        def.user = (uint64_t)i;
        joints[i] = create_joint(world, &def);
    }
    step(world, 180);
    assert_int_equal(scrap_world_get_stats(world).awake_bodies, 0);
    assert_ok(scrap_body_destroy(world, links[3]));
    for (int i = 0; i < 2; i++) {
        scrap_joint_def def = hinge_at(world, links[0], add_weight(world, scrap_v2(9, 0), 1), scrap_v2(9, 0));
        create_joint(world, &def);
    }
    assert_int_equal(step_counting(world, 1).count[SCRAP_WORLD_JOINT_GONE], 2);
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(world, i, &event, 1); i++) {
        assert_in_range(event.user, 3, 4);
        assert_same_id(event.joint, joints[event.user]);
        assert_same_id(event.a.body, links[event.user - 1]);
        assert_same_id(event.b.body, links[event.user]);
        assert_true(SCRAP_ID_IS_NULL(event.a.shape));
        assert_int_equal(scrap_joint_destroy(world, event.joint), SCRAP_ERROR_STALE_HANDLE);
    }
    assert_int_equal(scrap_body_wake(world, links[3]), SCRAP_ERROR_STALE_HANDLE);
    step(world, 59);
    assert_near(y_of(world, links[2]), -1.5, 0.01);
    assert_near(y_of(world, links[4]), -3.5 - 5, 0.15);
    assert_near(y_of(world, links[5]), -4.5 - 5, 0.15);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_joint_reports_its_def_and_the_weight_that_it_bears),
        cmocka_unit_test(a_hinged_rod_swings_with_the_period_of_a_physical_pendulum),
        cmocka_unit_test(hinged_bodies_in_space_stay_joined_and_keep_their_momentum),
        cmocka_unit_test(joined_bodies_collide_only_when_asked_to),
        cmocka_unit_test(a_spring_has_its_period_and_keeps_swinging),
        cmocka_unit_test(a_damped_spring_dies_down_at_its_rate),
        cmocka_unit_test(a_spring_of_any_stiffness_settles_by_hookes_law),
        cmocka_unit_test(a_bead_slides_down_a_groove_and_stops_at_its_end),
        cmocka_unit_test(a_motor_gives_its_torque_until_it_has_its_speed),
        cmocka_unit_test(limits_stop_a_motor_on_both_sides_also_past_half_a_turn),
        cmocka_unit_test(the_links_below_a_destroyed_one_wake_and_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
