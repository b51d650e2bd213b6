/* Whole runs: fairness, the bot, replays and rollbacks. */
#include "sky.h"

#include <scrapcore/sync_test.h>

static void the_bot_reaches_wave_5_in_one_life(void **state) {
    (void)state;
    uint32_t reached = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        sauth_game *game = open_game("", seed, NULL);
        for (int tick = 0; tick < 60 * 180 && game->run->phase != SAUTH_DEAD && game->run->wave < 5; tick++)
            play(game, sauth_bot_play(game), 1);
        reached += game->run->wave == 5 && game->run->draft.picks > 0;
        close_game(game);
    }
    print_message("%u of 10 seeds\n", reached);
    assert_in_range(reached, 8, 10);
}

static void check_flyers(const sauth_game *game) {
    uint32_t out[32] = {0};
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const sauth_enemy *enemy = scrap_pool_get(game->enemies, id);
        if (enemy->role != SAUTH_FLYER)
            continue;
        out[scrap_flyer_get_status(game->formations, enemy->flyer).formation.index] +=
            enemy->state >= SCRAP_FLYER_WINDING_UP;
        if (enemy->position.x > enemy->previous.x && sauth_on_screen(enemy->position, 0.5f)) {
            assert_true(enemy->state != SCRAP_FLYER_CHARGING && enemy->state != SCRAP_FLYER_RETURNING);
            assert_true(enemy->position.x > SAUTH_AIRSPACE && enemy->harmless);
        }
        if (enemy->state == SCRAP_FLYER_SEATED) {
            assert_between(enemy->position.x, SAUTH_FRONT_SEAT - 1e-3, SAUTH_REAR_SEAT + 1e-3);
            assert_between(enemy->position.y, SAUTH_LOWEST_SEAT - 1e-3, SAUTH_HIGHEST_SEAT + 1e-3);
        }
    }
    for (scrap_formation_id id = {0}; scrap_formation_next(game->formations, &id);)
        assert_in_range(out[id.index], 0, scrap_formation_get_status(game->formations, id).max_chargers);
}

static uint32_t check_collisions(const sauth_game *game) {
    uint32_t count = 0;
    scrap_health_event event;
    for (uint32_t i = 0; scrap_healths_events(game->healths, i, &event, 1); i++) {
        const sauth_enemy *enemy = scrap_pool_get(game->enemies, scrap_item_from_key(event.source));
        if (enemy && event.type == SAUTH_DAMAGE_CONTACT && ++count)
            assert_true(enemy->position.x <= enemy->previous.x);
    }
    return count;
}

/* The dragon holds its fire and blunders all over the screen, through every wave of the table. */
static void no_flyer_comes_from_behind_or_passes_the_cap(void **state) {
    (void)state;
    uint64_t charges = 0, collisions = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        sauth_game *game = open_game("", seed, NULL);
        assert_ok(scrap_waves_start(game->waves, 1 + seed % 20));
        scrap_rng rng = scrap_rng_make(seed);
        sauth_input input = {0};
        for (int tick = 0; tick < 60 * 35; tick++) {
            if (tick % 60 == 0) {
                input.x = (int8_t)scrap_rng_int(&rng, -100, 127);
                input.y = (int8_t)scrap_rng_int(&rng, -127, 127);
            }
            assert_ok(scrap_health_set(game->healths, game->run->dragon.life, 3, 3));
            play(game, input, 1);
            check_flyers(game);
            collisions += check_collisions(game);
        }
        charges += game->run->counts[SAUTH_COUNT_CHARGE];
        close_game(game);
    }
    print_message("%u charges, %u collisions\n", (unsigned)charges, (unsigned)collisions);
    assert_true(charges > 1000 && collisions > 100);
}

static void every_shipped_spline_is_fair_and_a_short_tail_is_not(void **state) {
    (void)state;
    const sauth_content *content = &sauth_builtin_content;
    for (uint32_t k = 0; k < content->kind_count; k++) {
        const sauth_kind *kind = &content->kinds[k];
        for (uint32_t i = 0; i < kind->entrances.count; i++)
            assert_true(sauth_spline_is_fair(&content->splines[kind->entrances.splines[i]], false));
        for (uint32_t i = 0; i < kind->charges.count; i++)
            assert_true(sauth_spline_is_fair(&content->splines[kind->charges.splines[i]], true));
    }
    assert_false(sauth_spline_is_fair(&(sauth_spline){.count = 2, .points = {{0, 0}, {-20, 0}}}, true));
    assert_false(
        sauth_spline_is_fair(&(sauth_spline){.count = 3, .points = {{0, 0}, {-20, 0}, {5, 3}}}, true));
    sauth_spline rearing = content->splines[content->kinds[0].charges.splines[0]];
    assert_true(sauth_insert_point(&rearing, 1, scrap_v2(0.6f, 0.5f)));
    assert_false(sauth_spline_is_fair(&rearing, true));
    assert_false(sauth_spline_is_fair(&(sauth_spline){.count = 2, .points = {{-10, 0}, {5, 0}}}, false));
}

