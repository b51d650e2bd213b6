/* What is drawn and heard, the menus, and what is kept between sittings. */
#include "../../kit/sitting.h"

#include "numbrawler/view/view.h"

static void play(const char *options, onlooker look) {
    sit_at(&brawl_program, GAME_ASSETS, options, look);
}

static void check_tables(kit_app *app, uint32_t tick) {
    (void)tick;
    for (int cue = 0; cue < NUMB_CUE_COUNT; cue++) {
        expect_sound(app, brawl_reactions[cue].sound);
        expect_sprite(app, brawl_reactions[cue].sprite);
    }
    for (int rank = 1; rank <= NUMB_MAX_RANK; rank++) {
        const brawl_creature *creature = &brawl_cast[rank];
        assert_non_null(creature->sprite);
        expect_sprite(app, creature->sprite);
        expect_sprite(app, creature->windup);
        expect_sprite(app, creature->strike);
        if (rank > 1) {
            expect_sound(app, creature->windup);
            expect_sound(app, creature->strike);
        }
    }
    static const char *const others[] = {"shield_hit", "subtract", "cancel", "music/battle", "music/calm"};
    for (size_t i = 0; i < SCRAP_COUNT_OF(others); i++)
        expect_sound(app, others[i]);
}

static void all_that_the_tables_name_exists(void **state) {
    (void)state;
    play("--ticks 1", check_tables);
}

static uint32_t poses_drawn;

static void draw_each_new_pose(kit_app *app, uint32_t tick) {
    (void)tick;
    const numb_game *game = app->run;
    uint32_t before = poses_drawn;
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);)
        poses_drawn |= 1u << ((const numb_enemy *)scrap_pool_get(game->enemies, id))->pose;
    if (poses_drawn != before)
        expect_smooth_and_harmless_drawing(app);
}

static void every_scene_draws_between_ticks_and_changes_no_state(void **state) {
    (void)state;
    for (int scene = 0; scene < NUMB_SCENE_COUNT; scene++) {
        char options[64];
        snprintf(options, sizeof options, "--bot --ticks 1800 --scene %s", numb_scene_names[scene]);
        poses_drawn = 0;
        play(options, draw_each_new_pose);
        assert_true(poses_drawn >> NUMB_THROWN & 1);
    }
}

static void walk_the_title(kit_app *app, uint32_t tick) {
    const brawl_view *view = app->view;
    if (tick == 1)
        kit_leave_run(app);
    if (tick == 3) {
        assert_null(app->run);
        press_in_menu(app, SDL_SCANCODE_DOWN);
        for (brawl_page page = BRAWL_PAGE_HOW_TO_PLAY; page <= BRAWL_PAGE_GUIDE; page++) {
            press_in_menu(app, SDL_SCANCODE_DOWN);
            press_in_menu(app, SDL_SCANCODE_RETURN);
            assert_int_equal(view->page, page);
            press_in_menu(app, SDL_SCANCODE_ESCAPE);
            assert_int_equal(view->page, BRAWL_PAGE_MAIN);
        }
        for (int row = 0; row < 3; row++)
            press_in_menu(app, SDL_SCANCODE_UP);
        press_in_menu(app, SDL_SCANCODE_RETURN);
    }
    if (tick == 6)
        assert_non_null(app->run);
}

static void the_title_leads_to_its_pages_and_to_a_run(void **state) {
    (void)state;
    play("--ticks 6", walk_the_title);
}

static bool restarted;

static void lose_and_try_again(kit_app *app, uint32_t tick) {
    numb_run *run = ((numb_game *)app->run)->run;
    const brawl_view *view = app->view;
    char profile[256];
    if (tick == 1)
        run->score = 1234;
    if (run->over_ticks == 2) {
        read_file("profile.ini", profile, sizeof profile);
        assert_non_null(strstr(profile, "score = 1234"));
    }
    if (run->over_ticks == 120)
        press_in_menu(app, SDL_SCANCODE_RETURN);
    if (run->counts[NUMB_COUNT_DEATH] == 1 && run->over_ticks == 0) {
        assert_int_equal(view->best.value, 1234);
        assert_false(view->best.beaten);
        restarted = true;
        kit_quit(app);
    }
}

static void a_best_score_is_saved_at_once_and_the_menu_restarts(void **state) {
    (void)state;
    write_file("profile.ini", "[best]\nscore = 1000\n");
    play("--ticks 20000 --config-dir .", lose_and_try_again);
    assert_true(restarted);
}

static void expect_no_record(kit_app *app, uint32_t tick) {
    const brawl_view *view = app->view;
    assert_int_equal(view->best.value, 0);
    if (tick == 500)
        assert_true(((numb_game *)app->run)->run->score > 0);
}

static void practice_sets_no_record(void **state) {
    (void)state;
    play("--bot --scene throw --ticks 500 --config-dir .", expect_no_record);
}

static void read_the_caption(kit_app *app, uint32_t tick) {
    if (tick > 1)
        assert_int_equal(((const brawl_view *)app->view)->introduced, 7);
}

static void a_scene_introduces_its_rank(void **state) {
    (void)state;
    play("--scene sevens --ticks 3", read_the_caption);
}

static void expect_no_help(kit_app *app, uint32_t tick) {
    (void)tick;
    const brawl_view *view = app->view;
    assert_int_equal(view->lesson, BRAWL_LESSON_COUNT);
    assert_false(view->preview);
}

static void the_settings_turn_off_lessons_and_the_preview(void **state) {
    (void)state;
    write_file("settings.ini", "[game]\nlessons = off\nthrow_preview = false\n");
    play("--ticks 3 --config-dir .", expect_no_help);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(all_that_the_tables_name_exists),
        SCRATCH_TEST(every_scene_draws_between_ticks_and_changes_no_state),
        SCRATCH_TEST(the_title_leads_to_its_pages_and_to_a_run),
        SCRATCH_TEST(a_best_score_is_saved_at_once_and_the_menu_restarts),
        SCRATCH_TEST(practice_sets_no_record),
        SCRATCH_TEST(a_scene_introduces_its_rank),
        SCRATCH_TEST(the_settings_turn_off_lessons_and_the_preview),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
