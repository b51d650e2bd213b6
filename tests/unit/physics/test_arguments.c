#include "bench.h"

#include <float.h>

/* `create` refuses `def` once `member` has the value, and names the member. */
#define expect_bad_member(b, def, member, value, create)                                                     \
    do {                                                                                                     \
        unsigned char good[sizeof(def)];                                                                     \
        memcpy(good, &(def), sizeof good);                                                                   \
        (def).member = value;                                                                                \
        expect_bad(b, create, #member);                                                                      \
        memcpy(&(def), good, sizeof good);                                                                   \
    } while (0)

static const float not_finite[] = {NAN, INFINITY, -INFINITY};
static const float not_a_size[] = {NAN, INFINITY, -1};
static const float not_a_distance[] = {NAN, -INFINITY, 2 * SCRAP_MAX_DISTANCE};

static void a_bad_world_def_is_refused(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    scrap_sim *sim = scrap_world_sim(b.world);
    scrap_world *made = b.world;
    scrap_world_def def = scrap_default_world();
#define CREATE scrap_world_create(sim, &def, &made)
    expect_bad_member(&b, def, gravity, scrap_v2(0, NAN), CREATE);
    expect_bad_member(&b, def, max_bodies, (1 << 24) + 1, CREATE);
    expect_bad_member(&b, def, max_shapes, UINT32_MAX, CREATE);
    expect_bad_member(&b, def, max_tethers, UINT32_MAX, CREATE);
    expect_bad_member(&b, def, max_joints, UINT32_MAX, CREATE);
    expect_bad_member(&b, def, max_force_fields, UINT32_MAX, CREATE);
    expect_bad_member(&b, def, substeps, 0, CREATE);
    expect_bad_member(&b, def, substeps, 65, CREATE);
    expect_bad_member(&b, def, tether_iterations, 0, CREATE);
    expect_bad_member(&b, def, tether_iterations, 257, CREATE);
    expect_bad_member(&b, def, isa, 9, CREATE);
    expect_bad_member(&b, def, isa, scrap_isa_is_available(SCRAP_ISA_NEON) ? SCRAP_ISA_AVX2 : SCRAP_ISA_NEON,
                      CREATE);
    expect_bad_member(&b, def, workers, 0, CREATE);
    expect_bad_member(&b, def, workers, 33, CREATE);
    for (int i = 0; i < 3; i++) {
        expect_bad_member(&b, def, max_speed, not_a_size[i], CREATE);
        expect_bad_member(&b, def, bounce_speed, not_a_size[i], CREATE);
        expect_bad_member(&b, def, hit_speed, not_a_size[i], CREATE);
        expect_bad_member(&b, def, sleep_speed, not_a_size[i], CREATE);
        expect_bad_member(&b, def, sleep_delay, not_a_size[i], CREATE);
    }
    def.workers = 2;
    expect_bad(&b, CREATE, "parallel_for");
#undef CREATE
    assert_null(made);
    expect_bad(&b, scrap_world_create(sim, NULL, &made), "def");
    expect_bad(&b, scrap_world_set_gravity(b.world, scrap_v2(INFINITY, 0)), "gravity");
    free_world(b.world);
}

static void a_bad_body_def_is_refused(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    scrap_body_id made = b.body;
    scrap_body_def def = scrap_default_body();
#define CREATE scrap_body_create(b.world, &def, &made)
    expect_bad_member(&b, def, type, 3, CREATE);
    expect_bad_member(&b, def, flags, 1 << 20, CREATE);
    expect_bad_member(&b, def, mass, 1e-7f, CREATE);
    expect_bad_member(&b, def, mass, 1e13f, CREATE);
    for (int i = 0; i < 3; i++) {
        expect_bad_member(&b, def, position, scrap_v2(0, not_a_distance[i]), CREATE);
        expect_bad_member(&b, def, angle, not_finite[i], CREATE);
        expect_bad_member(&b, def, velocity, scrap_v2(not_finite[i], 0), CREATE);
        expect_bad_member(&b, def, angular_velocity, not_finite[i], CREATE);
        expect_bad_member(&b, def, mass, not_a_size[i], CREATE);
        expect_bad_member(&b, def, inertia, not_a_size[i], CREATE);
        expect_bad_member(&b, def, linear_damping, not_a_size[i], CREATE);
        expect_bad_member(&b, def, angular_damping, not_a_size[i], CREATE);
        expect_bad_member(&b, def, gravity_scale, not_finite[i], CREATE);
    }
#undef CREATE
    assert_true(SCRAP_ID_IS_NULL(made));
    expect_bad(&b, scrap_body_create(b.world, &(scrap_body_def){0}, NULL), "scrap_default_");
    free_world(b.world);
}

static void bad_changes_to_a_body_are_refused(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    scrap_world *world = b.world;
    scrap_body_state read;
    assert_ok(scrap_body_get_state(world, b.body, &read));
    for (int i = 0; i < 3; i++) {
        float number = not_finite[i], size = not_a_size[i];
        scrap_vec2 vector = {0, number}, place = {not_a_distance[i], 0}, fine = {1, 1};
        expect_bad(&b, scrap_body_set_pose(world, b.body, place, 0), "position");
        expect_bad(&b, scrap_body_set_pose(world, b.body, fine, number), "angle");
        expect_bad(&b, scrap_body_set_velocity(world, b.body, vector), "velocity");
        expect_bad(&b, scrap_body_set_angular_velocity(world, b.body, number), "velocity");
        expect_bad(&b, scrap_body_set_mass(world, b.body, size, 1), "mass");
        expect_bad(&b, scrap_body_set_mass(world, b.body, 2, size), "inertia");
        expect_bad(&b, scrap_body_set_damping(world, b.body, size, 1), "linear");
        expect_bad(&b, scrap_body_set_damping(world, b.body, 1, size), "angular");
        expect_bad(&b, scrap_body_set_gravity_scale(world, b.body, number), "scale");
        expect_bad(&b, scrap_body_apply_force(world, b.body, vector), "force");
        expect_bad(&b, scrap_body_apply_force_at(world, b.body, fine, place), "point");
        expect_bad(&b, scrap_body_apply_torque(world, b.body, number), "torque");
        expect_bad(&b, scrap_body_apply_impulse(world, b.body, vector), "impulse");
        expect_bad(&b, scrap_body_apply_impulse_at(world, b.body, fine, place), "point");
        expect_bad(&b, scrap_body_apply_angular_impulse(world, b.body, number), "impulse");
#define WRITE scrap_body_set_state(world, b.body, &read)
        expect_bad_member(&b, read, center, place, WRITE);
        expect_bad_member(&b, read, rotation, ((scrap_rot){0.5f, size}), WRITE);
        expect_bad_member(&b, read, velocity, vector, WRITE);
        expect_bad_member(&b, read, angular_velocity, number, WRITE);
        expect_bad_member(&b, read, force, vector, WRITE);
        expect_bad_member(&b, read, torque, number, WRITE);
        expect_bad_member(&b, read, rest_time, size, WRITE);
#undef WRITE
    }
    expect_bad(&b, scrap_body_set_type(world, b.body, (scrap_body_type)3), "type");
    expect_bad(&b, scrap_body_set_flags(world, b.body, 1 << 20), "flags");
    expect_bad(&b, scrap_body_set_state(world, b.body, NULL), "NULL");
    expect_bad(&b, scrap_body_get_state(world, b.body, NULL), "NULL");
    expect_bad(&b, scrap_body_ignore(world, b.body, b.body, true), "scrap_body_ignore");
    free_world(world);
}

static void bad_shapes_are_refused(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    const scrap_vec2 dented[] = {{0, 0}, {4, 0}, {1, 1}, {0, 4}}, broken[] = {{0, 0}, {1, 0}, {NAN, 1}};
    const scrap_vec2 many[SCRAP_MAX_POLYGON_POINTS + 1] = {{1, 0}};
    const scrap_geometry bad[] = {scrap_circle(0),
                                  scrap_circle(0.0005f),
                                  scrap_circle(-1),
                                  scrap_circle(NAN),
                                  scrap_box(2e6f, 1),
                                  scrap_box(0, 0),
                                  scrap_segment(scrap_v2(1, 1), scrap_v2(1, 1)),
                                  scrap_polygon(dented, 4),
                                  scrap_polygon(broken, 3),
                                  scrap_polygon(many, COUNT_OF(many)),
                                  scrap_polygon(NULL, 3),
                                  scrap_polygon(dented, 0),
                                  scrap_regular_polygon(1000, 1),
                                  scrap_geometry_moved(scrap_regular_polygon(9, 1), scrap_v2(1, 1), 1)};
    scrap_shape_def def = scrap_default_shape();
    scrap_shape_id made = b.shape;
#define CREATE scrap_shape_create(b.world, b.body, &def, &made)
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        expect_bad_member(&b, def, geometry, bad[i], CREATE);
        expect_bad(&b, scrap_shape_set_geometry(b.world, b.shape, bad[i]), "geometry");
    }
    expect_bad_member(&b, def, flags, 1 << 20, CREATE);
    expect_bad_member(&b, def, density, 2e9f, CREATE);
    for (int i = 0; i < 3; i++) {
        expect_bad_member(&b, def, density, not_a_size[i], CREATE);
        expect_bad(&b, scrap_shape_set_material(b.world, b.shape, (scrap_material){not_a_size[i], 0}),
                   "friction");
    }
    def.material.restitution = 1.01f;
    expect_bad(&b, CREATE, "restitution");
#undef CREATE
    assert_true(SCRAP_ID_IS_NULL(made));
    def = scrap_default_shape();
    expect_bad(&b, scrap_chain_create(b.world, b.body, &def, NULL, 3, false, NULL), "points");
    expect_bad(&b, scrap_chain_create(b.world, b.body, &def, dented, 1, false, NULL), "count");
    expect_bad(&b, scrap_chain_create(b.world, b.body, &def, broken, 3, false, NULL), "point");
    expect_bad(&b, scrap_chain_create(b.world, b.body, &def, many, 4, false, NULL), "point");
    free_world(b.world);
}

