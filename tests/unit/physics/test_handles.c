/* Stale handles, NULL and full pools. */
#include "bench.h"

static void expect_every_change_to_fail(const bench *b, scrap_world *world, scrap_result expected) {
    scrap_vec2 v = {1, 1};
    scrap_body_state body_state = {.rotation = {1, 0}};
    scrap_shape_def shape = scrap_default_shape();
    scrap_tether_def tether = tether_between(b->other, b->body, 1);
    scrap_joint_def joint = hinge_at(world, b->body, b->other, v);
    const scrap_vec2 points[] = {{0, 0}, {1, 0}};
    const scrap_result results[] = {
        scrap_body_destroy(world, b->body),
        scrap_body_set_pose(world, b->body, v, 1),
        scrap_body_set_velocity(world, b->body, v),
        scrap_body_set_angular_velocity(world, b->body, 1),
        scrap_body_set_type(world, b->body, SCRAP_BODY_STATIC),
        scrap_body_set_flags(world, b->body, 1),
        scrap_body_set_enabled(world, b->body, false),
        scrap_body_set_mass(world, b->body, 1, 1),
        scrap_body_set_damping(world, b->body, 1, 1),
        scrap_body_set_gravity_scale(world, b->body, 2),
        scrap_body_set_field_layers(world, b->body, 2),
        scrap_body_set_user(world, b->body, 1),
        scrap_body_wake(world, b->body),
        scrap_body_apply_force(world, b->body, v),
        scrap_body_apply_force_at(world, b->body, v, v),
        scrap_body_apply_torque(world, b->body, 1),
        scrap_body_apply_impulse(world, b->body, v),
        scrap_body_apply_impulse_at(world, b->body, v, v),
        scrap_body_apply_angular_impulse(world, b->body, 1),
        scrap_body_set_state(world, b->body, &body_state),
        scrap_body_get_state(world, b->body, &body_state),
        scrap_body_ignore(world, b->other, b->body, true),
        scrap_shape_create(world, b->body, &shape, NULL),
        scrap_chain_create(world, b->body, &shape, points, 2, false, NULL),
        scrap_shape_destroy(world, b->shape),
        scrap_shape_set_geometry(world, b->shape, shape.geometry),
        scrap_shape_set_filter(world, b->shape, shape.filter),
        scrap_shape_set_material(world, b->shape, shape.material),
        scrap_shape_set_user(world, b->shape, 1),
        scrap_tether_create(world, &tether, NULL),
        scrap_tether_destroy(world, b->tether),
        scrap_tether_set_length(world, b->tether, 1),
        scrap_tether_reel(world, b->tether, 1, 1),
        scrap_tether_set_softness(world, b->tether, 1, 1),
        scrap_tether_set_snap_tension(world, b->tether, 1),
        scrap_joint_create(world, &joint, NULL),
        scrap_joint_destroy(world, b->joint),
        scrap_joint_set_motor(world, b->joint, 1, 1),
        scrap_joint_set_spring(world, b->joint, 1, 1, 1),
        scrap_force_field_destroy(world, b->field),
        scrap_force_field_set_position(world, b->field, v),
        scrap_force_field_set_strength(world, b->field, 1),
        scrap_force_field_set_radius(world, b->field, 1),
    };
    for (size_t i = 0; i < COUNT_OF(results); i++)
        if (results[i] != expected)
            fail_msg("call %zu gave \"%s\"", i, scrap_result_text(results[i]));
}

