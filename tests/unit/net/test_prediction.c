/* Prediction, clock sync, smoothing, interpolation and cues. */
#include "party.h"

static party *open_tow(void) {
    party *all = open_party(conditions(0.15f, 0.03f, 0.05f));
    add_ship(&all->game, 0, scrap_v2(0, 0));
    add_crate(&all->game, all->game.crates, 0, scrap_v2(-3, 0));
    return all;
}

static guest *settle(party *all) {
    guest *ada = join_and_play(all, 0);
    run_ticks(all, 180);
    return ada;
}

static scrap_vec2 drawn(const guest *who, scrap_body_id body) {
    return scrap_client_pose(who->client, body, 1).position;
}

/* The ticks from the first input until the player sees the load 85 m on. */
static uint32_t tow_ticks(bool on_host, uint32_t client_flags) {
    party *all = open_tow();
    all->def.local_seats = on_host;
    all->guests[0].def.flags = client_flags;
    guest *ada = settle(all);
    *(on_host ? &all->inputs[0] : &ada->input) = (yard_input){.x = 127, .hook = 1};
    scrap_body_id real = find_crate(all->game.crates, 0)->body, copy = find_crate(ada->game.crates, 0)->body;
    uint32_t ticks = 0;
    for (; ticks < 1000 && (on_host ? scrap_body_position(all->game.world, real) : drawn(ada, copy)).x < 82;
         ticks++)
        run_ticks(all, 1);
    close_party(all);
    return ticks;
}

static void a_load_weighs_what_it_weighs_on_the_host_but_only_with_prediction(void **state) {
    (void)state;
    double hosts = tow_ticks(true, 0);
    assert_between(hosts, 600, 700);
    assert_near(tow_ticks(false, 0) / hosts, 1, 0.02);
    assert_between(tow_ticks(false, SCRAP_CLIENT_NO_PREDICTION) / hosts, 1.02, 1.1);
}

static void input_moves_the_own_ship_at_once(void **state) {
    (void)state;
    party *all = open_tow();
    guest *ada = settle(all);
    ada->input.y = 127;
    run_ticks(all, 1);
    assert_true(drawn(ada, ada->game.ships[0].body).y > 0.001f);
    assert_true(ada->game.ships[0].fuel_used > 0);
    assert_near(scrap_body_position(all->game.world, all->game.ships[0].body).y, 0, 0);
    close_party(all);
}

static void a_lone_tow_needs_almost_no_correction_and_no_allocation(void **state) {
    (void)state;
    party *all = open_tow();
    guest *ada = settle(all);
    scrap_body_id load = find_crate(ada->game.crates, 0)->body;
    uint32_t states = 0, large = 0, allocations = 0;
    for (uint32_t tick = 0; tick < 1800; tick++) {
        ada->input = (yard_input){.x = 127, .y = tick / 40 % 2 ? 127 : -127, .hook = 1};
        run_ticks(all, 1);
        states += status_of(ada).states_taken > 0;
        large += scrap_client_get_body_report(ada->client, load).correction > 0.05f;
        if (tick == 900)
            allocations = ada->game.heap.allocations + all->game.heap.allocations;
    }
    assert_true(drawn(ada, load).x > 100 && states > 450);
    assert_in_range(large, 0, states / 100);
    assert_int_equal(ada->game.heap.allocations + all->game.heap.allocations, allocations);
    close_party(all);
}

static void the_others_are_predicted_with_their_relayed_inputs(void **state) {
    (void)state;
    party *all = open_tow();
    all->def.local_seats = 1;
    guest *ada = settle(all);
    all->inputs[0] = (yard_input){.x = 127, .hook = 1};
    run_ticks(all, 120);
    scrap_vec2 predicted = scrap_body_position(ada->game.world, find_crate(ada->game.crates, 0)->body);
    uint64_t lead = scrap_sim_tick(ada->game.sim) - scrap_sim_tick(all->game.sim);
    assert_in_range(lead, 5, 11);
    run_ticks(all, (uint32_t)lead);
    assert_near(predicted.x, scrap_body_position(all->game.world, find_crate(all->game.crates, 0)->body).x,
                0.02);
    close_party(all);
}

