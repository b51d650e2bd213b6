/* Key, mouse and pad events, through the view and into the real rules. */
#include "sitting.h"

#include "slingshottr/view/stage.h"

static const sling_player *pilot(const kit_app *app) {
    return &game_of(app)->players[0];
}

/* The type of scrap on the first player's tether, or -1. */
static int load_type(const kit_app *app) {
    const sling_game *game = game_of(app);
    if (!scrap_tether_exists(game->world, pilot(app)->tether))
        return -1;
    scrap_body_id load = scrap_tether_body_b(game->world, pilot(app)->tether);
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(game->scrap, id);
        if (SCRAP_ID_EQUAL(piece->body, load))
            return (int)piece->type;
    }
    return -1;
}

static void right_button(kit_input *input, bool down) {
    SDL_Event event = {
        .button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}};
    event.button.x = (int)(kit_pointer(input).x * KIT_SCALE);
    event.button.y = (int)(kit_pointer(input).y * KIT_SCALE);
    kit_input_event(input, &event);
}

static void point_at(kit_app *app, scrap_vec2 world) {
    view_stage_of(app, 0, 1);
    move_mouse(app->input, kit_to_screen(app->canvas, world));
}

/* In this scene a crate lies up and to the right of the ship, within reach. */
static const scrap_vec2 crate_at = {38, 4};

static void aim_with_mouse(kit_app *app, uint32_t tick) {
    if (tick == 1 || tick == 11) {
        point_at(app, tick == 1 ? scrap_v2(20, -12) : crate_at);
        right_button(app->input, true);
    }
    if (tick == 5 || tick == 15 || tick == 20) {
        assert_int_equal(load_type(app), tick == 15 ? SLING_SCRAP_CRATE : -1);
        right_button(app->input, false);
    }
}

static void the_right_button_holds_what_the_mouse_points_at(void **state) {
    (void)state;
    sit_down("--scene tow --ticks 20", aim_with_mouse);
}

static void tap_twice(kit_app *app, uint32_t tick) {
    if (tick == 1 || tick == 20)
        tap(app->input, SDL_SCANCODE_SPACE);
    if (tick == 19 || tick == 30)
        assert_int_equal(load_type(app), tick == 19 ? SLING_SCRAP_CRATE : -1);
}

static void a_toggled_tether_holds_from_one_press_to_the_next(void **state) {
    (void)state;
    write_file("settings.ini", "[game]\ntoggle_tether = on\n");
    sit_down("--scene tow --ticks 30 --config-dir .", tap_twice);
}

static void aim_with_pad(kit_app *app, uint32_t tick) {
    static SDL_Joystick *pad;
    if (tick == 1) {
        pad = plug_pad(app->input);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_RIGHTX, -1);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    } else if (tick == 10) {
        assert_int_equal(load_type(app), -1);
        /* Some 25 degrees wide of the crate. */
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    } else if (tick == 20) {
        assert_int_equal(load_type(app), SLING_SCRAP_CRATE);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    } else if (tick == 50) {
        assert_true(scrap_body_velocity(game_of(app)->world, pilot(app)->body).y > 3);
        unplug_pad(app->input, pad);
    }
}

static void a_pad_hooks_what_lies_roughly_where_it_aims(void **state) {
    (void)state;
    sit_down("--scene tow --ticks 50", aim_with_pad);
}

static void go_shopping(kit_app *app, uint32_t tick) {
    const scrap_vec2 third_card = {254, 240};
    if (tick == 5)
        tap(app->input, SDL_SCANCODE_E);
    if (tick == 10 || tick == 15)
        tap(app->input, SDL_SCANCODE_F);
    if (tick == 20 || tick == 30)
        move_mouse(app->input, tick == 20 ? third_card : scrap_v2(100, 100));
    if (tick >= 20 && tick <= 35 && tick % 5 == 0)
        left_button(app->input, tick % 10 == 0);
    if (tick == 40) {
        const uint32_t bought[SLING_UPGRADE_COUNT] = {
            [SLING_UPGRADE_ARMOUR] = 2, [SLING_UPGRADE_GRAPPLE] = 1};
        assert_memory_equal(pilot(app)->upgrades, bought, sizeof bought);
    }
}

static void keys_and_clicks_buy_one_upgrade_each(void **state) {
    (void)state;
    sit_down("--scene shop --ticks 40", go_shopping);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_right_button_holds_what_the_mouse_points_at),
        cmocka_unit_test(a_pad_hooks_what_lies_roughly_where_it_aims),
        cmocka_unit_test(keys_and_clicks_buy_one_upgrade_each),
        SCRATCH_TEST(a_toggled_tether_holds_from_one_press_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
