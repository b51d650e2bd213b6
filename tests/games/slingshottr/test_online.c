/* Online play on a simulated link. The benchmark's figures depend on no clock, so their targets are tests. */
#include "crew.h"
#include "measures.h"
#include "slingshottr/rules/parts.h"
#include "support.h"

#include <string.h>

static void scrap_weighs_the_same_for_a_client_but_only_with_prediction(void **state) {
    (void)state;
    tow_figures host = measure_tow(TOWER_HOST, 1), client = measure_tow(TOWER_CLIENT, 1);
    assert_between(host.seconds, 10, 20);
    assert_near(client.seconds / host.seconds, 1, 0.02);
    assert_int_equal(client.response_ticks, 1);
    assert_between(measure_tow(TOWER_UNPREDICTED_CLIENT, 1).seconds / host.seconds, 1.02, 1.1);
}

static void corrections_are_a_small_part_of_a_ship(void **state) {
    (void)state;
    correction_figures lone = measure_corrections(1, 1), shared = measure_corrections(2, 1);
    assert_true(lone.held && shared.held && lone.taut > 0.5 && shared.taut > 0.5);
    assert_between(lone.ship, 1e-6, 0.1);
    assert_between(lone.load, 1e-6, 0.1);
    assert_between(shared.ship, lone.ship, 0.2);
    assert_between(shared.load, lone.load, 0.2);
}

static void traffic_stays_within_its_budget(void **state) {
    (void)state;
    traffic_figures busy = measure_busy_traffic(1);
    assert_true(busy.towing > 4.9 && busy.moving_pieces > 19.5 && busy.enemies > 9.9 && busy.in_view > 30);
    assert_between(busy.bytes_per_second, 1000, 10000);
    assert_between(busy.least_rate, 10, 20);
    assert_between(measure_idle_traffic(1), 100, 1000);
}

static void let_bots_play(crew *all, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
            member *who = &all->members[seat];
            who->input = (sling_input){0};
            if (who->client)
                sling_bot_play(who->game, seat, &who->input);
        }
        crew_run(all, 1);
    }
}

/* Lets the clients catch up with a host that stands still. */
static void assert_all_agree(crew *all) {
    all->frozen = true;
    crew_run(all, 45);
    all->frozen = false;
    for (const member *who = all->members; who < all->members + SLING_MAX_PLAYERS; who++) {
        if (!who->client)
            continue;
        assert_true(sling_shared_hash(who->game) == sling_shared_hash(all->game));
        assert_int_equal(scrap_client_get_status(who->client).desyncs, 0);
        scrap_world_stats real = scrap_world_get_stats(all->game->world),
                          copy = scrap_world_get_stats(who->game->world);
        assert_int_equal(copy.bodies, real.bodies);
        assert_int_equal(copy.shapes, real.shapes);
        assert_int_equal(scrap_pool_count(who->game->shots), scrap_pool_count(all->game->shots));
        assert_string_equal(scrap_sim_last_error(who->game->sim), "");
    }
}

static void every_scene_reaches_a_client_whole(void **state) {
    (void)state;
    for (uint32_t scene = 0; scene < SLING_SCENE_COUNT; scene++) {
        crew all = crew_open(&(kit_setup){.seed = scene, .seats = 1, .scene = sling_scene_names[scene]});
        crew_join(&all, 1, 0, NULL);
        let_bots_play(&all, 300);
        assert_all_agree(&all);
        for (scrap_item_id id = {0}; scrap_pool_next(all.game->props, &id);) {
            const sling_prop *real = scrap_pool_get(all.game->props, id);
            bool found = false;
            for (scrap_item_id twin = {0}; !found && scrap_pool_next(all.members[1].game->props, &twin);)
                found =
                    !memcmp(&((const sling_prop *)scrap_pool_get(all.members[1].game->props, twin))->position,
                            &real->position, sizeof *real - offsetof(sling_prop, position));
            assert_true(found);
        }
        crew_close(&all);
    }
}

static void the_ghost_ship_is_right_for_a_late_joiner_and_ends_with_the_sector(void **state) {
    (void)state;
    crew all = crew_open(&(kit_setup){.seed = 3, .seats = 1, .scene = "ghost-ship"});
    crew_join(&all, 1, 0, NULL);
    crew_run(&all, 7 * KIT_TICK_RATE);
    crew_join(&all, 2, 0, NULL);
    const uint32_t haunted =
        SLING_EFFECT_FOG | SLING_EFFECT_MUFFLED | SLING_EFFECT_NO_MUSIC | SLING_EFFECT_EERIE;
    for (uint32_t seat = 1; seat <= 2; seat++) {
        assert_int_equal(all.members[seat].game->run->event.effects, haunted);
        assert_near(sling_fog(all.members[seat].game, 1), 1, 0);
    }
    /* One client hears nothing of the moment itself. */
    assert_ok(scrap_link_outage(all.link, 3, 1));
    sling_enter_sector(all.game, 4, 0);
    crew_run(&all, 90);
    for (uint32_t seat = 1; seat <= 2; seat++) {
        assert_int_equal(all.members[seat].game->run->sector.number, 4);
        assert_int_equal(all.members[seat].game->run->event.effects, 0);
        assert_near(sling_fog(all.members[seat].game, 1), 0, 0);
    }
    assert_all_agree(&all);
    crew_close(&all);
}

