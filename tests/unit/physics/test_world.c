#include "scene.h"

static void the_defaults_are_as_documented(void **state) {
    (void)state;
    scrap_world_def def = scrap_default_world();
    assert_vec2(def.gravity, 0, -10, 0);
    assert_true(def.max_bodies == 4096 && def.max_shapes == 8192 && def.max_tethers == 1024);
    assert_true(def.max_wrapping_tethers == 16 && def.max_joints == 1024 && def.max_force_fields == 64);
    assert_true(def.substeps == 4 && def.tether_iterations == 32 && def.workers == 1);
    assert_true(def.max_speed == 1000 && def.bounce_speed == 1 && def.hit_speed == 1);
    assert_true(def.sleep_speed == 0.05f && def.sleep_delay == 0.5f && def.isa == SCRAP_ISA_BEST);
    assert_int_equal(def.report,
                     SCRAP_REPORT_CONTACTS | SCRAP_REPORT_SENSORS | SCRAP_REPORT_HITS | SCRAP_REPORT_LINKS);
}

static void the_best_isa_is_one_that_is_available(void **state) {
    (void)state;
    assert_true(scrap_isa_is_available(SCRAP_ISA_BEST) && scrap_isa_is_available(SCRAP_ISA_PLAIN));
    assert_false(scrap_isa_is_available(SCRAP_ISA_NEON) && scrap_isa_is_available(SCRAP_ISA_SSE2));
    assert_false(scrap_isa_is_available((scrap_isa)7));
    assert_string_equal(scrap_isa_name(SCRAP_ISA_PLAIN), "plain");
    assert_string_equal(scrap_isa_name(SCRAP_ISA_SSE2), "sse2");
    assert_non_null(scrap_isa_name((scrap_isa)7));
    scrap_isa best = SCRAP_ISA_NEON;
    while (!scrap_isa_is_available(best))
        best--;
    assert_string_equal(scrap_isa_name(SCRAP_ISA_BEST), scrap_isa_name(best));
}

static void a_world_is_made_between_ticks_and_stepped_inside_one(void **state) {
    (void)state;
    scrap_world *world = make_earth(), *second = world;
    scrap_sim *sim = scrap_world_sim(world);
    scrap_world_def def = scrap_default_world();
    assert_refused(sim, scrap_world_step(world), SCRAP_ERROR_STATE, "scrap_sim_begin_tick");
    assert_ok(scrap_sim_begin_tick(sim));
    assert_int_equal(scrap_world_create(sim, &def, &second), SCRAP_ERROR_STATE);
    assert_null(second);
    assert_ok(scrap_world_step(world));
    assert_ok(scrap_sim_end_tick(sim));
    assert_int_equal(count_events(world), 0);
    free_world(world);
}

static void two_worlds_in_one_sim_keep_apart(void **state) {
    (void)state;
    scrap_world *earth = make_earth(), *other;
    scrap_world_def def = scrap_default_world();
    assert_ok(scrap_world_create(scrap_world_sim(earth), &def, &other));
    scrap_body_id falling = add_crate(earth, scrap_v2(0, 0)), waiting = add_crate(other, scrap_v2(0, 0));
    assert_false(scrap_body_exists(earth, waiting));
    step(earth, 60);
    assert_near(y_of(earth, falling), -5, 0.1);
    assert_near(y_of(other, waiting), 0, 0);
    free_world(earth);
}

static void a_crate_falls_and_lands_at_any_tick_rate_and_substep_count(void **state) {
    (void)state;
    const uint32_t settings[][2] = {{20, 4}, {30, 8}, {60, 1}, {60, 64}, {144, 4}, {1000, 1}};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        scrap_sim_def sim_def = scrap_default_sim();
        scrap_world_def def = scrap_default_world();
        sim_def.tick_rate = settings[i][0];
        def.substeps = settings[i][1];
        scrap_world *world = make_world_in(&sim_def, &def);
        add_ground(world);
        scrap_body_id crate = add_crate(world, scrap_v2(0, 10));
        step(world, (int)sim_def.tick_rate);
        assert_vec2(scrap_body_velocity(world, crate), 0, -10, 1e-3);
        assert_near(y_of(world, crate), 5, 0.1);
        step(world, 2 * (int)sim_def.tick_rate);
        assert_near(y_of(world, crate), 0.5, 0.01);
        assert_false(scrap_body_is_awake(world, crate));
        free_world(world);
    }
}

