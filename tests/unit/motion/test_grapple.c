#include "gym.h"

static scrap_solid_id add_mark(rig *g, scrap_vec3 at) {
    g->hook_at = at;
    return add_block(g, scrap_vec3_sub(at, V(0.5f, 0.5f, 0.5f)), scrap_vec3_add(at, V(0.5f, 0.5f, 0.5f)));
}

static void a_pull_in_each_of_26_directions_keeps_its_line_and_speed(void **state) {
    rig *g = *state;
    for (int i = 0; i < 27; i++) {
        int steps[] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        scrap_vec3 way = scrap_vec3_normalize(V((float)steps[0], (float)steps[1], (float)steps[2]));
        if (i == 13)
            continue;
        enter(g, STILL, STILL);
        scrap_vec3 start = chest_of(g);
        scrap_solid_id mark = add_mark(g, scrap_vec3_add_scaled(start, way, 20));
        hold(g, STILL, REEL, 15);
        scrap_vec3 from = chest_of(g), line = scrap_vec3_normalize(scrap_vec3_sub(g->now.anchor, from));
        assert_between(scrap_vec3_length(scrap_vec3_flatten(scrap_vec3_sub(from, start), way)), 0, 0.04);
        for (int tick = 0; tick < 180; tick++) {
            hold(g, STILL, REEL, 1);
            assert_near(scrap_vec3_dot(g->now.velocity, way), 5, 0.01);
            assert_between(scrap_vec3_length(scrap_vec3_flatten(scrap_vec3_sub(chest_of(g), from), line)), 0,
                           0.03);
        }
        /* It comes to rest, and never moves back. */
        for (int tick = 0; tick < 180; tick++) {
            float before = scrap_vec3_distance(chest_of(g), g->now.anchor);
            hold(g, STILL, REEL, 1);
            assert_between(scrap_vec3_distance(chest_of(g), g->now.anchor), 0.35, before + 1e-4);
        }
        assert_between(scrap_vec3_distance(chest_of(g), g->now.anchor), 0.45, 1.1);
        assert_at(g->now.velocity, 0, 0, 0, 1e-3);
        assert_int_equal(g->now.movement, IN_AIR);
        assert_ok(scrap_solid_destroy(g->scene, mark));
    }
}

static void the_ground_does_not_throttle_a_pull(void **state) {
    rig *g = *state;
    add_floor(g);
    add_mark(g, V(25, 0.9f, 0));
    stand(g, STILL);
    hold(g, STILL, REEL, 20);
    assert_at(g->now.velocity, 5, 0, 0, 0.01);
    hold(g, V(-1, 0, 0), REEL, 20);
    assert_at(g->now.velocity, 5, 0, 0, 0.01);
}

static void air_control_steers_a_pull_and_does_not_slow_it(void **state) {
    rig *g = *state;
    add_mark(g, V(28, 0.9f, 0));
    enter(g, STILL, STILL);
    hold(g, V(0, 0, 1), REEL, 60);
    scrap_vec3 rope = scrap_vec3_normalize(scrap_vec3_sub(g->now.anchor, chest_of(g)));
    assert_near(scrap_vec3_dot(g->now.velocity, rope), 5, 0.02);
    assert_between(g->now.velocity.z, 1.7, 2);
    assert_between(g->now.position.z, 1.4, 2);
    assert_near(g->now.velocity.y, 0, 0.02);
}

static void a_pull_caps_nothing_and_a_release_keeps_the_momentum(void **state) {
    rig *g = *state;
    add_mark(g, V(29, 0.9f, 0));
    for (int forward = 0; forward < 2; forward++) {
        enter(g, STILL, V(20, 0, 0));
        hold(g, STILL, REEL, 10);
        assert_near(level_speed(g), 20, 0.01);
        hold(g, V((float)forward, 0, 0), 0, 30);
        assert_int_equal(g->now.grapple, SCRAP_GRAPPLE_IDLE);
        assert_near(level_speed(g), 20, 0.01);
        assert_near(g->now.velocity.y, -5, 0.2);
    }
    enter(g, STILL, V(20, 0, 0));
    hold(g, STILL, REEL, 240);
    assert_at(chest_of(g), 28, 0.9, 0, 0.02);
}