static void bots_clear_sectors_and_one_who_drops_out_keeps_its_account(void **state) {
    (void)state;
    crew all = crew_open(&(kit_setup){.seed = 2});
    for (uint32_t seat = 0; seat < 3; seat++)
        crew_join(&all, seat, 0, &(sling_profile){.experience = 1000000, .ship = seat});
    for (uint32_t second = 0; second < 120 && all.game->run->sectors_cleared < 2; second++)
        let_bots_play(&all, KIT_TICK_RATE);
    assert_int_equal(all.game->run->sectors_cleared, 2);
    assert_all_agree(&all);

    sling_player before = all.game->players[1];
    assert_true(before.balance > 0 && before.ship == SLING_SHIP_BARGE);
    for (uint32_t seat = 0; seat < 3; seat++)
        all.members[seat].input = (sling_input){0};
    assert_ok(scrap_link_outage(all.link, 2, 7));
    crew_run(&all, 6 * KIT_TICK_RATE);
    assert_int_equal(all.members[0].game->players[1].status, SLING_PLAYER_ABSENT);
    crew_run(&all, 3 * KIT_TICK_RATE);
    const sling_player *after = &all.members[1].game->players[1];
    assert_true(after->status == SLING_PLAYER_FLYING && after->ship == before.ship &&
                after->balance >= before.balance);
    assert_all_agree(&all);
    crew_close(&all);
}

static void the_host_checks_ships_ranges_and_balances(void **state) {
    (void)state;
    crew all = crew_open(&(kit_setup){.seed = 1, .scene = "shop"});
    crew_join(&all, 0, 0, &(sling_profile){.ship = SLING_SHIP_CRUISER});
    const sling_player *player = &all.game->players[0];
    assert_int_equal(player->ship, SLING_SHIP_LANDER);
    assert_ok(scrap_wallet_set_balance(all.game->shop, player->wallet, 0));
    for (uint32_t tick = 0; tick < 600; tick++) {
        uint64_t noise[2] = {scrap_hash(&tick, sizeof tick), tick % 12};
        memcpy(&all.members[0].input, noise, sizeof(sling_input));
        all.members[0].input.buy = (uint8_t)(tick % 12);
        crew_run(&all, 1);
        assert_between(scrap_tether_length(all.game->world, player->tether), 0, player->grapple_range + 3);
        assert_between(scrap_vec2_length(scrap_body_velocity(all.game->world, player->body)), 0,
                       player->top_speed);
    }
    assert_int_equal(all.game->run->counts[SLING_COUNT_PURCHASE], 0);
    assert_int_equal(player->balance, 0);
    crew_close(&all);
}

/* Overwrites one 32-bit member between two offsets, with a small number or with any. */
static void scribble(void *item, size_t from, size_t to, scrap_rng *rng) {
    uint32_t word = (uint32_t)scrap_rng_int(rng, INT32_MIN, INT32_MAX) >> scrap_rng_int(rng, 0, 1) * 27;
    memcpy((char *)item + from + 4 * (size_t)scrap_rng_int(rng, 0, (int32_t)(to - from) / 4 - 1), &word, 4);
}

static void a_client_plays_on_whatever_values_its_host_sends(void **state) {
    (void)state;
    crew all = crew_open(&(kit_setup){.seed = 1, .seats = 1, .scene = "crab"});
    crew_join(&all, 1, 0, NULL);
    all.frozen = true;
    scrap_rng rng = scrap_rng_make(1);
    const sling_game *real = all.game, *copy = all.members[1].game;
    for (uint32_t round = 0; round < 400; round++) {
        scribble(real->run, 0, offsetof(sling_run, opening_scene), &rng);
        scribble(&real->players[round % 3], offsetof(sling_player, status), offsetof(sling_player, health_id),
                 &rng);
        for (scrap_item_id id = {0}; scrap_pool_next(real->actors, &id);)
            scribble(scrap_pool_get(real->actors, id), offsetof(sling_actor, kind),
                     offsetof(sling_actor, health_id), &rng);
        for (scrap_item_id id = {0}; scrap_pool_next(real->scrap, &id);)
            scribble(scrap_pool_get(real->scrap, id), offsetof(sling_scrap, value),
                     offsetof(sling_scrap, last_tower), &rng);
        let_bots_play(&all, 3);
        assert_in_range(copy->players[round % 3].rank, 1, SLING_MAX_RANK);
        assert_in_range(copy->run->sector.biome, 0, SLING_BIOME_COUNT - 1);
    }
    assert_int_equal(scrap_client_get_status(all.members[1].client).state, SCRAP_CLIENT_PLAYING);
    crew_close(&all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrap_weighs_the_same_for_a_client_but_only_with_prediction),
        cmocka_unit_test(corrections_are_a_small_part_of_a_ship),
        cmocka_unit_test(traffic_stays_within_its_budget),
        cmocka_unit_test(every_scene_reaches_a_client_whole),
        cmocka_unit_test(the_ghost_ship_is_right_for_a_late_joiner_and_ends_with_the_sector),
        cmocka_unit_test(bots_clear_sectors_and_one_who_drops_out_keeps_its_account),
        cmocka_unit_test(the_host_checks_ships_ranges_and_balances),
        cmocka_unit_test(a_client_plays_on_whatever_values_its_host_sends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