static void new_gravity_wakes_every_body(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0));
    step(world, 60);
    assert_false(scrap_body_is_awake(world, crate));
    assert_ok(scrap_world_set_gravity(world, scrap_v2(3, 4)));
    assert_vec2(scrap_world_gravity(world), 3, 4, 0);
    step(world, 60);
    assert_vec2(scrap_body_velocity(world, crate), 3, 4, 1e-3);
    free_world(world);
}

static void fast_bodies_are_slowed_to_the_limit(void **state) {
    (void)state;
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(0, 0);
    def.max_speed = 50;
    scrap_world *world = make_world(&def);
    scrap_body_id ball = add_ball(world, scrap_v2(0, 0), 1);
    launch(world, ball, 300, 400);
    assert_ok(scrap_body_set_angular_velocity(world, ball, 1000));
    step(world, 1);
    assert_vec2(scrap_body_velocity(world, ball), 30, 40, 1e-3);
    assert_vec2(scrap_body_position(world, ball), 30 * TICK, 40 * TICK, 1e-3);
    assert_between(scrap_body_angular_velocity(world, ball), 1, 1.001 * PI / TICK);
    free_world(world);
}

static scrap_world *make_one_of_each(void) {
    scrap_world *world = make_earth();
    scrap_body_id ground = add_ground(world), crate = add_crate(world, scrap_v2(0, 0.5f));
    scrap_body_id ball = add_ball(world, scrap_v2(10, 5), 0.25f), pin = add_pin(world, scrap_v2(10, 8));
    tie(world, pin, ball, 3);
    scrap_joint_def hinge = hinge_at(world, ground, add_weight(world, scrap_v2(-5, 2), 1), scrap_v2(-5, 3));
    create_joint(world, &hinge);
    assert_ok(scrap_body_ignore(world, crate, ball, true));
    scrap_force_field_def field = scrap_default_force_field();
    field.position = scrap_v2(-40, 40);
    field.radius = 7;
    create_field(world, &field);
    step(world, 2);
    return world;
}

static void stats_count_what_lives_and_a_restore_zeroes_the_last_step(void **state) {
    (void)state;
    scrap_world *world = make_one_of_each();
    scrap_sim *sim = scrap_world_sim(world);
    scrap_world_stats stats = scrap_world_get_stats(world);
    assert_true(stats.bodies == 5 && stats.awake_bodies == 3 && stats.shapes == 3);
    assert_true(stats.tethers == 1 && stats.joints == 2 && stats.contacts == 1);
    assert_true(stats.pairs >= 1 && stats.tether_iterations >= 1 && stats.tethers_unconverged == 0);
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(sim, &snapshot));
    assert_ok(scrap_sim_restore(sim, snapshot.bytes, snapshot.size));
    stats = scrap_world_get_stats(world);
    assert_true(stats.bodies == 5 && stats.awake_bodies == 3 && stats.contacts == 1);
    assert_true(stats.pairs == 0 && stats.tether_iterations == 0 && stats.tether_stretch == 0);
    scrap_snapshot_release(sim, &snapshot);
    step(world, 120);
    stats = scrap_world_get_stats(world);
    assert_true(stats.awake_bodies == 1 && stats.contacts == 1);
    free_world(world);
}

