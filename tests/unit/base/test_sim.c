#include "support.h"

static void ticks_alternate_begin_and_end(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    assert_refused(sim, scrap_sim_end_tick(sim), SCRAP_ERROR_STATE, "no tick is running");
    assert_ok(scrap_sim_begin_tick(sim));
    assert_refused(sim, scrap_sim_begin_tick(sim), SCRAP_ERROR_STATE, "a tick is running");
    assert_int_equal(scrap_sim_tick(sim), 0);
    assert_ok(scrap_sim_end_tick(sim));
    assert_int_equal(scrap_sim_tick(sim), 1);
    scrap_sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ticks_alternate_begin_and_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
