/* The announcer's chances, its set-up and its rewinding. */
#include "stage.h"

#include <scrapcore/random.h>
#include <scrapcore/sync_test.h>

#include <math.h>

enum {
    SEEDS = 4000
};

static uint32_t first_line(uint64_t seed, uint32_t salt, uint32_t category) {
    scrap_announcer_def def = stage_def();
    def.salt = salt;
    stage on = stage_open(&def, seed);
    post_at(&on, 0, category);
    run_until(&on, 1);
    uint32_t line = scrap_announcer_get_status(on.announcer).line;
    assert_true((line == SCRAP_NO_LINE) == (strstr(on.diary, "skip") != NULL));
    scrap_sim_destroy(on.sim);
    return line;
}

/* The bounds are about four standard deviations. */
static void chances_and_choices_are_fair_over_many_seeds(void **state) {
    (void)state;
    double deaths[COUNT_OF(stage_lines)] = {0}, sectors = 0, alarms = 0, agreements = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uint32_t death = first_line(seed, 0, DEATH), sector = first_line(seed, 0, SECTOR);
        if (death != SCRAP_NO_LINE)
            deaths[death]++;
        sectors += sector != SCRAP_NO_LINE;
        alarms += first_line(seed, 0, ALARM) != SCRAP_NO_LINE;
        agreements += sector == first_line(seed, 1, SECTOR);
    }
    assert_near((deaths[5] + deaths[6] + deaths[7]) / SEEDS, 0.75, 0.028);
    for (int line = 5; line <= 7; line++)
        assert_near(deaths[line] / SEEDS, 0.25, 0.028);
    assert_near(sectors / SEEDS, 0.5, 0.032);
    assert_near(alarms, SEEDS, 0);
    assert_near(agreements / SEEDS, 0.5, 0.032);
}

static void idle_silences_cover_their_range(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    def.idle_category = IDLE;
    def.idle_min = 1;
    def.idle_max = 2;
    float shortest = 1000, longest = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        stage on = stage_open(&def, seed);
        while (!on.diary[0] && scrap_sim_tick(on.sim) < 200)
            run_until(&on, scrap_sim_tick(on.sim) + 1);
        shortest = scrap_min(shortest, (float)scrap_sim_tick(on.sim));
        longest = scrap_max(longest, (float)scrap_sim_tick(on.sim));
        scrap_sim_destroy(on.sim);
    }
    assert_between(shortest, 60, 62);
    assert_between(longest, 118, 120);
}

static void lines_join_categories_by_name_and_by_list(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    stage on = stage_open(&def, 1);
    const uint32_t expected[] = {1, 1, 1, 2, 3, 1, 1, 0, 0};
    for (uint32_t category = 0; category < COUNT_OF(expected); category++)
        assert_int_equal(scrap_announcer_category_line_count(on.announcer, category), expected[category]);
    assert_int_equal(scrap_announcer_find_category(on.announcer, "Death"), DEATH);
    assert_int_equal(scrap_announcer_find_category(on.announcer, "dea"), SCRAP_NO_CATEGORY);
    assert_int_equal(scrap_announcer_find_line(on.announcer, "briefing_01"), SCRAP_NO_LINE);
    assert_string_equal(scrap_announcer_line_name(on.announcer, 6), "DEATH_02");
    assert_int_equal(scrap_announcer_line_count(on.announcer), COUNT_OF(stage_lines));
    scrap_sim_destroy(on.sim);
}

static stage busy_stage(const scrap_sim_def *sim_def) {
    scrap_announcer_def def = stage_def();
    def.max_queued = 3;
    def.repeat_delay = 3;
    def.radio_delay = def.gap = 0.1f;
    def.idle_category = IDLE;
    def.idle_min = 0.2f;
    def.idle_max = 1;
    stage made = {0};
    assert_ok(scrap_sim_create(sim_def, &made.sim));
    assert_ok(scrap_announcer_create(made.sim, &def, &made.announcer));
    return made;
}

/* An input that is no category posts nothing. */
static scrap_result step_stage(void *game, const void *input) {
    stage *on = game;
    uint32_t category = *(const uint8_t *)input;
    assert_ok(scrap_sim_begin_tick(on->sim));
    if (category <= UNUSED)
        assert_ok(scrap_announcer_post(on->announcer, category, scrap_sim_tick(on->sim)));
    assert_ok(scrap_announcer_step(on->announcer));
    return scrap_sim_end_tick(on->sim);
}

