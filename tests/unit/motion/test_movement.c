/* Running, jumping and walls. */
#include "gym.h"

#define INTO V(0, 0, -1)

/* Its face is at z = -0.35, so that a character at z = 0 touches it. */
static scrap_solid_id add_wall(rig *g, float length, float height) {
    return add_block(g, V(-20, -50, -2), V(length, height, -0.35f));
}

static void grab_wall(rig *g) {
    enter(g, STILL, V(0, -1, 0));
    hold_until(g, STILL, 0, WALL_TOUCH);
}

static scrap_vec3 leaning(float degrees) {
    return V(scrap_cos(DEGREES(degrees)), 0, -scrap_sin(DEGREES(degrees)));
}

static void it_runs_and_stops_within_an_eighth_of_a_second(void **state) {
    rig *g = *state;
    add_floor(g);
    stand(g, STILL);
    hold(g, V(3, 9, 4), 0, 8);
    assert_at(g->now.velocity, 3.6, 0, 4.8, 1e-4);
    hold(g, V(0.5f, 0, 0), 0, 8);
    assert_at(g->now.velocity, 3, 0, 0, 1e-4);
    hold(g, STILL, 0, 4);
    assert_at(g->now.velocity, 0, 0, 0, 0);
}

static void a_jump_has_its_height_and_its_events(void **state) {
    rig *g = *state;
    add_floor(g);
    g->def.user = 77;
    stand(g, STILL);
    hold(g, STILL, JUMP, 1);
    assert_int_equal(event_of(g, SCRAP_CHARACTER_JUMPED).from, GROUNDED);
    assert_int_equal(event_of(g, SCRAP_CHARACTER_JUMPED).user, 77);
    hold(g, STILL, JUMP, 29);
    assert_near(g->now.position.y, 1.25, 0.05);
    assert_near(hold_until(g, STILL, JUMP, GROUNDED), 30, 1);
    scrap_character_event landing = event_of(g, SCRAP_CHARACTER_MOVEMENT_CHANGED);
    assert_true(landing.from == IN_AIR && landing.to == GROUNDED &&
                SCRAP_ID_EQUAL(landing.character, g->hero));
    assert_near(landing.speed, 5, 0.2);
    hold(g, STILL, JUMP, 5);
    assert_int_equal(g->now.movement, GROUNDED);
}

static void an_early_press_is_kept_for_the_buffer_time(void **state) {
    rig *g = *state;
    add_floor(g);
    enter(g, V(0, 2, 0), STILL);
    int fall = hold_until(g, STILL, 0, GROUNDED);
    for (int early = 1; early <= 10; early++) {
        enter(g, V(0, 2, 0), STILL);
        hold(g, STILL, 0, fall - early);
        hold(g, STILL, JUMP, 1);
        hold(g, STILL, 0, early);
        assert_int_equal(g->now.velocity.y > 4, early <= 7);
    }
}

static void a_late_jump_off_a_ledge_counts_once(void **state) {
    rig *g = *state;
    add_block(g, V(-20, -1, -5), V(0, 0, 5));
    for (int late = 0; late <= 8; late++) {
        stand(g, V(-2, 0, 0));
        hold_until(g, V(1, 0, 0), 0, IN_AIR);
        hold(g, V(1, 0, 0), 0, late);
        hold(g, V(1, 0, 0), JUMP, 1);
        assert_int_equal(g->now.velocity.y > 4, late < 6);
        hold(g, STILL, 0, 1);
        hold(g, STILL, JUMP, 1);
        assert_int_equal(event_of(g, SCRAP_CHARACTER_JUMPED).kind, 0);
    }
}

static void air_control_adds_two_metres_a_second_and_no_more(void **state) {
    rig *g = *state;
    enter(g, STILL, STILL);
    hold(g, V(1, 0, 0), 0, 60);
    assert_at(g->now.velocity, 2, -10, 0, 1e-3);
    enter(g, STILL, V(6, 0, 0));
    for (int tick = 0; tick < 300; tick++) {
        hold(g, V(-g->now.velocity.z, 0, g->now.velocity.x), 0, 1);
        assert_near(level_speed(g), 6, 1e-3);
    }
    enter(g, STILL, V(6, 0, 0));
    hold(g, V(-1, 0, 0), 0, 30);
    assert_near(g->now.velocity.x, 0, 1e-3);
}