static void a_small_correction_is_eased_and_a_large_one_is_not(void **state) {
    (void)state;
    party *all = open_tow();
    guest *ada = settle(all);
    scrap_body_id own = ada->game.ships[0].body;
    static const float jumps[] = {2, 50}, least[] = {0.2f, 47.9f}, most[] = {0.35f, 48.1f};
    for (size_t i = 0; i < COUNT_OF(jumps); i++) {
        assert_ok(scrap_body_set_pose(all->game.world, all->game.ships[0].body, scrap_v2(0, jumps[i]), 0));
        float largest = 0;
        for (uint32_t tick = 0; tick < 90; tick++) {
            float before = drawn(ada, own).y;
            run_ticks(all, 1);
            largest = scrap_max(largest, drawn(ada, own).y - before);
        }
        assert_between(largest, least[i], most[i]);
        assert_near(drawn(ada, own).y, jumps[i], 0.005);
    }
    close_party(all);
}

static void an_interpolated_body_moves_evenly_a_little_in_the_past(void **state) {
    (void)state;
    party *all = open_tow();
    add_crate(&all->game, all->game.comets, 5, scrap_v2(0, 40));
    scrap_body_id real = find_crate(all->game.comets, 5)->body;
    assert_ok(scrap_body_set_type(all->game.world, real, SCRAP_BODY_KINEMATIC));
    assert_ok(scrap_body_set_velocity(all->game.world, real, scrap_v2(6, 0)));
    guest *ada = settle(all);
    scrap_body_id copy = find_crate(ada->game.comets, 5)->body;
    assert_true(scrap_body_flags(ada->game.world, copy) & SCRAP_BODY_DISABLED);
    for (uint32_t tick = 0; tick < 600; tick++) {
        float before = drawn(ada, copy).x;
        run_ticks(all, 1);
        assert_near(drawn(ada, copy).x - before, 0.1, 0.015);
        assert_between((scrap_body_position(all->game.world, real).x - drawn(ada, copy).x) / 6, 0.13, 0.23);
    }
    close_party(all);
}

static void what_was_only_predicted_is_taken_back(void **state) {
    (void)state;
    party *all = open_tow();
    guest *ada = settle(all);
    assert_ok(scrap_link_outage(all->link, 1, 0.9f));
    ada->input = (yard_input){.x = 127, .hook = 1, .drop = 1};
    run_ticks(all, 30);
    assert_true(scrap_pool_count(ada->game.crates) > 20);
    assert_true(scrap_body_position(ada->game.world, find_crate(ada->game.crates, 0)->body).x > -2.9f);
    ada->input = (yard_input){0};
    run_ticks(all, 120);
    assert_same_crates(all, ada, 0.01f);
    assert_int_equal(scrap_pool_count(ada->game.crates), 1);
    assert_int_equal(scrap_world_get_stats(ada->game.world).tethers, 0);

    ada->input.drop = 1;
    run_ticks(all, 20);
    ada->input.drop = 0;
    run_ticks(all, 60);
    assert_in_range(scrap_pool_count(ada->game.crates), 19, 23);
    assert_same_crates(all, ada, 0.01f);
    close_party(all);
}

