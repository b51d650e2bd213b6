/* Stacks that stand, and the sleep that follows. */
#include "scene.h"

static scrap_world *make_restless_earth(void) {
    scrap_world_def def = scrap_default_world();
    def.sleep_speed = 0;
    return make_world(&def);
}

static void add_tower(scrap_world *world, float x, scrap_body_id *crates, int count) {
    for (int i = 0; i < count; i++)
        crates[i] = add_crate(world, scrap_v2(x, 0.5f + (float)i));
}

static scrap_body_id add_pyramid(scrap_world *world, float x, int rows) {
    scrap_body_id top = {0};
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++)
            top = add_crate(world, scrap_v2(x + (float)i - (float)(rows - 1 - row) / 2, 0.5f + (float)row));
    return top;
}

static void a_crooked_tower_stands_without_sleep(void **state) {
    (void)state;
    scrap_world *world = make_restless_earth();
    add_ground(world);
    scrap_body_id top = {0};
    for (int i = 0; i < 10; i++)
        top = add_crate(world, scrap_v2(i % 2 ? 0.05f : -0.05f, 0.5f + (float)i));
    step(world, 1200);
    assert_vec2(scrap_body_position(world, top), 0.05, 9.5, 0.05);
    assert_between(totals_of(world).top_speed, 0, 0.02);
    assert_int_equal(scrap_world_get_stats(world).awake_bodies, 10);
    free_world(world);
}

static void a_pyramid_stands_at_the_origin_and_a_kilometre_from_it(void **state) {
    (void)state;
    for (int far = 0; far < 2; far++) {
        scrap_world *world = make_restless_earth();
        float x = far ? 1000 : 0;
        add_wall(world, scrap_v2(x, -1), 50, 1);
        scrap_body_id top = add_pyramid(world, x, 20);
        step(world, 300);
        assert_near(x_of(world, top), x, 0.02);
        assert_near(y_of(world, top), 19.5, 0.06);
        assert_between(totals_of(world).top_speed, 0, 0.02);
        free_world(world);
    }
}

static void a_light_crate_bears_a_heavy_one(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id crates[2];
    add_tower(world, 0, crates, 2);
    assert_ok(scrap_body_set_mass(world, crates[1], 50, 0));
    step(world, 600);
    assert_vec2(scrap_body_position(world, crates[1]), 0, 1.5, 0.05);
    assert_int_equal(scrap_world_get_stats(world).awake_bodies, 0);
    free_world(world);
}

static void one_body_bears_hundreds_of_others(void **state) {
    (void)state;
    scrap_world *world = make_restless_earth();
    add_ground(world);
    scrap_body_id tray = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0.5f), scrap_box(40, 0.5f));
    for (int i = 0; i < 300; i++)
        add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0.25f * (float)i - 37.4f, 1.1f), scrap_box(0.1f, 0.1f));
    double before = totals_of(world).energy;
    step(world, 120);
    assert_int_equal(scrap_body_touching(world, tray, NULL, 0), 301);
    assert_near(totals_of(world).energy, before, 0.01 * before);
    assert_between(totals_of(world).top_speed, 0, 0.02);
    free_world(world);
}

static void a_heap_of_mixed_shapes_stays_in_its_bin_and_falls_asleep(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_room(world, 8, 0.5f);
    scrap_rng rng = scrap_rng_make(4);
    for (int i = 0; i < 120; i++) {
        scrap_vec2 at = scrap_vec2_sub(grid_point(i, 12, 1.25f), scrap_v2(7, 6));
        scrap_body_id body = add_solid(world, SCRAP_BODY_DYNAMIC, at, random_geometry(&rng, 0.6f));
        assert_ok(scrap_body_set_damping(world, body, 0, 1));
    }
    step(world, 1200);
    assert_int_equal(scrap_world_get_stats(world).awake_bodies, 0);
    scrap_pose middle = scrap_pose_at(scrap_v2(0, -4), 0);
    assert_true(scrap_world_overlap(world, NULL, scrap_box(7.98f, 3.98f), middle, NULL, 0) >= 110);
    for (scrap_body_id body = {0}; scrap_body_next(world, &body);)
        assert_vec2(scrap_body_position(world, body), 0, 0, 7.95);
    free_world(world);
}

