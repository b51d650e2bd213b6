/* Money, upgrades, ranks, titles and statistics. */
#include "table.h"

#include <math.h>
#include <string.h>

static void deposit(table *t, uint32_t seat, uint32_t type) {
    scrap_vec2 was = sling_where(t->game, t->players[seat].body);
    scrap_body_id piece = add_scrap(t, type, 0, 18);
    put(t, t->players[seat].body, 0, 25.5f, 0, 0);
    hook(t, seat, piece);
    play_ticks(t, 1);
    t->inputs[seat] = (sling_input){0};
    put(t, piece, 0, 18, 0, -20);
    play_until(t, !exists(t, piece), 1);
    put(t, t->players[seat].body, was.x, was.y, 0, 0);
}

static void a_deposit_pays_everyone_and_a_purchase_costs_the_buyer_alone(void **state) {
    (void)state;
    table t = open_empty(2, SLING_SHIP_LANDER);
    deposit(&t, 0, SLING_SCRAP_SOLAR_PANEL);
    assert_true(t.players[0].balance == 8 && t.players[1].balance == 8);

    t.inputs[1].buy = 1 + SLING_UPGRADE_BOOSTER;
    play_ticks(&t, 2);
    assert_int_equal(t.cues[SLING_CUE_REFUSAL], 1);
    put(&t, t.players[1].body, -30, -7, 0, 0);
    static const int64_t balances[] = {5, 1, 1};
    for (size_t i = 0; i < COUNT_OF(balances); i++) {
        t.inputs[1].buy = 0;
        play_ticks(&t, 1);
        t.inputs[1].buy = 1 + SLING_UPGRADE_BOOSTER;
        play_ticks(&t, 10);
        assert_int_equal(t.players[1].balance, balances[i]);
    }
    assert_int_equal(t.players[0].balance, 8);
    assert_true(t.cues[SLING_CUE_PURCHASE] == 2 && t.cues[SLING_CUE_REFUSAL] == 2);
    assert_int_equal(t.run->counts[SLING_COUNT_PURCHASE], 2);
    close_game(&t);
}

static void every_price_rises_with_each_copy(void **state) {
    (void)state;
    for (uint32_t upgrade = 0; upgrade < SLING_UPGRADE_COUNT; upgrade++)
        for (uint32_t copies = 0; copies < 30; copies++)
            assert_true(scrap_growth_at(sling_upgrade_types[upgrade].item.price, copies + 1) >
                        scrap_growth_at(sling_upgrade_types[upgrade].item.price, copies));
}

static void percentages_add_up_and_take_effect(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    buy(&t, 0, SLING_UPGRADE_BOOSTER, 4);
    buy(&t, 0, SLING_UPGRADE_ARMOUR, 2);
    buy(&t, 0, SLING_UPGRADE_GRAPPLE, 10);
    assert_near(t.players->health, 150, 0.001);
    put(&t, t.players->body, -160, 80, 0, 0);
    hook(&t, 0, add_scrap(&t, SLING_SCRAP_CRATE, -160, 80 + 18 * 1.5f));
    play_ticks(&t, 1);
    assert_false(SCRAP_ID_IS_NULL(t.players->tether));
    *t.inputs = (sling_input){.thrust_x = 127};
    play(&t, 7);
    assert_near(speed_of(&t, t.players->body), 30 * 1.2, 0.2);
    close_game(&t);
}

/* Crashes with `health` left, and is true if the cue came. */
static bool crash(table *t, float health, uint32_t cue) {
    uint32_t before = t->cues[cue];
    scrap_health_set(t->game->healths, t->players->health_id, health, t->players->max_health);
    scrap_health_set_grace(t->game->healths, t->players->health_id, 0);
    put(t, t->players->body, 0, 9, 0, -30);
    play_ticks(t, 4);
    return t->cues[cue] > before;
}

static void luck_and_second_wind_stack_as_independent_chances(void **state) {
    (void)state;
    enum {
        SEEDS = 600,
        COPIES = 25
    };
    uint32_t ignored = 0, cheated = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        table t = open_game(seed, "", 1, SLING_SHIP_LANDER);
        scrap_ability_set_stacks(t.game->abilities, t.players->owner, SLING_UPGRADE_LUCK, COPIES);
        for (uint32_t i = 0; i < 4; i++) {
            bool lucky = crash(&t, 100, SLING_CUE_LUCK);
            assert_int_equal(lucky, t.players->health == 100);
            ignored += lucky;
        }
        scrap_ability_set_stacks(t.game->abilities, t.players->owner, SLING_UPGRADE_LUCK, 0);
        scrap_ability_set_stacks(t.game->abilities, t.players->owner, SLING_UPGRADE_SECOND_WIND, 4 * COPIES);
        bool saved = crash(&t, 1, SLING_CUE_SECOND_WIND);
        assert_int_equal(saved, t.players->status == SLING_PLAYER_FLYING);
        cheated += saved;
        close_game(&t);
    }
    assert_near(ignored / (4.0 * SEEDS), 1 - pow(0.98, COPIES), 0.03);
    assert_near(cheated / (double)SEEDS, 1 - pow(0.99, 4 * COPIES), 0.06);
}

