/* Slopes, steps, seams, corners, ceilings and platforms: no jitter, snag or fall through. */
#include "gym.h"

static const float speeds[] = {0.5f, 6, 20, 50};

static void set_speed(rig *g, float speed) {
    g->def.run_speed = speed;
    g->def.ground_acceleration = 10000;
}

/* Every tick is on the ground and covers the whole distance. */
static void run_freely(rig *g, scrap_vec3 way, float metres) {
    float speed = g->def.run_speed;
    way = scrap_vec3_normalize(way);
    for (int tick = 0; tick < (int)(60 * metres / speed); tick++) {
        hold(g, way, 0, 1);
        assert_int_equal(g->now.movement, GROUNDED);
        assert_near(level_speed(g), speed, speed * 1e-3);
        assert_near(scrap_vec3_dot(scrap_vec3_sub(g->now.position, g->now.previous), way), speed / 60, 0.003);
    }
}

static void assert_rests(rig *g, scrap_vec3 move) {
    hold(g, move, 0, 30);
    scrap_vec3 at = g->now.position;
    for (int tick = 0; tick < 120; tick++) {
        hold(g, move, 0, 1);
        assert_int_equal(g->now.movement, GROUNDED);
        assert_between(scrap_vec3_distance(g->now.position, at), 0, 5e-4);
    }
}

static void add_terrain(rig *g, scrap_vec3 middle, float roughness) {
    enum {
        SIDE = 81
    };
    static scrap_vec3 vertices[SIDE * SIDE];
    static uint32_t indices[6 * SIDE * SIDE];
    scrap_rng rng = scrap_rng_make(5);
    uint32_t count = 0;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t column = i % SIDE, row = i / SIDE;
        float height = roughness * scrap_rng_float(&rng);
        vertices[i] =
            scrap_vec3_add(middle, V(0.7f * ((float)column - 40), height, 0.7f * ((float)row - 40)));
        const uint32_t square[] = {i, i + SIDE, i + 1, i + 1, i + SIDE, i + SIDE + 1};
        for (int k = 0; k < 6 && column < SIDE - 1 && row < SIDE - 1; k++)
            indices[count++] = square[k];
    }
    add_mesh(g, make_mesh(g, vertices, SIDE * SIDE, indices, count / 3));
}

static void seams_are_not_felt_even_a_kilometre_out(void **state) {
    rig *g = *state;
    const scrap_vec3 middles[] = {{0, 0, 0}, {700, 100, -700}};
    for (size_t place = 0; place < 2; place++) {
        add_terrain(g, middles[place], 0);
        for (size_t i = 0; i < COUNT_OF(speeds) * 8; i++) {
            set_speed(g, speeds[i / 8]);
            stand(g, middles[place]);
            scrap_vec2 way = scrap_vec2_from_angle((float)(i % 8) * DEGREES(22.5f));
            for (int leg = 0; leg < 5; leg++) {
                run_freely(g, V(way.x, 0, way.y), scrap_min(speeds[i / 8], 5));
                assert_near(g->now.position.y, middles[place].y, 5e-4);
            }
        }
    }
}

static void rough_ground_is_followed(void **state) {
    rig *g = *state;
    add_terrain(g, STILL, 0.4f);
    for (size_t i = 0; i < COUNT_OF(speeds) * 12; i++) {
        set_speed(g, speeds[i / 12]);
        stand(g, V(0.1f, 1, 0.2f));
        scrap_vec2 way = scrap_vec2_from_angle((float)(i % 12) * DEGREES(31));
        run_freely(g, V(way.x, 0, way.y), scrap_min(8 * speeds[i / 12], 25));
        assert_between(g->now.position.y, 0, 0.5);
        assert_rests(g, STILL);
    }
}

static void seams_in_walls_are_not_felt(void **state) {
    rig *g = *state;
    add_floor(g);
    for (int i = 0; i < 60; i++)
        add_block(g, V((float)i, 0, -2), V((float)i + 1, 3, -0.35f));
    for (size_t i = 1; i < COUNT_OF(speeds); i++) {
        set_speed(g, speeds[i]);
        stand(g, V(1, 0, 0));
        hold(g, V(0.8f, 0, -0.6f), 0, 3);
        while (g->now.position.x < 58) {
            hold(g, V(0.8f, 0, -0.6f), 0, 1);
            assert_near(g->now.velocity.x, 0.8 * speeds[i], 0.01 * speeds[i]);
            assert_near(g->now.position.z, 0, 5e-4);
        }
    }
}

