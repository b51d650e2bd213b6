#include "support.h"

#include <scrapcore/scrapcore.h>

typedef struct tally {
    uint32_t total, luck;
} tally;

typedef enum flaw {
    SOUND,
    COUNTS_OUTSIDE, /* From tick 20, reads a counter that no restore rewinds. */
    CACHES_OUTSIDE, /* From tick 20, reads a value that only a game that ran tick 0 has. */
    FAILS_AT_TICK_20
} flaw;

typedef struct game {
    scrap_sim *sim;
    tally *tally;
    flaw flaw;
    uint32_t steps, cached, fresh_made, fresh_alive;
} game;

static game make_game(flaw its_flaw) {
    static const scrap_field fields[] = {SCRAP_FIELD(tally, total, SCRAP_FIELD_U32),
                                         SCRAP_FIELD(tally, luck, SCRAP_FIELD_U32)};
    game made = {.sim = make_sim(1), .flaw = its_flaw};
    scrap_state_def def = scrap_default_state();
    def.name = "tally";
    def.item_size = sizeof(tally);
    def.fields = fields;
    def.field_count = COUNT_OF(fields);
    assert_ok(scrap_block_create(made.sim, &def, (void **)&made.tally));
    return made;
}

static scrap_result step_game(void *user, const void *input) {
    game *g = user;
    uint64_t tick = scrap_sim_tick(g->sim);
    if (tick == 20 && g->flaw == FAILS_AT_TICK_20)
        return SCRAP_ERROR_FULL;
    assert_ok(scrap_sim_begin_tick(g->sim));
    g->steps++;
    g->cached |= tick == 0;
    g->tally->total = g->tally->total * 31 + *(const uint32_t *)input;
    g->tally->luck = scrap_rng_u32(scrap_sim_rng(g->sim, 0));
    if (tick >= 20 && g->flaw != SOUND)
        g->tally->luck = g->flaw == COUNTS_OUTSIDE ? g->steps : g->cached;
    assert_ok(scrap_sim_cue(g->sim, 0, 0, scrap_v2(0, 0), 0));
    return scrap_sim_end_tick(g->sim);
}

static scrap_result create_fresh(void *user, void **made, scrap_sim **sim) {
    game *first = user, *fresh = *made = test_malloc(sizeof *fresh);
    *fresh = make_game(first->flaw);
    *sim = fresh->sim;
    first->fresh_made++;
    first->fresh_alive++;
    return SCRAP_OK;
}

static void destroy_fresh(void *user, void *made) {
    ((game *)user)->fresh_alive--;
    scrap_sim_destroy(((game *)made)->sim);
    test_free(made);
}

static scrap_sync_test_def def_for(game *g) {
    scrap_sync_test_def def = scrap_default_sync_test();
    def.user = def.fresh_user = g;
    def.step = step_game;
    def.input_size = sizeof(uint32_t);
    def.create_fresh = create_fresh;
    def.destroy_fresh = destroy_fresh;
    def.fresh_every = 5;
    return def;
}

static scrap_sync_test *start_test(game *g) {
    scrap_sync_test_def def = def_for(g);
    scrap_sync_test *test;
    assert_ok(scrap_sync_test_create(g->sim, &def, &test));
    return test;
}

static scrap_result run(scrap_sync_test *test, uint32_t ticks) {
    scrap_result result = SCRAP_OK;
    for (uint32_t input = 0; input < ticks && result == SCRAP_OK; input++)
        result = scrap_sync_test_step(test, &input);
    return result;
}

static void finish(scrap_sync_test *test, const game *g) {
    assert_int_equal(g->fresh_alive, 0);
    scrap_sync_test_destroy(test);
    scrap_sim_destroy(g->sim);
}