static float repaired_in_a_second(uint32_t pitstops) {
    table t = open_empty(1, SLING_SHIP_LANDER);
    buy(&t, 0, SLING_UPGRADE_PITSTOP, pitstops);
    scrap_health_set(t.game->healths, t.players->health_id, 10, 100);
    play(&t, 1);
    assert_near(t.players->health, 10, 0);
    put(&t, t.players->body, -30, 22, 0, 0);
    play(&t, 1);
    assert_true(t.players->conditions & SLING_BEING_REPAIRED);
    float gained = t.players->health - 10;
    close_game(&t);
    return gained;
}

static void a_pitstop_adds_half_the_repair_speed(void **state) {
    (void)state;
    assert_near(repaired_in_a_second(0), 12, 0.01);
    assert_near(repaired_in_a_second(1), 18, 0.01);
    assert_near(repaired_in_a_second(2), 24, 0.01);
}

static void a_magnet_pulls_scrap_in_and_not_ships(void **state) {
    (void)state;
    table t = open_empty(2, SLING_SHIP_LANDER);
    put(&t, t.players[0].body, 70, 70, 0, 0);
    put(&t, t.players[1].body, 70, 78, 0, 0);
    scrap_body_id crate = add_scrap(&t, SLING_SCRAP_CRATE, 82, 70);
    play(&t, 2);
    assert_near(speed_of(&t, crate), 0, 0);
    buy(&t, 0, SLING_UPGRADE_MAGNET, 1);
    play_until(&t, distance_between(&t, crate, t.players[0].body) < 3, 5);
    assert_near(speed_of(&t, t.players[1].body), 0, 0);
    close_game(&t);
}

static void drones_circle_evenly_and_add_to_a_cruisers_own(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_CRUISER);
    buy(&t, 0, SLING_UPGRADE_DRONE, 1);
    assert_int_equal(t.players->drones, 2);
    scrap_vec2 first = sling_drone_offset(t.game, 0, 0, 0);
    assert_near(scrap_vec2_length(scrap_vec2_add(first, sling_drone_offset(t.game, 0, 1, 0))), 0, 0.001);
    play(&t, 0.75f);
    assert_near(scrap_vec2_distance(scrap_vec2_perp(first), sling_drone_offset(t.game, 0, 0, 0)), 0, 0.001);
    close_game(&t);
}

static void rockets_wait_for_an_enemy_and_home_on_it(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    buy(&t, 0, SLING_UPGRADE_ROCKETS, 2);
    put(&t, t.players->body, 70, 70, 0, 0);
    play(&t, 5);
    assert_int_equal(t.cues[SLING_CUE_ROCKET], 0);
    const sling_actor *pirate = add_actor(&t, SLING_ACTOR_PIRATE, 70, 96);
    play_ticks(&t, 1);
    assert_int_equal(scrap_pool_count(t.game->shots), 3);
    while (scrap_pool_count(t.game->shots)) {
        for (scrap_item_id id = {0}; scrap_pool_next(t.game->shots, &id);) {
            const sling_shot *shot = scrap_pool_get(t.game->shots, id);
            scrap_vec2 truth = scrap_projectile_get_status(t.game->projectiles, shot->projectile).position;
            assert_true(scrap_vec2_distance(sling_shot_position(t.game, shot, 1), truth) < 0.3f);
        }
        play_ticks(&t, 1);
    }
    play_ticks(&t, 1);
    assert_near(pirate->health, 0.1, 0.001);
    close_game(&t);
}

static void experience_raises_the_rank_which_unlocks_a_ship_for_the_next_run(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    t.inputs->ship = 1 + SLING_SHIP_BARGE;
    play_ticks(&t, 1);
    assert_int_equal(t.players->profile.ship, SLING_SHIP_LANDER);
    scrap_progress_earn(t.game->progress, 0, scrap_growth_at(sling_rank_cost, 0) - 1);
    deposit(&t, 0, SLING_SCRAP_CRATE);
    assert_int_equal(t.players->rank, 2);
    assert_int_equal(sling_rank_of(t.players->profile.experience, NULL), 2);
    assert_near(t.last[SLING_CUE_RANK_UP].value, 2, 0);
    assert_near(t.last[SLING_CUE_SHIP_UNLOCKED].value, SLING_SHIP_BARGE, 0);
    t.inputs->ship = 1 + SLING_SHIP_BARGE;
    play_ticks(&t, 1);
    assert_int_equal(t.players->ship, SLING_SHIP_LANDER);
    sling_begin_run(t.game);
    assert_near(t.players->health, 500, 0);
    close_game(&t);
}