static void outputs_fit_an_older_callers_shorter_structs(void **state) {
    (void)state;
    scrap_world *world = make_one_of_each();
    scrap_world_stats stats = {.shapes = 77};
    scrap_world_get_stats_sized(world, &stats, offsetof(scrap_world_stats, shapes));
    assert_true(stats.bodies == 5 && stats.shapes == 77);
    scrap_body_poses poses[2] = {0};
    assert_int_equal(scrap_world_poses_sized(world, poses, 2, sizeof(scrap_body_id)), 2);
    assert_int_not_equal(poses[0].user, 0);
    assert_vec2(poses[0].previous.position, 0, 0, 0);
    scrap_hit hit = {.fraction = 77};
    assert_true(scrap_world_cast_ray_sized(world, NULL, scrap_v2(50, 1), scrap_v2(50, -1), &hit,
                                           offsetof(scrap_hit, fraction)));
    assert_vec2(hit.normal, 0, 1, 1e-6);
    assert_near(hit.fraction, 77, 0);
    free_world(world);
}

typedef struct picture {
    int lines, circles;
    float largest_radius;
    scrap_aabb extent;
} picture;

static void record_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    picture *drawn = user;
    assert_true(isfinite(from.x + from.y + to.x + to.y) && (color & 0xFF) != 0);
    drawn->lines++;
    drawn->extent.min = scrap_v2(fminf(drawn->extent.min.x, to.x), fminf(drawn->extent.min.y, to.y));
    drawn->extent.max = scrap_v2(fmaxf(drawn->extent.max.x, to.x), fmaxf(drawn->extent.max.y, to.y));
}

static void record_circle(void *user, scrap_vec2 center, float radius, uint32_t color) {
    (void)center;
    (void)color;
    picture *drawn = user;
    drawn->circles++;
    drawn->largest_radius = fmaxf(drawn->largest_radius, radius);
}

static picture draw_with(const scrap_world *world, uint32_t flags, bool circles) {
    picture drawn = {0};
    scrap_draw draw = scrap_default_draw();
    draw.flags = flags;
    draw.user = &drawn;
    draw.line = record_line;
    draw.circle = circles ? record_circle : NULL;
    assert_ok(scrap_world_draw(world, &draw));
    return drawn;
}

static void each_layer_draws_its_own_things(void **state) {
    (void)state;
    scrap_world *world = make_one_of_each();
    uint64_t hash = hash_of(world);
    assert_int_equal(draw_with(world, 0, false).lines, 0);
    picture shapes = draw_with(world, SCRAP_DRAW_SHAPES, true);
    assert_true(shapes.lines >= 8 && shapes.circles >= 1);
    assert_near(shapes.largest_radius, 0.25, 0);
    assert_vec2(shapes.extent.min, -100, -2, 1e-4);
    assert_true(draw_with(world, SCRAP_DRAW_SHAPES, false).lines > shapes.lines);
    assert_near(draw_with(world, SCRAP_DRAW_JOINTS, false).extent.max.x, 10, 0.5);
    assert_near(draw_with(world, SCRAP_DRAW_FIELDS, true).largest_radius, 7, 0);
    assert_true(draw_with(world, SCRAP_DRAW_BOUNDS, false).lines >= 12);
    picture contacts = draw_with(world, SCRAP_DRAW_CONTACTS, false);
    assert_true(contacts.lines > 0 && contacts.extent.max.x < 1);
    assert_int_equal(hash_of(world), hash);
    scrap_draw no_line = scrap_default_draw();
    assert_refused(scrap_world_sim(world), scrap_world_draw(world, &no_line), SCRAP_ERROR_ARGUMENT, "line");
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_as_documented),
        cmocka_unit_test(the_best_isa_is_one_that_is_available),
        cmocka_unit_test(a_world_is_made_between_ticks_and_stepped_inside_one),
        cmocka_unit_test(two_worlds_in_one_sim_keep_apart),
        cmocka_unit_test(a_crate_falls_and_lands_at_any_tick_rate_and_substep_count),
        cmocka_unit_test(new_gravity_wakes_every_body),
        cmocka_unit_test(fast_bodies_are_slowed_to_the_limit),
        cmocka_unit_test(stats_count_what_lives_and_a_restore_zeroes_the_last_step),
        cmocka_unit_test(outputs_fit_an_older_callers_shorter_structs),
        cmocka_unit_test(each_layer_draws_its_own_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
