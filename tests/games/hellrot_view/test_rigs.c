/* The mouse-and-keys rig and the pad rig. */
#include "sitting.h"

#include "hellrot/view/view.h"

#include <math.h>
#include <string.h>

static scrap_vec3 gaze(const kit_app *app) {
    return scrap_quat_apply(
        scrap_rig_pose(&((hell_game *)app->run)->player->rig, SCRAP_RIG_HEAD, ORIGIN).rotation, FORWARDS);
}

static void push_mouse(kit_app *app, int right, int down) {
    kit_input_event(app->input,
                    &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
}

static void expect_sign(const kit_app *app, const char *text, const char *expected) {
    char filled[128];
    hellrot_fill_slots(app, text, filled, sizeof filled);
    assert_string_equal(filled, expected);
}

static void use_keys(kit_app *app, uint32_t tick) {
    static scrap_vec3 before;
    hellrot_view *view = app->view;
    scrap_character_status status = hell_player_status(app->run);
    if (tick == 5) {
        before = gaze(app);
        push_mouse(app, 60, 0);
        push_mouse(app, 40, 0);
        /* The picture turns at once, without waiting for a tick. */
        show_frame(app, 1);
        assert_near(scrap_vec3_angle(scrap_quat_apply(view->camera.rotation, FORWARDS), before), 0.22, 0.01);
        key(app->input, SDL_SCANCODE_W, true);
    } else if (tick == 20) {
        assert_near(scrap_vec3_cross(gaze(app), before).y, sinf(0.22f), 0.001);
        assert_near(scrap_vec3_angle(status.velocity, gaze(app)), 0, 0.02);
        key(app->input, SDL_SCANCODE_W, false);
        push_mouse(app, 0, -100000);
        tap(app->input, SDL_SCANCODE_SPACE);
        left_button(app->input, true);
    } else if (tick == 22) {
        assert_between(gaze(app).y, 0.999, 1);
        assert_true(status.velocity.y > 1);
        assert_int_equal(scrap_pool_count(((hell_game *)app->run)->shots), 1);
        view->settings.invert_look = true;
        push_mouse(app, 0, -100000);
    } else if (tick == 23) {
        assert_between(gaze(app).y, -1, -0.999);
        key(app->input, SDL_SCANCODE_Q, true);
        key(app->input, SDL_SCANCODE_LSHIFT, true);
    } else if (tick == 26) {
        assert_int_equal(status.grapple, SCRAP_GRAPPLE_PULLING);
    }
}

static void the_mouse_looks_and_keys_run_jump_fire_and_hook(void **state) {
    (void)state;
    sit_at(&hellrot_program, GAME_ASSETS, "--scene tutorial-2 --ticks 26", use_keys);
}

static void use_pad(kit_app *app, uint32_t tick) {
    static SDL_Joystick *pad;
    static scrap_vec3 before;
    hell_game *game = app->run;
    if (tick == 2) {
        expect_sign(app, "{move}, {look}, {jump}", "\1W A S D\2, \1Mouse\2, \1Space\2");
        before = gaze(app);
        pad = plug_pad(app->input);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_RIGHTX, -1);
    } else if (tick == 8) {
        assert_true(scrap_vec3_cross(before, gaze(app)).y > 0.2f);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_RIGHTX, 0);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    } else if (tick == 10) {
        assert_true(scrap_rig_haptic(&game->player->rig, SCRAP_RIG_RIGHT, 1) > 0);
        assert_near(scrap_vec3_angle(game->player->rig.move, gaze(app)), 0, 0.01);
        expect_sign(app, "{move}, {look}, {fire}", "\1Left stick\2, \1Right stick\2, \1RT\2");
        unplug_pad(app->input, pad);
    }
}

static void a_pad_takes_over_in_play_and_the_signs_name_its_controls(void **state) {
    (void)state;
    sit_at(&hellrot_program, GAME_ASSETS, "--scene tutorial-1 --ticks 10", use_pad);
}

static void use_pad_left_handed(kit_app *app, uint32_t tick) {
    static SDL_Joystick *pad;
    hell_game *game = app->run;
    if (tick == 2) {
        expect_sign(app, "{move}, {fire}", "\1W A S D\2, \1Left click\2");
        pad = plug_pad(app->input);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_RIGHTY, -1);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    } else if (tick == 4) {
        expect_sign(app, "{move}, {look}, {fire}, {hook}, {pull}",
                    "\1Right stick\2, \1Left stick\2, \1LT\2, \1RB\2, \1RT\2");
        assert_true(scrap_rig_haptic(&game->player->rig, SCRAP_RIG_LEFT, 1) > 0);
        assert_near(scrap_vec3_distance(game->player->rig.move, gaze(app)), 0, 0.01);
        kit_bind(app->input, ACTION_JUMP, KIT_PAD, 0, KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_LEFTSTICK);
        expect_sign(app, "{jump}", "\1Left stick press\2");
        hellrot_reset_settings(app);
        expect_sign(app, "{move}, {fire}, {jump}", "\1Left stick\2, \1RT\2, \1Right stick press\2");
        unplug_pad(app->input, pad);
    }
}

static void the_left_hand_mirrors_the_pad_and_its_signs(void **state) {
    (void)state;
    char saved[4096];
    write_file("settings.ini", "[rig]\nhand = left\n");
    sit_at(&hellrot_program, GAME_ASSETS, "--scene tutorial-1 --ticks 4 --config-dir .", use_pad_left_handed);
    read_file("settings.ini", saved, sizeof saved);
    assert_non_null(strstr(saved, "fire = RT"));
}

static void read_signs(kit_app *app, uint32_t tick) {
    (void)tick;
    char filled[512], tiny[6];
    expect_sign(app, "%s {nothing} {} {jump", "%s {nothing} {} {jump");
    hellrot_fill_slots(app, "ab{move}cd", tiny, sizeof tiny);
    assert_string_equal(tiny, "ab\1W ");
    kit_bind(app->input, ACTION_JUMP, KIT_KEYS, 0, SDL_SCANCODE_J);
    expect_sign(app, "{jump}!", "\1J\2!");
    int signs = 0;
    const hell_level *levels = hellrot_view_of(app)->content.levels;
    for (const hell_level *level = levels; level < levels + HELL_LEVEL_COUNT; level++) {
        for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
            hellrot_fill_slots(app, piece->text, filled, sizeof filled);
            assert_null(strchr(filled, '{'));
            signs += piece->kind == HELL_PIECE_SIGN;
        }
    }
    assert_true(signs >= 9);
}

static void signs_follow_the_bindings_and_leave_other_text_alone(void **state) {
    (void)state;
    sit_at(&hellrot_program, GAME_ASSETS, "--ticks 1", read_signs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_mouse_looks_and_keys_run_jump_fire_and_hook),
        SCRATCH_TEST(a_pad_takes_over_in_play_and_the_signs_name_its_controls),
        SCRATCH_TEST(the_left_hand_mirrors_the_pad_and_its_signs),
        SCRATCH_TEST(signs_follow_the_bindings_and_leave_other_text_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
