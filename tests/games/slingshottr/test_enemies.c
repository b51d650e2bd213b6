/* Pirates, cutters and crabs, and what happens to the ships that they beat. */
#include "table.h"

#include <math.h>

static uint32_t arrivals_in_40_seconds(uint32_t kind, uint32_t sector) {
    uint32_t arrivals = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        table t = open_game(seed, "", 1, SLING_SHIP_BARGE);
        do
            sling_enter_sector(t.game, sector, 0);
        while (t.run->sector.biome != SLING_BIOME_NORMAL);
        scrap_director_stop(t.game->director);
        for (uint32_t tick = 0; tick < 40 * KIT_TICK_RATE; tick++) {
            play_ticks(&t, 1);
            const sling_actor *raider = find_actor(&t, kind);
            if (!raider)
                continue;
            scrap_vec2 at = sling_where(t.game, raider->body);
            if (kind == SLING_ACTOR_PIRATE)
                assert_between(scrap_max(fabsf(at.x), fabsf(at.y)), SLING_SECTOR_HALF,
                               SLING_SECTOR_HALF + 10);
            sling_remove_actor(t.game, sling_tag_id(scrap_body_user(t.game->world, raider->body)));
            arrivals++;
        }
        assert_true(t.said[SLING_SAY_PIRATE] > 0);
        close_game(&t);
    }
    return arrivals;
}

static void raiders_come_from_outside_and_more_often_in_each_sector(void **state) {
    (void)state;
    for (uint32_t kind = SLING_ACTOR_PIRATE; kind <= SLING_ACTOR_CUTTER; kind++) {
        for (uint32_t sector = 1; sector < 1000; sector++)
            assert_true(sling_spawn_interval(kind, sector + 1) < sling_spawn_interval(kind, sector));
        uint32_t early = arrivals_in_40_seconds(kind, 1), middle = arrivals_in_40_seconds(kind, 6);
        assert_true(early > 0 && early < middle && middle < arrivals_in_40_seconds(kind, 15));
    }
}

static void a_pirate_sounds_its_horn_speeds_up_and_rams_until_it_breaks(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    put(&t, t.players->body, 70, 70, 0, 0);
    sling_actor *pirate = add_actor(&t, SLING_ACTOR_PIRATE, 130, 70);
    scrap_body_id body = pirate->body;
    play_until(&t, t.cues[SLING_CUE_PIRATE_HORN], 6);
    float cruising = speed_of(&t, body);
    assert_int_equal(t.cues[SLING_CUE_PIRATE_RAM], 0);
    play_until(&t, distance_between(&t, body, t.players->body) < 4.5f, 4);
    assert_true(speed_of(&t, body) > 1.3f * cruising);
    play_until(&t, t.cues[SLING_CUE_PIRATE_RAM], 1);
    assert_near(t.players->health, 80, 0);
    assert_near(pirate->health, 2.0 / 3, 0.001);
    play_until(&t, !exists(&t, body), 20);
    assert_int_equal(t.cues[SLING_CUE_PIRATE_RAM], 3);
    assert_int_equal(t.players->profile.counters[SLING_COUNTER_PIRATES_KILLED], 1);
    close_game(&t);
}

static void enemies_hit_harder_in_late_sectors(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_BARGE);
    t.run->sector.number = 15;
    put(&t, t.players->body, 70, 70, 0, 0);
    const sling_actor *pirate = add_actor(&t, SLING_ACTOR_PIRATE, 130, 70);
    play_until(&t, t.cues[SLING_CUE_PIRATE_RAM], 8);
    assert_near(t.players->health, 500 - 2 * 20, 0.001);
    assert_near(scrap_health_get_status(t.game->healths, pirate->health_id).current, 2 * 40, 0.001);
    close_game(&t);
}

static void a_pirate_picks_a_player_or_a_freighter_and_keeps_at_it(void **state) {
    (void)state;
    uint32_t freighters_sunk = 0, players_hit = 0;
    for (uint64_t seed = 1; seed <= 16; seed++) {
        table t = open_game(seed, "pirate", 1, SLING_SHIP_LANDER);
        const sling_actor *pirate = find_actor(&t, SLING_ACTOR_PIRATE);
        scrap_body_id freighter = find_actor(&t, SLING_ACTOR_FREIGHTER)->body;
        play_ticks(&t, 1);
        if (pirate->ram.target == freighter.serial) {
            put(&t, t.players->body, -20, 0, 0, 0);
            for (uint32_t tick = 0; tick < 1200 && exists(&t, freighter); tick++)
                play_ticks(&t, 1);
            freighters_sunk += !exists(&t, freighter) && t.cues[SLING_CUE_PIRATE_RAM] >= 2;
        } else {
            play_until(&t, t.players->health < 100, 10);
            players_hit++;
        }
        close_game(&t);
    }
    assert_true(freighters_sunk >= 3 && players_hit >= 3);
}

