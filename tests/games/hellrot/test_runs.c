/* Whole runs: by the bot, by a random player, and under rollback. */
#include "seat.h"

#include <scrapcore/random.h>
#include <scrapcore/sync_test.h>

typedef struct feats {
    float run, climbed, pulled, ground, ridden; /* Metres. */
} feats;

static void watch_bot(hell_game *game, feats *seen) {
    let_bot_play(game);
    scrap_character_status status = hell_player_status(game);
    scrap_vec3 step = scrap_vec3_sub(status.position, status.previous);
    if (status.movement == SCRAP_MOVEMENT_WALL_TOUCH) {
        seen->run += scrap_vec3_length(hell_level_part(step));
        seen->climbed += scrap_max(step.y, 0);
    }
    seen->pulled += status.grapple == SCRAP_GRAPPLE_PULLING ? scrap_vec3_length(step) : 0;
    seen->ground += status.movement == HELL_GRINDING ? scrap_vec3_length(step) : 0;
    seen->ridden += scrap_vec3_length(status.carried) * HELL_TICK_SECONDS;
}

static void the_bot_really_finishes_the_tutorials(void **state) {
    (void)state;
    hell_game *game = begin("", 1);
    feats seen[HELL_LEVEL_COUNT] = {0};
    for (int tick = 0; game->run->level < HELL_ARENA_1; tick++) {
        assert_true(tick < 6000);
        watch_bot(game, &seen[game->run->level]);
    }
    const feats *second = &seen[HELL_TUTORIAL_2];
    assert_true(seen[HELL_TUTORIAL_1].ridden > 10);
    assert_true(second->run > 20 && second->climbed > 5 && second->pulled > 30 && second->ground > 60);
    assert_int_equal(hell_rules.count(game, HELL_COUNT_LEVEL_CLEARED), 3);
    assert_true(game->run->kills >= 7 &&
                game->run->counts[HELL_COUNT_FALL] + game->run->counts[HELL_COUNT_DEATH] == 0);
    hell_destroy(game);
}

static void the_bot_scores_and_earns_the_gate_in_both_arenas(void **state) {
    (void)state;
    for (uint32_t i = 0; i < 6; i++) {
        uint32_t level = HELL_ARENA_1 + i % 2;
        hell_game *game = begin(hell_scene_names[level], i);
        feats seen = {0};
        for (int tick = 0; !game->run->exit_open; tick++) {
            assert_true(tick < 12000);
            watch_bot(game, &seen);
        }
        assert_true(hell_rules.score(game) > 3000 && seen.run > 20 && seen.pulled > 10);
        int64_t score = game->run->score;
        uint32_t wave = game->run->wave;
        put_player(game, hell_level_find(hell_level_of(game), HELL_PIECE_EXIT)->at);
        wait_for(game, HELL_CUE_WAVE);
        assert_true(game->run->level == HELL_ARENA_1 + HELL_ARENA_2 - level && !game->run->exit_open);
        assert_true(game->run->score == score && game->run->wave == wave + 1);
        hell_destroy(game);
    }
}

static void the_waves_outgrow_the_bot_and_it_starts_again(void **state) {
    (void)state;
    hell_game *game = begin("arena-1", 3);
    for (int tick = 0; game->run->phase != HELL_GAME_OVER; tick++) {
        assert_true(tick < 20 * 3600);
        let_bot_play(game);
    }
    assert_true(game->run->wave >= 5);
    for (int tick = 0; tick < 900; tick++)
        let_bot_play(game);
    assert_true(game->run->wave == 1 && game->run->score > 0);
    hell_destroy(game);
}

static void each_set_piece_shows_its_feature_at_once(void **state) {
    (void)state;
    const hell_count shown[] = {HELL_COUNT_WALL_TOUCH, HELL_COUNT_PULL, HELL_COUNT_GRIND, HELL_COUNT_BLAST};
    for (uint32_t scene = HELL_LEVEL_COUNT; scene < HELL_SCENE_COUNT; scene++) {
        hell_game *game = begin(hell_scene_names[scene], 1);
        for (int tick = 0; tick < 240; tick++)
            let_bot_play(game);
        assert_true(game->run->counts[shown[scene - HELL_LEVEL_COUNT]] > 0);
        hell_destroy(game);
    }
    hell_game *game;
    assert_int_equal(hell_create(&(kit_setup){.scene = "nowhere"}, &game), SCRAP_ERROR_NOT_FOUND);
    for (uint8_t level = HELL_ARENA_2; level <= (uint8_t)HELL_LEVEL_COUNT; level++) {
        assert_ok(hell_create(&(kit_setup){.scene = "", .blob = &level, .blob_size = 1}, &game));
        assert_int_equal(game->run->level, level % HELL_LEVEL_COUNT);
        hell_destroy(game);
    }
}

