/* The scenario under the sync test: every system's state is all in its snapshot. */
#include "scenario.h"
#include "support.h"

#include <stdlib.h>

static scrap_result create_fresh(void *options, void **game, scrap_sim **sim) {
    scenario *fresh = *game = malloc(sizeof *fresh);
    assert_non_null(fresh);
    assert_ok(open_scenario(fresh, options));
    *sim = fresh->sim;
    return SCRAP_OK;
}

static void destroy_fresh(void *options, void *game) {
    (void)options;
    assert_string_equal(((scenario *)game)->message, "");
    close_scenario(game);
    free(game);
}

static void every_tick_repeats_after_a_rollback_and_in_a_fresh_sim(void **state) {
    (void)state;
    scenario_options options = default_scenario_options(1);
    scenario game, plain;
    assert_ok(open_scenario(&game, &options));
    assert_ok(fill_scenario(&game));
    scrap_sync_test_def def = scrap_default_sync_test();
    def.depth = 3;
    def.fresh_every = 3;
    def.input_size = SEATS * sizeof(seat_input);
    def.user = &game;
    def.step = step_scenario;
    def.create_fresh = create_fresh;
    def.destroy_fresh = destroy_fresh;
    def.fresh_user = &options;
    scrap_sync_test *test;
    assert_ok(scrap_sync_test_create(game.sim, &def, &test));
    for (uint32_t tick = 0; tick < FULL_RUN; tick++) {
        scrap_result result =
            scrap_sync_test_step(test, (seat_input[SEATS]){scripted_input(tick, 0), scripted_input(tick, 1)});
        assert_string_equal(game.message, "");
        assert_ok(result);
    }
    assert_null(idle_system(&game));

    assert_ok(open_scenario(&plain, &options));
    assert_ok(fill_scenario(&plain));
    assert_ok(play_scenario(&plain, FULL_RUN));
    assert_int_equal(scrap_sim_hash(game.sim), scrap_sim_hash(plain.sim));
    scrap_sync_test_destroy(test);
    close_scenario(&game);
    close_scenario(&plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_repeats_after_a_rollback_and_in_a_fresh_sim)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
