/* Whole runs: waves, rests, the hint, scenes, the bot and rollback. */
#include "table.h"

#include <string.h>

/* Returns the sum of their ranks. */
static uint32_t check_arrivals(const table *t) {
    uint32_t arrivals = 0, ranks = 0;
    NUMB_FOR_FOES (foe, t->game) {
        if (foe->shown.pose != NUMB_APPEARING || foe->shown.pose_ticks > 0)
            continue;
        arrivals++;
        ranks += foe->shown.rank;
        assert_true(distance_to_pem(t, foe) >= 5);
        assert_false(
            numb_is_wall(t->game->arena, (int32_t)foe->shown.position.x, (int32_t)foe->shown.position.y));
        NUMB_FOR_FOES (other, t->game)
            assert_true(other == foe || scrap_vec2_distance(foe->shown.position, other->shown.position) >= 2);
    }
    assert_in_range(arrivals, 0, 3);
    return ranks;
}

typedef struct wave_record {
    uint32_t enemies, ranks, first_tick, last_tick;
} wave_record;

static wave_record sum_of(const wave_record *waves, uint32_t first, uint32_t last) {
    wave_record sum = {0};
    for (uint32_t i = first; i <= last; i++) {
        sum.enemies += waves[i].enemies;
        sum.ranks += waves[i].ranks;
        sum.last_tick += waves[i].last_tick - waves[i].first_tick;
    }
    return sum;
}

static void waves_grow_and_each_rest_can_be_cleared(void **state) {
    (void)state;
    table t = start_game(1, "");
    wave_record waves[26] = {0};
    uint32_t rests[25] = {0}, rest_count = 0, helped = 0;
    protect_pem(&t);
    for (uint32_t tick = 1; t.game->run->wave < 25; tick++) {
        uint32_t before = t.cues[NUMB_CUE_APPEARING];
        play_as_bot(&t, 1);
        uint32_t ranks = check_arrivals(&t);
        wave_record *wave = &waves[t.game->run->wave];
        if (t.cues[NUMB_CUE_REST] > rest_count) {
            rests[rest_count++] = t.game->run->wave;
            helped += t.last[NUMB_CUE_REST].value > 0;
            assert_int_equal(t.game->run->missing_rank, 0);
        } else if (t.cues[NUMB_CUE_APPEARING] > before) {
            uint32_t count = t.cues[NUMB_CUE_APPEARING] - before;
            assert_int_equal(t.game->run->rest_ticks, 0);
            wave->enemies += count;
            wave->ranks += ranks;
            wave->first_tick = wave->first_tick ? wave->first_tick : tick;
            wave->last_tick = tick;
        }
        assert_true(tick < 20 * 60 * 60);
    }
    wave_record early = sum_of(waves, 1, 6), late = sum_of(waves, 19, 24);
    assert_true(late.enemies > 2 * early.enemies);
    assert_true((double)late.ranks / late.enemies > 2.0 * early.ranks / early.enemies);
    assert_true((double)late.last_tick / late.enemies < 0.8 * early.last_tick / early.enemies);
    assert_true(rests[0] == 2 && rests[1] == 4 && rests[rest_count - 1] - rests[rest_count - 2] >= 4);
    assert_true(helped >= 4 && t.game->run->clears >= 4);
    assert_int_equal(t.game->run->ranks_met, 0x3FE);
    numb_destroy(t.game);
}