typedef struct monkey {
    scrap_rng rng;
    hell_input input;
    float yaw, pitch, turn;
    int until_change;
} monkey;

static void flail(hell_game *game, monkey *m) {
    scrap_rig_hand *off_hand = &m->input.rig.hands[SCRAP_RIG_LEFT];
    if (--m->until_change < 0) {
        m->until_change = scrap_rng_int(&m->rng, 5, 120);
        m->yaw += scrap_rng_range(&m->rng, -2, 2);
        m->turn = scrap_rng_range(&m->rng, -0.02f, 0.02f);
        m->pitch = scrap_clamp(scrap_rng_range(&m->rng, -1.8f, 1.8f), -SCRAP_PI / 2, SCRAP_PI / 2);
        off_hand->stick[0] = (int8_t)scrap_rng_int(&m->rng, -128, 127);
        off_hand->stick[1] = (int8_t)scrap_rng_int(&m->rng, -20, 127);
        off_hand->buttons = (uint16_t)scrap_rng_below(&m->rng, 4);
        if (scrap_rng_chance(&m->rng, 0.15f)) {
            scrap_vec3 shove =
                scrap_quat_apply(scrap_quat_from_euler(m->yaw, m->pitch, 0), scrap_v3(0, 0, -50));
            assert_ok(scrap_character_set_velocity(game->characters, game->player->character, shove));
        }
    }
    m->yaw = scrap_wrap_angle(m->yaw + m->turn);
    m->input.rig.hands[SCRAP_RIG_RIGHT].buttons = scrap_rng_chance(&m->rng, 0.03f) ? SCRAP_RIG_PRIMARY : 0;
    hell_pose_for_screen(game, m->yaw, m->pitch, &m->input.rig);
    assert_ok(scrap_health_set_grace(game->healths, game->player->health, 1));
    assert_ok(hell_tick(game, &m->input));
    scrap_waves_stop(game->waves);
}

/* Deep in the box of a box piece, which is no place for a body. */
static bool is_buried(const hell_level *level, scrap_vec3 point) {
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++)
        if ((piece->kind == HELL_PIECE_BOX || piece->kind == HELL_PIECE_BARRIER) &&
            hell_piece_contains(piece, point, -0.01f))
            return true;
    return false;
}

static bool is_between_barriers(const hell_game *game, scrap_vec3 point) {
    static const scrap_vec3 ways[] = {{300, 0, 0}, {-300, 0, 0}, {0, 0, 300}, {0, 0, -300}, {0, 300, 0}};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (!scrap_scene_cast_ray(game->scene, point, scrap_vec3_add(point, ways[i]),
                                  1 << HELL_SURFACE_UNSEEN, NULL))
            return false;
    return true;
}

/* Some way of the stick, with jumps, takes it a metre within a second. The run is left as it was. */
static bool can_get_away(hell_game *game) {
    scrap_snapshot here = {0};
    scrap_vec3 start = game->player->feet;
    bool is_free = false;
    assert_ok(scrap_snapshot_take(game->sim, &here));
    for (int way = 0; way < 8 && !is_free; way++) {
        hell_input input = {0};
        hell_pose_for_screen(game, (float)way * SCRAP_PI / 4, 0, &input.rig);
        input.rig.hands[SCRAP_RIG_LEFT].stick[1] = 127;
        for (int tick = 0; tick < 60 && !is_free; tick++) {
            input.rig.hands[SCRAP_RIG_LEFT].buttons = tick == 20 ? SCRAP_RIG_PRIMARY : 0;
            assert_ok(hell_tick(game, &input));
            is_free = scrap_vec3_distance(game->player->feet, start) > 1;
        }
        assert_ok(scrap_sim_restore(game->sim, here.bytes, here.size));
    }
    scrap_snapshot_release(game->sim, &here);
    return is_free;
}