static void a_slope_is_walked_and_stood_on(void **state) {
    rig *g = *state;
    add_floor(g);
    add_slab(g, STILL, V(-1, 1, 0));
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        float distance = scrap_min(speeds[i] * 4, 20);
        set_speed(g, speeds[i]);
        stand(g, V(-1, 0, 0));
        run_freely(g, V(1, 0, 0.3f), distance);
        assert_near(g->now.position.y, g->now.position.x + 0.35 * (sqrt(2) - 1), 0.003);
        assert_at(g->now.normal, -sqrt(0.5), sqrt(0.5), 0, 1e-3);
        assert_rests(g, STILL);
        run_freely(g, V(-1, 0, 0), distance + 1);
        assert_near(g->now.position.y, 0, 1e-3);
    }
}

static void a_steep_slope_is_a_wall(void **state) {
    rig *g = *state;
    add_floor(g);
    add_slab(g, STILL, V(-scrap_sin(DEGREES(55)), scrap_cos(DEGREES(55)), 0));
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        set_speed(g, speeds[i]);
        stand(g, V(-0.4f, 0, 0));
        assert_rests(g, V(1, 0, 0));
        assert_near(g->now.position.y, 0, 0.003);
    }
    enter(g, V(2, 5, 0), STILL);
    hold_until(g, STILL, 0, WALL_TOUCH);
    assert_between(g->now.position.y, 2, 4);
}

static void stairs_cost_no_speed_up_or_down(void **state) {
    rig *g = *state;
    add_floor(g);
    for (int i = 0; i < 12; i++)
        add_block(g, V(0.3f * (float)i, 0, -50), V(40, 0.25f * (float)(i + 1), 50));
    for (size_t i = 0; i < COUNT_OF(speeds) * 3; i++) {
        scrap_vec3 way = V(1, 0, 0.5f * (float)(i % 3));
        set_speed(g, speeds[i / 3]);
        stand(g, V(-1, 0, 0));
        run_freely(g, way, 9);
        assert_near(g->now.position.y, 3, 1e-3);
        run_freely(g, scrap_vec3_scale(way, -1), 9);
        assert_near(g->now.position.y, 0, 1e-3);
    }
    stand(g, V(1, 2, 0));
    assert_rests(g, STILL);
}

static void a_step_is_climbed_up_to_its_height(void **state) {
    rig *g = *state;
    add_floor(g);
    add_block(g, V(1, 0, -5), V(30, 0.39f, 5));
    add_block(g, V(-30, 0, -5), V(-1, 0.42f, 5));
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        set_speed(g, speeds[i]);
        stand(g, STILL);
        run_freely(g, V(1, 0, 0), 3);
        assert_near(g->now.position.y, 0.39, 1e-3);
        stand(g, V(-0.5f, 0, 0));
        assert_rests(g, V(-1, 0, 0));
        assert_at(g->now.position, -0.65, 0, 0, 0.003);
    }
}

static void a_step_under_a_low_ceiling_is_taken_if_it_fits(void **state) {
    rig *g = *state;
    add_floor(g);
    add_block(g, V(-30, 2.12f, -5), V(30, 3, 5));
    add_block(g, V(1, 0, -5), V(30, 0.3f, 5));
    add_block(g, V(-30, 0, -5), V(-1, 0.38f, 5));
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        set_speed(g, speeds[i]);
        stand(g, STILL);
        run_freely(g, V(1, 0, 0), 3);
        stand(g, V(-0.6f, 0, 0));
        hold(g, V(-1, 0, 0), 0, 60);
        assert_rests(g, V(-1, 0, 0));
        assert_between(g->now.position.x, -1, -0.64);
    }
}

static void a_ramp_beside_a_leaning_wall_does_not_snag(void **state) {
    rig *g = *state;
    add_slab(g, STILL, V(-0.5f, 1, 0));
    add_slab(g, V(0, 0, -1), V(0, 0.1f, 1));
    for (size_t i = 1; i < COUNT_OF(speeds); i++) {
        set_speed(g, speeds[i]);
        stand(g, V(0, 0.2f, -0.6f));
        for (int way = 1; way >= -1; way -= 2) {
            for (int tick = 0; tick < (int)(1200 / speeds[i]); tick++) {
                hold(g, V(0.8f * (float)way, 0, -0.6f), 0, 1);
                assert_int_equal(g->now.movement, GROUNDED);
                assert_between((g->now.position.x - g->now.previous.x) * (float)way * 60, 0.74 * speeds[i],
                               0.86 * speeds[i]);
            }
        }
    }
}

static void inner_corners_of_any_angle_are_still(void **state) {
    rig *g = *state;
    add_floor(g);
    for (int half = 10; half <= 80; half += 14) {
        scrap_rot side = scrap_rot_from_angle(DEGREES(half));
        scrap_solid_id walls[] = {add_slab(g, STILL, V(-side.s, 0, side.c)),
                                  add_slab(g, STILL, V(-side.s, 0, -side.c))};
        for (size_t i = 1; i < COUNT_OF(speeds); i++) {
            set_speed(g, speeds[i]);
            stand(g, V(-5, 0, 0.2f));
            hold(g, V(1, 0, 0.05f), 0, 200);
            assert_rests(g, V(1, 0, 0.05f));
            assert_at(g->now.position, -0.35 / side.s, 0, 0, 0.02);
        }
        assert_ok(scrap_solid_destroy(g->scene, walls[0]));
        assert_ok(scrap_solid_destroy(g->scene, walls[1]));
    }
}

