/* Key, mouse and pad events, through the view and into the real rules. */
#include "../../kit/sitting.h"

#include "numbrawler/view/stage.h"

static void play(const char *options, onlooker look) {
    sit_at(&brawl_program, GAME_ASSETS, options, look);
}

static numb_game *game_of(const kit_app *app) {
    return app->run;
}

static void point_at(kit_app *app, scrap_vec2 world) {
    brawl_stage_of(app, 1);
    move_mouse(app->input, kit_to_screen(app->canvas, world));
}

static void expect_aim(const kit_app *app, float angle) {
    assert_true(fabsf(scrap_wrap_angle(game_of(app)->pem->aim - angle)) < 0.03f);
}

static void move_up_and_left(kit_app *app, uint32_t tick) {
    const brawl_view *view = app->view;
    if (tick == 1) {
        assert_int_equal(view->lesson, BRAWL_LESSON_MOVE);
        key(app->input, SDL_SCANCODE_W, true);
        key(app->input, SDL_SCANCODE_A, true);
    }
    if (tick == 25) {
        assert_true(game_of(app)->pem->velocity.x < -1 && game_of(app)->pem->velocity.y > 1);
        assert_int_not_equal(view->lesson, BRAWL_LESSON_MOVE);
    }
}

static void the_keys_move_and_end_their_lesson(void **state) {
    (void)state;
    play("--ticks 25", move_up_and_left);
}

static void change_hands(kit_app *app, uint32_t tick) {
    scrap_vec2 hero = game_of(app)->pem->position;
    if (tick == 1)
        point_at(app, brawl_ahead(hero, -2, 4));
    if (tick == 3) {
        expect_aim(app, -2);
        tap(app->input, SDL_SCANCODE_UP);
    }
    if (tick == 8) {
        expect_aim(app, SCRAP_PI / 2);
        point_at(app, brawl_ahead(hero, 0.5f, 4));
        left_button(app->input, true);
    }
    if (tick == 11) {
        expect_aim(app, 0.5f);
        assert_int_equal(scrap_projectiles_count(game_of(app)->shots), 1);
    }
}

static void the_pointer_or_the_arrows_aim_whichever_moved_last(void **state) {
    (void)state;
    play("--ticks 11", change_hands);
}

static void use_a_pad(kit_app *app, uint32_t tick) {
    static SDL_Joystick *pad;
    if (tick == 1) {
        pad = plug_pad(app->input);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_LEFTX, -1);
    }
    if (tick == 5) {
        expect_aim(app, SCRAP_PI);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_RIGHTY, 1);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    }
    if (tick == 8) {
        assert_int_equal(scrap_projectiles_count(game_of(app)->shots), 1);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    }
    if (tick == 12) {
        expect_aim(app, -SCRAP_PI / 2);
        assert_true(game_of(app)->pem->velocity.x < -1);
        unplug_pad(app->input, pad);
    }
}

static void a_pad_aims_where_it_moves_and_holds_its_aim_while_firing(void **state) {
    (void)state;
    play("--ticks 12", use_a_pad);
}

static void grab_the_lowest(kit_app *app, uint32_t tick) {
    numb_game *game = game_of(app);
    const numb_enemy *lowest = NULL;
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const numb_enemy *enemy = scrap_pool_get(game->enemies, id);
        if (!lowest || enemy->rank < lowest->rank)
            lowest = enemy;
    }
    if (lowest && game->run->counts[NUMB_COUNT_THROW] == 0) {
        point_at(app, lowest->position);
        left_button(app->input, lowest->shields > 0);
        key(app->input, SDL_SCANCODE_SPACE, lowest->shields == 0 && tick % 10 == 0);
    }
    if (tick == 300) {
        const brawl_view *view = app->view;
        assert_int_equal(game->run->counts[NUMB_COUNT_THROW], 1);
        assert_true(view->lessons_learnt >> BRAWL_LESSON_HOOK & 1);
    }
}

static void space_throws_what_the_mouse_points_at(void **state) {
    (void)state;
    play("--scene throw --ticks 300", grab_the_lowest);
}

static void ask_for_help(kit_app *app, uint32_t tick) {
    brawl_view *view = app->view;
    if (tick == 100) {
        tap(app->input, SDL_SCANCODE_E);
        tap(app->input, SDL_SCANCODE_TAB);
    }
    if (tick != 105)
        return;
    assert_true(view->overlay);
    uint64_t both = show_frame(app, 1);
    view->overlay = false;
    uint64_t hint = show_frame(app, 1);
    game_of(app)->run->hint_ticks = 0;
    assert_int_not_equal(both, hint);
    assert_int_not_equal(hint, show_frame(app, 1));
}

static void the_hint_and_the_overlay_show_on_their_keys(void **state) {
    (void)state;
    play("--scene ones --ticks 105", ask_for_help);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_keys_move_and_end_their_lesson),
        SCRATCH_TEST(the_pointer_or_the_arrows_aim_whichever_moved_last),
        SCRATCH_TEST(a_pad_aims_where_it_moves_and_holds_its_aim_while_firing),
        SCRATCH_TEST(space_throws_what_the_mouse_points_at),
        SCRATCH_TEST(the_hint_and_the_overlay_show_on_their_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
