#include "scene.h"

static void a_body_reports_its_def(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_def def = scrap_default_body();
    assert_true(def.type == SCRAP_BODY_DYNAMIC && def.gravity_scale == 1 && def.field_layers == 1);
    def.user = UINT64_MAX - 1;
    def.position = scrap_v2(3, 4);
    def.angle = 7;
    def.velocity = scrap_v2(1, 2);
    def.angular_velocity = 3;
    def.mass = 5;
    def.inertia = 6;
    def.flags = SCRAP_BODY_NEVER_SLEEPS;
    scrap_body_id body = create_body(world, &def);
    assert_vec2(scrap_body_position(world, body), 3, 4, 0);
    assert_vec2(scrap_body_previous_pose(world, body).position, 3, 4, 0);
    assert_near(scrap_body_angle(world, body), 7 - 2 * PI, 1e-6);
    assert_vec2(scrap_body_velocity(world, body), 1, 2, 0);
    assert_vec2(scrap_body_velocity_at(world, body, scrap_v2(5, 5)), 1 - 3, 2 + 6, 1e-6);
    assert_near(scrap_body_mass(world, body), 5, 1e-6);
    assert_near(scrap_body_inertia(world, body), 6, 1e-6);
    assert_int_equal(scrap_body_flags(world, body), SCRAP_BODY_NEVER_SLEEPS);
    assert_int_equal(scrap_body_user(world, body), UINT64_MAX - 1);
    assert_ok(scrap_body_set_user(world, body, 9));
    assert_int_equal(scrap_body_user(world, body), 9);
    assert_ok(scrap_body_create(world, &def, NULL));
    free_world(world);
}

static void a_set_mass_overrides_the_shapes_until_it_is_zeroed(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_body(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0));
    assert_near(scrap_body_mass(world, body), 1, 0);
    assert_between(scrap_body_inertia(world, body), 0.125, 0.5);
    add_shape(world, body, scrap_box(1, 1));
    assert_ok(scrap_body_set_mass(world, body, 12, 0));
    assert_near(scrap_body_mass(world, body), 12, 1e-5);
    assert_near(scrap_body_inertia(world, body), 8, 1e-4);
    assert_ok(scrap_body_set_mass(world, body, 12, 3));
    add_shape(world, body, scrap_box(1, 1));
    assert_near(scrap_body_mass(world, body), 12, 1e-5);
    assert_near(scrap_body_inertia(world, body), 3, 1e-5);
    assert_ok(scrap_body_set_mass(world, body, 0, 0));
    assert_near(scrap_body_mass(world, body), 8, 1e-5);
    assert_near(scrap_body_inertia(world, body), 16.0 / 3, 1e-4);
    free_world(world);
}

static void a_body_turns_about_its_centre_of_mass(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(1, 1),
                                   scrap_geometry_moved(scrap_circle(1), scrap_v2(2, 0), 0));
    assert_vec2(scrap_body_position(world, body), 1, 1, 1e-6);
    assert_vec2(scrap_body_center(world, body), 3, 1, 1e-6);
    assert_ok(scrap_body_set_angular_velocity(world, body, SCRAP_PI / 2));
    step(world, 60);
    assert_vec2(scrap_body_center(world, body), 3, 1, 1e-5);
    assert_vec2(scrap_body_position(world, body), 3, -1, 1e-3);
    assert_ok(scrap_body_set_pose(world, body, scrap_v2(10, 10), SCRAP_PI));
    assert_vec2(scrap_body_center(world, body), 8, 10, 1e-5);
    free_world(world);
}

static void a_fast_spin_turns_by_the_right_angle(void **state) {
    (void)state;
    const float spins[] = {0.5f, -10, 60, 150};
    for (size_t i = 0; i < COUNT_OF(spins); i++) {
        scrap_world *world = make_space();
        scrap_body_id crate = add_crate(world, scrap_v2(0, 0));
        assert_ok(scrap_body_set_angular_velocity(world, crate, spins[i]));
        step(world, 1);
        assert_near(scrap_body_angle(world, crate), spins[i] * TICK, fabs(spins[i] * TICK) * 0.01);
        step(world, 5000);
        scrap_rot rotation = scrap_body_pose(world, crate).rotation;
        assert_near(hypotf(rotation.c, rotation.s), 1, 1e-5);
        assert_near(scrap_body_angular_velocity(world, crate), spins[i], 0);
        free_world(world);
    }
}

