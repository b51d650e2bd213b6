#include "harness.h"

#include <scrapcore/waves.h>

enum {
    BAT,
    OGRE,
    IMP
};

struct rig {
    scrap_sim *sim;
    scrap_waves *waves;
    scrap_wave_event log[4096];
    uint64_t ticks[4096];
    uint32_t count;
};

static const scrap_wave_group groups[] = {
    {.wave = 1, .enemy = BAT, .count = 5, .batch = 2, .interval = 1, .user = 9},
    {.wave = 1, .enemy = OGRE, .count = 1, .delay = 0.5f},
    {.wave = 2, .enemy = OGRE, .count = 4}};
static const scrap_roster_entry roster[] = {
    {.enemy = BAT, .weight = 3, .last_wave = 30},
    {.enemy = OGRE, .weight = 1, .cost = 4, .first_wave = 5},
    {.enemy = IMP, .weight = 2, .weight_gain = -0.25f, .min_count = 2, .max_count = 3}};

static scrap_waves_def table_def(void) {
    scrap_waves_def def = scrap_default_waves();
    def.groups = groups;
    def.group_count = COUNT_OF(groups);
    return def;
}

static scrap_waves_def roster_def(void) {
    scrap_waves_def def = table_def();
    def.roster = roster;
    def.roster_count = COUNT_OF(roster);
    def.pause_seconds = def.draw_interval = 0.1f;
    return def;
}

static rig *open_with(scrap_waves_def def, uint32_t wave) {
    rig *r = calloc(1, sizeof *r);
    r->sim = make_sim(1);
    assert_ok(scrap_waves_create(r->sim, &def, &r->waves));
    assert_ok(scrap_waves_start(r->waves, wave));
    return r;
}

static scrap_waves_status step(rig *r, int ticks, uint32_t alive) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_waves_step(r->waves, alive));
        assert_ok(scrap_sim_end_tick(r->sim));
        for (uint32_t k = 0;
             r->count < COUNT_OF(r->log) && scrap_waves_events(r->waves, k, &r->log[r->count], 1); k++)
            r->ticks[r->count++] = scrap_sim_tick(r->sim);
    }
    return scrap_waves_get_status(r->waves);
}

static uint32_t spawned(const rig *r, uint32_t wave, uint32_t enemy) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < r->count; i++)
        count += r->log[i].wave == wave && r->log[i].enemy == enemy ? r->log[i].count : 0;
    return count;
}

static void a_table_plays_on_time_and_finishes(void **state) {
    (void)state;
    rig *r = open_with(table_def(), 1);
    assert_near(step(r, 60, 0).seconds_left, 1, 1e-6);
    assert_int_equal(step(r, 60, 0).to_come, 4);
    assert_int_equal(step(r, 380, 1).phase, SCRAP_WAVES_FIGHTING);
    assert_int_equal(step(r, 500, 0).phase, SCRAP_WAVES_FINISHED);
    static const uint32_t expected[][4] = {{120, SCRAP_WAVE_BEGAN, 0, 0}, {120, SCRAP_WAVE_SPAWN, 2, 0},
                                           {150, SCRAP_WAVE_SPAWN, 1, 0}, {180, SCRAP_WAVE_SPAWN, 2, 2},
                                           {240, SCRAP_WAVE_SPAWN, 1, 4}, {501, SCRAP_WAVE_ENDED, 0, 0},
                                           {621, SCRAP_WAVE_BEGAN, 0, 0}, {621, SCRAP_WAVE_SPAWN, 4, 0},
                                           {622, SCRAP_WAVE_ENDED, 0, 0}, {622, SCRAP_WAVE_LAST_ENDED, 0, 0}};
    assert_int_equal(r->count, COUNT_OF(expected));
    for (uint32_t i = 0; i < r->count; i++) {
        uint32_t got[] = {(uint32_t)r->ticks[i], r->log[i].kind, r->log[i].count, r->log[i].first};
        assert_memory_equal(got, expected[i], sizeof got);
    }
    assert_true(r->log[1].user == 9 && r->log[1].total == 5);
    close_rig(r);
}

static void repeats_are_larger_and_faster(void **state) {
    (void)state;
    scrap_waves_def def = table_def();
    def.repeat_from = 1;
    def.repeat_percent = 50;
    def.pace_gain = 0.5f;
    rig *r = open_with(def, 3);
    assert_exactly(step(r, 1000, 0).pace, 3);
    assert_int_equal(spawned(r, 3, BAT), 8);
    assert_int_equal(spawned(r, 4, OGRE), 6);
    assert_int_equal(spawned(r, 5, BAT), 10);
    assert_int_equal(r->ticks[2] - r->ticks[0], 15);
    assert_int_equal(r->ticks[3] - r->ticks[0], 30);
    close_rig(r);
}

static void drawn_waves_spend_their_budget_on_what_is_open(void **state) {
    (void)state;
    rig *r = open_with(roster_def(), 1);
    while (step(r, 1, 0).wave <= 40)
        continue;
    uint32_t bats = 0, ogres = 0, imps = 0;
    for (uint32_t wave = 3; wave <= 40; wave++) {
        uint32_t budget = 6 + 2 * (wave - 3), bat = spawned(r, wave, BAT), ogre = spawned(r, wave, OGRE);
        assert_int_equal(bat + 4 * ogre + spawned(r, wave, IMP), wave <= 30 ? budget : budget / 4 * 4);
        assert_true((wave >= 5 || ogre == 0) && (wave <= 30 || bat == 0) &&
                    (wave < 9 || !spawned(r, wave, IMP)));
        bats += wave <= 30 ? bat : 0;
        ogres += wave <= 30 ? ogre : 0;
        imps += spawned(r, wave, IMP);
    }
    assert_share(ogres, bats + ogres, 0.23);
    assert_true(imps > 0);
    for (uint32_t i = 3; i < r->count; i++)
        assert_false(r->log[i - 3].kind == SCRAP_WAVE_SPAWN && r->log[i].wave > 2 &&
                     r->ticks[i - 3] == r->ticks[i]);
    close_rig(r);
}

