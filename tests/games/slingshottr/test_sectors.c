/* Quotas, scrap, scenery and biomes. */
#include "table.h"

#include <math.h>

static const sling_scrap *piece_of_type(const table *t, uint32_t type) {
    for (scrap_item_id id = {0}; scrap_pool_next(t->game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(t->game->scrap, id);
        if (piece->type == type)
            return piece;
    }
    return NULL;
}

static void the_quota_follows_its_formula(void **state) {
    (void)state;
    static const uint32_t known[][2] = {{1, 5},  {2, 6},   {3, 9},    {4, 12},    {5, 17},
                                        {6, 22}, {10, 54}, {15, 117}, {100, 5004}};
    table t = open_game(1, "", 1, SLING_SHIP_LANDER);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        sling_enter_sector(t.game, known[i][0], 0);
        assert_int_equal(t.run->quota, known[i][1]);
    }
    close_game(&t);
}

static void every_sector_to_1000_has_twenty_pieces_in_the_band_and_can_be_won(void **state) {
    (void)state;
    table t = open_game(3, "", 1, SLING_SHIP_LANDER);
    for (uint32_t sector = 1; sector <= 1000; sector++) {
        sling_enter_sector(t.game, sector, 0);
        int64_t quota = t.run->quota, total = 0, weighted = 0, weights = 0;
        uint32_t pieces = 0, types = 0;
        for (scrap_item_id id = {0}; scrap_pool_next(t.game->scrap, &id);) {
            const sling_scrap *piece = scrap_pool_get(t.game->scrap, id);
            assert_true(20 * piece->value >= quota && 2 * piece->value <= quota);
            assert_true(scrap_vec2_length(sling_where(t.game, piece->body)) > SLING_STATION_FIELD + 10);
            pieces += piece->type != SLING_SCRAP_IRIDIUM_BOLT;
            total += piece->type != SLING_SCRAP_IRIDIUM_BOLT ? piece->value : 0;
        }
        for (uint32_t type = 0; type < SLING_SCRAP_COUNT; type++) {
            uint32_t weight = sling_scrap_types[type].salvage.weight;
            if (!scrap_salvage_may_spawn(t.game->salvage, sector, type))
                continue;
            types++;
            weights += weight;
            weighted += weight * scrap_salvage_value(t.game->salvage, sector, type);
        }
        assert_int_equal(pieces, 20);
        assert_true(total >= quota && types >= 2);
        assert_true(quota * weights >= 3 * weighted);
    }
    close_game(&t);
}

static void crates_end_with_sector_5_and_rad_crates_begin_with_15(void **state) {
    (void)state;
    table t = open_game(1, "", 1, SLING_SHIP_LANDER);
    for (uint32_t sector = 1; sector <= 16; sector++) {
        bool crates = false, rad_crates = false;
        for (uint32_t visit = 0; visit < 5; visit++) {
            sling_enter_sector(t.game, sector, 0);
            const sling_scrap *rad = piece_of_type(&t, SLING_SCRAP_RAD_CRATE);
            crates |= piece_of_type(&t, SLING_SCRAP_CRATE) != NULL;
            rad_crates |= rad && rad->value == 55;
        }
        assert_int_equal(crates, sector <= 5);
        assert_int_equal(rad_crates, sector >= 15);
    }
    close_game(&t);
}

static void scrap_rests_until_someone_touches_it(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        table t = open_game(seed, "", 0, SLING_SHIP_LANDER);
        sling_enter_sector(t.game, 20, 0);
        play(&t, 2);
        assert_int_equal(scrap_world_get_stats(t.game->world).awake_bodies, 0);
        assert_true(scrap_pool_count(t.game->scrap) >= 20);
        close_game(&t);
    }
}

static void meeting_the_quota_leads_to_the_next_sector(void **state) {
    (void)state;
    table t = open_game(1, "", 1, SLING_SHIP_LANDER);
    meet_quota(&t);
    play(&t, SLING_WARP_SECONDS - 0.1f);
    assert_int_equal(t.run->sector.number, 1);
    play(&t, 0.2f);
    assert_int_equal(t.run->sector.number, 2);
    assert_int_equal(t.run->deposited, 0);
    assert_int_equal(t.run->counts[SLING_COUNT_SECTOR_CLEARED], 1);
    assert_int_equal(t.run->counts[SLING_COUNT_SECTOR_FORFEITED], 0);
    assert_int_equal(t.cues[SLING_CUE_WARP], 1);
    close_game(&t);
}

