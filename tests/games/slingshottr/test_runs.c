/* Whole runs: the bot, seats, rollback, and input of any kind. */
#include "table.h"

static uint64_t hash_after_ten_minutes(void) {
    table t = open_game(1, "", 1, SLING_SHIP_LANDER);
    t.bots = true;
    play_ticks(&t, 36000);
    assert_true(t.run->counts[SLING_COUNT_DEPOSIT] >= 10 && t.run->counts[SLING_COUNT_SECTOR_CLEARED] >= 2);
    assert_true(t.cues[SLING_CUE_LONG_SHOT] >= 5);
    uint64_t hash = scrap_sim_hash(t.game->sim);
    close_game(&t);
    return hash;
}

static void the_bot_flings_its_way_through_sectors_alike_on_every_run(void **state) {
    (void)state;
    uint64_t first = hash_after_ten_minutes();
    assert_true(hash_after_ten_minutes() == first);
}

static void the_bot_clears_five_sectors_and_shops_on_ten_seeds(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        table t = open_game(seed, "", 1, SLING_SHIP_LANDER);
        t.bots = true;
        play_until(&t, t.run->sectors_cleared >= 5, 108000.0 / KIT_TICK_RATE);
        assert_true(t.run->counts[SLING_COUNT_PURCHASE] >= 2);
        close_game(&t);
    }
}

static void bots_fly_every_ship_and_play_together(void **state) {
    (void)state;
    for (uint32_t ship = 0; ship < SLING_SHIP_COUNT; ship++) {
        table t = open_game(ship, "", ship == SLING_SHIP_LANDER ? SLING_MAX_PLAYERS : 1, ship);
        t.bots = true;
        play_until(&t, t.run->counts[SLING_COUNT_SECTOR_CLEARED] >= 3, 400);
        for (uint32_t seat = 0; seat < t.game->seats; seat++)
            assert_true(t.players[seat].profile.counters[SLING_COUNTER_SCRAP_DEPOSITED] > 0);
        close_game(&t);
    }
}

static void a_bot_rescues_a_crewmate_and_restarts_a_lost_run(void **state) {
    (void)state;
    table t = open_empty(2, SLING_SHIP_LANDER);
    for (uint32_t down = 1; down <= 2; down++) {
        t.bots = false;
        for (uint32_t seat = 0; seat < down; seat++) {
            scrap_health_set(t.game->healths, t.players[seat].health_id, 1, 100);
            put(&t, t.players[seat].body, 0, seat ? 9 : -9, 0, seat ? -40 : 40);
        }
        play_until(&t, t.players[0].status == SLING_PLAYER_DISABLED, 1);
        t.bots = true;
        play_until(&t, t.players[0].status == SLING_PLAYER_FLYING, 30);
        assert_int_equal(t.cues[SLING_CUE_REVIVED], 1);
        assert_int_equal(t.run->counts[SLING_COUNT_RUN_OVER], down - 1);
    }
    close_game(&t);
}

static void players_join_step_away_and_leave_during_a_run(void **state) {
    (void)state;
    table t = open_game(1, "", 0, SLING_SHIP_LANDER);
    play(&t, 60);
    assert_true(t.run->phase == SLING_PHASE_PLAYING && scrap_pool_count(t.game->actors) == 0);
    assert_ok(sling_join(t.game, 3, NULL));
    assert_int_equal(sling_join(t.game, 3, NULL), SCRAP_ERROR_STATE);
    assert_int_equal(sling_join(t.game, SLING_MAX_PLAYERS, NULL), SCRAP_ERROR_ARGUMENT);
    const sling_player *player = &t.players[3];
    buy(&t, 3, SLING_UPGRADE_ARMOUR, 1);
    scrap_health_set(t.game->healths, player->health_id, 70, 125);
    hook(&t, 3, add_scrap(&t, SLING_SCRAP_CRATE, 30, 14));
    play_ticks(&t, 2);
    assert_int_equal(scrap_world_get_stats(t.game->world).tethers, 1);

    sling_step_away(t.game, 3);
    assert_int_equal(scrap_world_get_stats(t.game->world).tethers, 0);
    meet_quota(&t);
    play(&t, 5);
    assert_ok(sling_join(t.game, 3, NULL));
    assert_true(player->status == SLING_PLAYER_FLYING && player->balance == t.run->score);
    assert_true(player->health == 70 && player->max_health == 125);

    sling_leave(t.game, 3);
    play_ticks(&t, 2);
    assert_ok(sling_join(t.game, 3, NULL));
    assert_true(player->balance == 0 && player->max_health == 100);
    close_game(&t);
}

