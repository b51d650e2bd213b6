#include "support.h"

#include <scrapcore/math3d.h>
#include <scrapcore/random.h>

#include <math.h>

#define assert_vec3(v, expected) assert_near(scrap_vec3_distance(v, expected), 0, 1e-5)

static const scrap_vec3 zero = {0, 0, 0}, right = {1, 0, 0}, up = {0, 1, 0}, forward = {0, 0, -1};

static scrap_vec3 any_direction(scrap_rng *rng) {
    scrap_vec2 flat = scrap_rng_in_circle(rng, 1);
    return scrap_vec3_normalize(scrap_v3(flat.x, flat.y, scrap_rng_range(rng, -1, 1)));
}

static scrap_quat any_rotation(scrap_rng *rng) {
    scrap_vec3 axis = any_direction(rng);
    return scrap_quat_from_axis_angle(axis, scrap_rng_range(rng, -6, 6));
}

static float angle_between(scrap_quat a, scrap_quat b) {
    return scrap_quat_angle(scrap_quat_mul(scrap_quat_inverse(a), b));
}

static void vectors_do_their_arithmetic(void **state) {
    (void)state;
    scrap_vec3 a = {2, 3, 6}, b = {1, -1, 2};
    assert_true(scrap_vec3_length(a) == 7 && scrap_vec3_dot(a, b) == 11);
    assert_near(scrap_vec3_distance(a, b), sqrt(33), 1e-6);
    assert_vec3(scrap_vec3_cross(a, b), scrap_v3(12, 2, -5));
    assert_vec3(scrap_vec3_add_scaled(a, b, 2), scrap_v3(4, 1, 10));
    assert_vec3(scrap_vec3_lerp(a, b, 0.25f), scrap_v3(1.75f, 2, 5));
    assert_vec3(scrap_vec3_limit(a, 3.5f), scrap_v3(1, 1.5f, 3));
    assert_vec3(scrap_vec3_limit(a, 8), a);
    assert_vec3(scrap_vec3_flatten(a, up), scrap_v3(2, 0, 6));
    assert_vec3(scrap_vec3_direction(scrap_v3(1, 2, 3), scrap_v3(1, 2, -4)), scrap_v3(0, 0, -1));
    assert_vec3(scrap_vec3_normalize(zero), zero);
    assert_vec3(scrap_vec3_normalize(scrap_v3(NAN, 1, 0)), zero);
    assert_near(scrap_vec3_angle(a, b), acos(11 / (7 * sqrt(6))), 1e-6);
    const scrap_vec3 directions[] = {a, b, right, up, forward};
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        assert_near(scrap_vec3_dot(scrap_vec3_perp(directions[i]), directions[i]), 0, 1e-6);
        assert_near(scrap_vec3_length(scrap_vec3_perp(directions[i])), 1, 1e-6);
    }
}

static void rotations_follow_the_documented_axes(void **state) {
    (void)state;
    const float quarter = SCRAP_PI / 2;
    assert_vec3(scrap_quat_apply(scrap_quat_from_axis_angle(scrap_v3(0, 0, 5), quarter), right), up);
    assert_vec3(scrap_quat_apply(scrap_quat_from_euler(quarter, 0, 0), forward), scrap_v3(-1, 0, 0));
    assert_vec3(scrap_quat_apply(scrap_quat_from_euler(1, quarter, 2), forward), up);
    assert_vec3(scrap_quat_apply(scrap_quat_from_euler(1, 0, quarter), right), up);
    assert_true(scrap_quat_from_axis_angle(zero, 1).w == 1 && scrap_quat_normalize((scrap_quat){0}).w == 1);
    assert_true(scrap_quat_between(zero, up).w == 1 && scrap_quat_between(up, up).w == 1);
}