static void a_blast_adds_to_a_pull(void **state) {
    rig *g = *state;
    add_mark(g, V(0, 28, 0));
    enter(g, STILL, STILL);
    hold(g, STILL, REEL, 30);
    assert_ok(scrap_character_apply_impulse(g->characters, g->hero, V(800, 400, 0)));
    hold(g, STILL, REEL, 1);
    assert_at(g->now.velocity, 9.5, 10, 0, 0.1);
}

static void the_machine_goes_by_grip_and_trigger(void **state) {
    rig *g = *state;
    add_floor(g);
    add_mark(g, V(0, 0.9f, -10));
    stand(g, STILL);
    hold(g, STILL, SCRAP_CHARACTER_PULL, 5);
    assert_int_equal(g->now.grapple, SCRAP_GRAPPLE_IDLE);
    hold(g, STILL, HOOK, 1);
    assert_int_equal(event_of(g, SCRAP_CHARACTER_GRAPPLE_CHANGED).to, SCRAP_GRAPPLE_LATCHED);
    g->hook_at = V(9, 9, 9);
    hold(g, V(0, 0, 1), HOOK, 30);
    assert_at(g->now.anchor, 0, 0.9, -9.5, 1e-3);
    assert_near(g->now.velocity.z, 6, 1e-4);
    const uint32_t presses[] = {REEL, HOOK, REEL, 0};
    const uint32_t states[] = {SCRAP_GRAPPLE_PULLING, SCRAP_GRAPPLE_LATCHED, SCRAP_GRAPPLE_PULLING,
                               SCRAP_GRAPPLE_IDLE};
    for (int i = 0; i < 4; i++) {
        hold(g, STILL, presses[i], 1);
        assert_int_equal(g->now.grapple, states[i]);
    }
}

static void a_miss_is_told_once_and_the_hook_keeps_looking(void **state) {
    rig *g = *state;
    scrap_solid_def glass = block_def(g, V(5, -50, -5), V(6, 50, 5));
    glass.category = 2;
    add_solid(g, glass);
    add_mark(g, V(-31, 0, 0));
    g->def.hook_mask = 1;
    enter(g, STILL, STILL);
    hold(g, STILL, HOOK, 1);
    assert_near(event_of(g, SCRAP_CHARACTER_HOOK_MISSED).point.x, -30, 0.05);
    g->hook_at = V(9, 0, 0);
    hold(g, STILL, HOOK, 1);
    assert_true(g->now.grapple == SCRAP_GRAPPLE_IDLE && event_of(g, SCRAP_CHARACTER_HOOK_MISSED).kind == 0);
    add_mark(g, V(0, 9, 0));
    hold(g, STILL, HOOK, 1);
    assert_int_equal(g->now.grapple, SCRAP_GRAPPLE_LATCHED);
}

static void pulling_takes_it_off_a_wall_and_keeps_it_off(void **state) {
    rig *g = *state;
    add_block(g, V(-50, -50, -2), V(50, 50, -0.35f));
    add_mark(g, V(15, -15, 0));
    enter(g, STILL, V(0, -1, 0));
    hold_until(g, STILL, HOOK, WALL_TOUCH);
    hold(g, V(0, 0, -1), REEL, 60);
    assert_int_equal(g->now.movement, IN_AIR);
    assert_int_equal(g->now.movement_ticks, 59);
    assert_near(scrap_vec3_length(g->now.velocity), 5, 0.05);
    assert_int_equal(hold_until(g, STILL, HOOK, WALL_TOUCH), 1);
}