static void following_the_hint_clears_the_field(void **state) {
    table *t = *state;
    scrap_item_id thrown, struck;
    assert_false(numb_find_hint(t->game, &thrown, &struck));
    static const uint32_t ranks[] = {7, 2, 6, 3, 1, 5, 4};
    for (uint32_t i = 0; i < COUNT_OF(ranks); i++)
        put_dummy(t, ranks[i], 4 + 3 * (float)i, 16);
    press(t, NUMB_HINT);
    assert_true(t->game->run->hint_ticks > 0 && t->game->run->missing_rank == 0);
    while (numb_find_hint(t->game, &thrown, &struck)) {
        numb_foe *pair[] = {scrap_pool_get(t->game->enemies, thrown),
                            scrap_pool_get(t->game->enemies, struck)};
        move_pem(t, 16, 9);
        assert_ok(scrap_body_set_pose(t->game->world, pair[0]->body, scrap_v2(20, 9), 0));
        assert_ok(scrap_body_set_pose(t->game->world, pair[1]->body, scrap_v2(12, 9), 0));
        play(t, 1);
        fling(t, pair[0]);
        play_until(t, NUMB_CUE_SUBTRACTION, 60);
        play(t, 90);
        if (scrap_pool_get(t->game->enemies, struck))
            assert_ok(scrap_body_set_pose(t->game->world, pair[1]->body, scrap_v2(2, 2), 0));
    }
    assert_int_equal(t->cues[NUMB_CUE_FIELD_CLEARED], 1);
    assert_int_equal(t->game->run->score, 28 + 10);
}

/* Blocks stand between the two 3s and between the two 1s. A 3 and a 1 would spoil nothing. */
static void the_hint_takes_an_open_throw_over_one_through_a_wall(void **state) {
    table *t = *state;
    put_dummy(t, 3, 6, 5);
    put_dummy(t, 3, 12, 5);
    put_dummy(t, 1, 6, 13);
    put_dummy(t, 1, 12, 13);
    scrap_item_id thrown, struck;
    assert_true(numb_find_hint(t->game, &thrown, &struck) && numb_throw_is_open(t->game, thrown, struck));
    assert_int_equal(((const numb_enemy *)scrap_pool_get(t->game->enemies, thrown))->rank, 1);
    assert_int_equal(((const numb_enemy *)scrap_pool_get(t->game->enemies, struck))->rank, 3);
}

/* Only the two 1s see each other, and that throw would leave the 2 alone. */
static void the_hint_never_spoils_the_field_to_avoid_a_wall(void **state) {
    table *t = *state;
    put_dummy(t, 1, 3, 5);
    put_dummy(t, 1, 6, 5);
    const numb_foe *two = put_dummy(t, 2, 12, 5);
    scrap_item_id thrown, struck;
    assert_true(numb_find_hint(t->game, &thrown, &struck));
    assert_true(SCRAP_ID_EQUAL(struck, two->id));
    assert_false(numb_throw_is_open(t->game, thrown, struck));
}

static void the_bot_scores_by_throwing_in_every_arena(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < NUMB_ARENA_COUNT; seed++) {
        table t = start_game(seed, "");
        play_as_bot(&t, 3600);
        assert_true(numb_rules.score(t.game) >= 30 && numb_rules.count(t.game, NUMB_COUNT_SUBTRACTION) >= 6);
        assert_true(numb_rules.count(t.game, NUMB_COUNT_FIELD_CLEARED) >= 1);
        assert_string_equal(scrap_sim_last_error(t.game->sim), "");
        numb_destroy(t.game);
    }
}

static void count_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    assert_true(isfinite(from.x + from.y + to.x + to.y) && color != 0);
    ++*(uint32_t *)user;
}

/* Does all that a view or a bot may do between ticks. */
static void look(numb_game *game) {
    uint64_t hash = scrap_sim_hash(game->sim);
    uint32_t lines = 0;
    scrap_draw draw = scrap_default_draw();
    draw.flags = SCRAP_DRAW_AI;
    draw.user = &lines;
    draw.line = count_line;
    numb_rules.debug_draw(game, &draw);
    numb_input input = {0};
    numb_bot_play(game, &input);
    numb_find_lock(game);
    assert_true(scrap_sim_hash(game->sim) == hash);
    NUMB_FOR_FOES (foe, game)
        assert_true(lines > 0 || !foe->is_steered);
}

