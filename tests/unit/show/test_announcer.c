/* The order and timing of lines. */
#include "stage.h"

static stage default_stage(void) {
    scrap_announcer_def def = stage_def();
    return stage_open(&def, 1);
}

static void must_play_waits_out_an_uninterruptible_line_and_a_quip_expires(void **state) {
    (void)state;
    stage on = default_stage();
    post_at(&on, 0, BRIEFING);
    post_at(&on, 30, ORDERS);
    post_at(&on, 30, QUIP);
    assert_diary(&on, "0 open; 0 start briefing; 90 expire quip; 180 finish briefing; 180 start orders; "
                      "240 finish orders; 240 close;");
}

static void a_higher_priority_cuts_in_on_the_same_tick(void **state) {
    (void)state;
    stage on = default_stage();
    post_at(&on, 0, QUIP);
    post_at(&on, 10, ALARM);
    assert_diary(&on, "0 open; 0 start quip; 10 cut quip; 10 start alarm; 70 finish alarm; 70 close;");
}

static void an_equal_priority_waits_its_turn(void **state) {
    (void)state;
    stage on = default_stage();
    post_at(&on, 0, QUIP);
    post_at(&on, 0, BRIEFING);
    assert_diary(&on,
                 "0 open; 0 start quip; 30 finish quip; 30 start briefing; 210 finish briefing; 210 close;");
}

static void a_must_play_line_that_is_cut_off_starts_again_before_its_equals(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    def.max_queued = 2;
    stage on = stage_open(&def, 1);
    assert_ok(scrap_announcer_post(on.announcer, ORDERS, 11));
    run_until(&on, 10);
    uint32_t line = scrap_announcer_get_status(on.announcer).line;
    assert_ok(scrap_announcer_post(on.announcer, ORDERS, 22));
    post_at(&on, 10, ALARM);
    run_until(&on, 71);
    assert_int_equal(scrap_announcer_get_status(on.announcer).line, line);
    assert_int_equal(scrap_announcer_get_status(on.announcer).user, 11);
    assert_int_equal(scrap_announcer_get_status(on.announcer).serial, 3);
    assert_diary(&on,
                 "0 open; 0 start orders; 10 cut orders; 10 start alarm; 70 finish alarm; 70 start orders; "
                 "130 finish orders; 130 start orders; 190 finish orders; 190 close;");
}

static void one_click_opens_a_run_and_one_closes_it(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    def.radio_delay = 0.25f;
    def.gap = 0.5f;
    stage on = stage_open(&def, 1);
    post_at(&on, 0, IDLE);
    post_at(&on, 90, QUIP);
    post_at(&on, 200, ALARM);
    assert_diary(&on, "0 open; 15 start idle; 75 finish idle; 105 start quip; 135 finish quip; 165 close; "
                      "200 open; 215 start alarm; 275 finish alarm; 305 close;");
}

static void no_patience_means_now_or_never(void **state) {
    (void)state;
    stage on = default_stage();
    post_at(&on, 0, QUIP);
    post_at(&on, 29, IDLE);
    post_at(&on, 30, IDLE);
    assert_diary(&on, "0 open; 0 start quip; 29 expire idle; 30 finish quip; 30 start idle; 90 finish idle; "
                      "90 close;");
}

static void a_line_is_blocked_while_it_waits_and_while_it_is_recent(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    def.repeat_delay = 2;
    stage on = stage_open(&def, 1);
    post_at(&on, 0, QUIP);
    post_at(&on, 0, QUIP);
    post_at(&on, 50, UNUSED);
    post_at(&on, 119, QUIP);
    post_at(&on, 120, QUIP);
    assert_diary(&on, "0 stale quip; 0 open; 0 start quip; 30 finish quip; 30 close; 50 stale unused; "
                      "119 stale quip; 120 open; 120 start quip; 150 finish quip; 150 close;");
}

static void a_running_line_is_blocked_even_with_no_delay(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    def.repeat_delay = 0;
    stage on = stage_open(&def, 1);
    post_at(&on, 0, QUIP);
    post_at(&on, 20, QUIP);
    assert_diary(&on, "0 open; 0 start quip; 20 stale quip; 30 finish quip; 30 close;");
}

static void must_play_repeats_the_line_spoken_longest_ago(void **state) {
    (void)state;
    stage on = default_stage();
    uint32_t spoken[5];
    for (uint32_t i = 0; i < COUNT_OF(spoken); i++) {
        post_at(&on, 100 * i, ORDERS);
        run_until(&on, 100 * i + 1);
        spoken[i] = scrap_announcer_get_status(on.announcer).line;
        assert_in_range(spoken[i], 3, 4);
        assert_true(i == 0 || spoken[i] != spoken[i - 1]);
    }
    scrap_sim_destroy(on.sim);
}

static void a_full_queue_drops_its_least_line(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    def.max_queued = 1;
    stage on = stage_open(&def, 1);
    post_at(&on, 0, QUIP);
    post_at(&on, 0, BRIEFING);
    post_at(&on, 0, ALARM);
    post_at(&on, 0, ORDERS);
    post_at(&on, 0, ALARM);
    assert_diary(&on, "0 drop briefing; 0 drop quip; 0 drop alarm; 0 drop alarm; 0 open; 0 start orders; "
                      "60 finish orders; 60 close;");
}