static void a_black_hole_kills_a_baited_pirate(void **state) {
    (void)state;
    table t = open_game(1, "black-hole", 1, SLING_SHIP_LANDER);
    scrap_vec2 hole = sling_find_prop(t.game, SLING_PROP_BLACK_HOLE)->position;
    put(&t, t.players->body, hole.x - 40, hole.y, 0, 0);
    scrap_body_id pirate = add_actor(&t, SLING_ACTOR_PIRATE, hole.x + 25, hole.y + 1)->body;
    play_until(&t, !exists(&t, pirate), 5);
    assert_int_equal(t.run->counts[SLING_COUNT_PIRATE_KILLED], 1);
    assert_near(t.players->health, 100, 0);
    close_game(&t);
}

static void a_drone_kills_a_pirate_and_so_does_flung_scrap(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    buy(&t, 0, SLING_UPGRADE_DRONE, 2);
    put(&t, t.players->body, 70, 70, 0, 0);
    scrap_body_id pirate = add_actor(&t, SLING_ACTOR_PIRATE, 110, 70)->body;
    play_until(&t, !exists(&t, pirate), 8);
    assert_true(t.cues[SLING_CUE_PIRATE_RAM] <= 1 && t.cues[SLING_CUE_DRONE_SHOT] >= 5);

    sling_scrap *safe = sling_add_scrap(t.game, SLING_SCRAP_SAFE, scrap_v2(0, 0), 0);
    safe->last_tower = 1;
    pirate = add_actor(&t, SLING_ACTOR_PIRATE, 160, 100)->body;
    put(&t, safe->body, 150, 100, 35, 0);
    play_until(&t, !exists(&t, pirate), 0.5f);
    assert_int_equal(t.players->profile.counters[SLING_COUNTER_PIRATES_KILLED], 2);
    close_game(&t);
}

static void a_cutter_flies_straight_legs_through_rocks_and_gravity(void **state) {
    (void)state;
    table t = open_game(1, "black-hole", 1, SLING_SHIP_LANDER);
    put(&t, t.players->body, -20, 0, 0, 0);
    scrap_vec2 hole = sling_find_prop(t.game, SLING_PROP_BLACK_HOLE)->position;
    scrap_body_id cutter = add_actor(&t, SLING_ACTOR_CUTTER, hole.x, hole.y + 25)->body;
    scrap_body_id in_the_station = add_actor(&t, SLING_ACTOR_CUTTER, 0, 0)->body;
    play(&t, 0.25f);
    assert_near(scrap_vec2_length(sling_where(t.game, in_the_station)), 9 * 0.25, 0.2);
    uint32_t turns = 0;
    for (uint32_t tick = 0; tick < 240; tick++) {
        scrap_vec2 before = scrap_body_velocity(t.game->world, cutter);
        play_ticks(&t, 1);
        turns += scrap_vec2_distance(before, scrap_body_velocity(t.game->world, cutter)) > 0;
        assert_near(speed_of(&t, cutter), 9, 0.001);
    }
    assert_between(turns, 2, 8);
    close_game(&t);
}

static scrap_body_id latch_a_cutter(table *t) {
    put(t, t->players->body, -150, 80, 0, 0);
    sling_actor *cutter = add_actor(t, SLING_ACTOR_CUTTER, -150, 92);
    play_ticks(t, 5);
    assert_int_equal(cutter->act, SLING_ACT_IDLE);
    put(t, cutter->body, -150, 85, 0, 0);
    play_until(t, t->cues[SLING_CUE_CUTTER_LATCH], 1);
    play(t, 1.1f);
    assert_true(t->players->conditions & SLING_BEING_CUT);
    assert_near(t->players->health, t->players->max_health - 6, 0);
    return cutter->body;
}

static void a_fast_ship_shakes_a_cutter_off(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    scrap_body_id cutter = latch_a_cutter(&t);
    t.inputs->thrust_x = 127;
    play_until(&t, t.cues[SLING_CUE_CUTTER_SHAKEN], 4);
    play(&t, 1);
    assert_true(distance_between(&t, cutter, t.players->body) > 15);
    assert_false(t.players->conditions & SLING_BEING_CUT);
    close_game(&t);
}