static void bad_tethers_and_ropes_are_refused(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    scrap_tether_def def = tether_between(b.body, b.other, 0);
    scrap_rope_def rope = scrap_default_rope();
    rope.anchor_b = scrap_v2(5, 0);
#define CREATE scrap_tether_create(b.world, &def, NULL)
#define CREATE_ROPE scrap_rope_create(b.world, &rope, NULL, NULL)
    expect_bad_member(&b, def, body_b, b.body, CREATE);
    expect_bad_member(&b, def, flags, 1 << 20, CREATE);
    expect_bad_member(&b, def, length, 0.005f, CREATE);
    expect_bad_member(&b, rope, link_count, 0, CREATE_ROPE);
    for (int i = 0; i < 3; i++) {
        float size = not_a_size[i];
        expect_bad_member(&b, def, anchor_a, scrap_v2(not_a_distance[i], 0), CREATE);
        expect_bad_member(&b, def, anchor_b, scrap_v2(0, not_a_distance[i]), CREATE);
        expect_bad_member(&b, def, length, not_a_distance[i], CREATE);
        expect_bad_member(&b, def, stiffness, size, CREATE);
        expect_bad_member(&b, def, damping, size, CREATE);
        expect_bad_member(&b, def, snap_tension, size, CREATE);
        expect_bad_member(&b, def, winch_force, size, CREATE);
        expect_bad_member(&b, rope, anchor_a, scrap_v2(not_a_distance[i], 0), CREATE_ROPE);
        expect_bad_member(&b, rope, length, size, CREATE_ROPE);
        expect_bad_member(&b, rope, radius, size, CREATE_ROPE);
        expect_bad_member(&b, rope, mass, size, CREATE_ROPE);
        expect_bad_member(&b, rope, linear_damping, size, CREATE_ROPE);
        expect_bad_member(&b, rope, snap_tension, size, CREATE_ROPE);
        expect_bad(&b, scrap_tether_set_length(b.world, b.tether, size), "length");
        expect_bad(&b, scrap_tether_reel(b.world, b.tether, size, 1), "length");
        expect_bad(&b, scrap_tether_reel(b.world, b.tether, 1, size), "speed");
        expect_bad(&b, scrap_tether_set_softness(b.world, b.tether, 1, size), "damping");
        expect_bad(&b, scrap_tether_set_snap_tension(b.world, b.tether, size), "tension");
        expect_bad(&b, scrap_world_cut_tethers(b.world, scrap_v2(not_finite[i], 0), scrap_v2(0, 0), NULL),
                   "from");
    }
    rope.material.friction = -1;
    expect_bad(&b, CREATE_ROPE, "friction");
#undef CREATE
#undef CREATE_ROPE
    free_world(b.world);
}