static void a_quota_out_of_reach_is_forfeited(void **state) {
    (void)state;
    table t = open_game(1, "black-hole", 1, SLING_SHIP_LANDER);
    scrap_vec2 hole = sling_find_prop(t.game, SLING_PROP_BLACK_HOLE)->position;
    put(&t, t.players->body, 20, 0, 0, 0);
    for (scrap_item_id id = {0};
         t.run->phase == SLING_PHASE_PLAYING && scrap_pool_next(t.game->scrap, &id);) {
        assert_true(scrap_salvage_get_status(t.game->salvage).surviving >= t.run->quota);
        put(&t, ((sling_scrap *)scrap_pool_get(t.game->scrap, id))->body, hole.x, hole.y, 0, 0);
        play_ticks(&t, 1);
    }
    assert_true(scrap_salvage_get_status(t.game->salvage).surviving < t.run->quota);
    play_until(&t, t.run->sector.number == 4, 5);
    assert_int_equal(t.run->counts[SLING_COUNT_SECTOR_FORFEITED], 1);
    assert_int_equal(t.run->counts[SLING_COUNT_SECTOR_CLEARED], 0);
    assert_int_equal(t.players->profile.counters[SLING_COUNTER_SECTORS_CLEARED], 0);
    assert_int_equal(t.said[SLING_SAY_FORFEIT], 1);
    close_game(&t);
}

static void wrecks_hold_scrap_and_the_bolt_can_be_towed_out_of_its_asteroid(void **state) {
    (void)state;
    table t = open_game(1, "wreck", 1, SLING_SHIP_LANDER);
    scrap_vec2 liner = sling_find_prop(t.game, SLING_PROP_WRECK_LINER)->position;
    uint32_t in_hold = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(t.game->scrap, &id);)
        in_hold +=
            scrap_vec2_distance(sling_where(t.game, ((sling_scrap *)scrap_pool_get(t.game->scrap, id))->body),
                                liner) < 4;
    assert_int_equal(in_hold, 2);

    const sling_scrap *bolt = piece_of_type(&t, SLING_SCRAP_IRIDIUM_BOLT);
    scrap_body_id body = bolt->body;
    assert_int_equal(bolt->value, t.run->quota / 2);
    t.inputs->thrust_x = 50;
    play_until(&t, distance_between(&t, t.players->body, body) < 12, 4);
    hook(&t, 0, body);
    t.inputs->thrust_x = -60;
    play_until(&t, sling_where(t.game, body).x < 75, 10);
    assert_near(t.players->health, 100, 0);
    close_game(&t);
}

static uint64_t scenery_hash(const sling_game *game) {
    static sling_backdrop backdrop;
    sling_make_backdrop(&game->run->sector, &backdrop);
    uint64_t hash = scrap_hash(backdrop.decor, backdrop.count * sizeof *backdrop.decor);
    hash ^= scrap_hash(&backdrop.angle, sizeof backdrop.angle);
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        sling_prop prop = *(sling_prop *)scrap_pool_get(game->props, id);
        prop.body = (scrap_body_id){0};
        hash = 31 * hash + scrap_hash(&prop, sizeof prop);
    }
    return hash;
}

static void the_sectors_seed_decides_all_scenery(void **state) {
    (void)state;
    table t = open_game(5, "", 1, SLING_SHIP_LANDER);
    sling_game *client;
    assert_ok(sling_create_empty(99, NULL, &client));
    for (uint32_t sector = 2; sector < 20; sector++) {
        sling_enter_sector(t.game, sector, 0);
        client->run->sector = t.run->sector;
        sling_build_scenery(client);
        assert_true(scenery_hash(client) == scenery_hash(t.game));
        client->run->sector.seed++;
        sling_build_scenery(client);
        assert_true(scenery_hash(client) != scenery_hash(t.game));
    }
    sling_destroy(client);
    close_game(&t);
}