static void every_scene_shows_its_rank_and_can_be_played(void **state) {
    (void)state;
    for (uint32_t scene = 0; scene < NUMB_SCENE_COUNT; scene++) {
        table t = start_game(2, numb_scene_names[scene]);
        if (scene < NUMB_MAX_RANK)
            assert_true(count_rank(&t, scene + 1) >= 2 &&
                        count_rank(&t, scene + 1) == scrap_pool_count(t.game->enemies));
        if (scene == NUMB_SCENE_CROWD)
            assert_int_equal(count_rank(&t, NUMB_BLOB), 50);
        for (uint32_t i = 0; i < 60; i++) {
            play_as_bot(&t, 30);
            look(t.game);
        }
        assert_true(t.cues[NUMB_CUE_SUBTRACTION] >= 1 && t.cues[NUMB_CUE_WAVE] == 0);
        numb_destroy(t.game);
    }
    kit_setup setup = {.seats = 1, .scene = "tens"};
    void *game;
    assert_int_equal(numb_rules.create(&setup, &game), SCRAP_ERROR_NOT_FOUND);
}

static table start_late(void) {
    table t = start_game(5, "");
    assert_ok(scrap_waves_start(t.game->waves, 30));
    for (uint32_t rank = 1; rank <= NUMB_MAX_RANK; rank++)
        put(&t, rank, 3 * (float)rank + 1, rank % 2 ? 15.9f : 2.1f, 0);
    return t;
}

static scrap_result create_fresh(void *user, void **game, scrap_sim **sim) {
    (void)user;
    *game = start_game(5, "").game;
    *sim = numb_rules.sim(*game);
    return SCRAP_OK;
}

static void destroy_fresh(void *user, void *game) {
    (void)user;
    numb_rules.destroy(game);
}

static void a_busy_run_survives_rollback_and_replays(void **state) {
    (void)state;
    table t = start_late(), replay = start_late();
    scrap_sync_test_def def = scrap_default_sync_test();
    def.user = t.game;
    def.step = numb_rules.step;
    def.input_size = sizeof(numb_input);
    def.create_fresh = create_fresh;
    def.destroy_fresh = destroy_fresh;
    scrap_sync_test *test;
    assert_ok(scrap_sync_test_create(t.game->sim, &def, &test));
    for (uint32_t tick = 0; tick < 1200; tick++) {
        numb_rules.bot(t.game, 0, &replay.input);
        if (scrap_sync_test_step(test, &replay.input))
            fail_msg("%s", scrap_sim_last_error(t.game->sim));
        play(&replay, 1);
    }
    assert_true(scrap_sim_hash(t.game->sim) == scrap_sim_hash(replay.game->sim));
    assert_true(replay.cues[NUMB_CUE_SUBTRACTION] >= 5);
    scrap_sync_test_destroy(test);
    numb_destroy(t.game);
    numb_destroy(replay.game);
}

static void check_on_floor(const table *t, scrap_vec2 at) {
    if (!isfinite(at.x + at.y) || numb_is_wall(t->game->arena, (int32_t)at.x, (int32_t)at.y))
        fail_msg("(%g, %g) is in a wall", (double)at.x, (double)at.y);
}

static void any_input_keeps_everything_on_the_floor(void **state) {
    (void)state;
    table t = start_late();
    scrap_rng random = scrap_rng_make(9);
    for (uint32_t tick = 0; tick < 12000; tick++) {
        if (tick % 7 == 0) {
            uint64_t bits = scrap_rng_u64(&random);
            memcpy(&t.input, &bits, sizeof t.input);
        }
        if (tick < 9000)
            protect_pem(&t);
        else if (tick == 9000)
            assert_ok(scrap_health_set_grace(t.game->healths, t.game->pem_health, 0));
        play(&t, 1);
        check_on_floor(&t, t.game->pem->position);
        NUMB_FOR_FOES (foe, t.game)
            check_on_floor(&t, foe->shown.position);
    }
    assert_true(t.cues[NUMB_CUE_THROW] > 20 && t.cues[NUMB_CUE_RESTART] > 0);
    numb_destroy(t.game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_grow_and_each_rest_can_be_cleared),
        table_test(following_the_hint_clears_the_field),
        table_test(the_hint_takes_an_open_throw_over_one_through_a_wall),
        table_test(the_hint_never_spoils_the_field_to_avoid_a_wall),
        cmocka_unit_test(the_bot_scores_by_throwing_in_every_arena),
        cmocka_unit_test(every_scene_shows_its_rank_and_can_be_played),
        cmocka_unit_test(a_busy_run_survives_rollback_and_replays),
        cmocka_unit_test(any_input_keeps_everything_on_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