static void ceilings_stop_it_without_a_shudder(void **state) {
    rig *g = *state;
    add_floor(g);
    add_slab(g, V(0, 2.2f, 0), V(-0.2f, -1, 0));
    for (size_t i = 1; i < COUNT_OF(speeds); i++) {
        set_speed(g, speeds[i]);
        stand(g, STILL);
        assert_rests(g, V(1, 0, 0));
        assert_at(g->now.position, 1.965, 0, 0, 0.02);
    }
    stand(g, STILL);
    hold(g, STILL, JUMP, 1);
    while (g->now.movement == IN_AIR) {
        assert_between(g->now.position.y, 0, 0.6);
        hold(g, STILL, 0, 1);
    }
    assert_int_equal(g->now.movement, GROUNDED);
}

static void nothing_thin_is_passed_at_fifty_metres_a_second(void **state) {
    rig *g = *state;
    for (int side = -1; side <= 1; side += 2) {
        float at = 3 * (float)side;
        add_block(g, V(at - 0.005f, -4, -4), V(at + 0.005f, 4, 4));
        add_block(g, V(-4, at - 0.005f, -4), V(4, at + 0.005f, 4));
        add_block(g, V(-4, -4, at - 0.005f), V(4, 4, at + 0.005f));
    }
    scrap_rng rng = scrap_rng_make(3);
    enter(g, STILL, STILL);
    for (int tick = 0; tick < 6000; tick++) {
        float yaw = scrap_rng_range(&rng, 0, SCRAP_TAU), pitch = scrap_rng_range(&rng, -1.5f, 1.5f);
        scrap_vec3 velocity =
            scrap_quat_apply(scrap_quat_from_euler(yaw, pitch, 0), V(0, 0, tick % 7 ? 50 : 500));
        if (tick % 5 == 0)
            assert_ok(scrap_character_set_velocity(g->characters, g->hero, velocity));
        hold(g, velocity, 0, 1);
        assert_between(fabsf(g->now.position.x), 0, 2.648);
        assert_between(fabsf(g->now.position.z), 0, 2.648);
        assert_between(g->now.position.y, -2.998, 1.198);
    }
}

static void a_runner_leaves_a_ledge_level_and_a_ramp_rising(void **state) {
    rig *g = *state;
    add_block(g, V(-20, -9, -5), V(0, 0, 5));
    stand(g, V(-3, 0, 0));
    hold_until(g, V(1, 0, 0), 0, IN_AIR);
    assert_near(g->now.position.y, 0, 0.005);
    assert_at(g->now.velocity, 6, 0, 0, 0.01);
    hold(g, V(1, 0, 0), 0, 30);
    assert_int_equal(g->now.movement_ticks, 30);

    scrap_solid_def ramp = block_def(g, V(-5, -1, 20), V(5, 0, 30));
    ramp.pose.rotation = scrap_quat_from_euler(0, 0, DEGREES(30));
    add_solid(g, ramp);
    stand(g, V(0, 1, 25));
    hold_until(g, V(1, 0, 0), 0, IN_AIR);
    assert_at(g->now.velocity, 6, 6 / sqrt(3), 0, 0.05);
}

static void a_lift_that_reverses_keeps_its_rider(void **state) {
    rig *g = *state;
    scrap_solid_id lift = add_block(g, V(-2, -0.5f, -2), V(2, 0, 2));
    stand(g, STILL);
    for (int tick = 0; tick < 3600; tick++) {
        float speed = tick / 120 % 2 ? -3 : 3;
        assert_ok(scrap_solid_set_velocity(g->scene, lift, V(0, speed, 0), STILL));
        hold(g, STILL, 0, 1);
        assert_int_equal(g->now.movement, GROUNDED);
        assert_near(g->now.position.y - scrap_solid_pose(g->scene, lift).position.y, 0.25, 0.001);
        assert_at(g->now.velocity, 0, speed, 0, 1e-4);
    }
}