static void cancelling_overrides_every_flag(void **state) {
    (void)state;
    stage on = default_stage();
    post_at(&on, 0, BRIEFING);
    post_at(&on, 5, ORDERS);
    post_at(&on, 5, QUIP);
    assert_ok(scrap_announcer_cancel(on.announcer, ORDERS));
    run_until(&on, 10);
    assert_ok(scrap_announcer_cancel_all(on.announcer));
    assert_diary(&on, "0 open; 0 start briefing; 5 drop orders; 10 cut briefing; 10 drop quip; 10 close;");
}

static void say_ignores_chance_and_recency(void **state) {
    (void)state;
    stage on = default_stage();
    uint32_t quip = scrap_announcer_find_line(on.announcer, "QUIP_01");
    assert_ok(scrap_announcer_say(on.announcer, quip, SECTOR, 0));
    assert_ok(scrap_announcer_say(on.announcer, quip, SECTOR, 0));
    assert_diary(&on,
                 "0 open; 0 start sector; 30 finish sector; 30 start sector; 60 finish sector; 60 close;");
}

static void idle_chatter_follows_a_whole_silence(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    def.repeat_delay = 0;
    def.idle_category = IDLE;
    def.idle_min = def.idle_max = 2;
    stage on = stage_open(&def, 1);
    post_at(&on, 100, QUIP);
    run_until(&on, 200);
    assert_ok(scrap_announcer_set_idle(on.announcer, IDLE, 2, 2));
    run_until(&on, 400);
    assert_ok(scrap_announcer_set_idle(on.announcer, SCRAP_NO_CATEGORY, 0, 0));
    assert_diary(&on, "100 open; 100 start quip; 130 finish quip; 130 close; 250 open; 250 start idle; "
                      "310 finish idle; 310 close;");
}

/* Sixty two-byte characters over one second of sound, begun on tick 0. */
static stage subtitle_stage(float reading_rate) {
    char text[121] = "";
    for (size_t i = 0; i < 60; i++)
        memcpy(text + 2 * i, "\xC3\xA9", 3);
    const scrap_line lines[] = {{"quip_01", text, NULL, 1, 0}, {"alarm_01", NULL, NULL, 1, 0}};
    scrap_announcer_def def = stage_def();
    def.lines = lines;
    def.line_count = COUNT_OF(lines);
    def.reading_rate = reading_rate;
    stage on = stage_open(&def, 1);
    post_at(&on, 0, QUIP);
    return on;
}

static const char *subtitle(const stage *on) {
    return scrap_announcer_line_text(on->announcer, scrap_announcer_get_status(on->announcer).line);
}

static void a_subtitle_lasts_for_its_characters_not_its_bytes(void **state) {
    (void)state;
    stage on = subtitle_stage(20);
    int shown = 0, spoken = 0;
    for (uint64_t tick = 1; tick < 400; tick++) {
        run_until(&on, tick);
        shown += strlen(subtitle(&on)) == 120;
        spoken += scrap_announcer_get_status(on.announcer).speaking != 0;
    }
    assert_int_equal(shown, 180);
    assert_int_equal(spoken, 60);
    scrap_sim_destroy(on.sim);

    on = subtitle_stage(0);
    assert_diary(&on, "0 open; 0 start quip; 60 finish quip; 60 close;");
}

static void a_pause_uses_none_of_the_reading_time(void **state) {
    (void)state;
    stage on = subtitle_stage(20);
    run_until(&on, 61);
    for (int tick = 0; tick < 600; tick++) {
        assert_ok(scrap_sim_end_tick(on.sim));
        assert_ok(scrap_sim_begin_tick(on.sim));
    }
    assert_near(scrap_announcer_get_status(on.announcer).elapsed, 1, 0);
    assert_near(scrap_announcer_get_status(on.announcer).duration, 3, 0);
    assert_diary(&on, "0 open; 0 start quip; 780 finish quip; 780 close;");
}

static void an_interruption_clears_the_subtitle_on_the_same_tick(void **state) {
    (void)state;
    stage on = subtitle_stage(20);
    post_at(&on, 100, ALARM);
    assert_int_equal(strlen(subtitle(&on)), 120);
    assert_ok(scrap_announcer_step(on.announcer));
    assert_string_equal(subtitle(&on), "");
    scrap_sim_destroy(on.sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(must_play_waits_out_an_uninterruptible_line_and_a_quip_expires),
        cmocka_unit_test(a_higher_priority_cuts_in_on_the_same_tick),
        cmocka_unit_test(an_equal_priority_waits_its_turn),
        cmocka_unit_test(a_must_play_line_that_is_cut_off_starts_again_before_its_equals),
        cmocka_unit_test(one_click_opens_a_run_and_one_closes_it),
        cmocka_unit_test(no_patience_means_now_or_never),
        cmocka_unit_test(a_line_is_blocked_while_it_waits_and_while_it_is_recent),
        cmocka_unit_test(a_running_line_is_blocked_even_with_no_delay),
        cmocka_unit_test(must_play_repeats_the_line_spoken_longest_ago),
        cmocka_unit_test(a_full_queue_drops_its_least_line),
        cmocka_unit_test(cancelling_overrides_every_flag),
        cmocka_unit_test(say_ignores_chance_and_recency),
        cmocka_unit_test(idle_chatter_follows_a_whole_silence),
        cmocka_unit_test(a_subtitle_lasts_for_its_characters_not_its_bytes),
        cmocka_unit_test(a_pause_uses_none_of_the_reading_time),
        cmocka_unit_test(an_interruption_clears_the_subtitle_on_the_same_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