static void expect_every_getter_to_be_zero(const bench *b, const scrap_world *world) {
    scrap_shape_id first_shape = {0};
    scrap_tether_id first_tether = {0};
    const float numbers[] = {
        scrap_body_pose(world, b->body).rotation.c - 1,
        scrap_body_previous_pose(world, b->body).rotation.c - 1,
        x_of(world, b->body),
        scrap_body_angle(world, b->body),
        scrap_body_center(world, b->body).x,
        speed_of(world, b->body),
        scrap_body_angular_velocity(world, b->body),
        scrap_body_velocity_at(world, b->body, scrap_v2(1, 1)).y,
        scrap_body_mass(world, b->body),
        scrap_body_inertia(world, b->body),
        scrap_shape_bounds(world, b->shape).max.x,
        scrap_shape_material(world, b->shape).friction,
        scrap_tether_length(world, b->tether),
        scrap_tether_span(world, b->tether),
        scrap_tether_tension(world, b->tether),
        scrap_joint_force(world, b->joint).x,
    };
    const uint64_t integers[] = {
        scrap_body_exists(world, b->body),
        scrap_body_get_type(world, b->body) != SCRAP_BODY_STATIC,
        scrap_body_flags(world, b->body),
        scrap_body_user(world, b->body),
        scrap_body_is_awake(world, b->body),
        scrap_body_next_shape(world, b->body, &first_shape),
        scrap_body_next_tether(world, b->body, &first_tether),
        scrap_body_touching(world, b->body, NULL, 0),
        scrap_shape_exists(world, b->shape),
        scrap_shape_body(world, b->shape).serial,
        scrap_shape_geometry(world, b->shape).count,
        scrap_shape_filter(world, b->shape).mask,
        scrap_shape_flags(world, b->shape),
        scrap_shape_user(world, b->shape),
        scrap_sensor_visitors(world, b->shape, NULL, 0),
        scrap_tether_exists(world, b->tether),
        scrap_tether_body_a(world, b->tether).serial,
        scrap_tether_body_b(world, b->tether).serial,
        scrap_tether_user(world, b->tether),
        scrap_tether_is_reeling(world, b->tether),
        scrap_tether_path(world, b->tether, NULL, 0),
        scrap_joint_exists(world, b->joint),
        scrap_joint_body_a(world, b->joint).serial,
        scrap_joint_body_b(world, b->joint).serial,
        scrap_joint_user(world, b->joint),
        scrap_force_field_exists(world, b->field),
        scrap_force_field_user(world, b->field),
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_near(numbers[i], 0, 0);
    for (size_t i = 0; i < COUNT_OF(integers); i++)
        assert_int_equal(integers[i], 0);
}

static void stale_null_and_made_up_handles_are_refused(void **state) {
    (void)state;
    bench stale = fill_bench(make_earth());
    scrap_world *world = stale.world;
    assert_ok(scrap_body_destroy(world, stale.body));
    bench heirs = fill_bench(world);
    assert_int_equal(heirs.body.index, stale.body.index);
    const uint32_t far = UINT32_MAX;
    const bench null = {.other = stale.other};
    const bench made_up = {world, {far, 1}, stale.other, {far, 1}, {far, 1}, {far, 1}, {far, 1}, 0};
    const bench *cases[] = {&stale, &null, &made_up};
    for (int i = 0; i < 3; i++) {
        expect_every_change_to_fail(cases[i], world, SCRAP_ERROR_STALE_HANDLE);
        expect_every_getter_to_be_zero(cases[i], world);
        assert_int_equal(hash_of(world), heirs.hash);
    }
    scrap_rope_def rope = scrap_default_rope();
    rope.body_a = stale.body;
    rope.anchor_b = scrap_v2(5, 0);
    expect_failure(&heirs, scrap_rope_create(world, &rope, NULL, NULL), SCRAP_ERROR_STALE_HANDLE, "body_a");
    scrap_force_field_def field = scrap_default_force_field();
    field.body = stale.body;
    expect_failure(&heirs, scrap_force_field_create(world, &field, NULL), SCRAP_ERROR_STALE_HANDLE, "body");
    free_world(world);
}

static void a_null_world_is_harmless(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    expect_every_change_to_fail(&b, NULL, SCRAP_ERROR_ARGUMENT);
    expect_every_getter_to_be_zero(&b, NULL);
    scrap_world_def def = scrap_default_world();
    scrap_world *made;
    scrap_pose pose = scrap_pose_at(scrap_v2(0, 0), 0);
    const scrap_result results[] = {
        scrap_world_create(NULL, &def, &made),
        scrap_world_create(scrap_world_sim(b.world), &def, NULL),
        scrap_world_step(NULL),
        scrap_world_reserve(NULL, 1),
        scrap_world_set_gravity(NULL, scrap_v2(0, 0)),
        scrap_world_draw(NULL, NULL),
        scrap_world_draw(b.world, NULL),
        scrap_body_create(NULL, NULL, NULL),
        scrap_rope_create(NULL, NULL, NULL, NULL),
        scrap_force_field_create(NULL, NULL, NULL),
        scrap_world_cut_tethers(NULL, scrap_v2(0, 0), scrap_v2(1, 1), NULL),
    };
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_int_equal(results[i], SCRAP_ERROR_ARGUMENT);
    assert_null(scrap_world_sim(NULL));
    assert_vec2(
        scrap_vec2_add(scrap_world_gravity(NULL), scrap_world_acceleration_at(NULL, scrap_v2(0, 0), 1)), 0, 0,
        0);
    assert_int_equal(scrap_world_events(NULL, 0, NULL, 1) + scrap_world_get_stats(NULL).bodies +
                         scrap_world_poses(NULL, NULL, 0) +
                         scrap_world_overlap(NULL, NULL, scrap_circle(1), pose, NULL, 0),
                     0);
    assert_false(scrap_world_cast_ray(NULL, NULL, scrap_v2(0, 0), scrap_v2(1, 1), NULL) ||
                 scrap_world_nearest(NULL, NULL, scrap_v2(0, 0), 1, NULL) ||
                 scrap_world_cast_shape(NULL, NULL, scrap_circle(1), pose, scrap_v2(1, 1), NULL));
    assert_false(scrap_body_next(NULL, &b.body) || scrap_body_next(b.world, NULL) ||
                 scrap_tether_next(b.world, NULL) || scrap_body_next_shape(b.world, b.other, NULL) ||
                 scrap_body_next_tether(b.world, b.other, NULL));
    free_world(b.world);
}

static void a_full_pool_names_its_capacity_and_builds_nothing_by_halves(void **state) {
    (void)state;
    scrap_world_def def = scrap_default_world();
    def.max_bodies = def.max_shapes = def.max_tethers = 4;
    def.max_joints = def.max_force_fields = def.max_wrapping_tethers = 1;
    bench b = fill_bench(make_world(&def));
    scrap_world *world = b.world;
    scrap_shape_def shape = scrap_default_shape();
    scrap_joint_def joint = hinge_at(world, b.body, b.other, scrap_v2(0, 0));
    scrap_force_field_def field = scrap_default_force_field();
    scrap_rope_def rope = scrap_default_rope();
    rope.anchor_b = scrap_v2(5, 0);
    rope.link_count = 3;
    const scrap_vec2 points[] = {{0, 0}, {1, 0}, {1, 1}};
    expect_full(&b, scrap_joint_create(world, &joint, NULL), "max_joints");
    expect_full(&b, scrap_body_ignore(world, b.body, b.other, true), "max_joints");
    expect_full(&b, scrap_force_field_create(world, &field, NULL), "max_force_fields");
    expect_full(&b, scrap_chain_create(world, b.body, &shape, points, 3, true, NULL), "max_shapes");
    expect_full(&b, scrap_rope_create(world, &rope, NULL, NULL), "max_");

    scrap_tether_def tether = tether_between(b.body, b.other, 0);
    tether.flags = SCRAP_TETHER_WRAPS;
    create_tether(world, &tether);
    rope.body_a = b.body;
    rope.body_b = b.other;
    rope.link_count = 2;
    b.hash = hash_of(world);
    expect_full(&b, scrap_tether_create(world, &tether, NULL), "max_wrapping_tethers");
    expect_full(&b, scrap_rope_create(world, &rope, NULL, NULL), "max_tethers");

    tether.flags = 0;
    for (int i = 0; i < 2; i++)
        tie(world, b.other, add_crate(world, scrap_v2(9, 9)), 0);
    scrap_body_def body = scrap_default_body();
    b.hash = hash_of(world);
    expect_full(&b, scrap_body_create(world, &body, NULL), "max_bodies");
    expect_full(&b, scrap_shape_create(world, b.body, &shape, NULL), "max_shapes");
    expect_full(&b, scrap_tether_create(world, &tether, NULL), "max_tethers");
    assert_ok(scrap_body_destroy(world, b.body));
    assert_ok(scrap_body_destroy(world, b.other));
    fill_bench(world);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stale_null_and_made_up_handles_are_refused),
        cmocka_unit_test(a_null_world_is_harmless),
        cmocka_unit_test(a_full_pool_names_its_capacity_and_builds_nothing_by_halves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