static void forces_add_up_and_last_one_step(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_weight(world, scrap_v2(5, 0), 2);
    assert_ok(scrap_body_set_mass(world, body, 2, 4));
    assert_ok(scrap_body_apply_force(world, body, scrap_v2(60, 0)));
    assert_ok(scrap_body_apply_force(world, body, scrap_v2(60, 0)));
    assert_ok(scrap_body_apply_force_at(world, body, scrap_v2(0, 240), scrap_v2(7, 0)));
    assert_ok(scrap_body_apply_torque(world, body, 240));
    assert_vec2(scrap_body_velocity(world, body), 0, 0, 0);
    step(world, 3);
    assert_vec2(scrap_body_velocity(world, body), 1, 2, 1e-5);
    assert_near(scrap_body_angular_velocity(world, body), 3, 1e-5);
    free_world(world);
}

static void impulses_act_at_once(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id body = add_weight(world, scrap_v2(5, 0), 2);
    assert_ok(scrap_body_set_mass(world, body, 2, 4));
    assert_ok(scrap_body_apply_impulse(world, body, scrap_v2(2, 0)));
    assert_ok(scrap_body_apply_impulse_at(world, body, scrap_v2(0, 4), scrap_v2(7, 0)));
    assert_ok(scrap_body_apply_angular_impulse(world, body, 4));
    assert_vec2(scrap_body_velocity(world, body), 1, 2, 1e-6);
    assert_near(scrap_body_angular_velocity(world, body), 3, 1e-6);
    free_world(world);
}

static void shove(scrap_world *world, scrap_body_id body) {
    assert_ok(scrap_body_apply_force_at(world, body, scrap_v2(0, 50), scrap_v2(9, 9)));
    assert_ok(scrap_body_apply_impulse_at(world, body, scrap_v2(0, 50), scrap_v2(9, 9)));
    assert_ok(scrap_body_apply_torque(world, body, 50));
    assert_ok(scrap_body_apply_angular_impulse(world, body, 50));
}

static void nothing_turns_a_body_of_fixed_rotation(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0));
    assert_ok(scrap_body_set_flags(world, crate, SCRAP_BODY_FIXED_ROTATION));
    assert_near(scrap_body_inertia(world, crate), 0, 0);
    add_wall(world, scrap_v2(0.9f, 5), 0.5f, 0.5f);
    shove(world, crate);
    assert_int_equal(step_counting(world, 30).count[SCRAP_WORLD_HIT], 1);
    assert_near(scrap_body_angle(world, crate), 0, 0);
    assert_ok(scrap_body_set_flags(world, crate, 0));
    assert_near(scrap_body_inertia(world, crate), 1.0 / 6, 1e-5);
    free_world(world);
}

static void a_static_body_never_moves(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_STATIC;
    def.velocity = scrap_v2(1, 1);
    scrap_body_id wall = create_body(world, &def);
    add_shape(world, wall, scrap_box(1, 1));
    launch(world, wall, 5, 5);
    assert_ok(scrap_body_set_angular_velocity(world, wall, 5));
    assert_ok(scrap_body_wake(world, wall));
    shove(world, wall);
    step(world, 10);
    assert_vec2(scrap_body_position(world, wall), 0, 0, 0);
    assert_vec2(scrap_body_velocity_at(world, wall, scrap_v2(1, 1)), 0, 0, 0);
    assert_true(scrap_body_mass(world, wall) == 0 && scrap_body_inertia(world, wall) == 0);
    assert_false(scrap_body_is_awake(world, wall));
    free_world(world);
}

static void a_kinematic_body_pushes_and_is_not_pushed(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    add_wall(world, scrap_v2(0, 1), 0.5f, 1);
    scrap_body_id crate = add_crate(world, scrap_v2(3, 0.5f));
    assert_ok(scrap_body_set_mass(world, crate, 1000, 0));
    step(world, 60);
    scrap_body_id ram = add_solid(world, SCRAP_BODY_KINEMATIC, scrap_v2(-2, 0.6f), scrap_box(0.5f, 0.5f));
    launch(world, ram, 2, 0);
    shove(world, ram);
    step(world, 240);
    assert_vec2(scrap_body_position(world, ram), 6, 0.6, 1e-3);
    assert_vec2(scrap_body_velocity(world, ram), 2, 0, 0);
    assert_near(scrap_body_mass(world, ram), 0, 0);
    assert_near(x_of(world, crate), 7, 0.02);
    free_world(world);
}

static void a_slow_kinematic_body_keeps_moving(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id lift = add_solid(world, SCRAP_BODY_KINEMATIC, scrap_v2(0, -0.5f), scrap_box(2, 0.5f));
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0.5f));
    launch(world, lift, 0, 0.02f);
    step(world, 600);
    assert_near(y_of(world, lift), -0.3, 1e-3);
    assert_near(y_of(world, crate), 0.7, 0.01);
    free_world(world);
}

