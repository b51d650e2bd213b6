#include "support.h"

#include <math.h>
#include <scrapcore/random.h>
#include <scrapcore/rig.h>
#include <stdlib.h>

enum {
    FIRE,
    HOOK,
    JUMP
};

typedef struct wearer {
    scrap_sim *sim;
    scrap_rig_def def;
    scrap_rig rig;
    scrap_rig_input input;
} wearer;

static scrap_packed_transform pose(float x, float y, float z, float yaw, float pitch, float roll) {
    return scrap_transform_pack((scrap_transform){{x, y, z}, scrap_quat_from_euler(yaw, pitch, roll)});
}

static void step(wearer *w) {
    assert_ok(scrap_rig_step(w->sim, &w->def, &w->rig, &w->input));
}

static void assert_moves(const wearer *w, float yaw, double speed) {
    assert_near(w->rig.move.x, -sinf(yaw) * speed, 0.01);
    assert_near(w->rig.move.z, -cosf(yaw) * speed, 0.01);
    assert_near(scrap_vec3_length(w->rig.move), speed, 1e-5);
    assert_true(w->rig.move.y == 0);
}

static int put_on(void **state) {
    wearer *w = *state = calloc(1, sizeof *w);
    w->sim = make_sim(0);
    w->def = scrap_default_rig();
    w->def.actions[FIRE] = (scrap_rig_binding){SCRAP_RIG_DOMINANT, SCRAP_RIG_TRIGGER};
    w->def.actions[HOOK] = (scrap_rig_binding){SCRAP_RIG_OFF_HAND, SCRAP_RIG_GRIP};
    w->def.actions[JUMP] = (scrap_rig_binding){SCRAP_RIG_HEAD, SCRAP_RIG_PRIMARY | SCRAP_RIG_SECONDARY};
    w->input.head = pose(0, 1.7f, 0, 0, 0, 0);
    step(w);
    return 0;
}

static int take_off(void **state) {
    scrap_sim_destroy(((wearer *)*state)->sim);
    free(*state);
    return 0;
}

static void pitch_and_roll_change_neither_speed_nor_direction(void **state) {
    wearer *w = *state;
    const float degree = SCRAP_PI / 180;
    w->input.hands[SCRAP_RIG_LEFT].stick[1] = 127;
    for (int i = 0; i < 8 * 35 * 17; i++) {
        int column = i / 8 % 35, row = i / (8 * 35);
        float yaw = (float)(i % 8) * 0.8f;
        w->input.head =
            pose(0, 1.7f, 0, yaw, (float)(column - 17) * 5 * degree, (float)(row - 8) * 15 * degree);
        step(w);
        assert_moves(w, yaw, 1);
    }
    /* Straight up and down, and a little beyond. */
    for (int pitch = 880; pitch <= 1100; pitch++) {
        w->input.head = pose(0, 1.7f, 0, 2, (float)(pitch % 2 ? pitch : -pitch) * degree / 10, 0);
        step(w);
        assert_moves(w, 2, 1);
    }
    w->input.hands[SCRAP_RIG_LEFT].stick[0] = -128;
    step(w);
    assert_moves(w, 2 + SCRAP_PI / 4, 1);
}

static void the_source_and_the_handedness_change_on_any_tick(void **state) {
    wearer *w = *state;
    scrap_rig_hand *left = &w->input.hands[SCRAP_RIG_LEFT], *right = &w->input.hands[SCRAP_RIG_RIGHT];
    *left = (scrap_rig_hand){pose(-0.3f, 1, 0, 1, 0.5f, 1), {0, 127}, SCRAP_RIG_TRIGGER};
    *right = (scrap_rig_hand){pose(0.3f, 1, 0, -2, -1, 0), {0, -127}, SCRAP_RIG_GRIP};
    const float yaws[] = {0, 1, -2, 0};
    for (uint8_t i = 0; i < 8; i++) {
        w->input.source = i % 4;
        w->input.left_handed = i / 4;
        step(w);
        assert_moves(w, yaws[i % 4] + (i < 4 ? 0 : SCRAP_PI), 1);
        assert_true(scrap_rig_held(&w->rig, FIRE) == (i >= 4) && scrap_rig_held(&w->rig, HOOK) == (i >= 4));
        assert_int_equal(scrap_rig_pressed(&w->rig, FIRE), i == 4);
        assert_near(scrap_rig_pose(&w->rig, SCRAP_RIG_DOMINANT, scrap_v3(5, 0, 0)).position.x,
                    i < 4 ? 5.3 : 4.7, 1e-3);
    }
    left->buttons = SCRAP_RIG_SECONDARY;
    step(w);
    assert_true(scrap_rig_released(&w->rig, FIRE) && scrap_rig_pressed(&w->rig, JUMP));
    assert_false(scrap_rig_held(&w->rig, 99) || scrap_rig_held(NULL, JUMP));
}