static void forces_and_impulses_follow_the_mass(void **state) {
    rig *g = *state;
    add_floor(g);
    g->def.mass = 50;
    stand(g, STILL);
    for (int tick = 0; tick < 120; tick++) {
        assert_ok(scrap_character_apply_force(g->characters, g->hero, V(0, tick < 60 ? 490 : 600, 0)));
        hold(g, STILL, 0, 1);
        assert_int_equal(g->now.movement, tick < 60 ? GROUNDED : IN_AIR);
    }
    assert_near(g->now.velocity.y, 2, 1e-3);
    stand(g, STILL);
    assert_ok(scrap_character_apply_impulse(g->characters, g->hero, V(1500, 0, 0)));
    hold(g, V(1, 0, 0), 0, 60);
    assert_at(g->now.velocity, 15, 0, 0, 0.01);
    assert_ok(scrap_character_apply_impulse(g->characters, g->hero, V(0, 200, 0)));
    hold(g, STILL, 0, 1);
    assert_int_equal(g->now.movement, IN_AIR);

    g->def.drag = 0.5f;
    enter(g, V(500, 0, 0), STILL);
    hold(g, STILL, 0, 1200);
    assert_near(g->now.velocity.y, -20, 0.01);
}

static void a_stride_moves_once_and_is_stopped_by_walls(void **state) {
    rig *g = *state;
    add_floor(g);
    add_wall(g, 20, 5);
    stand(g, V(0, 0, 0.1f));
    scrap_character_input input = scrap_default_character_input();
    input.stride = V(0.2f, 5, -0.2f);
    assert_ok(scrap_character_set_input(g->characters, g->hero, &input));
    step_gym(g);
    step_gym(g);
    assert_at(g->now.position, 0.2, 0, 0, 1e-3);
    assert_at(g->now.velocity, 0, 0, 0, 0);
}

static void a_leap_over_a_wall_never_grabs_on_the_way_up(void **state) {
    rig *g = *state;
    add_floor(g);
    add_block(g, V(-5, 0, -0.85f), V(5, 1, -0.35f));
    for (int gap = 0; gap <= 20; gap++) {
        stand(g, V(0, 0, 0.1f * (float)gap));
        hold(g, INTO, 0, gap / 2);
        hold(g, INTO, JUMP, 1);
        for (int tick = 0; tick < 150 && g->now.position.z > -1.5f; tick++) {
            assert_int_not_equal(g->now.movement, WALL_TOUCH);
            hold(g, INTO, 0, 1);
        }
        assert_true(g->now.position.z <= -1.5f);
    }
}

static void hops_along_a_parapet_keep_their_speed(void **state) {
    rig *g = *state;
    add_floor(g);
    add_wall(g, 100, 0.9f);
    stand(g, STILL);
    hold(g, leaning(0), 0, 10);
    for (int tick = 0; tick < 300; tick++) {
        hold(g, leaning(0), tick % 70 ? 0 : JUMP, 1);
        assert_near(level_speed(g), 6, 0.01);
    }
}

static void a_tall_wall_is_grabbed_near_the_floor_with_no_steering_into_it(void **state) {
    rig *g = *state;
    add_floor(g);
    add_wall(g, 100, 50);
    const scrap_vec3 moves[] = {STILL, leaning(0), leaning(15)};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        enter(g, V(0, 0.5f, 0), V(6, -1, 0));
        hold(g, moves[i], 0, 1);
        assert_int_equal(g->now.movement, WALL_TOUCH);
        hold_until(g, moves[i], 0, GROUNDED);
    }
}

static void a_grab_waits_for_the_fall_stops_dead_and_sinks(void **state) {
    rig *g = *state;
    add_wall(g, 100, 50);
    enter(g, STILL, V(7, 4, -1));
    assert_near(hold_until(g, STILL, 0, WALL_TOUCH), 25, 1);
    assert_at(g->now.velocity, 0, 0, 0, 0);
    assert_at(g->now.normal, 0, 0, 1, 1e-4);
    assert_near(event_of(g, SCRAP_CHARACTER_MOVEMENT_CHANGED).speed, 7, 0.05);
    for (int tick = 0; tick < 600; tick++) {
        hold(g, STILL, 0, 1);
        assert_int_equal(g->now.movement, WALL_TOUCH);
        assert_near(g->now.position.y - g->now.previous.y, -0.5 / 60, 1e-5);
        assert_near(g->now.position.z, 0, 5e-4);
    }
    add_block(g, V(-20, -9, -1), V(20, -5, 5));
    hold_until(g, STILL, 0, GROUNDED);
}