static void a_sound_game_passes_and_ends_as_a_straight_run(void **state) {
    (void)state;
    game tested = make_game(SOUND), straight = make_game(SOUND);
    scrap_cue_reader_def reader_def = scrap_default_cue_reader();
    scrap_cue_reader *reader;
    assert_ok(scrap_cue_reader_create(tested.sim, &reader_def, &reader));
    scrap_sync_test *test = start_test(&tested);
    for (uint32_t input = 0; input < 50; input++) {
        scrap_cue cue;
        assert_ok(scrap_sync_test_step(test, &input));
        assert_ok(step_game(&straight, &input));
        assert_int_equal(scrap_sim_hash(tested.sim), scrap_sim_hash(straight.sim));
        assert_true(scrap_cue_reader_next(reader, &cue) && cue.tick == input);
        assert_false(scrap_cue_reader_next(reader, &cue));
    }
    assert_int_equal(tested.steps, 50 + (1 + 2 + 3 + 4 + 5 + 6 + 7) + 43 * 8);
    assert_int_equal(tested.fresh_made, 10);
    assert_string_equal(scrap_sync_test_failed_field(test), "");
    scrap_sim_destroy(straight.sim);
    finish(test, &tested);
}

static void state_outside_the_sim_is_named_by_tick_and_field(void **state) {
    (void)state;
    game g = make_game(COUNTS_OUTSIDE);
    scrap_sync_test *test = start_test(&g);
    assert_refused(g.sim, run(test, 50), SCRAP_ERROR_DESYNC,
                   "tick 20 differs after a rollback, first in tally.luck.");
    assert_int_equal(scrap_sync_test_failed_tick(test), 20);
    assert_string_equal(scrap_sync_test_failed_field(test), "tally.luck");
    assert_int_equal(scrap_sim_tick(g.sim), 21);
    assert_int_equal(g.tally->luck, g.steps - 8);
    finish(test, &g);
}

static void a_cache_that_survives_rollbacks_is_found_in_a_fresh_sim(void **state) {
    (void)state;
    game g = make_game(CACHES_OUTSIDE);
    scrap_sync_test *test = start_test(&g);
    assert_refused(g.sim, run(test, 50), SCRAP_ERROR_DESYNC, "tick 20 differs in a fresh sim");
    finish(test, &g);
}

static void a_failing_step_is_passed_on(void **state) {
    (void)state;
    game g = make_game(FAILS_AT_TICK_20);
    scrap_sync_test *test = start_test(&g);
    assert_int_equal(run(test, 50), SCRAP_ERROR_FULL);
    finish(test, &g);
}

static void a_change_between_steps_is_kept(void **state) {
    (void)state;
    game g = make_game(SOUND);
    scrap_sync_test *test = start_test(&g);
    assert_ok(run(test, 12));
    g.tally->total = 2;
    assert_ok(run(test, 1));
    assert_int_equal(g.tally->total, 62);
    assert_ok(run(test, 12));
    finish(test, &g);
}

static void bad_defs_and_inputs_are_refused(void **state) {
    (void)state;
    game g = make_game(SOUND);
    scrap_sync_test_def defs[] = {def_for(&g), def_for(&g), def_for(&g), def_for(&g), def_for(&g)};
    const char *words[] = {"step", "depth", "input_size", "fresh_every", "set together"};
    defs[0].step = NULL;
    defs[1].depth = 0;
    defs[2].input_size = UINT32_MAX;
    defs[3].fresh_every = 0;
    defs[4].destroy_fresh = NULL;
    scrap_sync_test *test;
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        assert_refused(g.sim, scrap_sync_test_create(g.sim, &defs[i], &test), SCRAP_ERROR_ARGUMENT, words[i]);
    assert_int_equal(scrap_sync_test_step(test, "none"), SCRAP_ERROR_ARGUMENT);
    test = start_test(&g);
    assert_refused(g.sim, scrap_sync_test_step(test, NULL), SCRAP_ERROR_ARGUMENT, "input");
    finish(test, &g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_game_passes_and_ends_as_a_straight_run),
        cmocka_unit_test(state_outside_the_sim_is_named_by_tick_and_field),
        cmocka_unit_test(a_cache_that_survives_rollbacks_is_found_in_a_fresh_sim),
        cmocka_unit_test(a_failing_step_is_passed_on),
        cmocka_unit_test(a_change_between_steps_is_kept),
        cmocka_unit_test(bad_defs_and_inputs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
