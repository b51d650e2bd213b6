#include "support.h"

#include <scrapcore/random.h>

#include <float.h>
#include <math.h>

#define PI 3.141592653589793

static void expect_vec2(scrap_vec2 v, double x, double y) {
    assert_near(v.x, x, 1e-5);
    assert_near(v.y, y, 1e-5);
}

static void sine_and_cosine_match_libm(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(1);
    for (int i = 0; i < 200000; i++) {
        double angle = scrap_rng_range(&rng, -1, 1) * (i % 2 ? 7.0f : 1e6f);
        assert_near(scrap_sin((float)angle), sin(angle), 1e-7);
        assert_near(scrap_cos((float)angle), cos(angle), 1e-7);
    }
    assert_true(scrap_sin(0) == 0 && scrap_cos(0) == 1 && scrap_sin(1e-20f) == 1e-20f);
    assert_true(scrap_sin(NAN) == 0 && scrap_cos(INFINITY) == 1);
    assert_near(scrap_vec2_length(scrap_vec2_from_angle(-FLT_MAX)), 1, 1e-6);
}

static void inverse_trigonometry_matches_libm(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(2);
    for (int i = 0; i < 200000; i++) {
        double x = scrap_rng_range(&rng, -1, 1);
        double y = ldexpf(scrap_rng_range(&rng, -1, 1), i % 41 - 20);
        assert_near(scrap_atan2((float)y, (float)x), atan2(y, x), 2e-7);
        assert_near(scrap_acos((float)x), acos(x), 2e-7);
    }
    assert_true(scrap_atan2(0, 0) == 0 && scrap_atan2(NAN, 1) == 0 && scrap_atan2(1, INFINITY) == 0);
    assert_true(scrap_atan2(0, -1) == SCRAP_PI && scrap_atan2(-0.0f, -1) == SCRAP_PI);
    assert_true(scrap_acos(2) == 0 && scrap_acos(-2) == SCRAP_PI);
}

static void powers_and_logarithms_match_libm(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(3);
    for (int i = 0; i < 200000; i++) {
        double power = scrap_rng_range(&rng, -87, 88.6f);
        double value = ldexpf(scrap_rng_range(&rng, 1, 2), i % 270 - 145);
        double base = scrap_rng_range(&rng, 0.4f, 2.5f);
        assert_near(scrap_exp((float)power) / exp(power), 1, 1e-7);
        assert_near(scrap_log((float)value), log(value), 1e-7 * fabs(log(value)));
        assert_near(scrap_pow((float)base, (float)power) / pow(base, power), 1, 1e-7);
    }
    assert_true(scrap_exp(0) == 1 && scrap_exp(-100) == 0 && scrap_exp(100) == FLT_MAX);
    assert_true(scrap_log(1) == 0 && scrap_log(0) == -FLT_MAX && scrap_log(NAN) == -FLT_MAX);
    assert_true(scrap_pow(-2, 0) == 1 && scrap_pow(-2, 2) == 0 && scrap_pow(2, 10) == 1024);
    assert_true(scrap_pow(10, 3) == 1000 && scrap_pow(9, 0.5f) == 3);
}

static void angles_wrap_to_the_same_direction(void **state) {
    (void)state;
    for (int i = -5000; i < 5000; i++) {
        float angle = (float)i * 0.37f;
        assert_between(scrap_wrap_angle(angle), -SCRAP_PI, SCRAP_PI);
        assert_near(remainder(scrap_wrap_angle(angle) - (double)angle, 2 * PI), 0, 2e-7);
    }
    assert_true(scrap_wrap_angle(NAN) == 0 && scrap_wrap_angle(INFINITY) == 0);
}

static void rounding_and_clamping_are_defined_everywhere(void **state) {
    (void)state;
    assert_int_equal(scrap_round_to_int(0.49999997f), 0);
    assert_int_equal(scrap_round_to_int(-1.6f), -2);
    assert_int_equal(scrap_round_to_int(8388609), 8388609);
    assert_int_equal(scrap_round_to_int(3e9f), INT32_MAX);
    assert_int_equal(scrap_round_to_int(-INFINITY), INT32_MIN);
    assert_int_equal(scrap_round_to_int(NAN), 0);
    assert_true(scrap_clamp(NAN, 2, 3) == 2 && scrap_clamp(9, 2, 3) == 3);
    assert_true(signbit(scrap_min(0.0f, -0.0f)) && !signbit(scrap_max(-0.0f, 0.0f)));
}

static void lerp_hits_both_ends_exactly(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(4);
    for (int i = 0; i < 1000; i++) {
        float a = scrap_rng_range(&rng, -1000, 1000);
        float b = scrap_rng_range(&rng, -1, 1);
        assert_true(scrap_lerp(a, b, 0) == a && scrap_lerp(a, b, 1) == b && scrap_lerp(a, a, b) == a);
    }
    assert_near(scrap_lerp(2, 6, 0.25f), 3, 0);
}

