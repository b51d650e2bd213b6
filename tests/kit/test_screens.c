/* The shared screens, best scores and reactions, in the sample game. */
#include "sample_game.h"
#include "sitting.h"

#include "kit/reactions.h"
#include "kit/screens.h"

static void numbers_are_grouped_in_threes(void **state) {
    (void)state;
    assert_string_equal(kit_grouped(0).text, "0");
    assert_string_equal(kit_grouped(999).text, "999");
    assert_string_equal(kit_grouped(1000).text, "1,000");
    assert_string_equal(kit_grouped(-123456).text, "-123,456");
    assert_string_equal(kit_grouped(INT64_MIN).text, "-9,223,372,036,854,775,808");
}

static int64_t offered, expected_before, expected_after;

static void offer(kit_app *app, uint32_t tick) {
    (void)tick;
    kit_best best = kit_load_best(app, "score");
    assert_int_equal(best.value, expected_before);
    kit_offer_score(app, &best, offered);
    assert_int_equal(best.value, expected_after);
    assert_int_equal(best.beaten, expected_after != expected_before);
}

static void score(const char *options, int64_t points, int64_t before, int64_t after) {
    offered = points;
    expected_before = before;
    expected_after = after;
    sit_at(&sample_game, TEST_ASSETS, options, offer);
}

static void the_best_score_only_rises_and_is_kept(void **state) {
    (void)state;
    score("--ticks 1 --config-dir . --record log", 500, 0, 500);
    score("--ticks 1 --config-dir .", 300, 500, 500);
    score("--replay log --config-dir .", 900, 500, 500);
    score("--ticks 1 --config-dir .", 700, 500, 700);
    score("--ticks 1 --bot", 900, 0, 0);
}

static kit_ending ending = {.title = "OVER", .score = 1200, .tallies = {{"Waves", 3}}};
static int retries;

static void draw_ending(kit_app *app, float alpha) {
    (void)alpha;
    retries += kit_game_over(app, &ending);
}

static void hammer_a_key(kit_app *app, uint32_t tick) {
    ending.age = (float)tick / 2;
    press_in_menu(app, SDL_SCANCODE_SPACE);
    assert_int_equal(retries, tick == 4 && !app->bot);
}

static void game_over_waits_before_it_takes_a_key_and_never_asks_a_bot(void **state) {
    (void)state;
    kit_game game = sample_game;
    game.draw = draw_ending;
    sit_at(&game, TEST_ASSETS, "--ticks 4 --bot", hammer_a_key);
    sit_at(&game, TEST_ASSETS, "--ticks 4", hammer_a_key);
}

static void react_once(kit_app *app, uint32_t tick) {
    (void)tick;
    kit_feedback feedback = kit_feedback_make(5, 0);
    scrap_cue cue = {.kind = 2, .status = SCRAP_CUE_CONFIRMED};
    assert_false(kit_cue_is_new(app, &cue, 3));
    cue.status = SCRAP_CUE_NEW;
    assert_false(kit_cue_is_new(app, &cue, 2));
    assert_true(kit_cue_is_new(app, &cue, 3));
    kit_react(app, &feedback, &(kit_reaction){0}, &cue);
    assert_int_equal(kit_particles_count(app->particles), 0);
    kit_react(app, &feedback, &(kit_reaction){.sound = "blip", .words = "Ow", .sparks = 7, .shake = 0.5f},
              &cue);
    assert_int_equal(kit_particles_count(app->particles), 7);
    assert_string_equal(feedback.popups.items[0].text, "Ow");
    kit_feedback_tick(&feedback);
    assert_true(scrap_vec2_length(kit_feedback_offset(app, &feedback)) > 0);
    app->preferences.shake = 0;
    assert_true(scrap_vec2_length(kit_feedback_offset(app, &feedback)) == 0);
    for (int i = 0; i < 2 * KIT_TICK_RATE; i++)
        kit_feedback_tick(&feedback);
    assert_true(feedback.popups.items[0].left == 0);
}

static void a_reaction_does_what_its_row_says(void **state) {
    (void)state;
    sit_at(&sample_game, TEST_ASSETS, "--ticks 1", react_once);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_in_threes),
        SCRATCH_TEST(the_best_score_only_rises_and_is_kept),
        cmocka_unit_test(game_over_waits_before_it_takes_a_key_and_never_asks_a_bot),
        cmocka_unit_test(a_reaction_does_what_its_row_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