static scrap_result create_fresh(void *setup, void **game, scrap_sim **sim) {
    scrap_result result = sling_rules.create(setup, game);
    *sim = result ? NULL : sling_rules.sim(*game);
    return result;
}

static void destroy_fresh(void *setup, void *game) {
    (void)setup;
    sling_rules.destroy(game);
}

static uint64_t sectors_in_sync(const char *scene, uint32_t seats, uint32_t ticks) {
    kit_setup setup = {.seed = 2, .seats = seats, .scene = scene, .content = stand_in_script()};
    void *game;
    assert_ok(sling_rules.create(&setup, &game));
    scrap_sim *sim = sling_rules.sim(game);
    scrap_sync_test_def def = scrap_default_sync_test();
    def.user = game;
    def.step = sling_rules.step;
    def.input_size = seats * sling_rules.input_size;
    def.create_fresh = create_fresh;
    def.destroy_fresh = destroy_fresh;
    def.fresh_user = &setup;
    scrap_sync_test *test;
    assert_ok(scrap_sync_test_create(sim, &def, &test));
    while (ticks--) {
        sling_input inputs[SLING_MAX_PLAYERS] = {0};
        for (uint32_t seat = 0; seat < seats; seat++)
            sling_rules.bot(game, seat, &inputs[seat]);
        scrap_result result = scrap_sync_test_step(test, inputs);
        assert_string_equal(scrap_sim_last_error(sim), "");
        assert_ok(result);
    }
    uint64_t cleared = sling_rules.count(game, SLING_COUNT_SECTOR_CLEARED);
    scrap_sync_test_destroy(test);
    sling_rules.destroy(game);
    return cleared;
}

static void every_scene_and_a_change_of_sector_survive_rollback(void **state) {
    (void)state;
    for (uint32_t i = 0; i < sling_rules.scene_count; i++)
        sectors_in_sync(sling_rules.scenes[i], 2, 400);
    assert_true(sectors_in_sync("", 5, 2400) >= 2);
}

static void any_bytes_are_a_safe_input(void **state) {
    (void)state;
    for (uint32_t i = 0; i < SLING_SCENE_COUNT; i++) {
        table t = open_game(i, sling_scene_names[i], SLING_MAX_PLAYERS, i % SLING_SHIP_COUNT);
        scrap_rng rng = scrap_rng_make(i);
        for (uint32_t burst = 0; burst < 100; burst++) {
            for (size_t byte = 0; byte < sizeof t.inputs; byte++)
                ((uint8_t *)t.inputs)[byte] = (uint8_t)scrap_rng_u32(&rng);
            play_ticks(&t, 20);
        }
        assert_true(t.cues[SLING_CUE_TETHER_ATTACH] + t.cues[SLING_CUE_TETHER_MISS] > 0);
        close_game(&t);
    }
}

static void a_bad_set_up_is_refused(void **state) {
    (void)state;
    sling_game *game;
    assert_int_equal(sling_create(&(kit_setup){.seats = 1, .scene = "moon"}, &game), SCRAP_ERROR_NOT_FOUND);
    assert_int_equal(sling_create(&(kit_setup){.seats = 6}, &game), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(sling_create(&(kit_setup){.seats = 1, .blob = "abc", .blob_size = 3}, &game),
                     SCRAP_ERROR_DATA);
    assert_null(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_flings_its_way_through_sectors_alike_on_every_run),
        cmocka_unit_test(the_bot_clears_five_sectors_and_shops_on_ten_seeds),
        cmocka_unit_test(bots_fly_every_ship_and_play_together),
        cmocka_unit_test(a_bot_rescues_a_crewmate_and_restarts_a_lost_run),
        cmocka_unit_test(players_join_step_away_and_leave_during_a_run),
        cmocka_unit_test(every_scene_and_a_change_of_sector_survive_rollback),
        cmocka_unit_test(any_bytes_are_a_safe_input),
        cmocka_unit_test(a_bad_set_up_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