static void moving_and_easing_arrive(void **state) {
    (void)state;
    assert_true(scrap_move_towards(1, 5, 3) == 4 && scrap_move_towards(1, -5, 3) == -2);
    assert_true(scrap_move_towards(1, 2, 3) == 2);
    assert_near(scrap_ease_towards(10, 2, 3, 0.5f), 2 + 8 * exp(-1.5), 1e-6);
    const float targets[] = {0, 1, -1000}, rates[] = {0.1f, 1, 20};
    for (size_t i = 0; i < COUNT_OF(targets) * COUNT_OF(rates); i++) {
        float value = 50, target = targets[i % 3], rate = rates[i / 3];
        for (int tick = 0; tick < 20000; tick++)
            value = scrap_ease_towards(value, target, rate, 1.0f / 60);
        assert_near(value, target, 0);
    }
    assert_true(scrap_ease_towards(3, 5, 0, 1) == 3 && scrap_ease_towards(0.1f, 500, 4, 0) == 0.1f);
}

static void vectors_do_their_arithmetic(void **state) {
    (void)state;
    scrap_vec2 a = {3, 4}, b = {-1, 2};
    expect_vec2(scrap_vec2_add(a, b), 2, 6);
    expect_vec2(scrap_vec2_sub(a, b), 4, 2);
    expect_vec2(scrap_vec2_perp(a), -4, 3);
    expect_vec2(scrap_vec2_scale(a, 2), 6, 8);
    expect_vec2(scrap_vec2_add_scaled(a, b, 2), 1, 8);
    expect_vec2(scrap_vec2_lerp(a, b, 0.25f), 2, 3.5);
    expect_vec2(scrap_vec2_normalize(a), 0.6, 0.8);
    expect_vec2(scrap_vec2_normalize(scrap_v2(0, 0)), 0, 0);
    expect_vec2(scrap_vec2_normalize(scrap_v2(INFINITY, 1)), 0, 0);
    expect_vec2(scrap_vec2_direction(scrap_v2(1, 1), scrap_v2(-2, 5)), -0.6, 0.8);
    expect_vec2(scrap_vec2_direction(a, a), 0, 0);
    expect_vec2(scrap_vec2_limit(a, 2.5f), 1.5, 2);
    expect_vec2(scrap_vec2_limit(a, 6), 3, 4);
    expect_vec2(scrap_vec2_limit(a, -1), 0, 0);
    assert_true(scrap_vec2_dot(a, b) == 5 && scrap_vec2_cross(a, b) == 10 && scrap_vec2_length(a) == 5);
    assert_near(scrap_vec2_distance(a, b), sqrt(20), 1e-6);
    assert_near(scrap_vec2_angle(scrap_vec2_from_angle(-2)), -2, 1e-6);
    assert_true(scrap_aabb_contains((scrap_aabb){b, a}, a));
    assert_false(scrap_aabb_contains((scrap_aabb){b, a}, scrap_v2(0, 0)));
}

static void sticks_pack_into_bytes_and_come_back_no_longer_than_one(void **state) {
    (void)state;
    static const float values[] = {0, 0.5f, -0.25f, 1, -1, 7, -INFINITY, NAN};
    static const int8_t packed[] = {0, 64, -32, 127, -127, 127, -127, 0};
    for (uint32_t i = 0; i < SCRAP_COUNT_OF(values); i++)
        assert_true(scrap_axis_pack(values[i]) == packed[i]);
    for (int axis = -127; axis <= 127; axis++)
        assert_true(scrap_axis_pack(scrap_stick_unpack(0, (int8_t)axis).y) == axis);
    expect_vec2(scrap_stick_unpack(0, 0), 0, 0);
    expect_vec2(scrap_stick_unpack(-128, 0), -1, 0);
    expect_vec2(scrap_stick_unpack(127, -127), sqrt(0.5), -sqrt(0.5));
}

static void poses_turn_anticlockwise_and_blend_the_short_way(void **state) {
    (void)state;
    scrap_pose pose = scrap_pose_at(scrap_v2(10, 20), SCRAP_PI / 2);
    expect_vec2(scrap_rot_apply(pose.rotation, scrap_v2(1, 2)), -2, 1);
    expect_vec2(scrap_rot_unapply(pose.rotation, scrap_v2(-2, 1)), 1, 2);
    expect_vec2(scrap_pose_apply(pose, scrap_v2(1, 2)), 8, 21);
    expect_vec2(scrap_pose_unapply(pose, scrap_v2(8, 21)), 1, 2);
    assert_near(scrap_rot_angle(scrap_rot_mul(pose.rotation, scrap_rot_from_angle(1))), PI / 2 + 1, 1e-6);
    scrap_pose between =
        scrap_pose_lerp(scrap_pose_at(scrap_v2(0, 0), 3), scrap_pose_at(scrap_v2(4, 8), -3), 0.25f);
    expect_vec2(between.position, 1, 2);
    assert_near(scrap_rot_angle(between.rotation), 3 + (2 * PI - 6) / 4, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_match_libm),
        cmocka_unit_test(inverse_trigonometry_matches_libm),
        cmocka_unit_test(powers_and_logarithms_match_libm),
        cmocka_unit_test(angles_wrap_to_the_same_direction),
        cmocka_unit_test(rounding_and_clamping_are_defined_everywhere),
        cmocka_unit_test(lerp_hits_both_ends_exactly),
        cmocka_unit_test(moving_and_easing_arrive),
        cmocka_unit_test(vectors_do_their_arithmetic),
        cmocka_unit_test(sticks_pack_into_bytes_and_come_back_no_longer_than_one),
        cmocka_unit_test(poses_turn_anticlockwise_and_blend_the_short_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