static void the_input_climbs_runs_and_does_not_drift(void **state) {
    rig *g = *state;
    add_wall(g, 100, 50);
    /* Degrees into the wall, then m/s along and up it. */
    const float cases[][3] = {{0, 6, -0.5f},      {20, 6, -0.03f}, {35, 6, 0.82f},       {60, 2.4f, 2.5f},
                              {80, 0.26f, 3.38f}, {90, 0, 3.5f},   {100, -0.26f, 3.38f}, {180, -6, -0.5f}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        grab_wall(g);
        hold(g, leaning(cases[i][0]), 0, 60);
        assert_int_equal(g->now.movement, WALL_TOUCH);
        assert_near(g->now.velocity.x, cases[i][1], 0.11);
        assert_near(g->now.velocity.y, cases[i][2], 0.02);
    }
    for (int i = 0; i < SCRAP_DRIFT_POINTS; i++)
        g->def.drift_curve[i] = 0.5f;
    assert_ok(scrap_character_tune(g->characters, g->hero, &g->def));
    hold(g, leaning(80), 0, 20);
    assert_near(g->now.velocity.x, 3, 1e-3);
}

static void a_climb_ends_on_top(void **state) {
    rig *g = *state;
    add_wall(g, 20, 4);
    for (int strength = 5; strength <= 10; strength++) {
        scrap_vec3 push = scrap_vec3_scale(INTO, (float)strength / 10);
        grab_wall(g);
        hold_until(g, push, 0, GROUNDED);
        hold(g, push, 0, 8);
        assert_near(g->now.position.y, 4, 0.01);
    }
}

static void a_wall_jump_goes_along_the_normal_and_keeps_the_run(void **state) {
    rig *g = *state;
    add_wall(g, 100, 50);
    grab_wall(g);
    hold(g, STILL, JUMP, 1);
    assert_at(g->now.velocity, 0, 4.5 - 1 / 6.0, 5, 1e-3);
    assert_at(event_of(g, SCRAP_CHARACTER_JUMPED).normal, 0, 0, 1, 1e-4);
    grab_wall(g);
    hold(g, leaning(0), 0, 20);
    hold(g, leaning(0), JUMP, 1);
    assert_at(g->now.velocity, 6, 4.5 - 1 / 6.0, 5, 1e-3);
}

static void a_wall_lasts_a_tenth_of_a_second_past_its_end(void **state) {
    rig *g = *state;
    add_wall(g, 3, 50);
    for (int late = 0; late <= 8; late++) {
        grab_wall(g);
        while (g->now.position.x < 3.02f)
            hold(g, leaning(0), 0, 1);
        hold(g, leaning(0), 0, late);
        assert_int_equal(g->now.movement, late < 6 ? WALL_TOUCH : IN_AIR);
        hold(g, leaning(0), JUMP, 1);
        assert_near(g->now.velocity.x, 6, 0.05);
        assert_near(g->now.velocity.z, late < 6 ? 5 : 0, 0.3);
    }
}

static void it_sticks_until_the_player_holds_away(void **state) {
    rig *g = *state;
    add_wall(g, 100, 50);
    enter(g, V(0, 0, 0.08f), V(0, -1, 0));
    hold(g, leaning(-20), 0, 120);
    assert_int_equal(g->now.movement, WALL_TOUCH);
    assert_near(g->now.position.z, 0, 1e-3);
    hold(g, leaning(-90), 0, 10);
    hold(g, STILL, 0, 1);
    assert_near(hold_until(g, leaning(-90), 0, IN_AIR), 13, 1);
    hold(g, leaning(-90), 0, 30);
    assert_int_equal(g->now.movement, IN_AIR);

    grab_wall(g);
    assert_ok(scrap_character_apply_impulse(g->characters, g->hero, V(0, 0, 400)));
    assert_near(hold_until(g, STILL, 0, IN_AIR), 8, 1);
}

