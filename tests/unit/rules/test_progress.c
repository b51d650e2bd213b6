#include "harness.h"

#include <scrapcore/progress.h>

enum {
    KILLS,
    BEST_SECTOR
};

enum {
    LANDER,
    BARGE,
    HUNTER,
    VETERAN,
    SECRET
};

static const scrap_counter counters[] = {
    [KILLS] = {.name = "kills", .experience = 5},
    [BEST_SECTOR] = {.name = "best_sector", .type = SCRAP_COUNTER_BEST, .experience = 1},
};

static const scrap_goal goals[] = {
    [LANDER] = {.name = "lander", .rank = 1},
    [BARGE] = {.name = "barge", .rank = 3},
    [HUNTER] = {.name = "hunter", .counter = KILLS, .count = 10, .experience = 200},
    [VETERAN] = {.name = "veteran", .rank = 2, .counter = BEST_SECTOR, .count = 8},
    [SECRET] = {.name = "secret", .experience = 7},
};

struct rig {
    scrap_sim *sim;
    scrap_progress *progress;
};

static scrap_progress_def progress_def(void) {
    scrap_progress_def def = scrap_default_progress();
    def.counters = counters;
    def.counter_count = COUNT_OF(counters);
    def.goals = goals;
    def.goal_count = COUNT_OF(goals);
    def.player_count = 2;
    def.max_rank = 300;
    return def;
}

static scrap_result create(rig *r) {
    scrap_progress_def def = progress_def();
    return scrap_progress_create(r->sim, &def, &r->progress);
}

static void play(rig *r, scrap_rng *rng) {
    uint32_t bits = scrap_rng_u32(rng);
    assert_ok(scrap_progress_record(r->progress, bits % 2, bits / 2 % 2, bits / 4 % 10));
}

static scrap_result flood(rig *r) {
    return scrap_progress_earn(r->progress, 0, SCRAP_MAX_AMOUNT);
}

static const scenario plan = {sizeof(rig), NULL, create, play, flood};

static void ranks_come_at_their_cost_with_one_event_each(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_progress_earn(r->progress, 1, 99));
    assert_int_equal(scrap_progress_get_status(r->progress, 1).rank, 1);
    assert_ok(scrap_progress_earn(r->progress, 1, 201));
    scrap_progress_status status = scrap_progress_get_status(r->progress, 1);
    assert_true(status.rank == 3 && status.into_rank == 50 && status.rank_cost == 200 &&
                status.fraction == 0.25f);
    const scrap_progress_event expected[] = {
        {SCRAP_PROGRESS_RANK, 1, 2, 0}, {SCRAP_PROGRESS_RANK, 1, 3, 0}, {SCRAP_PROGRESS_GOAL, 1, 3, BARGE}};
    scrap_progress_event events[8];
    assert_int_equal(scrap_progress_events(r->progress, 0, events, 8), 3);
    assert_memory_equal(events, expected, sizeof expected);
    assert_true(scrap_progress_has(r->progress, 0, LANDER) && !scrap_progress_has(r->progress, 0, BARGE));

    assert_ok(scrap_progress_earn(r->progress, 1, SCRAP_MAX_AMOUNT));
    status = scrap_progress_get_status(r->progress, 1);
    assert_true(status.rank == 300 && status.rank_cost == 0 && status.fraction == 1 &&
                status.experience == SCRAP_MAX_AMOUNT);
    close_rig(r);
}

static void a_reward_can_reach_an_earlier_goal(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_progress_record(r->progress, 0, KILLS, 9));
    assert_near(scrap_progress_towards(r->progress, 0, HUNTER), 0.9, 1e-6);
    assert_ok(scrap_progress_record(r->progress, 0, KILLS, 1));
    assert_true(scrap_progress_has(r->progress, 0, HUNTER) && scrap_progress_has(r->progress, 0, BARGE));
    assert_ok(scrap_progress_record(r->progress, 0, KILLS, 1));
    assert_int_equal(scrap_progress_get_status(r->progress, 0).experience, 255);
    close_rig(r);
}