static void a_body_changes_type(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0));
    step(world, 30);
    assert_ok(scrap_body_set_type(world, crate, SCRAP_BODY_KINEMATIC));
    step(world, 30);
    assert_vec2(scrap_body_velocity(world, crate), 0, -5, 1e-3);
    assert_ok(scrap_body_set_type(world, crate, SCRAP_BODY_STATIC));
    assert_int_equal(scrap_body_get_type(world, crate), SCRAP_BODY_STATIC);
    float height = y_of(world, crate);
    step(world, 30);
    assert_near(y_of(world, crate), height, 0);
    assert_ok(scrap_body_set_type(world, crate, SCRAP_BODY_DYNAMIC));
    assert_near(scrap_body_mass(world, crate), 1, 1e-6);
    step(world, 30);
    assert_vec2(scrap_body_velocity(world, crate), 0, -5, 1e-3);
    free_world(world);
}

static void a_disabled_body_is_out_of_the_world(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id shelf = add_crate(world, scrap_v2(0, 0)), falling = add_crate(world, scrap_v2(0, 2));
    scrap_tether_id tether = tie(world, shelf, falling, 2);
    scrap_joint_def hinge = hinge_at(world, shelf, falling, scrap_v2(0, 1));
    scrap_joint_id joint = create_joint(world, &hinge);
    launch(world, shelf, 1, 0);
    assert_ok(scrap_body_set_enabled(world, shelf, false));
    assert_int_equal(scrap_body_flags(world, shelf), SCRAP_BODY_DISABLED);
    step(world, 60);
    assert_false(scrap_body_is_awake(world, shelf));
    assert_vec2(scrap_body_position(world, shelf), 0, 0, 0);
    assert_vec2(scrap_body_velocity(world, falling), 0, -10, 1e-3);
    assert_false(scrap_world_nearest(world, NULL, scrap_v2(0, 0), 1, NULL));
    assert_int_equal(scrap_world_poses(world, NULL, 0), 1);
    assert_true(scrap_tether_exists(world, tether) && scrap_joint_exists(world, joint));
    assert_near(scrap_tether_tension(world, tether), 0, 0);
    assert_ok(scrap_body_set_enabled(world, shelf, true));
    assert_true(scrap_body_is_awake(world, shelf) &&
                scrap_world_nearest(world, NULL, scrap_v2(0, 0), 1, NULL));
    free_world(world);
}

static void a_teleport_hits_nothing_on_the_way_and_leaves_no_trail(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_wall(world, scrap_v2(5, 0), 1, 10);
    scrap_body_id ball = add_ball(world, scrap_v2(0, 0), 0.5f);
    launch(world, ball, 6, 0);
    step(world, 2);
    assert_vec2(scrap_body_previous_pose(world, ball).position, 0.1, 0, 1e-6);
    teleport(world, ball, 10, 0);
    assert_vec2(scrap_body_previous_pose(world, ball).position, 10, 0, 0);
    assert_int_equal(step_counting(world, 1).count[SCRAP_WORLD_CONTACT_BEGIN], 0);
    assert_vec2(scrap_body_position(world, ball), 10.1, 0, 1e-5);
    free_world(world);
}

static void bodies_are_walked_and_read_in_slot_order(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id bodies[70];
    for (int i = 0; i < 70; i++) {
        bodies[i] = add_weight(world, scrap_v2((float)i, 0), 1);
        launch(world, bodies[i], 0, 60);
        assert_ok(scrap_body_set_user(world, bodies[i], (uint64_t)i));
    }
    for (int i = 0; i < 70; i += 2)
        assert_ok(scrap_body_destroy(world, bodies[i]));
    step(world, 2);
    scrap_body_poses poses[35] = {0};
    assert_int_equal(scrap_world_poses(world, poses, 34), 34);
    assert_int_equal(scrap_world_poses(world, NULL, 0), 35);
    assert_true(SCRAP_ID_IS_NULL(poses[34].body));
    scrap_body_id walk = {0};
    for (int i = 0; i < 34; i++) {
        assert_true(scrap_body_next(world, &walk));
        assert_same_id(walk, bodies[2 * i + 1]);
        assert_same_id(poses[i].body, walk);
        assert_int_equal(poses[i].user, 2 * i + 1);
        assert_vec2(poses[i].previous.position, 2 * i + 1, 1, 1e-5);
        assert_vec2(poses[i].current.position, 2 * i + 1, 2, 1e-5);
    }
    assert_true(scrap_body_next(world, &walk));
    assert_false(scrap_body_next(world, &walk));
    free_world(world);
}

static scrap_world *make_toppling_stack(void) {
    scrap_world *world = make_earth();
    add_ground(world);
    for (int i = 0; i < 6; i++) {
        scrap_body_id crate = add_crate(world, scrap_v2(0.3f * (float)i, 0.5f + (float)i));
        add_shape(world, crate, scrap_geometry_moved(scrap_circle(0.2f), scrap_v2(0.2f, 0.1f), 0));
    }
    return world;
}