static float dose_in_two_seconds(table *t, float distance) {
    put(t, t->players->body, 70, 70, 0, 0);
    scrap_body_id crate = add_scrap(t, SLING_SCRAP_RAD_CRATE, 70 + distance, 70);
    float before = t->players->health;
    play(t, 2);
    put(t, crate, 150, 70 + before, 0, 0);
    return before - t->players->health;
}

static void a_rad_crate_hurts_those_near_it_and_half_as_much_once_certified(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    assert_near(dose_in_two_seconds(&t, SLING_RADIATION_RANGE + 0.5f), 0, 0);
    assert_near(dose_in_two_seconds(&t, 4), 14, 0.01);
    deposit(&t, 0, SLING_SCRAP_RAD_CRATE);
    assert_int_equal(t.players->profile.titles, 1 << SLING_TITLE_RADIATION_CERTIFIED);
    assert_int_equal(t.cues[SLING_CUE_TITLE], 1);
    assert_near(dose_in_two_seconds(&t, 4), 7, 0.01);
    close_game(&t);
}

static void statistics_grow_and_carry_over_in_a_profile(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    put(&t, t.players->body, -100, 80, 0, 0);
    t.inputs->thrust_x = 127;
    play(&t, 5);
    t.inputs->thrust_x = 0;
    play(&t, 8);
    const int64_t *counters = t.players->profile.counters;
    assert_near((double)counters[SLING_COUNTER_DISTANCE_FLOWN], sling_where(t.game, t.players->body).x + 100,
                1.5);
    deposit(&t, 0, SLING_SCRAP_GEAR);
    meet_quota(&t);
    assert_true(counters[SLING_COUNTER_SCRAP_DEPOSITED] == 1 && counters[SLING_COUNTER_VALUE_DEPOSITED] == 5);
    assert_true(counters[SLING_COUNTER_SECTORS_CLEARED] == 1 && counters[SLING_COUNTER_BEST_SECTOR] == 5);

    uint8_t blob[SLING_PACKED_PROFILE_SIZE];
    sling_profile_pack(&t.players->profile, blob);
    sling_game *next;
    assert_ok(sling_create(&(kit_setup){.seats = 1, .blob = blob, .blob_size = sizeof blob}, &next));
    assert_memory_equal(&next->players->profile, &t.players->profile, sizeof(sling_profile));
    sling_destroy(next);
    close_game(&t);
}

static void a_profile_of_any_bytes_is_made_valid(void **state) {
    (void)state;
    uint8_t bytes[SLING_PACKED_PROFILE_SIZE];
    memset(bytes, 0xff, sizeof bytes);
    sling_profile profile = sling_profile_unpack(bytes);
    assert_true(profile.experience == 0 && profile.ship == SLING_SHIP_LANDER);

    table t = open_empty(1, SLING_SHIP_LANDER);
    profile =
        (sling_profile){.experience = -5, .counters = {INT64_MAX}, .titles = ~0u, .ship = SLING_SHIP_CRUISER};
    assert_ok(sling_join(t.game, 1, &profile));
    assert_true(t.players[1].ship == SLING_SHIP_LANDER && t.players[1].rank == 1);
    close_game(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deposit_pays_everyone_and_a_purchase_costs_the_buyer_alone),
        cmocka_unit_test(every_price_rises_with_each_copy),
        cmocka_unit_test(percentages_add_up_and_take_effect),
        cmocka_unit_test(luck_and_second_wind_stack_as_independent_chances),
        cmocka_unit_test(a_pitstop_adds_half_the_repair_speed),
        cmocka_unit_test(a_magnet_pulls_scrap_in_and_not_ships),
        cmocka_unit_test(drones_circle_evenly_and_add_to_a_cruisers_own),
        cmocka_unit_test(rockets_wait_for_an_enemy_and_home_on_it),
        cmocka_unit_test(experience_raises_the_rank_which_unlocks_a_ship_for_the_next_run),
        cmocka_unit_test(a_rad_crate_hurts_those_near_it_and_half_as_much_once_certified),
        cmocka_unit_test(statistics_grow_and_carry_over_in_a_profile),
        cmocka_unit_test(a_profile_of_any_bytes_is_made_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