static scrap_result create_fresh(void *user, void **game, scrap_sim **sim) {
    scrap_sim_def def = scrap_default_sim();
    def.seed = 999;
    stage *fresh = *game = user;
    *fresh = busy_stage(&def);
    *sim = fresh->sim;
    return SCRAP_OK;
}

static void destroy_fresh(void *user, void *game) {
    (void)user;
    scrap_sim_destroy(((stage *)game)->sim);
}

static void a_busy_announcer_rewinds_and_never_overlaps(void **state) {
    (void)state;
    scrap_sim_def sim_def = scrap_default_sim();
    stage on = busy_stage(&sim_def), fresh;
    scrap_sync_test_def def = scrap_default_sync_test();
    def.user = &on;
    def.step = step_stage;
    def.input_size = 1;
    def.create_fresh = create_fresh;
    def.destroy_fresh = destroy_fresh;
    def.fresh_user = &fresh;
    scrap_sync_test *test;
    assert_ok(scrap_sync_test_create(on.sim, &def, &test));

    scrap_rng posts = scrap_rng_make(5);
    int seen[SCRAP_ANNOUNCER_NOTHING_FRESH + 1] = {0};
    for (int tick = 0; tick < 12000; tick++) {
        uint8_t input = (uint8_t)(tick % 1200 < 600 ? scrap_rng_below(&posts, 200) : UINT8_MAX);
        assert_ok(scrap_sync_test_step(test, &input));
        scrap_announcer_event event;
        for (uint32_t i = 0; scrap_announcer_events(on.announcer, i, &event, 1); i++) {
            seen[event.kind]++;
            int radios = seen[SCRAP_ANNOUNCER_RADIO_OPENED] - seen[SCRAP_ANNOUNCER_RADIO_CLOSED];
            int voices = seen[SCRAP_ANNOUNCER_LINE_STARTED] - seen[SCRAP_ANNOUNCER_LINE_FINISHED] -
                         seen[SCRAP_ANNOUNCER_LINE_CUT_OFF];
            assert_in_range(radios, 0, 1);
            assert_in_range(voices, 0, radios);
        }
    }
    for (size_t kind = 1; kind < COUNT_OF(seen); kind++)
        assert_true(seen[kind] > 0);
    scrap_sync_test_destroy(test);
    scrap_sim_destroy(on.sim);
}

static void a_restore_brings_back_the_line_and_allocates_nothing(void **state) {
    (void)state;
    test_heap heap = {0};
    scrap_sim_def def = counted_sim_def(&heap);
    stage on = busy_stage(&def);
    for (int tick = 0; tick < 67; tick++)
        assert_ok(step_stage(&on, &(uint8_t){tick == 0 ? BRIEFING : tick == 9 ? ORDERS : UINT8_MAX}));
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(on.sim, &snapshot));
    uint32_t allocations = heap.allocations;
    for (int tick = 0; tick < 600; tick++)
        assert_ok(step_stage(&on, &(uint8_t){ALARM}));
    assert_ok(scrap_sim_restore(on.sim, snapshot.bytes, snapshot.size));
    scrap_announcer_status status = scrap_announcer_get_status(on.announcer);
    assert_string_equal(scrap_announcer_line_name(on.announcer, status.line), "briefing");
    assert_near(status.elapsed, 1, 0);
    assert_int_equal(status.queued, 1);
    scrap_announcer_event event;
    assert_int_equal(scrap_announcer_events(on.announcer, 0, &event, 1), 0);
    assert_int_equal(heap.allocations, allocations);
    scrap_snapshot_release(on.sim, &snapshot);
    scrap_sim_destroy(on.sim);
}

static void a_snapshot_of_another_script_is_refused(void **state) {
    (void)state;
    scrap_line lines[COUNT_OF(stage_lines)];
    memcpy(lines, stage_lines, sizeof lines);
    scrap_announcer_def def = stage_def();
    def.lines = lines;
    scrap_sim *first = make_sim(1), *second = make_sim(1);
    scrap_announcer *announcer;
    assert_ok(scrap_announcer_create(first, &def, &announcer));
    lines[2].seconds = 4;
    assert_ok(scrap_announcer_create(second, &def, &announcer));
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(first, &snapshot));
    assert_int_equal(scrap_sim_restore(second, snapshot.bytes, snapshot.size), SCRAP_ERROR_INCOMPATIBLE);
    scrap_snapshot_release(first, &snapshot);
    scrap_sim_destroy(first);
    scrap_sim_destroy(second);
}

