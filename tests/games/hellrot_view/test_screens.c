/* Menus, stored files and assets. None of it needs OpenGL. */
#include "sitting.h"

#include "hellrot/view/view.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static void press(kit_app *app, SDL_Scancode code, int times) {
    for (int i = 0; i < times; i++)
        press_in_menu(app, code);
}

static void expect_in_file(const char *path, const char *line) {
    char text[4096];
    read_file(path, text, sizeof text);
    if (!strstr(text, line))
        fail_msg("%s lacks \"%s\":\n%s", path, line, text);
}

static void check_assets(kit_app *app, uint32_t tick) {
    (void)tick;
    static const char *const others[] = {"wind_loop",   "scrape_loop",   "rail_loop",    "winch_loop",
                                         "pulse_loop",  "rotor_loop",    "charge_loop",  "clatter",
                                         "music/title", "music/lessons", "music/squall", "music/tempest"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        expect_sound(app, others[i]);
    for (int cue = 0; cue < HELL_CUE_COUNT; cue++) {
        expect_sound(app, hellrot_reactions[cue].sound);
        if (cue != HELL_CUE_LEVEL && cue != HELL_CUE_SCORE && cue != HELL_CUE_GAME_OVER)
            assert_non_null(hellrot_reactions[cue].sound);
    }
    for (int hour = 0; hour < HELL_SKY_COUNT; hour++)
        expect_sprite(app, hellrot_weathers[hour].sky);
    const hell_game *game = app->run;
    scrap_transform head = scrap_rig_pose(&game->player->rig, SCRAP_RIG_HEAD, game->player->feet);
    kit_sound near_right = hellrot_sound_from(game, scrap_transform_apply(head, scrap_v3(3, 0, 0)));
    kit_sound far_left = hellrot_sound_from(game, scrap_transform_apply(head, scrap_v3(-30, 0, 0)));
    assert_true(near_right.at.x > 5 && far_left.at.x < -5 && near_right.gain > 2 * far_left.gain);
}

static void every_action_has_a_sound_that_comes_from_its_side(void **state) {
    (void)state;
    sit_at(&hellrot_program, GAME_ASSETS, "--ticks 1", check_assets);
}

static void change_settings(kit_app *app, uint32_t tick) {
    (void)tick;
    const hellrot_settings *settings = &hellrot_view_of(app)->settings;
    assert_int_equal(settings->source, SCRAP_RIG_FROM_RIGHT_HAND);
    assert_int_equal(settings->vignette, 30);
    kit_open_settings(app);
    press(app, SDL_SCANCODE_DOWN, 8);
    press(app, SDL_SCANCODE_RIGHT, 1);
    assert_int_equal(settings->left_handed, 1);
}

static void reset_settings(kit_app *app, uint32_t tick) {
    (void)tick;
    assert_int_equal(hellrot_view_of(app)->settings.left_handed, 1);
    assert_int_equal(app->preferences.rumble, 20);
    kit_open_settings(app);
    press(app, SDL_SCANCODE_UP, 2);
    press(app, SDL_SCANCODE_RETURN, 1);
}

static void settings_are_kept_and_can_be_reset(void **state) {
    (void)state;
    write_file("settings.ini",
               "; mine\n[Rig]\nMovement = Right Hand\nvignette = 900\n[controls]\nrumble = 20\n");
    sit_at(&hellrot_program, GAME_ASSETS, "--config-dir . --ticks 1", change_settings);
    expect_in_file("settings.ini", "hand = left");
    sit_at(&hellrot_program, GAME_ASSETS, "--config-dir . --ticks 1", reset_settings);
    expect_in_file("settings.ini", "hand = right");
    expect_in_file("settings.ini", "= head");
    expect_in_file("settings.ini", "rumble = 100");
    expect_in_file("settings.ini", "; mine");
}

static void skip_a_lesson(kit_app *app, uint32_t tick) {
    if (tick == 2) {
        press(app, SDL_SCANCODE_ESCAPE, 1);
        press(app, SDL_SCANCODE_DOWN, 2);
        press(app, SDL_SCANCODE_RETURN, 1);
        assert_false(app->paused);
    } else if (tick == 70) {
        assert_int_equal(((hell_game *)app->run)->run->level, HELL_TUTORIAL_2);
    }
}

static void the_pause_menu_skips_a_lesson(void **state) {
    (void)state;
    sit_at(&hellrot_program, GAME_ASSETS, "--ticks 70", skip_a_lesson);
}

static int64_t highest;

static void watch_frames(kit_app *app, uint32_t tick) {
    const hell_game *game = app->run;
    const hellrot_frame *frame = &hellrot_view_of(app)->frame;
    highest = game->run->score > highest ? game->run->score : highest;
    if (tick % 50)
        return;
    uint64_t hash = scrap_sim_hash(game->sim);
    app->debug = tick % 200 == 0;
    show_frame(app, 0.5f);
    assert_int_equal(scrap_sim_hash(game->sim), hash);
    assert_between(frame->prop_count, 7, HELLROT_MAX_PROPS - 2);
    for (const hellrot_prop *prop = frame->props; prop < frame->props + frame->prop_count; prop++)
        assert_true(isfinite(scrap_vec3_length(prop->pose.position) + prop->pose.rotation.w + prop->scale.z));
}

static void the_best_score_is_saved_and_drawing_changes_nothing(void **state) {
    (void)state;
    sit_at(&hellrot_program, GAME_ASSETS, "--bot --scene arena-1 --config-dir . --ticks 1500", watch_frames);
    assert_true(highest > 0);
    char line[64];
    snprintf(line, sizeof line, "score = %" PRId64, highest);
    sit_at(&hellrot_program, GAME_ASSETS, "--scene arena-1 --config-dir . --ticks 5", NULL);
    expect_in_file("profile.ini", line);
}

static void stand_and_lose(kit_app *app, uint32_t tick) {
    (void)tick;
    static bool asked;
    const hell_run *run = ((hell_game *)app->run)->run;
    if (run->phase == HELL_GAME_OVER && run->phase_ticks == 3 * KIT_TICK_RATE) {
        press(app, SDL_SCANCODE_RETURN, 1);
        asked = true;
    } else if (asked) {
        assert_int_equal(run->phase, HELL_PLAYING);
        highest = -1;
        kit_quit(app);
    }
}

static void a_lost_run_offers_another(void **state) {
    (void)state;
    highest = 0;
    sit_at(&hellrot_program, GAME_ASSETS, "--scene arena-1 --ticks 20000", stand_and_lose);
    assert_int_equal(highest, -1);
}

static kit_headset *no_runtime(const char *title, char *why, size_t capacity) {
    (void)title;
    kit_copy_text(why, capacity, "There is no runtime.");
    return NULL;
}

static void walk_the_title(kit_app *app, uint32_t tick) {
    (void)tick;
    hellrot_view *view = app->view;
    void *run = app->run;
    app->run = NULL;
    view->vr = (hellrot_vr){.open = no_runtime, .wanted = true};
    assert_false(hellrot_begin_frame(app));
    assert_string_equal(view->vr.why, "There is no runtime.");
    press(app, SDL_SCANCODE_RETURN, 1);
    assert_string_equal(view->vr.why, "");
    press(app, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(view->first_level, HELL_TUTORIAL_2);
    press(app, SDL_SCANCODE_DOWN, 2);
    press(app, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(view->page, PAGE_HANDBOOK);
    press(app, SDL_SCANCODE_ESCAPE, 1);
    press(app, SDL_SCANCODE_UP, 1);
    press(app, SDL_SCANCODE_RETURN, 1);
    press(app, SDL_SCANCODE_DOWN, 4);
    press(app, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(view->first_level, HELL_ARENA_2);
    app->run = run;
}

static void the_title_offers_the_screen_the_next_lesson_and_every_level(void **state) {
    (void)state;
    write_file("profile.ini", "[cleared]\ntutorial-1 = true\n");
    sit_at(&hellrot_program, GAME_ASSETS, "--config-dir . --ticks 1", walk_the_title);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_action_has_a_sound_that_comes_from_its_side),
        SCRATCH_TEST(settings_are_kept_and_can_be_reset),
        SCRATCH_TEST(the_pause_menu_skips_a_lesson),
        SCRATCH_TEST(the_best_score_is_saved_and_drawing_changes_nothing),
        SCRATCH_TEST(a_lost_run_offers_another),
        SCRATCH_TEST(the_title_offers_the_screen_the_next_lesson_and_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