static void the_clock_follows_a_drift_a_stall_and_a_restore(void **state) {
    (void)state;
    party *all = open_tow();
    guest *ada = settle(all);
    scrap_snapshot early = {0};
    assert_ok(scrap_snapshot_take(all->game.sim, &early));
    for (uint32_t trial = 0; trial < 4; trial++) {
        scrap_client *client = ada->client;
        for (uint32_t i = 0; trial == 0 && i < 20; i++) { /* The client's clock is 2% fast. */
            run_ticks(all, 50);
            assert_ok(scrap_client_update(client, &ada->input));
        }
        ada->client = NULL;
        run_ticks(all, trial == 1 ? 150 : 0); /* The client stalls. */
        ada->client = client;
        for (uint32_t i = 0; trial == 2 && i < 90; i++) /* The host stalls. */
            assert_ok(scrap_client_update(client, &ada->input));
        if (trial == 3)
            assert_ok(scrap_sim_restore(all->game.sim, early.bytes, early.size));
        run_ticks(all, 360);
        uint64_t missed = scrap_host_get_stats(all->host).missed_inputs;
        run_ticks(all, 300);
        assert_in_range(scrap_host_get_stats(all->host).missed_inputs - missed, 0, 2);
        assert_in_range(scrap_sim_tick(ada->game.sim) - scrap_sim_tick(all->game.sim), 5, 11);
    }
    scrap_snapshot_release(all->game.sim, &early);
    close_party(all);
}

static void a_silent_player_lets_go_of_the_controls(void **state) {
    (void)state;
    party *all = open_tow();
    guest *ada = settle(all);
    ada->input.x = 99;
    run_ticks(all, 30);
    assert_ok(scrap_link_outage(all->link, 1, 3));
    run_ticks(all, 25);
    assert_int_equal(all->inputs[0].x, 99);
    run_ticks(all, 75);
    assert_int_equal(all->inputs[0].x, 0);
    assert_int_equal(scrap_sim_tick(ada->game.sim) - status_of(ada).host_tick, 60);
    close_party(all);
}

static void ring_bell(party *all) {
    if (scrap_sim_tick(all->game.sim) % 10 == 0)
        scrap_sim_cue(all->game.sim, CUE_BELL, 1ull << 50, scrap_v2(1, -2), 0.3f);
}

static void predicted_and_relayed_cues_play_once(void **state) {
    (void)state;
    party *all = open_tow();
    guest *ada = settle(all);
    scrap_cue_reader_def def = scrap_default_cue_reader();
    scrap_cue_reader *reader;
    assert_ok(scrap_cue_reader_create(ada->game.sim, &def, &reader));
    uint32_t heard[CUE_BELL + 1] = {0}, listed = 0;
    for (uint32_t tick = 0; tick < 700; tick++) {
        all->rules = tick < 600 ? ring_bell : NULL;
        ada->input.hook = tick < 600 && tick % 60 < 30;
        run_ticks(all, 1);
        scrap_cue cues[16];
        listed += scrap_sim_cues(ada->game.sim, 0, cues, COUNT_OF(cues));
        for (scrap_cue cue; scrap_cue_reader_next(reader, &cue);) {
            assert_int_not_equal(cue.status, SCRAP_CUE_CANCELLED);
            heard[cue.kind] += cue.status == SCRAP_CUE_NEW;
            assert_true(cue.kind == CUE_HOOK ||
                        (cue.key == 1ull << 50 && cue.position.y == -2 && cue.value == 0.3f));
        }
        assert_true(tick > 0 || heard[CUE_HOOK] == 1);
    }
    assert_int_equal(heard[CUE_HOOK], 10);
    assert_int_equal(heard[CUE_BELL], 60);
    assert_int_equal(listed, 70);
    close_party(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_load_weighs_what_it_weighs_on_the_host_but_only_with_prediction),
        cmocka_unit_test(input_moves_the_own_ship_at_once),
        cmocka_unit_test(a_lone_tow_needs_almost_no_correction_and_no_allocation),
        cmocka_unit_test(the_others_are_predicted_with_their_relayed_inputs),
        cmocka_unit_test(a_small_correction_is_eased_and_a_large_one_is_not),
        cmocka_unit_test(an_interpolated_body_moves_evenly_a_little_in_the_past),
        cmocka_unit_test(what_was_only_predicted_is_taken_back),
        cmocka_unit_test(the_clock_follows_a_drift_a_stall_and_a_restore),
        cmocka_unit_test(a_silent_player_lets_go_of_the_controls),
        cmocka_unit_test(predicted_and_relayed_cues_play_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