static void expect_bad_def(scrap_announcer_def def, const char *word) {
    scrap_sim *sim = make_sim(1);
    uint64_t before = scrap_sim_hash(sim);
    scrap_announcer *announcer;
    assert_refused(sim, scrap_announcer_create(sim, &def, &announcer), SCRAP_ERROR_ARGUMENT, word);
    assert_null(announcer);
    assert_int_equal(scrap_sim_hash(sim), before);
    scrap_sim_destroy(sim);
}

#define EXPECT_BAD(change, word)                                                                             \
    do {                                                                                                     \
        scrap_announcer_def def = stage_def();                                                               \
        change;                                                                                              \
        expect_bad_def(def, word);                                                                           \
    } while (0)

static void a_bad_def_is_named_and_leaves_no_trace(void **state) {
    (void)state;
    const scrap_line_category twins[] = {{"a", 0, 1, 0, 0}, {"A", 0, 1, 0, 0}}, sure = {"sure", 0, 2, 0, 0};
    const scrap_line endless = {"drone", NULL, NULL, NAN, 0}, nameless = {0};
    EXPECT_BAD(def.max_queued = 0, "max_queued");
    EXPECT_BAD(def.reading_rate = NAN, "reading_rate");
    EXPECT_BAD(def.gap = -1, "gap");
    EXPECT_BAD(def.lines = NULL, "lines is NULL");
    EXPECT_BAD(def.line_size = 4, "line_size");
    EXPECT_BAD(def.idle_category = 99, "idle category");
    EXPECT_BAD((def.idle_category = IDLE, def.idle_min = 70), "in order");
    EXPECT_BAD((def.categories = twins, def.category_count = 2), "two categories");
    EXPECT_BAD((def.categories = &sure, def.category_count = 1), "chance of sure");
    EXPECT_BAD((def.lines = &endless, def.line_count = 1), "seconds of drone");
    EXPECT_BAD((def.lines = &nameless, def.line_count = 1), "line 0 has no name");
}

static void a_refused_call_changes_nothing(void **state) {
    (void)state;
    scrap_sim_def def = scrap_default_sim();
    stage on = busy_stage(&def);
    for (int i = 0; i < 3; i++)
        assert_ok(scrap_announcer_say(on.announcer, 0, ORDERS, 0));
    uint64_t before = scrap_sim_hash(on.sim);
    assert_refused(on.sim, scrap_announcer_post(on.announcer, ORDERS, 0), SCRAP_ERROR_FULL,
                   "max_queued is 3");
    assert_refused(on.sim, scrap_announcer_post(on.announcer, 8, 0), SCRAP_ERROR_ARGUMENT, "category is 8");
    assert_refused(on.sim, scrap_announcer_say(on.announcer, 9, QUIP, 0), SCRAP_ERROR_ARGUMENT, "line is 9");
    assert_refused(on.sim, scrap_announcer_step(on.announcer), SCRAP_ERROR_STATE, "no tick");
    assert_int_equal(scrap_sim_hash(on.sim), before);
    assert_int_equal(scrap_announcer_post(NULL, 0, 0), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_announcer_step(NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_announcer_get_status(NULL).line, SCRAP_NO_LINE);
    scrap_sim_destroy(on.sim);
}

static void creation_survives_every_failed_allocation(void **state) {
    (void)state;
    scrap_announcer_def def = stage_def();
    scrap_result result = SCRAP_ERROR_MEMORY;
    for (uint32_t allowed = 0; result != SCRAP_OK; allowed++) {
        test_heap heap = {0};
        scrap_sim_def sim_def = counted_sim_def(&heap);
        scrap_sim *sim;
        assert_ok(scrap_sim_create(&sim_def, &sim));
        heap.fail_from = heap.allocations + allowed + 1;
        scrap_announcer *announcer;
        result = scrap_announcer_create(sim, &def, &announcer);
        assert_int_equal(result, announcer ? SCRAP_OK : SCRAP_ERROR_MEMORY);
        scrap_sim_destroy(sim);
        assert_int_equal(heap.live_bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_and_choices_are_fair_over_many_seeds),
        cmocka_unit_test(idle_silences_cover_their_range),
        cmocka_unit_test(lines_join_categories_by_name_and_by_list),
        cmocka_unit_test(a_busy_announcer_rewinds_and_never_overlaps),
        cmocka_unit_test(a_restore_brings_back_the_line_and_allocates_nothing),
        cmocka_unit_test(a_snapshot_of_another_script_is_refused),
        cmocka_unit_test(a_bad_def_is_named_and_leaves_no_trace),
        cmocka_unit_test(a_refused_call_changes_nothing),
        cmocka_unit_test(creation_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
