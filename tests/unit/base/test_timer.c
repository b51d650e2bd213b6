#include "support.h"

#include <scrapcore/timer.h>

#include <math.h>

static void seconds_round_to_the_nearest_tick(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    for (uint32_t ticks = 0; ticks < 100000; ticks++)
        assert_int_equal(scrap_seconds_to_ticks(sim, scrap_ticks_to_seconds(sim, ticks)), ticks);
    assert_int_equal(scrap_seconds_to_ticks(sim, 0.1f), 6);
    assert_int_equal(scrap_seconds_to_ticks(sim, 1e-9f), 1);
    assert_int_equal(scrap_seconds_to_ticks(sim, -1), 0);
    assert_int_equal(scrap_seconds_to_ticks(sim, NAN), 0);
    assert_int_equal(scrap_seconds_to_ticks(sim, INFINITY), UINT32_MAX);
    assert_int_equal(scrap_seconds_to_ticks(NULL, 1), 0);
    scrap_sim_destroy(sim);
}

static void a_one_shot_fires_once_and_shows_its_progress(void **state) {
    (void)state;
    scrap_timer timer;
    scrap_timer_start(&timer, 4);
    for (int tick = 1; tick <= 10; tick++) {
        assert_near(scrap_timer_progress(&timer), fmin((tick - 1) / 4.0, 1), 0);
        assert_int_equal(scrap_timer_is_running(&timer), tick <= 4);
        assert_int_equal(scrap_timer_step(&timer), tick == 4);
    }
}

static void a_repeating_timer_never_drifts(void **state) {
    (void)state;
    for (uint32_t period = 1; period < 8; period++) {
        scrap_timer timer;
        scrap_timer_repeat(&timer, period);
        for (uint32_t tick = 1; tick < 1000; tick++)
            assert_int_equal(scrap_timer_step(&timer), tick % period == 0);
    }
}

static void a_stopped_timer_never_fires(void **state) {
    (void)state;
    scrap_timer timers[3] = {{0}};
    scrap_timer_repeat(&timers[1], 0);
    scrap_timer_repeat(&timers[2], 1);
    scrap_timer_stop(&timers[2]);
    for (int i = 0; i < 3; i++) {
        assert_false(scrap_timer_step(&timers[i]) || scrap_timer_is_running(&timers[i]));
        assert_near(scrap_timer_progress(&timers[i]), 1, 0);
    }
    scrap_timer_start(NULL, 1);
    scrap_timer_repeat(NULL, 1);
    assert_false(scrap_timer_step(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seconds_round_to_the_nearest_tick),
        cmocka_unit_test(a_one_shot_fires_once_and_shows_its_progress),
        cmocka_unit_test(a_repeating_timer_never_drifts),
        cmocka_unit_test(a_stopped_timer_never_fires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