static void rests_grow_further_apart_from_any_start(void **state) {
    (void)state;
    scrap_waves_def def = roster_def();
    def.waves_per_rest = (scrap_growth){.constant = 2, .linear = 1};
    for (uint32_t start = 1; start <= 9; start++) {
        rig *r = open_with(def, start);
        while (step(r, 1, 0).wave < 10)
            continue;
        uint32_t after = 0;
        for (uint32_t i = 0; i < r->count; i++)
            if (r->log[i].kind == SCRAP_WAVE_REST_BEGAN) {
                after |= 1u << r->log[i].wave;
                assert_int_equal(r->ticks[i + 1] - r->ticks[i], 480);
            }
        assert_int_equal(after, (1u << 2 | 1u << 5 | 1u << 9) >> start << start);
        assert_int_equal(step(r, 0, 0).rest_after, 14);
        close_rig(r);
    }
}

static void a_crowd_holds_spawns_and_lingering_ends_a_wave(void **state) {
    (void)state;
    scrap_waves_def def = roster_def();
    def.max_alive = 3;
    def.max_linger = 2;
    rig *r = open_with(def, 2);
    assert_int_equal(step(r, 100, 1).spawned, 0);
    assert_int_equal(step(r, 1, 0).spawned, 4);
    assert_int_equal(step(r, 119, 4).phase, SCRAP_WAVES_FIGHTING);
    assert_int_equal(step(r, 1, 4).phase, SCRAP_WAVES_PAUSE);
    assert_int_equal(step(r, 100, 3).spawned, 0);
    assert_int_equal(step(r, 1, 2).spawned, 1);
    assert_ok(scrap_waves_move_on(r->waves));
    assert_int_equal(step(r, 0, 0).to_come, 0);
    assert_ok(scrap_waves_move_on(r->waves));
    assert_int_equal(step(r, 0, 0).wave, 4);
    assert_ok(scrap_waves_stop(r->waves));
    assert_int_equal(step(r, 100, 0).phase, SCRAP_WAVES_IDLE);
    close_rig(r);
}

static void bad_tables_are_refused_by_row(void **state) {
    (void)state;
    rig *r = open_with(table_def(), 1);
    scrap_waves *made;
    scrap_waves_def def;
    scrap_wave_group many[33];
    for (int i = 0; i < 33; i++)
        many[i] = groups[0];
#define BAD(change, word)                                                                                    \
    def = table_def();                                                                                       \
    change;                                                                                                  \
    assert_bad(r->sim, scrap_waves_create(r->sim, &def, &made), word)
    BAD(def.group_count = 0, "neither");
    BAD((def.groups = groups + 2, def.group_count = 1), "wave is 2 after 0");
    BAD((def.groups = many, def.group_count = 33), "groups[32]");
    many[1].delay = NAN;
    BAD(def.groups = many, "delay");
    many[0].count = 0;
    BAD(def.groups = many, "count is 0");
    BAD((def.roster = &(scrap_roster_entry){.weight = -1}, def.roster_count = 1), "roster[0]");
    BAD(def.repeat_from = 3, "repeat_from");
    BAD(def.draw_batch = 0, "draw_batch");
    BAD(def.max_pace = 0, "max_pace");
    assert_bad(r->sim, scrap_waves_start(r->waves, 3), "1 to 2");
    assert_int_equal(scrap_waves_step(r->waves, 0), SCRAP_ERROR_STATE);
    assert_int_equal(scrap_waves_start(NULL, 1), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_waves_get_status(NULL).wave, 0);
    close_rig(r);
}

static scrap_result create(rig *r) {
    scrap_waves_def def = roster_def();
    def.max_alive = 4;
    return scrap_waves_create(r->sim, &def, &r->waves);
}

static void play(rig *r, scrap_rng *rng) {
    if (scrap_sim_tick(r->sim) == 0)
        assert_ok(scrap_waves_start(r->waves, 1));
    assert_ok(scrap_waves_step(r->waves, scrap_rng_below(rng, 5)));
}

static scrap_result flood(rig *r) {
    scrap_result result = scrap_waves_start(r->waves, 1);
    for (int i = 0; i < 200 && result == SCRAP_OK; i++)
        result = scrap_waves_move_on(r->waves);
    return result;
}

static void waves_rewind(void **state) {
    (void)state;
    static const scenario plan = {sizeof(rig), NULL, create, play, flood};
    rig *r = play_with_rollbacks(&plan, 600);
    assert_true(scrap_waves_get_status(r->waves).wave > 5);
    close_rig(r);
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_plays_on_time_and_finishes),
        cmocka_unit_test(repeats_are_larger_and_faster),
        cmocka_unit_test(drawn_waves_spend_their_budget_on_what_is_open),
        cmocka_unit_test(rests_grow_further_apart_from_any_start),
        cmocka_unit_test(a_crowd_holds_spawns_and_lingering_ends_a_wave),
        cmocka_unit_test(bad_tables_are_refused_by_row),
        cmocka_unit_test(waves_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