static void a_platform_carries_turns_and_throws(void **state) {
    rig *g = *state;
    scrap_solid_id table = add_block(g, V(-5, -1, -5), V(5, 0, 5));
    stand(g, V(3, 0, 0));
    assert_ok(scrap_solid_set_velocity(g->scene, table, V(0, 0, 2), V(0, SCRAP_PI / 2, 0)));
    hold(g, STILL, 0, 60);
    assert_at(g->now.position, 0, 0, -1, 0.005);
    assert_at(g->now.carried, -3 * SCRAP_PI / 2, 0, 2, 0.01);
    hold(g, STILL, JUMP, 2);
    assert_at(g->now.velocity, -3 * SCRAP_PI / 2, 5 - 2 / 6.0, 2, 0.15);

    stand(g, V(0, 0, 2));
    scrap_transform away = {{0, -0.5f, 100}, scrap_quat_identity()};
    assert_ok(scrap_solid_set_pose(g->scene, table, away));
    hold(g, STILL, 0, 1);
    assert_int_equal(g->now.movement, IN_AIR);
    assert_between(g->now.position.z, 1, 3);
}

static void a_moving_wall_pushes_and_a_crusher_does_not_bury(void **state) {
    rig *g = *state;
    add_floor(g);
    add_block(g, V(3, 0, -5), V(3.05f, 4, 5));
    scrap_solid_id ram = add_block(g, V(-2, 0, -5), V(-1, 4, 5));
    stand(g, STILL);
    assert_ok(scrap_solid_set_velocity(g->scene, ram, V(2, 0, 0), STILL));
    hold(g, STILL, 0, 60);
    assert_at(g->now.position, 1.35, 0, 0, 0.005);
    for (int tick = 0; tick < 150; tick++) {
        hold(g, STILL, 0, 1);
        assert_true(g->now.position.x < 2.66f && g->now.position.y > -0.003f);
    }
}

static void a_start_inside_a_solid_comes_out_the_short_way(void **state) {
    rig *g = *state;
    add_floor(g);
    add_block(g, V(0, 0, -20), V(3, 9, 20));
    add_block(g, V(10, 0, -20), V(10.1f, 9, 20));
    const float starts[][3] = {{1, 0, -0.35f},     {2, 0, 3.35f},   {-0.1f, 0, -0.35f},
                               {10.02f, 0, 9.65f}, {-5, -0.5f, -5}, {-5, -1.2f, -5}};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        enter(g, V(starts[i][0], starts[i][1], 0), STILL);
        hold(g, STILL, 0, 3);
        assert_at(g->now.position, starts[i][2], 0, 0, 0.005);
        assert_at(g->now.velocity, 0, 0, 0, 0);
    }
    scrap_solid_def ball = scrap_default_solid();
    ball.type = SCRAP_SOLID_SPHERE;
    ball.radius = 2;
    ball.pose.position = V(-50, 20, 0);
    add_solid(g, ball);
    enter(g, V(-50, 19.1f, 0), STILL);
    hold(g, STILL, 0, 1);
    assert_between(scrap_vec3_distance(chest_of(g), ball.pose.position), 2.34, 2.91);
}

static void it_can_jump_out_of_a_slick_gully(void **state) {
    rig *g = *state;
    add_slab(g, STILL, V(1, 0.5f, 0));
    add_slab(g, STILL, V(-1, 0.5f, 0));
    g->def.wall_mask = 0;
    enter(g, V(0.2f, 3, 0), STILL);
    hold(g, STILL, 0, 120);
    assert_at(g->now.velocity, 0, 0, 0, 0.01);
    hold(g, STILL, JUMP, 1);
    assert_near(g->now.velocity.y, 5, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GYM(seams_are_not_felt_even_a_kilometre_out),
        IN_GYM(rough_ground_is_followed),
        IN_BOTH_GYMS(seams_in_walls_are_not_felt),
        IN_BOTH_GYMS(a_slope_is_walked_and_stood_on),
        IN_BOTH_GYMS(a_steep_slope_is_a_wall),
        IN_BOTH_GYMS(stairs_cost_no_speed_up_or_down),
        IN_BOTH_GYMS(a_step_is_climbed_up_to_its_height),
        IN_BOTH_GYMS(a_step_under_a_low_ceiling_is_taken_if_it_fits),
        IN_BOTH_GYMS(a_ramp_beside_a_leaning_wall_does_not_snag),
        IN_BOTH_GYMS(inner_corners_of_any_angle_are_still),
        IN_BOTH_GYMS(ceilings_stop_it_without_a_shudder),
        IN_BOTH_GYMS(nothing_thin_is_passed_at_fifty_metres_a_second),
        IN_BOTH_GYMS(a_runner_leaves_a_ledge_level_and_a_ramp_rising),
        IN_BOTH_GYMS(a_lift_that_reverses_keeps_its_rider),
        IN_BOTH_GYMS(a_platform_carries_turns_and_throws),
        IN_BOTH_GYMS(a_moving_wall_pushes_and_a_crusher_does_not_bury),
        IN_BOTH_GYMS(a_start_inside_a_solid_comes_out_the_short_way),
        IN_BOTH_GYMS(it_can_jump_out_of_a_slick_gully),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