static void bad_joints_and_fields_are_refused(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    scrap_joint_def def = hinge_at(b.world, b.body, b.other, scrap_v2(0, 0));
    def.type = SCRAP_JOINT_SPRING;
    def.flags = SCRAP_JOINT_LIMIT_ANGLE;
    scrap_force_field_def field = scrap_default_force_field();
    field.type = SCRAP_FORCE_DIRECTIONAL;
#define CREATE scrap_joint_create(b.world, &def, NULL)
#define CREATE_FIELD scrap_force_field_create(b.world, &field, NULL)
    expect_bad_member(&b, def, type, 3, CREATE);
    expect_bad_member(&b, def, flags, 1 << 20, CREATE);
    expect_bad_member(&b, def, body_b, b.body, CREATE);
    expect_bad_member(&b, def, max_angle, -1, CREATE);
    expect_bad_member(&b, def, max_angle, 7, CREATE);
    expect_bad_member(&b, field, type, 4, CREATE_FIELD);
    expect_bad_member(&b, field, direction, scrap_v2(0, 0), CREATE_FIELD);
    for (int i = 0; i < 3; i++) {
        float size = not_a_size[i], number = not_finite[i];
        expect_bad_member(&b, def, anchor_a, scrap_v2(not_a_distance[i], 0), CREATE);
        expect_bad_member(&b, def, rest_length, size, CREATE);
        expect_bad_member(&b, def, stiffness, size, CREATE);
        expect_bad_member(&b, def, damping, size, CREATE);
        expect_bad_member(&b, def, motor_speed, number, CREATE);
        expect_bad_member(&b, def, motor_torque, size, CREATE);
        expect_bad_member(&b, field, position, scrap_v2(not_a_distance[i], 0), CREATE_FIELD);
        expect_bad_member(&b, field, half_size, scrap_v2(size, 1), CREATE_FIELD);
        expect_bad_member(&b, field, radius, size, CREATE_FIELD);
        expect_bad_member(&b, field, strength, number, CREATE_FIELD);
        expect_bad_member(&b, field, softening, size, CREATE_FIELD);
        expect_bad(&b, scrap_joint_set_motor(b.world, b.joint, 1, size), "torque");
        expect_bad(&b, scrap_joint_set_spring(b.world, b.joint, 2, size, 1), "stiffness");
        expect_bad(&b, scrap_force_field_set_position(b.world, b.field, scrap_v2(0, number)), "position");
        expect_bad(&b, scrap_force_field_set_strength(b.world, b.field, number), "strength");
        expect_bad(&b, scrap_force_field_set_radius(b.world, b.field, size), "radius");
    }
    field.type = SCRAP_FORCE_LINEAR;
    expect_bad(&b, CREATE_FIELD, "radius");
    expect_bad(&b, scrap_force_field_set_radius(b.world, b.field, 0), "radius");
#undef CREATE
#undef CREATE_FIELD
    free_world(b.world);
}