static void a_best_keeps_the_highest_and_a_goal_needs_both_conditions(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    const int64_t sectors[] = {4, 10, 6};
    for (size_t i = 0; i < COUNT_OF(sectors); i++)
        assert_ok(scrap_progress_record(r->progress, 0, BEST_SECTOR, sectors[i]));
    assert_int_equal(scrap_progress_counter(r->progress, 0, BEST_SECTOR), 10);
    assert_near(scrap_progress_towards(r->progress, 0, VETERAN), 0.1, 1e-6);
    assert_ok(scrap_progress_earn(r->progress, 0, 90));
    assert_exactly(scrap_progress_towards(r->progress, 0, VETERAN), 1);
    assert_exactly(scrap_progress_towards(r->progress, 0, SECRET), 0);
    assert_ok(scrap_progress_grant(r->progress, 0, SECRET));
    assert_ok(scrap_progress_grant(r->progress, 0, SECRET));
    assert_int_equal(scrap_progress_get_status(r->progress, 0).experience, 107);
    close_rig(r);
}

static void a_profile_loads_in_any_order_with_no_reward(void **state) {
    (void)state;
    rig *from = open_rig(&plan, 1), *to = open_rig(&plan, 1);
    uint64_t untouched = scrap_sim_hash(from->sim);
    assert_ok(scrap_progress_record(from->progress, 1, KILLS, 12));
    assert_ok(scrap_progress_grant(from->progress, 1, SECRET));
    assert_int_equal(scrap_progress_entry_count(from->progress), 8);
    for (uint32_t i = 8; i-- > 0;)
        assert_ok(scrap_progress_set_entry(to->progress, 1, scrap_progress_entry_name(from->progress, i),
                                           scrap_progress_entry_value(from->progress, 1, i)));
    assert_true(scrap_sim_hash(to->sim) == scrap_sim_hash(from->sim));

    assert_ok(scrap_progress_set_entry(to->progress, 0, "KILLS", 10));
    assert_ok(scrap_progress_set_entry(to->progress, 0, "Hunter", 0));
    assert_true(scrap_progress_has(to->progress, 0, HUNTER));
    assert_int_equal(scrap_progress_get_status(to->progress, 0).experience, 0);
    scrap_progress_event event;
    assert_int_equal(scrap_progress_events(to->progress, 0, &event, 1), 0);
    assert_ok(scrap_progress_reset(from->progress, 1));
    assert_true(scrap_sim_hash(from->sim) == untouched);
    close_rig(from);
    close_rig(to);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_bad(r->sim, scrap_progress_earn(r->progress, 2, 1), "player is 2");
    assert_bad(r->sim, scrap_progress_earn(r->progress, 0, -1), "experience");
    assert_bad(r->sim, scrap_progress_record(r->progress, 0, 2, 1), "counter is 2");
    assert_bad(r->sim, scrap_progress_grant(r->progress, 0, 5), "goal is 5");
    assert_bad(r->sim, scrap_progress_set_entry(r->progress, 0, "kills", -4), "kills is -4");
    assert_bad(r->sim, scrap_progress_set_entry(r->progress, 0, NULL, 1), "name");
    assert_untouched(r->sim, scrap_progress_set_entry(r->progress, 0, "kill", 1), SCRAP_ERROR_NOT_FOUND,
                     "\"kill\"");
    assert_untouched(r->sim, scrap_progress_set_entry(r->progress, 0, "kills%s", 1), SCRAP_ERROR_NOT_FOUND,
                     "%s");
    assert_string_equal(scrap_progress_entry_name(r->progress, 8), "");

    const struct {
        scrap_goal goal;
        const char *word;
    } cases[] = {{{.name = "Kills"}, "taken"},
                 {{.name = "EXPERIENCE"}, "taken"},
                 {{.rank = 1}, "goals[0] has no name"},
                 {{.name = "far", .rank = 301}, "max_rank"},
                 {{.name = "odd", .counter = 2, .count = 1}, "counter 2"}};
    scrap_progress *other;
    scrap_progress_def def = progress_def();
    def.goal_count = 1;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        def.goals = &cases[i].goal;
        assert_bad(r->sim, scrap_progress_create(r->sim, &def, &other), cases[i].word);
    }
    def = progress_def();
    def.rank_cost.constant = 0;
    assert_bad(r->sim, scrap_progress_create(r->sim, &def, &other), "rank_cost");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 100);
    assert_true(scrap_progress_has(r->progress, 1, VETERAN));
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_come_at_their_cost_with_one_event_each),
        cmocka_unit_test(a_reward_can_reach_an_earlier_goal),
        cmocka_unit_test(a_best_keeps_the_highest_and_a_goal_needs_both_conditions),
        cmocka_unit_test(a_profile_loads_in_any_order_with_no_reward),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