static void a_body_sleeps_after_the_delay_and_then_keeps_every_bit(void **state) {
    (void)state;
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(0, 0);
    def.sleep_speed = 0.5f;
    def.sleep_delay = 1;
    scrap_world *world = make_world(&def);
    scrap_body_id slow = add_crate(world, scrap_v2(0, 0)), fast = add_crate(world, scrap_v2(0, 5));
    scrap_body_id spinning = add_crate(world, scrap_v2(0, 10));
    launch(world, slow, 0.4f, 0);
    launch(world, fast, 0.6f, 0);
    assert_ok(scrap_body_set_angular_velocity(world, spinning, 2));
    step(world, 57);
    assert_true(scrap_body_is_awake(world, slow));
    step(world, 15);
    assert_false(scrap_body_is_awake(world, slow));
    assert_true(scrap_body_is_awake(world, fast) && scrap_body_is_awake(world, spinning));
    scrap_pose asleep = scrap_body_pose(world, slow);
    step(world, 60);
    scrap_pose now = scrap_body_pose(world, slow), previous = scrap_body_previous_pose(world, slow);
    assert_memory_equal(&now, &asleep, sizeof now);
    assert_memory_equal(&previous, &asleep, sizeof now);
    assert_near(speed_of(world, slow), 0, 0);
    free_world(world);
}

static scrap_result disturb(scrap_world *world, scrap_body_id body, int way) {
    scrap_vec2 at = scrap_body_position(world, body), nudge = scrap_v2(0.01f, 0);
    switch (way) {
    case 0:
        return scrap_body_wake(world, body);
    case 1:
        return scrap_body_set_velocity(world, body, nudge);
    case 2:
        return scrap_body_set_angular_velocity(world, body, 0.01f);
    case 3:
        return scrap_body_set_pose(world, body, scrap_vec2_add(at, nudge), 0);
    case 4:
        return scrap_body_apply_force(world, body, nudge);
    case 5:
        return scrap_body_apply_force_at(world, body, nudge, at);
    case 6:
        return scrap_body_apply_torque(world, body, 0.01f);
    case 7:
        return scrap_body_apply_impulse(world, body, nudge);
    case 8:
        return scrap_body_apply_impulse_at(world, body, nudge, at);
    case 9:
        return scrap_body_apply_angular_impulse(world, body, 0.01f);
    case 10:
        return scrap_body_set_mass(world, body, 2, 0);
    case 11:
        return scrap_body_set_damping(world, body, 1, 1);
    case 12:
        return scrap_body_set_gravity_scale(world, body, 0.5f);
    case 13:
        return scrap_body_set_field_layers(world, body, 2);
    default:
        return scrap_body_set_flags(world, body, SCRAP_BODY_FIXED_ROTATION);
    }
}

static void any_change_wakes_a_tower_and_not_its_neighbour(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id tower[3], neighbour[3];
    add_tower(world, 0, tower, 3);
    add_tower(world, 5, neighbour, 3);
    for (int way = 0; way < 15; way++) {
        step(world, 120);
        assert_int_equal(scrap_world_get_stats(world).awake_bodies, 0);
        assert_ok(disturb(world, tower[2], way));
        assert_true(scrap_body_is_awake(world, tower[0]));
        tally seen = step_counting(world, 1);
        assert_int_equal(scrap_world_get_stats(world).awake_bodies, 3);
        assert_int_equal(seen.count[SCRAP_WORLD_CONTACT_BEGIN] + seen.count[SCRAP_WORLD_CONTACT_END], 0);
    }
    free_world(world);
}

static void a_push_of_zero_wakes_nothing(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0));
    step(world, 60);
    uint64_t hash = hash_of(world);
    assert_ok(scrap_body_apply_force(world, crate, scrap_v2(0, 0)));
    assert_ok(scrap_body_apply_force_at(world, crate, scrap_v2(0, 0), scrap_v2(1, 1)));
    assert_ok(scrap_body_apply_torque(world, crate, 0));
    assert_ok(scrap_body_apply_impulse(world, crate, scrap_v2(0, 0)));
    assert_ok(scrap_body_apply_impulse_at(world, crate, scrap_v2(0, 0), scrap_v2(1, 1)));
    assert_ok(scrap_body_apply_angular_impulse(world, crate, 0));
    assert_false(scrap_body_is_awake(world, crate));
    assert_int_equal(hash_of(world), hash);
    free_world(world);
}