static void a_slow_ship_needs_the_repair_station_to_lose_a_cutter(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_BARGE);
    scrap_body_id cutter = latch_a_cutter(&t);
    *t.inputs = (sling_input){.thrust_x = 112, .thrust_y = -60};
    play(&t, 8);
    assert_true(distance_between(&t, cutter, t.players->body) < 3);
    play_until(&t, !exists(&t, cutter), 3);
    assert_int_equal(t.cues[SLING_CUE_CUTTER_SHAKEN], 0);
    close_game(&t);
}

static void a_crab_idles_jumps_chases_and_idles_again(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_BARGE);
    sling_actor *crab = add_actor(&t, SLING_ACTOR_CRAB, 100, 70);
    put(&t, t.players->body, 60, 70, 0, 0);
    play(&t, 1);
    assert_int_equal(crab->pounce.mode, SCRAP_POUNCE_IDLE);

    put(&t, t.players->body, 80, 70, 0, 0);
    play(&t, 0.5f);
    assert_int_equal(crab->pounce.mode, SCRAP_POUNCE_JUMPING);
    assert_int_equal(crab->act, SLING_ACT_WINDING_UP);
    assert_true(t.cues[SLING_CUE_CRAB_TARGET] == 1 && t.cues[SLING_CUE_CRAB_WIND_UP] == 1);
    assert_near(crab->gaze.look.x, -1, 0.001);
    put(&t, t.players->body, 60, 70, 0, 0);
    play(&t, 2);
    assert_int_equal(t.cues[SLING_CUE_CRAB_JUMP], 0);

    put(&t, t.players->body, 80, 70, 0, 0);
    play_until(&t, t.cues[SLING_CUE_CRAB_JUMP], 1.1f);
    assert_true(speed_of(&t, crab->body) > 25);
    play_until(&t, crab->pounce.mode == SCRAP_POUNCE_CHASING, 1);
    play(&t, 4);
    assert_true(t.players->health <= 500 - 24);
    put(&t, t.players->body, 0, 70, 0, 0);
    play(&t, 1);
    assert_int_equal(crab->act, SLING_ACT_IDLE);
    assert_int_equal(t.said[SLING_SAY_CRAB] > 0, 1);
    close_game(&t);
}

static void a_crab_is_immune_to_drones_and_collisions(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_CRUISER);
    put(&t, t.players->body, 70, 70, 0, 0);
    sling_actor *crab = add_actor(&t, SLING_ACTOR_CRAB, 77, 70);
    /* The drone holds its fire for crabs, so a pirate behind this one draws it. */
    sling_actor *decoy = add_actor(&t, SLING_ACTOR_PIRATE, 82, 70);
    uint32_t hits = 0;
    for (uint32_t tick = 0; tick < 170; tick++) {
        put(&t, crab->body, 77, 70, 0, 0);
        put(&t, decoy->body, 82, 70, 0, 0);
        play_ticks(&t, 1);
        scrap_projectile_event event;
        for (uint32_t i = 0; scrap_projectiles_events(t.game->projectiles, i, &event, 1); i++)
            hits += SCRAP_ID_EQUAL(event.party.body, crab->body);
    }
    sling_scrap *safe = sling_add_scrap(t.game, SLING_SCRAP_SAFE, scrap_v2(0, 0), 0);
    safe->last_tower = 1;
    put(&t, safe->body, 77, 74, 0, -60);
    play_ticks(&t, 6);
    assert_true(hits > 0 && t.last[SLING_CUE_BUMP].value > 40);
    assert_near(crab->health, 1, 0);
    close_game(&t);
}

static void a_crabs_eyes_wander_and_blink(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    const sling_actor *crab = add_actor(&t, SLING_ACTOR_CRAB, 100, 70);
    play_ticks(&t, 1);
    for (uint32_t blink = 0; blink < 12; blink++) {
        uint32_t opened = sling_now(t.game);
        scrap_vec2 look = crab->gaze.look;
        play_until(&t, crab->gaze.closed, 8.1f);
        uint32_t closed = sling_now(t.game);
        play_until(&t, !crab->gaze.closed, 1);
        assert_between(closed - opened, 3 * KIT_TICK_RATE, 8 * KIT_TICK_RATE);
        assert_int_equal(sling_now(t.game) - closed, 6);
        assert_true(scrap_vec2_distance(look, crab->gaze.look) > 0);
    }
    close_game(&t);
}

/* By a crash, as the rules would. */
static void wreck(table *t, uint32_t seat) {
    scrap_health_set(t->game->healths, t->players[seat].health_id, 1, t->players[seat].max_health);
    put(t, t->players[seat].body, 0, 11, 0, -40);
    play_until(t, t->players[seat].status == SLING_PLAYER_DISABLED, 1);
}