static void the_anchor_moves_and_goes_with_its_solid(void **state) {
    rig *g = *state;
    scrap_solid_id mark = add_mark(g, V(0, 5, 0));
    enter(g, STILL, STILL);
    hold(g, STILL, REEL, 120);
    assert_ok(scrap_solid_set_velocity(g->scene, mark, V(8, 0, 0), STILL));
    hold(g, STILL, REEL, 480);
    assert_at(g->now.anchor, 64, 4.5, 0, 0.01);
    assert_at(g->now.velocity, 8, 0, 0, 0.01);
    assert_ok(scrap_solid_destroy(g->scene, mark));
    add_mark(g, V(64, 20, 0));
    hold(g, STILL, REEL, 5);
    assert_int_equal(g->now.grapple, SCRAP_GRAPPLE_IDLE);
    hold(g, STILL, 0, 1);
    hold(g, STILL, REEL, 2);
    assert_int_equal(g->now.grapple, SCRAP_GRAPPLE_PULLING);
}

static void a_jump_lets_go_if_the_def_says_so(void **state) {
    rig *g = *state;
    add_mark(g, V(25, 0.9f, 0));
    for (int speed = 0; speed <= 6; speed += 6) {
        g->def.hook_jump_speed = (float)speed;
        enter(g, STILL, STILL);
        hold(g, STILL, REEL, 30);
        hold(g, STILL, REEL | JUMP, 3);
        assert_int_equal(g->now.grapple, speed ? SCRAP_GRAPPLE_IDLE : SCRAP_GRAPPLE_PULLING);
        assert_at(g->now.velocity, 5, speed ? 5.5 : 0, 0, 0.06);
    }
}

static void a_hook_at_no_distance_or_with_no_aim_is_harmless(void **state) {
    rig *g = *state;
    add_floor(g);
    stand(g, STILL);
    scrap_character_input input = scrap_default_character_input();
    input.buttons = REEL;
    for (int aimed = 0; aimed < 2; aimed++) {
        input.hook_aim = V(0, -(float)aimed, 0);
        assert_ok(scrap_character_set_input(g->characters, g->hero, &input));
        for (int tick = 0; tick < 30; tick++)
            step_gym(g);
        assert_int_equal(g->now.grapple, aimed ? SCRAP_GRAPPLE_PULLING : SCRAP_GRAPPLE_IDLE);
        assert_at(g->now.position, 0, 0, 0, 1e-3);
    }
    /* The anchor at the very centre of the capsule. */
    scrap_solid_id mark = add_mark(g, V(0, 5, 0));
    g->def.gravity = 0;
    enter(g, V(0, 1, 0), STILL);
    hold(g, STILL, HOOK, 1);
    g->def.mask = 0;
    assert_ok(scrap_character_tune(g->characters, g->hero, &g->def));
    assert_ok(scrap_solid_set_pose(g->scene, mark, (scrap_transform){{0, 1.9f + 0.5f, 0}, {0, 0, 0, 1}}));
    hold(g, STILL, REEL, 30);
    assert_int_equal(g->now.grapple, SCRAP_GRAPPLE_PULLING);
    assert_at(g->now.position, 0, 1, 0, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_BOTH_GYMS(a_pull_in_each_of_26_directions_keeps_its_line_and_speed),
        IN_GYM(the_ground_does_not_throttle_a_pull),
        IN_GYM(air_control_steers_a_pull_and_does_not_slow_it),
        IN_GYM(a_pull_caps_nothing_and_a_release_keeps_the_momentum),
        IN_GYM(a_blast_adds_to_a_pull),
        IN_GYM(the_machine_goes_by_grip_and_trigger),
        IN_GYM(a_miss_is_told_once_and_the_hook_keeps_looking),
        IN_GYM(pulling_takes_it_off_a_wall_and_keeps_it_off),
        IN_GYM(the_anchor_moves_and_goes_with_its_solid),
        IN_GYM(a_jump_lets_go_if_the_def_says_so),
        IN_BOTH_GYMS(a_hook_at_no_distance_or_with_no_aim_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