static void check_place(hell_game *game, int tick) {
    scrap_character_status status = hell_player_status(game);
    scrap_vec3 at = status.position, chest = hell_above(at, 0.9f);
    const char *fault = !is_between_barriers(game, chest) ? "outside"
                        : status.movement != HELL_GRINDING && is_buried(hell_level_of(game), chest) ? "buried"
                        : tick % 200 == 0 && game->run->phase == HELL_PLAYING && !can_get_away(game) ? "stuck"
                                                                                                     : NULL;
    if (fault)
        fail_msg("%s on tick %d of level %u, at %g %g %g", fault, tick, game->run->level, (double)at.x,
                 (double)at.y, (double)at.z);
}

/* By itself it would spend its time falling off the first terrace. */
static void visit_route(hell_game *game, scrap_rng *rng) {
    const hell_level *level = hell_level_of(game);
    const hell_piece *piece;
    do
        piece = &level->pieces[scrap_rng_below(rng, level->count)];
    while (piece->kind != HELL_PIECE_ROUTE || piece->variant == HELL_WAY_WALL_RUN);
    put_player(game, piece->at);
}

static void a_random_player_never_gets_out_or_stuck(void **state) {
    (void)state;
    for (uint32_t level = 0; level < HELL_LEVEL_COUNT; level++) {
        hell_game *game = begin(hell_scene_names[level], level);
        monkey m = {.rng = scrap_rng_make(level + 1)};
        for (int tick = 0; tick < 100000; tick++) {
            if (game->run->level != level)
                assert_ok(hell_begin_scene(game, level));
            if (tick % 1000 == 0)
                visit_route(game, &m.rng);
            flail(game, &m);
            check_place(game, tick);
        }
        assert_in_range(game->run->counts[HELL_COUNT_WALL_TOUCH], 100, 100000);
        assert_in_range(game->run->counts[HELL_COUNT_PULL], 50, 100000);
        hell_destroy(game);
    }
}

static scrap_result begin_afresh(void *scene, void **game, scrap_sim **sim) {
    *game = begin(*(const char **)scene, 99);
    *sim = hell_rules.sim(*game);
    return SCRAP_OK;
}

static void end_afresh(void *scene, void *game) {
    (void)scene;
    hell_rules.destroy(game);
}

static void every_scene_rewinds_and_replays(void **state) {
    (void)state;
    for (uint32_t i = 0; i < HELL_SCENE_COUNT; i++) {
        const char *scene = hell_scene_names[i];
        hell_game *game = begin(scene, 4), *replay = begin(scene, 4);
        scrap_sync_test_def def = scrap_default_sync_test();
        def.input_size = sizeof(hell_input);
        def.fresh_every = 150;
        def.step = hell_rules.step;
        def.user = game;
        def.fresh_user = &scene;
        def.create_fresh = begin_afresh;
        def.destroy_fresh = end_afresh;
        scrap_sync_test *test;
        assert_ok(scrap_sync_test_create(game->sim, &def, &test));
        for (int tick = 0; tick < 1700; tick++) {
            hell_input input = {0};
            hell_bot_play(game, &input);
            if (scrap_sync_test_step(test, &input))
                fail_msg("%s: %s", scene, scrap_sim_last_error(game->sim));
            assert_ok(hell_tick(replay, &input));
        }
        assert_true(scrap_sim_hash(game->sim) == scrap_sim_hash(replay->sim));
        scrap_sync_test_destroy(test);
        hell_destroy(game);
        hell_destroy(replay);
    }
}

static void any_bytes_are_a_safe_input(void **state) {
    (void)state;
    hell_game *game = begin("tutorial-3", 1);
    scrap_rng rng = scrap_rng_make(9);
    for (int tick = 0; tick < 20000; tick++) {
        uint8_t bytes[sizeof(hell_input)];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)scrap_rng_u32(&rng);
        assert_ok(hell_rules.step(game, bytes));
        assert_true(is_between_barriers(game, hell_player_center(game)));
    }
    hell_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_really_finishes_the_tutorials),
        cmocka_unit_test(the_bot_scores_and_earns_the_gate_in_both_arenas),
        cmocka_unit_test(the_waves_outgrow_the_bot_and_it_starts_again),
        cmocka_unit_test(each_set_piece_shows_its_feature_at_once),
        cmocka_unit_test(a_random_player_never_gets_out_or_stuck),
        cmocka_unit_test(every_scene_rewinds_and_replays),
        cmocka_unit_test(any_bytes_are_a_safe_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