static void a_run_follows_a_bend_and_a_corner_is_climbed(void **state) {
    rig *g = *state;
    for (int i = 0; i < 24; i++) {
        scrap_vec3 out = leaning(15 * (float)i);
        add_slab(g, scrap_vec3_scale(out, 8), scrap_vec3_scale(out, -1));
    }
    enter(g, V(7.62f, 0, 0), V(0, -1, 0));
    hold_until(g, STILL, 0, WALL_TOUCH);
    for (int tick = 0; tick < 600; tick++) {
        scrap_vec3 at = scrap_vec3_normalize(V(g->now.position.x, 0, g->now.position.z));
        hold(g, V(at.z + 0.2f * at.x, 0, 0.2f * at.z - at.x), 0, 1);
        assert_int_equal(g->now.movement, WALL_TOUCH);
        assert_between(level_speed(g), tick < 8 ? 0 : 5.5, 6.1);
    }
    add_block(g, V(99, -50, -2), V(120, 50, -0.35f));
    add_block(g, V(103, -50, -2), V(104, 50, 9));
    enter(g, V(100, 0, 0), V(0, -1, 0));
    hold(g, leaning(10), 0, 90);
    assert_at(g->now.normal, -1, 0, 0, 1e-3);
    assert_between(g->now.velocity.y, 3, 3.5);
}

static void slick_walls_and_overhangs_give_no_hold(void **state) {
    rig *g = *state;
    scrap_solid_def glass = block_def(g, V(-5, -50, -2), V(5, 50, -0.35f));
    glass.category = 2;
    add_solid(g, glass);
    add_slab(g, V(200, 0, -0.35f), V(0, -0.5f, 1));
    g->def.wall_mask = 1;
    for (int place = 0; place < 2; place++) {
        enter(g, V(200 * (float)place, 0, (float)place), STILL);
        hold(g, INTO, 0, 60);
        assert_int_equal(g->now.movement_ticks, 60);
    }
}

static void a_moving_wall_carries_its_climber(void **state) {
    rig *g = *state;
    scrap_solid_id wall = add_wall(g, 20, 50);
    grab_wall(g);
    assert_ok(scrap_solid_set_velocity(g->scene, wall, V(1, 2, -3), STILL));
    hold(g, STILL, 0, 60);
    assert_int_equal(g->now.movement, WALL_TOUCH);
    assert_at(g->now.position, 1, 1.48, -3, 0.01);
    assert_ok(scrap_solid_destroy(g->scene, wall));
    assert_int_equal(hold_until(g, STILL, 0, IN_AIR), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_BOTH_GYMS(it_runs_and_stops_within_an_eighth_of_a_second),
        IN_BOTH_GYMS(a_jump_has_its_height_and_its_events),
        IN_GYM(an_early_press_is_kept_for_the_buffer_time),
        IN_BOTH_GYMS(a_late_jump_off_a_ledge_counts_once),
        IN_GYM(air_control_adds_two_metres_a_second_and_no_more),
        IN_GYM(forces_and_impulses_follow_the_mass),
        IN_GYM(a_stride_moves_once_and_is_stopped_by_walls),
        IN_BOTH_GYMS(a_leap_over_a_wall_never_grabs_on_the_way_up),
        IN_BOTH_GYMS(hops_along_a_parapet_keep_their_speed),
        IN_BOTH_GYMS(a_tall_wall_is_grabbed_near_the_floor_with_no_steering_into_it),
        IN_BOTH_GYMS(a_grab_waits_for_the_fall_stops_dead_and_sinks),
        IN_BOTH_GYMS(the_input_climbs_runs_and_does_not_drift),
        IN_BOTH_GYMS(a_climb_ends_on_top),
        IN_BOTH_GYMS(a_wall_jump_goes_along_the_normal_and_keeps_the_run),
        IN_BOTH_GYMS(a_wall_lasts_a_tenth_of_a_second_past_its_end),
        IN_BOTH_GYMS(it_sticks_until_the_player_holds_away),
        IN_BOTH_GYMS(a_run_follows_a_bend_and_a_corner_is_climbed),
        IN_BOTH_GYMS(slick_walls_and_overhangs_give_no_hold),
        IN_BOTH_GYMS(a_moving_wall_carries_its_climber),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
