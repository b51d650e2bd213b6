#include "support.h"

#include <scrapcore/steer.h>

#include <math.h>

static const scrap_vec2 origin = {0, 0}, goal = {40, 0};

static void an_open_way_is_straight(void **state) {
    (void)state;
    scrap_target rocks[] = {{.position = {20, 5.1f}, .radius = 3},
                            {.position = {-6, 0}, .radius = 5},
                            {.position = {60, 0}, .radius = 3}};
    assert_int_equal(scrap_steer_first_obstacle(origin, goal, 2, rocks, 3), SCRAP_NO_TARGET);
    scrap_vec2 way = scrap_steer_around(origin, goal, 2, rocks, 3);
    assert_true(way.x == 1 && way.y == 0);
}

static void the_first_obstacle_is_the_one_entered_first(void **state) {
    (void)state;
    scrap_target rocks[] = {{.position = {15, 0}, .radius = 1}, {.position = {20, 0}, .radius = 9}};
    assert_int_equal(scrap_steer_first_obstacle(origin, goal, 1, rocks, 2), 1);
}

static void a_detour_is_the_tangent_on_the_nearer_side(void **state) {
    (void)state;
    scrap_target rock = {.position = {20, 1}, .radius = 3};
    scrap_vec2 way = scrap_steer_around(origin, goal, 2, &rock, 1);
    assert_true(way.y < 0);
    assert_near(scrap_vec2_length(way), 1, 1e-5);
    assert_between(scrap_vec2_cross(way, rock.position), 5, 5.2);
}

static void a_goal_beside_an_obstacle_can_be_reached(void **state) {
    (void)state;
    scrap_target rock = {.position = {43.5f, 0}, .radius = 3};
    assert_int_equal(scrap_steer_first_obstacle(origin, goal, 2, &rock, 1), SCRAP_NO_TARGET);
}

static void a_traveller_crosses_random_fields_untouched(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        scrap_rng rng = scrap_rng_make(seed);
        scrap_target rocks[16];
        for (uint32_t i = 0; i < 16; i++) {
            scrap_vec2 cell = scrap_v2((float)(i & 3) * 16 + 16, (float)(i >> 2) * 16 - 24);
            rocks[i] = (scrap_target){.position = scrap_vec2_add(cell, scrap_rng_in_circle(&rng, 4))};
            rocks[i].radius = scrap_rng_range(&rng, 1, 4);
        }
        scrap_vec2 at = origin, far_side = {85, scrap_rng_range(&rng, -20, 20)};
        for (uint32_t step = 0; scrap_vec2_distance(at, far_side) > 0.5f; step++) {
            assert_true(step < 600);
            at = scrap_vec2_add_scaled(at, scrap_steer_around(at, far_side, 1.5f, rocks, 16), 0.25f);
            for (uint32_t i = 0; i < 16; i++)
                assert_true(scrap_vec2_distance(at, rocks[i].position) > rocks[i].radius + 1);
        }
    }
}

static void arrival_speed_stops_at_the_goal(void **state) {
    (void)state;
    assert_near(scrap_steer_arrival_speed(5, 30, 10), 10, 1e-5);
    assert_near(scrap_steer_arrival_speed(500, 30, 10), 30, 0);
    assert_near(scrap_steer_arrival_speed(-1, 30, 10), 0, 0);
    assert_near(scrap_steer_arrival_speed(NAN, 30, 10), 0, 0);
}

static void bad_input_gives_no_direction(void **state) {
    (void)state;
    scrap_target rock = {.position = {NAN, 0}, .radius = 3};
    assert_near(scrap_vec2_length(scrap_steer_around(goal, goal, 1, NULL, 0)), 0, 0);
    assert_near(scrap_vec2_length(scrap_steer_around(scrap_v2(NAN, 0), goal, 1, NULL, 0)), 0, 0);
    assert_near(scrap_steer_around(origin, goal, 1, NULL, 5).x, 1, 0);
    assert_near(scrap_steer_around(origin, goal, 1, &rock, 1).x, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_way_is_straight),
        cmocka_unit_test(the_first_obstacle_is_the_one_entered_first),
        cmocka_unit_test(a_detour_is_the_tangent_on_the_nearer_side),
        cmocka_unit_test(a_goal_beside_an_obstacle_can_be_reached),
        cmocka_unit_test(a_traveller_crosses_random_fields_untouched),
        cmocka_unit_test(arrival_speed_stops_at_the_goal),
        cmocka_unit_test(bad_input_gives_no_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