static void rotations_compose_invert_and_come_apart(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(1);
    for (int i = 0; i < 5000; i++) {
        scrap_quat a = any_rotation(&rng), b = any_rotation(&rng);
        scrap_vec3 v = any_direction(&rng);
        assert_vec3(scrap_quat_apply(scrap_quat_mul(a, b), v), scrap_quat_apply(a, scrap_quat_apply(b, v)));
        assert_vec3(scrap_quat_unapply(a, scrap_quat_apply(a, v)), v);
        scrap_quat rebuilt = scrap_quat_from_axis_angle(scrap_quat_axis(a), scrap_quat_angle(a));
        assert_vec3(scrap_quat_apply(rebuilt, v), scrap_quat_apply(a, v));
    }
}

static void the_turn_between_directions_holds_up_to_a_half_turn(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(2);
    for (int i = 0; i < 5000; i++) {
        scrap_vec3 from = any_direction(&rng);
        scrap_vec3 to = scrap_vec3_sub(scrap_vec3_scale(any_direction(&rng), ldexpf(8, -(i % 32))), from);
        scrap_quat turn = scrap_quat_between(from, to);
        assert_vec3(scrap_quat_apply(turn, from), scrap_vec3_normalize(to));
        assert_near(scrap_quat_angle(turn), scrap_vec3_angle(from, to), 1e-5);
    }
}

static void a_look_faces_forward_and_stays_upright(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(3);
    const scrap_vec3 awkward[] = {up, {0, -1, 0}, {0, 0, 1}, forward};
    for (size_t i = 0; i < 5000; i++) {
        scrap_vec3 aim = i < COUNT_OF(awkward) ? awkward[i] : any_direction(&rng);
        scrap_quat look = scrap_quat_look(aim, up);
        assert_vec3(scrap_quat_apply(look, forward), aim);
        assert_near(scrap_quat_apply(look, right).y, 0, 1e-5);
        assert_between(scrap_quat_apply(look, up).y, -1e-5, 1.00001);
    }
}

static void slerp_turns_steadily_the_short_way(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(4);
    for (int i = 0; i < 5000; i++) {
        scrap_quat a = any_rotation(&rng), b = i % 10 ? any_rotation(&rng) : a;
        float t = scrap_rng_float(&rng), whole = angle_between(a, b);
        assert_between(whole, 0, SCRAP_PI);
        assert_near(angle_between(a, scrap_quat_slerp(a, b, t)), whole * t, 1e-5);
        assert_near(angle_between(scrap_quat_slerp(a, b, t), b), whole * (1 - t), 1e-5);
    }
}

static void transforms_nest_and_invert(void **state) {
    (void)state;
    scrap_transform parent = {{1, 2, 3}, scrap_quat_from_axis_angle(up, SCRAP_PI / 2)};
    scrap_transform child = {{-2, 0, 1}, scrap_quat_from_euler(1, 2, 3)};
    scrap_vec3 p = {0.5f, -1, 2};
    assert_vec3(scrap_transform_apply(parent, right), scrap_v3(1, 2, 2));
    assert_vec3(scrap_transform_apply(scrap_transform_mul(parent, child), p),
                scrap_transform_apply(parent, scrap_transform_apply(child, p)));
    assert_vec3(scrap_transform_unapply(child, scrap_transform_apply(child, p)), p);
    assert_vec3(scrap_transform_apply(scrap_transform_inverse(child), p), scrap_transform_unapply(child, p));
    scrap_transform half = scrap_transform_lerp(scrap_transform_identity(), parent, 0.5f);
    assert_vec3(half.position, scrap_v3(0.5f, 1, 1.5f));
    assert_near(scrap_quat_angle(half.rotation), SCRAP_PI / 4, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_do_their_arithmetic),
        cmocka_unit_test(rotations_follow_the_documented_axes),
        cmocka_unit_test(rotations_compose_invert_and_come_apart),
        cmocka_unit_test(the_turn_between_directions_holds_up_to_a_half_turn),
        cmocka_unit_test(a_look_faces_forward_and_stays_upright),
        cmocka_unit_test(slerp_turns_steadily_the_short_way),
        cmocka_unit_test(transforms_nest_and_invert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