static void a_bad_query_is_logged_and_finds_nothing(void **state) {
    (void)state;
    bench b = fill_bench(make_earth());
    scrap_sim *sim = scrap_world_sim(b.world);
    scrap_pose pose = scrap_pose_at(scrap_v2(1, 1), 0), no_rotation = {0};
    assert_false(scrap_world_cast_ray(b.world, NULL, scrap_v2(NAN, 1), scrap_v2(9, 1), NULL));
    assert_non_null(strstr(scrap_sim_last_error(sim), "from"));
    assert_false(scrap_world_cast_shape(b.world, NULL, scrap_circle(1), pose, scrap_v2(INFINITY, 0), NULL));
    assert_non_null(strstr(scrap_sim_last_error(sim), "translation"));
    assert_int_equal(scrap_world_overlap(b.world, NULL, scrap_regular_polygon(99, 9), pose, NULL, 0), 0);
    assert_non_null(strstr(scrap_sim_last_error(sim), "geometry"));
    assert_int_equal(scrap_world_overlap(b.world, NULL, scrap_circle(9), no_rotation, NULL, 0), 0);
    assert_false(scrap_world_nearest(b.world, NULL, scrap_v2(1, 1), NAN, NULL));
    assert_non_null(strstr(scrap_sim_last_error(sim), "max_distance"));
    assert_false(scrap_world_nearest(b.world, &(scrap_query_def){0}, scrap_v2(1, 1), 9, NULL));
    assert_int_equal(scrap_world_cast_ray_all(b.world, NULL, scrap_v2(-9, 1), scrap_v2(9, 1), NULL, 5), 0);
    free_world(b.world);
}