static void a_woken_pyramid_does_not_sag_or_jump(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id top = add_pyramid(world, 0, 12);
    step(world, 240);
    assert_false(scrap_body_is_awake(world, top));
    assert_ok(scrap_body_wake(world, top));
    for (int tick = 0; tick < 20; tick++) {
        step(world, 1);
        assert_between(totals_of(world).top_speed, 0, 0.05);
    }
    free_world(world);
}

static void a_body_that_never_sleeps_keeps_what_it_touches_awake(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id tower[4];
    add_tower(world, 0, tower, 4);
    add_crate(world, scrap_v2(5, 0.5f));
    assert_ok(scrap_body_set_flags(world, tower[3], SCRAP_BODY_NEVER_SLEEPS));
    step(world, 180);
    assert_int_equal(scrap_world_get_stats(world).awake_bodies, 4);
    assert_ok(scrap_body_set_flags(world, tower[3], 0));
    step(world, 60);
    assert_int_equal(scrap_world_get_stats(world).awake_bodies, 0);
    free_world(world);
}

static void a_sleeper_is_hit_as_if_it_were_awake(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id target = add_ball(world, scrap_v2(0, 0), 0.5f);
    step(world, 60);
    assert_false(scrap_body_is_awake(world, target));
    scrap_body_id cue = add_ball(world, scrap_v2(-3, 0), 0.5f);
    set_surface(world, cue, 0, 1);
    launch(world, cue, 20, 0);
    step(world, 20);
    assert_vec2(scrap_body_velocity(world, target), 20, 0, 0.1);
    assert_vec2(scrap_body_velocity(world, cue), 0, 0, 0.1);
    free_world(world);
}

static void a_sleeping_tower_falls_when_its_support_goes(void **state) {
    (void)state;
    for (int way = 0; way < 10; way++) {
        scrap_world *world = make_earth();
        add_ground(world);
        scrap_body_id tower[3];
        add_tower(world, 0, tower, 3);
        if (way % 2)
            assert_ok(scrap_body_set_type(world, tower[0], SCRAP_BODY_STATIC));
        step(world, 120);
        assert_false(scrap_body_is_awake(world, tower[2]));
        if (way < 2)
            assert_ok(scrap_body_destroy(world, tower[0]));
        else if (way < 4)
            teleport(world, tower[0], 50, 0.5f);
        else if (way < 6)
            assert_ok(scrap_body_set_enabled(world, tower[0], false));
        else if (way < 8)
            assert_ok(scrap_shape_destroy(world, shape_of(world, tower[0])));
        else
            assert_ok(scrap_shape_set_filter(world, shape_of(world, tower[0]), (scrap_filter){1, 0, 0}));
        step(world, 120);
        assert_near(y_of(world, tower[2]), 1.5, 0.02);
        free_world(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crooked_tower_stands_without_sleep),
        cmocka_unit_test(a_pyramid_stands_at_the_origin_and_a_kilometre_from_it),
        cmocka_unit_test(a_light_crate_bears_a_heavy_one),
        cmocka_unit_test(one_body_bears_hundreds_of_others),
        cmocka_unit_test(a_heap_of_mixed_shapes_stays_in_its_bin_and_falls_asleep),
        cmocka_unit_test(a_body_sleeps_after_the_delay_and_then_keeps_every_bit),
        cmocka_unit_test(any_change_wakes_a_tower_and_not_its_neighbour),
        cmocka_unit_test(a_push_of_zero_wakes_nothing),
        cmocka_unit_test(a_woken_pyramid_does_not_sag_or_jump),
        cmocka_unit_test(a_body_that_never_sleeps_keeps_what_it_touches_awake),
        cmocka_unit_test(a_sleeper_is_hit_as_if_it_were_awake),
        cmocka_unit_test(a_sleeping_tower_falls_when_its_support_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