static void check_biome(const table *t) {
    uint32_t asteroids = 0, biome = t->run->sector.biome;
    for (scrap_item_id id = {0}; scrap_pool_next(t->game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(t->game->props, id);
        asteroids += prop->kind >= SLING_PROP_ASTEROID_SMALL && prop->kind <= SLING_PROP_SENTRY;
        if (prop->kind == SLING_PROP_BLACK_HOLE)
            assert_true(scrap_max(fabsf(prop->position.x), fabsf(prop->position.y)) * SLING_UNITS_PER_METRE >
                        500);
    }
    assert_int_equal(count_actors(t, SLING_ACTOR_CRAB) > 0, biome == SLING_BIOME_AMETHYST_NEBULA);
    assert_int_equal(asteroids > 100, biome == SLING_BIOME_ASTEROID_FIELD);
    if (biome == SLING_BIOME_AMETHYST_NEBULA)
        assert_int_equal(asteroids + count_props(t, SLING_PROP_BLACK_HOLE), 0);
}

static void biomes_come_at_their_odds_with_their_own_hazards(void **state) {
    (void)state;
    enum {
        SEEDS = 100,
        SECTORS = 12
    };
    uint32_t seen[SLING_BIOME_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        table t = open_game(seed, "", 1, SLING_SHIP_LANDER);
        assert_int_equal(t.run->sector.biome, SLING_BIOME_NORMAL);
        for (uint32_t sector = 2; sector < 2 + SECTORS; sector++) {
            sling_enter_sector(t.game, sector, 0);
            seen[t.run->sector.biome]++;
            check_biome(&t);
        }
        close_game(&t);
    }
    assert_near((double)seen[SLING_BIOME_NORMAL] / (SEEDS * SECTORS), 0.5, 0.045);
    assert_near((double)seen[SLING_BIOME_ASTEROID_FIELD] / (SEEDS * SECTORS), 0.25, 0.04);
    assert_near((double)seen[SLING_BIOME_AMETHYST_NEBULA] / (SEEDS * SECTORS), 0.25, 0.04);
}

static void no_raider_comes_to_the_nebula(void **state) {
    (void)state;
    table t = open_game(1, "", 1, SLING_SHIP_BARGE);
    while (t.run->sector.biome != SLING_BIOME_AMETHYST_NEBULA)
        sling_enter_sector(t.game, 30, 0);
    scrap_director_stop(t.game->director);
    play(&t, 40);
    assert_int_equal(count_actors(&t, SLING_ACTOR_PIRATE) + count_actors(&t, SLING_ACTOR_CUTTER), 0);
    close_game(&t);
}

static void the_backdrop_has_three_layers_that_stop_with_the_camera(void **state) {
    (void)state;
    static sling_backdrop backdrop;
    sling_make_backdrop(&(sling_sector){.seed = 4, .biome = SLING_BIOME_AMETHYST_NEBULA}, &backdrop);
    uint32_t layers = 0, kinds = 0;
    for (uint32_t i = 0; i < backdrop.count; i++) {
        assert_true(i == 0 || backdrop.decor[i - 1].layer <= backdrop.decor[i].layer);
        layers |= 1u << backdrop.decor[i].layer;
        kinds |= 1u << backdrop.decor[i].kind;
    }
    assert_int_equal(layers, 7);
    assert_int_equal(kinds, 1 << SLING_DECOR_STAR | 1 << SLING_DECOR_NEBULA | 1 << SLING_DECOR_CRYSTAL);

    table t = open_empty(1, SLING_SHIP_LANDER);
    scrap_camera camera = scrap_camera_make(scrap_v2(1280, 720), SLING_UNITS_PER_METRE);
    camera.bounds = scrap_sectors_get_status(t.game->sectors).bounds;
    put(&t, t.players->body, 150, 0, 20, 20);
    scrap_camera_snap(&camera, sling_where(t.game, t.players->body));
    scrap_camera before = camera;
    play(&t, 1);
    scrap_camera_snap(&camera, sling_where(t.game, t.players->body));
    for (uint32_t layer = 0; layer < SLING_LAYER_COUNT; layer++) {
        scrap_vec2 factor = scrap_v2(sling_parallax[layer], sling_parallax[layer]);
        scrap_vec2 moved = scrap_vec2_sub(scrap_camera_parallax(&camera, factor).position,
                                          scrap_camera_parallax(&before, factor).position);
        assert_near(moved.x, 0, 0);
        assert_near(moved.y, factor.y * sling_where(t.game, t.players->body).y, 0.01);
    }
    close_game(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_quota_follows_its_formula),
        cmocka_unit_test(every_sector_to_1000_has_twenty_pieces_in_the_band_and_can_be_won),
        cmocka_unit_test(crates_end_with_sector_5_and_rad_crates_begin_with_15),
        cmocka_unit_test(scrap_rests_until_someone_touches_it),
        cmocka_unit_test(meeting_the_quota_leads_to_the_next_sector),
        cmocka_unit_test(a_quota_out_of_reach_is_forfeited),
        cmocka_unit_test(wrecks_hold_scrap_and_the_bolt_can_be_towed_out_of_its_asteroid),
        cmocka_unit_test(the_sectors_seed_decides_all_scenery),
        cmocka_unit_test(biomes_come_at_their_odds_with_their_own_hazards),
        cmocka_unit_test(no_raider_comes_to_the_nebula),
        cmocka_unit_test(the_backdrop_has_three_layers_that_stop_with_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
