/* Keys, mouse and pad in flight, in a draft and after a death. */
#include "sitting.h"

#include <stdlib.h>
#include <string.h>

static void expect_climb_and_fire(const kit_app *app) {
    assert_true(run_of(app)->dragon.velocity.y > 4.4f);
    assert_true(scrap_projectiles_count(game_of(app)->projectiles) >= 2);
}

static void fly_by_keys(kit_app *app, uint32_t tick) {
    key(app->input, SDL_SCANCODE_W, true);
    key(app->input, SDL_SCANCODE_SPACE, true);
    if (tick == 30)
        expect_climb_and_fire(app);
}

static void fly_by_pad(kit_app *app, uint32_t tick) {
    static SDL_Joystick *pad;
    if (tick == 1) {
        pad = plug_pad(app->input);
        pad_axis(app->input, pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
        pad_button(app->input, pad, SDL_CONTROLLER_BUTTON_A, true);
    } else if (tick == 30) {
        expect_climb_and_fire(app);
        assert_string_equal(kit_direction_name(app, 0, VIEW_UP).text, "Left stick");
        unplug_pad(app->input, pad);
    }
}

static void keys_and_pads_fly_and_fire(void **state) {
    (void)state;
    sit_down("--ticks 30", fly_by_keys);
    sit_down("--ticks 30", fly_by_pad);
}

static uint32_t wanted;

static void expect_wanted_card(const kit_app *app) {
    assert_int_equal(run_of(app)->phase, SAUTH_FLYING);
    assert_int_equal(scrap_ability_stacks(game_of(app)->abilities, run_of(app)->dragon.owner, wanted), 1);
}

static void hammer_then_choose(kit_app *app, uint32_t tick) {
    if (tick < 120 && tick % 10 == 0)
        tap(app->input, SDL_SCANCODE_SPACE);
    if (tick == 150) {
        assert_int_equal(run_of(app)->phase, SAUTH_DRAFTING);
        wanted = run_of(app)->draft.cards[2];
    }
    if (tick == 150 || tick == 154)
        tap(app->input, SDL_SCANCODE_RIGHT);
    if (tick == 158)
        tap(app->input, SDL_SCANCODE_SPACE);
    if (tick == 162)
        expect_wanted_card(app);
}

static void a_hammered_fire_button_picks_no_card(void **state) {
    (void)state;
    sit_down("--scene draft --ticks 162", hammer_then_choose);
}

static void click_beside_then_on_a_card(kit_app *app, uint32_t tick) {
    if (tick == 50 || tick == 60) {
        assert_int_equal(run_of(app)->phase, SAUTH_DRAFTING);
        wanted = run_of(app)->draft.cards[0];
        move_mouse(app->input, tick == 50 ? scrap_v2(20, 200) : middle_of(view_card_place(0, 3)));
        left_button(app->input, true);
        left_button(app->input, false);
    }
    if (tick == 64)
        expect_wanted_card(app);
}

static void only_a_click_on_a_card_takes_it(void **state) {
    (void)state;
    sit_down("--scene draft --ticks 64", click_beside_then_on_a_card);
}

static int64_t final_score;

/* Fires for a while, then sits still until it is killed. */
static void die_and_retry(kit_app *app, uint32_t tick) {
    const sauth_run *run = run_of(app);
    key(app->input, SDL_SCANCODE_J, run->score == 0 && !final_score);
    if (run->phase == SAUTH_DRAFTING && tick % 60 == 0)
        tap(app->input, SDL_SCANCODE_RETURN);
    if (run->phase == SAUTH_DEAD && run->phase_ticks == 120) {
        char profile[256];
        read_file("profile.ini", profile, sizeof profile);
        final_score = run->score;
        assert_int_equal(strtoll(strchr(strstr(profile, "score"), '=') + 1, NULL, 10), final_score);
        assert_true(view_of(app)->best.beaten && view_of(app)->fall.landed);
        press_in_menu(app, SDL_SCANCODE_RETURN);
    } else if (final_score) {
        assert_int_equal(run->phase, SAUTH_FLYING);
        assert_int_equal(run->score, 0);
        assert_false(view_of(app)->best.beaten);
        kit_quit(app);
    }
}

static void expect_best(kit_app *app, uint32_t tick) {
    (void)tick;
    assert_int_equal(view_of(app)->best.value, final_score);
}

static void death_saves_the_best_score_and_offers_a_retry(void **state) {
    (void)state;
    sit_down("--ticks 20000 --config-dir .", die_and_retry);
    assert_true(final_score > 0);
    sit_down("--ticks 1 --config-dir .", expect_best);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_pads_fly_and_fire),
        cmocka_unit_test(a_hammered_fire_button_picks_no_card),
        cmocka_unit_test(only_a_click_on_a_card_takes_it),
        SCRATCH_TEST(death_saves_the_best_score_and_offers_a_retry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
