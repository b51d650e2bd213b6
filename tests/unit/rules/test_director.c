#include "harness.h"

#include <scrapcore/director.h>

enum {
    NO_MUSIC = 1,
    FOG = 2
};

enum {
    GHOST,
    FLASH,
    SIEGE,
    INCIDENT_COUNT
};

struct rig {
    scrap_sim *sim;
    scrap_director *director;
    uint32_t begun[SCRAP_STAGE_END + 1];
    scrap_stage ask_in;
    scrap_result (*ask)(scrap_director *director);
    scrap_result answer;
};

static void on_stage(void *user, uint32_t incident, scrap_stage stage) {
    rig *r = user;
    r->begun[stage]++;
    if (r->ask && stage == r->ask_in)
        r->answer = r->ask(r->director);
    scrap_director_status status = scrap_director_get_status(r->director);
    assert_true(status.incident == incident && status.stage == stage);
}

static const scrap_incident incidents[] = {
    [GHOST] = {3, 0, {0.5f, NO_MUSIC}, {1, NO_MUSIC | FOG}, {0.25f, FOG}, on_stage, "ghost"},
    [FLASH] = {1, 0, {0, 0}, {0.1f, 0}, {0, 0}, on_stage, "flash"},
    [SIEGE] = {4, 10, {0, 0}, {SCRAP_UNTIL_MOVED_ON, FOG}, {0, 0}, on_stage, "siege"},
};

static scrap_director_def director_def(rig *r) {
    scrap_director_def def = scrap_default_director();
    def.incidents = incidents;
    def.incident_count = INCIDENT_COUNT;
    def.min_delay = 0.1f;
    def.max_delay = 0.3f;
    def.user = r;
    return def;
}

static scrap_result create(rig *r) {
    scrap_director_def def = director_def(r);
    return scrap_director_create(r->sim, &def, &r->director);
}

static void play(rig *r, scrap_rng *rng) {
    assert_ok(scrap_director_step(r->director));
    uint32_t move = scrap_rng_below(rng, 100);
    if (move < 4)
        assert_ok(scrap_director_roll(r->director, 10));
    else if (move < 6)
        assert_ok(scrap_director_move_on(r->director));
    else if (move < 7)
        assert_ok(scrap_director_stop(r->director));
}

static scrap_result flood(rig *r) {
    scrap_result result = SCRAP_OK;
    for (int i = 0; i < 200 && result == SCRAP_OK; i++)
        result = scrap_director_start(r->director, GHOST, 0);
    return result;
}

static const scenario plan = {sizeof(rig), NULL, create, play, flood};

static scrap_director_status status_of(const rig *r) {
    return scrap_director_get_status(r->director);
}

static void step(rig *r, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_director_step(r->director));
        assert_ok(scrap_sim_end_tick(r->sim));
    }
}

static void assert_begun(const rig *r, uint32_t lead_ups, uint32_t mains, uint32_t ends) {
    assert_int_equal(r->begun[SCRAP_STAGE_LEAD_UP], lead_ups);
    assert_int_equal(r->begun[SCRAP_STAGE_MAIN], mains);
    assert_int_equal(r->begun[SCRAP_STAGE_END], ends);
}

static void stages_last_their_time_and_show_their_effects(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_director_start(r->director, GHOST, 1));
    const uint32_t stages[][3] = {{SCRAP_STAGE_WAITING, 60, 0},
                                  {SCRAP_STAGE_LEAD_UP, 30, NO_MUSIC},
                                  {SCRAP_STAGE_MAIN, 60, NO_MUSIC | FOG},
                                  {SCRAP_STAGE_END, 15, FOG}};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        for (uint32_t tick = 0; tick < stages[i][1]; tick++, step(r, 1)) {
            scrap_director_status status = status_of(r);
            assert_true(status.stage == stages[i][0] && status.effects == stages[i][2] &&
                        status.ticks == tick);
            assert_near(status.fraction, (double)tick / stages[i][1], 1e-6);
            assert_near(status.seconds + status.seconds_left, stages[i][1] / 60.0, 1e-6);
        }
    }
    assert_true(status_of(r).incident == SCRAP_NO_INCIDENT && status_of(r).effects == 0);
    assert_begun(r, 1, 1, 1);
    close_rig(r);
}