static void a_flick_turns_once_about_the_head(void **state) {
    wearer *w = *state;
    w->input.head = pose(2, 1.7f, 1, 0, 0, 0);
    const int8_t pushes[] = {127, 127, 60, 127, 0, 100, 0, -100};
    const int turns[] = {-1, -1, -1, -1, -1, -2, -2, -1};
    for (size_t i = 0; i < COUNT_OF(pushes); i++) {
        w->input.hands[SCRAP_RIG_RIGHT].stick[0] = pushes[i];
        step(w);
        scrap_transform head = scrap_rig_pose(&w->rig, SCRAP_RIG_HEAD, scrap_v3(7, 3, 7));
        assert_near(scrap_quat_heading(head.rotation), (float)turns[i] * SCRAP_PI / 6, 1e-4);
        assert_between(scrap_vec3_distance(head.position, scrap_v3(7, 4.7f, 7)), 0, 1e-4);
    }
}

static void walking_is_a_stride_and_a_new_device_is_not(void **state) {
    wearer *w = *state;
    scrap_rig_face(&w->rig, SCRAP_PI / 2);
    w->input.head = pose(0, 1.2f, -0.1f, 0, 0, 0);
    step(w);
    assert_between(scrap_vec3_distance(w->rig.stride, scrap_v3(-0.1f, 0, 0)), 0, 1e-4);
    w->input.head = pose(3, 1.2f, 0, 0, 0, 0);
    step(w);
    assert_true(scrap_vec3_length(w->rig.stride) == 0);
    w->input.head = pose(3.1f, 1.6f, 0, -2.5f, 0.3f, 0);
    w->input.device = 2;
    step(w);
    assert_true(scrap_vec3_length(w->rig.stride) == 0);
    w->input = (scrap_rig_input){0};
    step(w);
    scrap_transform head = scrap_rig_pose(&w->rig, SCRAP_RIG_HEAD, scrap_v3(0, 0, 0));
    assert_near(scrap_quat_heading(head.rotation), SCRAP_PI / 2, 1e-3);
    assert_between(
        scrap_vec3_distance(scrap_rig_pose(&w->rig, SCRAP_RIG_OFF_HAND, scrap_v3(0, 0, 0)).position,
                            head.position),
        0.2, 0.6);
}

static void a_pulse_goes_to_the_hand_that_has_the_role(void **state) {
    wearer *w = *state;
    w->input.left_handed = 1;
    step(w);
    scrap_rig_pulse(&w->rig, SCRAP_RIG_DOMINANT, 0.8f, 2);
    scrap_rig_pulse(&w->rig, SCRAP_RIG_HEAD, 0.2f, 3);
    for (int tick = 0; tick < 4; tick++) {
        assert_near(scrap_rig_haptic(&w->rig, SCRAP_RIG_LEFT, 0.5f), tick < 2 ? 0.4 : 0, 1e-6);
        assert_near(scrap_rig_haptic(&w->rig, SCRAP_RIG_RIGHT, 1), tick < 3 ? 0.2 : 0, 1e-6);
        step(w);
    }
}

static void any_bits_are_safe_and_packing_is_close(void **state) {
    wearer *w = *state;
    scrap_rng rng = scrap_rng_make(1);
    for (int trial = 0; trial < 5000; trial++) {
        for (size_t i = 0; i < sizeof w->input; i++)
            ((uint8_t *)&w->input)[i] = (uint8_t)scrap_rng_u32(&rng);
        step(w);
        assert_between(scrap_vec3_length(w->rig.move), 0, 1.0001);
        scrap_transform hand = scrap_rig_pose(&w->rig, SCRAP_RIG_DOMINANT, scrap_v3(0, 0, 0));
        hand.position = scrap_vec3_scale(hand.position, 0.3f);
        scrap_transform again = scrap_transform_unpack(scrap_transform_pack(hand));
        assert_near(again.position.x, hand.position.x, 5.1e-4);
        assert_between(scrap_quat_angle(scrap_quat_mul(again.rotation, scrap_quat_inverse(hand.rotation))), 0,
                       1e-4);
    }
    assert_int_equal(pose(NAN, 0, 0, 0, 0, 0).rotation[3], 0);
    assert_int_equal(pose(99, 0, 0, 0, 0, 0).position[0], 32767);
    assert_refused(w->sim, scrap_rig_step(w->sim, &w->def, &w->rig, NULL), SCRAP_ERROR_ARGUMENT, "NULL");
    w->def.actions[3].hand = 7;
    assert_refused(w->sim, scrap_rig_step(w->sim, &w->def, &w->rig, &w->input), SCRAP_ERROR_ARGUMENT,
                   "action 3");
}

#define WORN(test) cmocka_unit_test_setup_teardown(test, put_on, take_off)

int main(void) {
    const struct CMUnitTest tests[] = {
        WORN(pitch_and_roll_change_neither_speed_nor_direction),
        WORN(the_source_and_the_handedness_change_on_any_tick),
        WORN(a_flick_turns_once_about_the_head),
        WORN(walking_is_a_stride_and_a_new_device_is_not),
        WORN(a_pulse_goes_to_the_hand_that_has_the_role),
        WORN(any_bits_are_safe_and_packing_is_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