/* Each of these may be refused or accepted, but none may leave a number that is not finite. */
static void extreme_values_never_poison_the_world(void **state) {
    (void)state;
    for (int way = 0; way < 10; way++) {
        bench b = fill_bench(make_earth());
        scrap_world *world = b.world;
        add_ground(world);
        scrap_vec2 huge = {FLT_MAX, -FLT_MAX};
        for (int tick = 0; tick < 20; tick++) {
            for (int twice = 0; twice < 2; twice++) {
                switch (way) {
                case 0:
                    scrap_body_set_velocity(world, b.body, huge);
                    break;
                case 1:
                    scrap_body_apply_force_at(world, b.body, huge, scrap_v2(9, 9));
                    break;
                case 2:
                    scrap_body_apply_impulse_at(world, b.body, huge, scrap_v2(9, 9));
                    break;
                case 3:
                    scrap_world_set_gravity(world, huge);
                    break;
                case 4:
                    scrap_body_set_gravity_scale(world, b.body, FLT_MAX);
                    break;
                case 5:
                    scrap_force_field_set_strength(world, b.field, FLT_MAX);
                    break;
                case 6:
                    scrap_joint_set_spring(world, b.joint, 1, FLT_MAX, FLT_MAX);
                    break;
                case 7:
                    scrap_tether_set_softness(world, b.tether, FLT_TRUE_MIN, FLT_MAX);
                    break;
                case 8:
                    scrap_body_set_mass(world, twice ? b.body : b.other, twice ? 1e-6f : 1e12f, FLT_TRUE_MIN);
                    break;
                default:
                    scrap_body_set_pose(world, b.body, scrap_v2(twice ? 1e6f : -1e6f, 1e6f), 1e30f);
                }
            }
            step(world, 1);
            if (!isfinite(x_of(world, b.body) + x_of(world, b.other) + speed_of(world, b.body) +
                          scrap_body_angular_velocity(world, b.body)))
                fail_msg("way %d, tick %d", way, tick);
        }
        free_world(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_world_def_is_refused),
        cmocka_unit_test(a_bad_body_def_is_refused),
        cmocka_unit_test(bad_changes_to_a_body_are_refused),
        cmocka_unit_test(bad_shapes_are_refused),
        cmocka_unit_test(bad_tethers_and_ropes_are_refused),
        cmocka_unit_test(bad_joints_and_fields_are_refused),
        cmocka_unit_test(a_bad_query_is_logged_and_finds_nothing),
        cmocka_unit_test(extreme_values_never_poison_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