static void the_end_runs_once_whenever_it_is_stopped(void **state) {
    (void)state;
    for (int ticks = 0; ticks < 130; ticks++) {
        rig *r = open_rig(&plan, 1);
        assert_ok(scrap_director_start(r->director, GHOST, 0.1f));
        step(r, ticks);
        assert_ok(scrap_director_stop(r->director));
        assert_ok(scrap_director_stop(r->director));
        scrap_director_event event = {0};
        for (uint32_t i = 0; scrap_director_events(r->director, i, &event, 1); i++)
            assert_int_equal(event.kind, SCRAP_DIRECTOR_STAGE_BEGAN);
        assert_int_equal(event.cut_short, ticks >= 6 && ticks < 96);
        assert_true(status_of(r).stage == SCRAP_STAGE_IDLE && status_of(r).effects == 0);
        step(r, 130);
        assert_begun(r, ticks >= 6, ticks >= 36, ticks >= 6);
        close_rig(r);
    }
}

static void an_open_stage_waits_and_empty_ones_pass_at_once(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_director_start(r->director, SIEGE, 0));
    assert_begun(r, 1, 1, 0);
    step(r, 600);
    assert_true(status_of(r).seconds == 10 && status_of(r).seconds_left == 0 && status_of(r).fraction == 0);
    assert_ok(scrap_director_move_on(r->director));
    assert_int_equal(status_of(r).stage, SCRAP_STAGE_IDLE);
    assert_begun(r, 1, 1, 1);
    close_rig(r);
}

static scrap_result start_another(scrap_director *director) {
    return scrap_director_start(director, FLASH, 0);
}