static void writing_back_what_was_read_changes_nothing(void **state) {
    (void)state;
    scrap_world *written = make_toppling_stack(), *untouched = make_toppling_stack();
    for (int tick = 0; tick < 500; tick++) {
        for (scrap_body_id body = {0}; scrap_body_next(written, &body);) {
            scrap_body_state read;
            assert_ok(scrap_body_get_state(written, body, &read));
            assert_ok(scrap_body_set_state(written, body, &read));
        }
        step(written, 1);
        step(untouched, 1);
        assert_int_equal(hash_of(written), hash_of(untouched));
    }
    assert_int_equal(scrap_world_get_stats(written).awake_bodies, 0);
    free_world(written);
    free_world(untouched);
}

static void a_written_state_reads_back_and_moves_the_shapes(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0));
    step(world, 60);
    scrap_body_state read, sent = {.center = {30, 40},
                                   .rotation = {0.6f, 0.8f},
                                   .velocity = {1, 2},
                                   .angular_velocity = 3,
                                   .force = {60, 0},
                                   .torque = 10,
                                   .rest_time = 0.25f,
                                   .awake = 1};
    assert_ok(scrap_body_set_state(world, crate, &sent));
    assert_ok(scrap_body_get_state(world, crate, &read));
    assert_memory_equal(&read, &sent, sizeof sent);
    assert_true(scrap_world_nearest(world, NULL, scrap_v2(30, 40), 0.1f, NULL));
    step(world, 1);
    assert_vec2(scrap_body_velocity(world, crate), 2, 2, 1e-5);
    assert_near(scrap_body_angular_velocity(world, crate), 4, 1e-5);

    sent = (scrap_body_state){.center = {-30, 0}, .rotation = {1, 0}, .rest_time = 1};
    assert_ok(scrap_body_set_state(world, crate, &sent));
    assert_false(scrap_body_is_awake(world, crate));
    step(world, 1);
    assert_true(scrap_world_nearest(world, NULL, scrap_v2(-30, 0), 0.1f, NULL));
    assert_false(scrap_world_nearest(world, NULL, scrap_v2(30, 40), 5, NULL));
    free_world(world);
}

static void an_ignored_pair_passes_through_until_it_is_let_go(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id ground = add_ground(world), crate = add_crate(world, scrap_v2(0, 0.5f));
    scrap_body_id other = add_crate(world, scrap_v2(5, 0.5f));
    step(world, 60);
    assert_ok(scrap_body_ignore(world, crate, ground, true));
    assert_ok(scrap_body_ignore(world, ground, crate, true));
    assert_int_equal(scrap_world_get_stats(world).joints, 1);
    assert_int_equal(step_counting(world, 60).count[SCRAP_WORLD_CONTACT_END], 1);
    assert_near(y_of(world, crate), -4.5, 0.15);
    assert_near(y_of(world, other), 0.5, 0.01);
    assert_ok(scrap_body_ignore(world, ground, crate, false));
    assert_int_equal(scrap_world_get_stats(world).joints, 0);
    teleport(world, crate, 0, 2);
    step(world, 60);
    assert_near(y_of(world, crate), 0.5, 0.01);

    assert_ok(scrap_body_ignore(world, crate, other, true));
    assert_ok(scrap_body_destroy(world, other));
    assert_int_equal(scrap_world_get_stats(world).joints, 0);
    assert_int_equal(step_counting(world, 1).count[SCRAP_WORLD_JOINT_GONE], 0);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_reports_its_def),
        cmocka_unit_test(a_set_mass_overrides_the_shapes_until_it_is_zeroed),
        cmocka_unit_test(a_body_turns_about_its_centre_of_mass),
        cmocka_unit_test(a_fast_spin_turns_by_the_right_angle),
        cmocka_unit_test(forces_add_up_and_last_one_step),
        cmocka_unit_test(impulses_act_at_once),
        cmocka_unit_test(nothing_turns_a_body_of_fixed_rotation),
        cmocka_unit_test(a_static_body_never_moves),
        cmocka_unit_test(a_kinematic_body_pushes_and_is_not_pushed),
        cmocka_unit_test(a_slow_kinematic_body_keeps_moving),
        cmocka_unit_test(a_body_changes_type),
        cmocka_unit_test(a_disabled_body_is_out_of_the_world),
        cmocka_unit_test(a_teleport_hits_nothing_on_the_way_and_leaves_no_trail),
        cmocka_unit_test(bodies_are_walked_and_read_in_slot_order),
        cmocka_unit_test(writing_back_what_was_read_changes_nothing),
        cmocka_unit_test(a_written_state_reads_back_and_moves_the_shapes),
        cmocka_unit_test(an_ignored_pair_passes_through_until_it_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