static void the_waves_go_on_after_the_table(void **state) {
    (void)state;
    sauth_game *game = open_sky();
    assert_ok(scrap_waves_start(game->waves, 1000));
    assert_ok(scrap_health_set_grace(game->healths, game->run->dragon.life, 100));
    play(game, FIRE, 1200);
    assert_int_equal(game->run->wave, 1000);
    assert_true(health_of(game, find_enemy(game, SAUTH_FLYER)) > 100);
    sauth_destroy(game);
}

static void the_same_inputs_give_the_same_run(void **state) {
    (void)state;
    sauth_game *played = open_game("towers", 5, NULL), *replayed = open_game("towers", 5, NULL);
    scrap_rng rng = scrap_rng_make(1);
    for (int tick = 0; tick < 9000 || (tick < 60000 && played->run->counts[SAUTH_COUNT_DEATH] == 0); tick++) {
        sauth_input input = sauth_bot_play(played);
        uint64_t noise = scrap_rng_u64(&rng);
        if (tick > 1500 && played->run->phase != SAUTH_DEAD)
            memcpy(&input, &noise, sizeof input);
        play(played, input, 1);
        play(replayed, input, 1);
        if (tick % 100 == 0)
            assert_true(scrap_sim_hash(played->sim) == scrap_sim_hash(replayed->sim));
    }
    assert_true(played->run->counts[SAUTH_COUNT_DEATH] > 0 && played->run->counts[SAUTH_COUNT_DRAFT] > 0);
    close_game(played);
    close_game(replayed);
}

static scrap_result open_fresh(void *scene, void **game, scrap_sim **sim) {
    *game = open_game(*(const char **)scene, 99, NULL);
    *sim = sauth_rules.sim(*game);
    return SCRAP_OK;
}

static void close_fresh(void *scene, void *game) {
    (void)scene;
    sauth_rules.destroy(game);
}

static void every_scene_passes_the_sync_test(void **state) {
    (void)state;
    static const uint32_t shows[SAUTH_SCENE_COUNT - 1] = {
        SAUTH_COUNT_KILL, SAUTH_COUNT_CHARGE, SAUTH_COUNT_KILL, SAUTH_COUNT_DRAFT, SAUTH_COUNT_KILL};
    for (uint32_t i = 0; i < COUNT_OF(shows); i++) {
        const char *scene = sauth_rules.scenes[i];
        sauth_game *game = open_game(scene, i, NULL);
        scrap_sync_test_def def = scrap_default_sync_test();
        def.user = game;
        def.step = sauth_rules.step;
        def.input_size = sizeof(sauth_input);
        def.create_fresh = open_fresh;
        def.destroy_fresh = close_fresh;
        def.fresh_user = (void *)&scene;
        scrap_sync_test *test;
        assert_ok(scrap_sync_test_create(game->sim, &def, &test));
        for (int tick = 0; tick < 900; tick++) {
            sauth_input input;
            sauth_rules.bot(game, 0, &input);
            if (scrap_sync_test_step(test, &input) != SCRAP_OK)
                fail_msg("%s: %s", scene, scrap_sim_last_error(game->sim));
        }
        scrap_sync_test_destroy(test);
        assert_true(sauth_rules.count(game, shows[i]) > 0 && sauth_rules.score(game) > 0);
        close_game(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_reaches_wave_5_in_one_life),
        cmocka_unit_test(no_flyer_comes_from_behind_or_passes_the_cap),
        cmocka_unit_test(every_shipped_spline_is_fair_and_a_short_tail_is_not),
        cmocka_unit_test(the_waves_go_on_after_the_table),
        cmocka_unit_test(the_same_inputs_give_the_same_run),
        cmocka_unit_test(every_scene_passes_the_sync_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
