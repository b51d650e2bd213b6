/* What Clara says, and when. */
#include "table.h"

#include <string.h>

static void she_welcomes_and_then_chatters_without_repeating_herself(void **state) {
    (void)state;
    table t = open_game(1, "", 0, SLING_SHIP_LANDER);
    uint32_t started[3 * SLING_SAY_COUNT] = {0}, serial = 0;
    for (uint32_t tick = 0; tick < 400 * KIT_TICK_RATE; tick++) {
        play_ticks(&t, 1);
        if (t.run->clara.serial == serial)
            continue;
        serial = t.run->clara.serial;
        uint32_t line = t.run->clara.line;
        assert_true(!started[line] || tick - started[line] >= 150 * KIT_TICK_RATE);
        started[line] = tick;
    }
    assert_int_equal(t.said[SLING_SAY_WELCOME], 1);
    assert_between(t.said[SLING_SAY_CHATTER], 6, 9);
    assert_int_equal(t.run->counts[SLING_COUNT_LINE], 1 + t.said[SLING_SAY_CHATTER]);
    close_game(&t);
}

static void a_warning_cuts_off_chatter_and_the_radio_clicks_once_for_a_run_of_lines(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    assert_false(t.run->clara.radio_open);
    play_until(&t, t.said[SLING_SAY_CHATTER], 31);
    put(&t, t.players->body, 70, 70, 0, 0);
    scrap_body_id crab = add_actor(&t, SLING_ACTOR_CRAB, 90, 70)->body;
    play_ticks(&t, 1);
    assert_non_null(strstr(scrap_announcer_line_text(t.game->announcer, t.run->clara.line), "crab"));

    put(&t, crab, 150, 70, 0, 0);
    add_scrap(&t, SLING_SCRAP_SOLAR_PANEL, 0, 11);
    add_scrap(&t, SLING_SCRAP_GEAR, 0, -11);
    for (uint32_t tick = 0; !t.said[SLING_SAY_QUOTA_NEARLY]; tick++) {
        assert_true(t.run->clara.radio_open && tick < 3 * KIT_TICK_RATE);
        play_ticks(&t, 1);
    }
    play_until(&t, !t.run->clara.radio_open, 2.5f);
    assert_int_equal(t.run->clara.line, SCRAP_NO_LINE);
    close_game(&t);
}

static void she_marks_three_deaths_in_four_and_every_other_sector(void **state) {
    (void)state;
    enum {
        SEEDS = 500
    };
    uint32_t deaths = 0, sectors = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        table t = open_game(seed, "tow", 2, SLING_SHIP_LANDER);
        scrap_health_set(t.game->healths, t.players[1].health_id, 1, 100);
        put(&t, t.players[1].body, 0, 9, 0, -30);
        play(&t, 0.5f);
        assert_int_equal(t.run->counts[SLING_COUNT_DEATH], 1);
        deaths += t.said[SLING_SAY_DEATH];
        scrap_announcer_cancel_all(t.game->announcer);
        t.run->phase = SLING_PHASE_CLEARED;
        t.run->phase_tick = sling_now(t.game) - (uint32_t)SLING_WARP_SECONDS * KIT_TICK_RATE;
        play(&t, 0.7f);
        sectors += t.said[SLING_SAY_NEW_SECTOR];
        close_game(&t);
    }
    assert_near((double)deaths / SEEDS, 0.75, 0.055);
    assert_near((double)sectors / SEEDS, 0.5, 0.06);
}

static void a_stale_remark_is_dropped_but_an_events_start_is_not(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    for (uint32_t i = 0; i < 5; i++)
        scrap_announcer_say(t.game->announcer, 3 * SLING_SAY_GAME_OVER + i % 3, SLING_SAY_GAME_OVER, 0);
    add_scrap(&t, SLING_SCRAP_SOLAR_PANEL, 0, 11);
    add_scrap(&t, SLING_SCRAP_GEAR, 0, -11);
    scrap_director_start(t.game->director, SLING_EVENT_WHALES, 0.1f);
    play(&t, 15);
    assert_int_equal(t.said[SLING_SAY_QUOTA_NEARLY], 0);
    assert_int_equal(t.said[SLING_SAY_WHALES_START], 1);
    close_game(&t);
}

static void a_subtitle_lasts_for_the_clip_or_the_reading_time(void **state) {
    (void)state;
    static const scrap_line lines[][1] = {
        {{"welcome_01", "Short.", NULL, 2, 0}},
        {{"welcome_01", "Sixty characters take three seconds to read, at this rate...", NULL, 1, 0}}};
    for (uint32_t i = 0; i < 2; i++) {
        sling_content content = {lines[i], 1};
        table t = {0};
        assert_ok(sling_create(&(kit_setup){.seats = 1, .content = &content}, &t.game));
        uint32_t shown = 0, spoken = 0;
        for (uint32_t tick = 0; tick < 5 * KIT_TICK_RATE; tick++) {
            play_ticks(&t, 1);
            shown += t.game->run->clara.line == 0;
            spoken += t.game->run->clara.speaking;
        }
        assert_int_equal(shown, (2 + i) * KIT_TICK_RATE);
        assert_int_equal(spoken, (2 - i) * KIT_TICK_RATE);
        close_game(&t);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(she_welcomes_and_then_chatters_without_repeating_herself),
        cmocka_unit_test(a_warning_cuts_off_chatter_and_the_radio_clicks_once_for_a_run_of_lines),
        cmocka_unit_test(she_marks_three_deaths_in_four_and_every_other_sector),
        cmocka_unit_test(a_stale_remark_is_dropped_but_an_events_start_is_not),
        cmocka_unit_test(a_subtitle_lasts_for_the_clip_or_the_reading_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