static void a_disabled_ship_cannot_fly_and_is_towed_to_its_repair(void **state) {
    (void)state;
    table t = open_empty(2, SLING_SHIP_LANDER);
    wreck(&t, 1);
    put(&t, t.players[1].body, -30, 70, 0, 0);
    t.inputs[1].thrust_x = 127;
    play(&t, 1);
    assert_near(speed_of(&t, t.players[1].body), 0, 0);
    t.inputs[1].thrust_x = 0;

    put(&t, t.players[0].body, -37, 66, 0, 0);
    hook(&t, 0, t.players[1].body);
    t.inputs[0].thrust_y = -60;
    play_until(&t, t.players[1].status == SLING_PLAYER_FLYING, 10);
    assert_int_equal(t.players[0].profile.counters[SLING_COUNTER_RESCUES], 1);
    t.inputs[0] = (sling_input){0};
    put(&t, t.players[1].body, -30, 22, 0, 0);
    play_until(&t, t.players[1].health == 100, 8);
    close_game(&t);
}

static void the_dead_return_in_the_next_sector(void **state) {
    (void)state;
    table t = open_game(1, "black-hole", 3, SLING_SHIP_LANDER);
    scrap_vec2 hole = sling_find_prop(t.game, SLING_PROP_BLACK_HOLE)->position;
    put(&t, t.players[0].body, 20, 0, 0, 0);
    put(&t, t.players[2].body, hole.x, hole.y, 0, 0);
    wreck(&t, 1);
    put(&t, t.players[1].body, 20, 20, 0, 0);
    meet_quota(&t);
    assert_true(t.players[1].status == SLING_PLAYER_DISABLED && t.players[2].status == SLING_PLAYER_LOST);
    assert_int_equal(t.run->counts[SLING_COUNT_DEATH], 2);
    play_until(&t, t.cues[SLING_CUE_WARP], 5);
    for (uint32_t seat = 0; seat < 3; seat++)
        assert_true(t.players[seat].status == SLING_PLAYER_FLYING && t.players[seat].health == 100);
    close_game(&t);
}

static void the_run_ends_when_no_ship_can_fly_and_restarts_on_request(void **state) {
    (void)state;
    table t = open_game(1, "", 2, SLING_SHIP_LANDER);
    buy(&t, 0, SLING_UPGRADE_BOOSTER, 1);
    meet_quota(&t);
    play_until(&t, t.run->sector.number == 2, 5);
    wreck(&t, 0);
    put(&t, t.players[0].body, 20, 20, 0, 0);
    assert_int_equal(t.run->phase, SLING_PHASE_PLAYING);
    wreck(&t, 1);
    play(&t, 3);
    assert_int_equal(t.run->phase, SLING_PHASE_OVER);
    assert_true(t.run->score >= 5 && t.run->sectors_cleared == 1 && t.said[SLING_SAY_GAME_OVER] == 1);

    t.inputs[1].buttons = SLING_BUTTON_RESTART;
    play_ticks(&t, 2);
    assert_true(t.run->phase == SLING_PHASE_PLAYING && t.run->sector.number == 1 && t.run->score == 0);
    assert_true(t.players->upgrades[SLING_UPGRADE_BOOSTER] == 0 && t.players->balance == 0);
    assert_int_equal(t.run->counts[SLING_COUNT_SECTOR_CLEARED], 1);
    assert_int_equal(t.players->profile.counters[SLING_COUNTER_SECTORS_CLEARED], 1);
    close_game(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raiders_come_from_outside_and_more_often_in_each_sector),
        cmocka_unit_test(a_pirate_sounds_its_horn_speeds_up_and_rams_until_it_breaks),
        cmocka_unit_test(enemies_hit_harder_in_late_sectors),
        cmocka_unit_test(a_pirate_picks_a_player_or_a_freighter_and_keeps_at_it),
        cmocka_unit_test(a_black_hole_kills_a_baited_pirate),
        cmocka_unit_test(a_drone_kills_a_pirate_and_so_does_flung_scrap),
        cmocka_unit_test(a_cutter_flies_straight_legs_through_rocks_and_gravity),
        cmocka_unit_test(a_fast_ship_shakes_a_cutter_off),
        cmocka_unit_test(a_slow_ship_needs_the_repair_station_to_lose_a_cutter),
        cmocka_unit_test(a_crab_idles_jumps_chases_and_idles_again),
        cmocka_unit_test(a_crab_is_immune_to_drones_and_collisions),
        cmocka_unit_test(a_crabs_eyes_wander_and_blink),
        cmocka_unit_test(a_disabled_ship_cannot_fly_and_is_towed_to_its_repair),
        cmocka_unit_test(the_dead_return_in_the_next_sector),
        cmocka_unit_test(the_run_ends_when_no_ship_can_fly_and_restarts_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
