/* Faults that random calls have found, each by a plain case that no change of seed can lose. */
#include "support.h"

#include <scrapcore/scrapcore.h>

#include <string.h>

static scrap_world *make_world(scrap_sim *sim, uint32_t max_shapes) {
    scrap_world_def def = scrap_default_world();
    def.max_shapes = max_shapes;
    scrap_world *world;
    assert_ok(scrap_world_create(sim, &def, &world));
    return world;
}

static void a_grip_that_half_fits_changes_nothing(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(1);
    scrap_hands_def def = scrap_default_hands();
    def.world = make_world(sim, 3);
    scrap_hands *hands;
    assert_ok(scrap_hands_create(sim, &def, &hands));
    scrap_grip_def pair = scrap_default_grip(), at_the_edge = pair;
    at_the_edge.position.x = SCRAP_MAX_DISTANCE;
    uint64_t before = scrap_sim_hash(sim);
    assert_refused(sim, scrap_grip_create(hands, &at_the_edge, NULL), SCRAP_ERROR_ARGUMENT, "position");
    assert_int_equal(scrap_sim_hash(sim), before);
    assert_ok(scrap_grip_create(hands, &pair, NULL));
    before = scrap_sim_hash(sim);
    assert_refused(sim, scrap_grip_create(hands, &pair, NULL), SCRAP_ERROR_FULL, "max_shapes");
    assert_int_equal(scrap_sim_hash(sim), before);
    scrap_sim_destroy(sim);
}

static void count_newer(void *count, scrap_result result, const char *message) {
    *(int *)count += result == SCRAP_ERROR_INCOMPATIBLE && strstr(message, "newer");
}

static void a_string_table_says_why_it_refuses_a_newer_def(void **state) {
    (void)state;
    struct {
        scrap_string_table_def def;
        uint64_t added;
    } newer = {scrap_default_string_table(), 1};
    int sentences = 0;
    newer.def.size = sizeof newer;
    newer.def.log = count_newer;
    newer.def.log_user = &sentences;
    scrap_string_table *table;
    assert_int_equal(scrap_string_table_create(&newer.def, &table), SCRAP_ERROR_INCOMPATIBLE);
    assert_int_equal(sentences, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grip_that_half_fits_changes_nothing),
        cmocka_unit_test(a_string_table_says_why_it_refuses_a_newer_def),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