static void a_hook_may_advance_or_stop_but_not_start(void **state) {
    (void)state;
    const struct {
        scrap_result (*ask)(scrap_director *director);
        scrap_result answer;
        uint32_t stage, mains, ends;
    } cases[] = {{scrap_director_move_on, SCRAP_OK, SCRAP_STAGE_MAIN, 1, 0},
                 {scrap_director_stop, SCRAP_OK, SCRAP_STAGE_IDLE, 0, 1},
                 {start_another, SCRAP_ERROR_STATE, SCRAP_STAGE_LEAD_UP, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig *r = open_rig(&plan, 1);
        r->ask = cases[i].ask;
        r->ask_in = SCRAP_STAGE_LEAD_UP;
        assert_ok(scrap_director_start(r->director, GHOST, 0));
        assert_true(r->answer == cases[i].answer && status_of(r).stage == cases[i].stage);
        assert_begun(r, 1, cases[i].mains, cases[i].ends);
        r->ask_in = SCRAP_STAGE_END;
        assert_ok(scrap_director_stop(r->director));
        assert_begun(r, 1, cases[i].mains, 1);
        close_rig(r);
    }
}

static void rolls_follow_the_chance_the_weights_and_the_levels(void **state) {
    (void)state;
    uint32_t counts[2][INCIDENT_COUNT] = {{0}};
    for (uint64_t seed = 0; seed < 4000; seed++) {
        rig *r = open_rig(&plan, seed);
        for (uint32_t late = 0; late < 2; late++) {
            assert_ok(scrap_director_roll(r->director, 9 + late));
            if (status_of(r).stage == SCRAP_STAGE_IDLE)
                continue;
            counts[late][status_of(r).incident]++;
            assert_between(status_of(r).seconds_left, 0.099, 0.301);
        }
        close_rig(r);
    }
    assert_share(counts[0][GHOST], 4000, 0.375);
    assert_share(counts[0][FLASH], 4000, 0.125);
    assert_int_equal(counts[0][SIEGE], 0);
    assert_share(counts[1][SIEGE], 4000, 0.25);
}

static void none_repeats_while_there_is_another(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_director_def def = director_def(r);
    def.chance = 1;
    def.min_delay = def.max_delay = 0;
    for (def.incident_count = 1; def.incident_count <= INCIDENT_COUNT; def.incident_count++) {
        assert_ok(scrap_director_create(r->sim, &def, &r->director));
        for (int i = 0; i < 100; i++) {
            scrap_director_status last = status_of(r);
            assert_ok(scrap_director_roll(r->director, 10));
            assert_true(status_of(r).incident < def.incident_count && status_of(r).seed != last.seed);
            assert_true(def.incident_count == 1 || status_of(r).incident != last.incident);
        }
    }
    close_rig(r);
}

static void follow(rig *client, scrap_director_status status) {
    assert_ok(
        scrap_director_follow(client->director, status.incident, status.stage, status.ticks, status.seed));
}

static void a_client_that_misses_most_states_ends_all_that_it_began(void **state) {
    (void)state;
    rig *host = open_rig(&plan, 1), *client = open_rig(&plan, 2);
    scrap_rng link = scrap_rng_make(3);
    uint32_t runs_seen = 0, last_seed = 0;
    for (int tick = 0; tick < 20000; tick++) {
        assert_ok(play_tick(&(rig_run){&plan, host}, NULL));
        if (!scrap_rng_chance(&link, 0.1f))
            continue;
        scrap_director_status sent = status_of(host);
        follow(client, sent);
        scrap_director_status shown = status_of(client);
        assert_true(shown.stage == sent.stage && shown.effects == sent.effects && shown.ticks == sent.ticks);
        runs_seen += sent.stage >= SCRAP_STAGE_LEAD_UP && sent.seed != last_seed;
        last_seed = sent.stage >= SCRAP_STAGE_LEAD_UP ? sent.seed : last_seed;
    }
    assert_ok(scrap_director_stop(host->director));
    follow(client, status_of(host));
    assert_true(runs_seen > 50 && client->begun[SCRAP_STAGE_END] == runs_seen);
    assert_int_equal(host->begun[SCRAP_STAGE_END], host->begun[SCRAP_STAGE_LEAD_UP]);
    close_rig(host);
    close_rig(client);
}

static void a_late_state_does_not_bring_an_incident_back(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_director_follow(r->director, GHOST, SCRAP_STAGE_MAIN, 30, 8));
    assert_ok(scrap_director_follow(r->director, GHOST, SCRAP_STAGE_LEAD_UP, 5, 8));
    assert_true(status_of(r).effects == (NO_MUSIC | FOG) && status_of(r).fraction == 0.5f);
    assert_ok(scrap_director_follow(r->director, SCRAP_NO_INCIDENT, SCRAP_STAGE_IDLE, 0, 0));
    assert_ok(scrap_director_follow(r->director, GHOST, SCRAP_STAGE_END, 0, 8));
    assert_int_equal(status_of(r).stage, SCRAP_STAGE_IDLE);
    assert_begun(r, 0, 1, 1);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_director_start(r->director, GHOST, 0));
    assert_bad(r->sim, scrap_director_start(r->director, 3, 0), "incident is 3");
    assert_bad(r->sim, scrap_director_start(r->director, 0, NAN), "delay");
    assert_bad(r->sim, scrap_director_follow(r->director, 3, SCRAP_STAGE_MAIN, 0, 0), "incident is 3");
    assert_bad(r->sim, scrap_director_follow(r->director, 0, (scrap_stage)5, 0, 0), "stage is 5");
    assert_untouched(r->sim, scrap_director_step(r->director), SCRAP_ERROR_STATE, "tick");
    assert_int_equal(scrap_director_stop(NULL), SCRAP_ERROR_ARGUMENT);

    scrap_director *other;
    scrap_director_def def = director_def(r);
    def.max_delay = 0;
    assert_bad(r->sim, scrap_director_create(r->sim, &def, &other), "max_delay");
    def = director_def(r);
    def.incident_count = 1;
    def.incidents = &(scrap_incident){.end.seconds = -2};
    assert_bad(r->sim, scrap_director_create(r->sim, &def, &other), "incidents[0]");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 1000);
    assert_true(r->begun[SCRAP_STAGE_END] > 0);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_last_their_time_and_show_their_effects),
        cmocka_unit_test(the_end_runs_once_whenever_it_is_stopped),
        cmocka_unit_test(an_open_stage_waits_and_empty_ones_pass_at_once),
        cmocka_unit_test(a_hook_may_advance_or_stop_but_not_start),
        cmocka_unit_test(rolls_follow_the_chance_the_weights_and_the_levels),
        cmocka_unit_test(none_repeats_while_there_is_another),
        cmocka_unit_test(a_client_that_misses_most_states_ends_all_that_it_began),
        cmocka_unit_test(a_late_state_does_not_bring_an_incident_back),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
