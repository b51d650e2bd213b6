/* The gun, the hook, subtraction, score and health. */
#include "table.h"

static void the_gun_wears_down_shields_and_never_kills(void **state) {
    table *t = *state;
    for (uint32_t rank = 2; rank <= NUMB_MAX_RANK; rank++)
        assert_true(numb_kinds[rank].shields > numb_kinds[rank - 1].shields);
    numb_foe *foe = put_dummy(t, 3, 20, 9);
    foe->shown.shields = 3;
    t->input.buttons = NUMB_FIRE;
    play_until(t, NUMB_CUE_SHIELD_BROKEN, 40);
    play(t, 300);
    assert_int_equal(t->cues[NUMB_CUE_SHIELD_HIT], 3);
    assert_true(count_rank(t, 3) == 1 && foe->shown.shields == 0 && t->game->run->score == 0);
}

static void only_an_enemy_with_no_shield_and_in_sight_can_be_hooked(void **state) {
    table *t = *state;
    numb_foe *foe = put_dummy(t, 1, 20, 9);
    foe->shown.shields = 1;
    assert_int_equal(numb_lock_for(t->game, 0.25f, 0).kind, NUMB_LOCK_SHIELDED);
    aim(t, scrap_v2(20, 10));
    press(t, NUMB_HOOK);
    play_until(t, NUMB_CUE_HOOK_REFUSED, 12);
    assert_int_equal(t->cues[NUMB_CUE_HOOK_OUT], 0);
    foe->shown.shields = 0;
    assert_int_equal(numb_find_lock(t->game).kind, NUMB_LOCK_ENEMY);
    put_dummy(t, 1, 25, 14);
    assert_int_equal(numb_lock_for(t->game, 0.55f, 0).kind, NUMB_LOCK_NONE);
}

static void the_pointer_chooses_between_two_in_a_line(void **state) {
    table *t = *state;
    numb_foe *near = put_dummy(t, 1, 19, 9), *far = put_dummy(t, 3, 24, 9);
    assert_true(SCRAP_ID_EQUAL(numb_lock_for(t->game, 0, 3 * 8).enemy, near->id));
    numb_lock lock = numb_lock_for(t->game, 0, 8 * 8);
    assert_true(SCRAP_ID_EQUAL(lock.enemy, far->id) && SCRAP_ID_EQUAL(lock.struck, near->id));
    assert_int_equal(lock.result, 2);
}

static void pem_flies_to_the_target_and_throws_it_behind(void **state) {
    table *t = *state;
    numb_foe *foe = put_dummy(t, 1, 21, 10);
    fling(t, foe);
    assert_between(t->game->pem->position.x, 20, 21);
    assert_int_equal(foe->shown.pose, NUMB_THROWN);
    assert_near(scrap_vec2_angle(foe->shown.velocity), atan2(-1, -5), 0.01);
    play(t, 200);
    assert_true(foe->shown.pose == NUMB_ROAMING && foe->shown.rank == 1 && t->cues[NUMB_CUE_BOUNCE] > 0);
    assert_true(t->game->run->counts[NUMB_COUNT_THROW] == 1 && t->game->run->score == 0);
}

static void a_bumper_stays_put(void **state) {
    table *t = *state;
    aim(t, t->game->arena->bumpers[1]);
    press(t, NUMB_HOOK);
    assert_int_equal(numb_find_lock(t->game).kind, NUMB_LOCK_BUMPER);
    play_until(t, NUMB_CUE_BUMPER, 60);
    assert_near(t->last[NUMB_CUE_BUMPER].value, 1, 0);
    assert_between(t->game->pem->position.x, 26, 26.5);
    play(t, 60);
    assert_near(scrap_body_position(t->game->world, t->game->bumpers[1]).x, 27.5, 0);
    assert_int_equal(t->game->run->counts[NUMB_COUNT_THROW], 0);
}

static void every_pair_of_ranks_leaves_its_difference(void **state) {
    table *t = *state;
    for (uint32_t i = 0; i < 81; i++) {
        uint32_t a = 1 + i / 9, b = 1 + i % 9, left = a > b ? a - b : b - a;
        int64_t score = t->game->run->score;
        move_pem(t, 16, 9);
        put_dummy(t, b, 12, 9.5f);
        fling(t, put_dummy(t, a, 20, 9));
        play_until(t, NUMB_CUE_SUBTRACTION, 60);
        assert_int_equal(scrap_pool_count(t->game->enemies), left > 0);
        assert_int_equal(t->game->run->score - score, left ? a + b - left : a + b + 10);
        if (left) {
            assert_int_equal(count_rank(t, left), 1);
            numb_remove_foe(t->game, numb_next_foe(t->game, NULL));
        }
        play(t, 20);
    }
    assert_int_equal(t->game->run->counts[NUMB_COUNT_SUBTRACTION], 81);
    assert_int_equal(t->game->run->counts[NUMB_COUNT_FIELD_CLEARED], 9);
}

static void what_is_left_behaves_as_its_new_rank(void **state) {
    table *t = *state;
    numb_foe *boulder = put(t, 3, 12, 9, 0);
    fling(t, put_dummy(t, 1, 20, 9));
    play_until(t, NUMB_CUE_SUBTRACTION, 60);
    assert_true(boulder->shown.rank == 2 && boulder->shown.shields == 2 && boulder->shown.pose == NUMB_DIZZY);
    play_until(t, NUMB_CUE_ATTACK, 400);
    assert_int_equal(scrap_projectiles_count(t->game->shots), 4);
}

static void a_flight_is_safe_and_ends_if_its_target_is_struck(void **state) {
    table *t = *state;
    put(t, 4, 19, 9, 0);
    numb_foe *far = put_dummy(t, 1, 25, 9);
    fling(t, far);
    assert_int_equal(t->game->pem->hearts, NUMB_HEARTS);
    play(t, 200);
    numb_begin_field(t->game);
    assert_ok(scrap_waves_stop(t->game->waves));

    move_pem(t, 12, 9);
    numb_foe *stone = put_dummy(t, 1, 23, 16);
    aim(t, put_dummy(t, 1, 24, 9)->shown.position);
    press(t, NUMB_HOOK);
    play_until(t, NUMB_CUE_HOOK_CAUGHT, 20);
    stone->shown.position = scrap_v2(24, 11);
    assert_ok(scrap_body_set_pose(t->game->world, stone->body, stone->shown.position, 0));
    assert_ok(scrap_sim_begin_tick(t->game->sim));
    numb_throw(t->game, stone, scrap_v2(0, -1), NULL);
    assert_ok(scrap_sim_end_tick(t->game->sim));
    play_until(t, NUMB_CUE_FIELD_CLEARED, 10);
    play(t, 1);
    assert_int_equal(t->game->pem->pose, NUMB_PEM_STANDING);
}

static void an_empty_field_gives_a_heart_back(void **state) {
    table *t = *state;
    numb_foe *blob = put(t, 1, 17, 9, SCRAP_PI);
    play_until(t, NUMB_CUE_HURT, 60);
    assert_int_equal(t->game->pem->hearts, NUMB_HEARTS - 1);
    numb_remove_foe(t->game, blob);
    play(t, 30);
    assert_true(t->game->pem->position.x < 15);
    put_dummy(t, 2, 10, 9);
    fling(t, put_dummy(t, 2, 20, 9));
    play_until(t, NUMB_CUE_HEAL, 60);
    assert_int_equal(t->game->pem->hearts, NUMB_HEARTS);
}

static void five_hits_end_a_run_and_a_restart_keeps_the_counts(void **state) {
    table *t = *state;
    put(t, 1, 17, 9, SCRAP_PI);
    t->game->run->score = 7;
    press(t, NUMB_RESTART);
    play_until(t, NUMB_CUE_HURT, 60);
    for (uint32_t hit = 2; hit <= NUMB_HEARTS; hit++)
        assert_in_range(play_until(t, NUMB_CUE_HURT, 600), 100, 600);
    t->input = (numb_input){.move_x = 127, .buttons = NUMB_FIRE | NUMB_HOOK};
    play(t, 60);
    assert_true(t->game->pem->pose == NUMB_PEM_DEAD && t->game->run->over_ticks == 61 &&
                t->game->run->score == 7);
    assert_int_equal(t->cues[NUMB_CUE_SHOT] + t->cues[NUMB_CUE_RESTART], 0);
    play_as_bot(t, 200);
    assert_true(t->game->pem->hearts == NUMB_HEARTS && t->game->run->score == 0 && t->game->run->wave == 1);
    assert_int_equal(numb_rules.count(t->game, NUMB_COUNT_DEATH), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(the_gun_wears_down_shields_and_never_kills),
        table_test(only_an_enemy_with_no_shield_and_in_sight_can_be_hooked),
        table_test(the_pointer_chooses_between_two_in_a_line),
        table_test(pem_flies_to_the_target_and_throws_it_behind),
        table_test(a_bumper_stays_put),
        table_test(every_pair_of_ranks_leaves_its_difference),
        table_test(what_is_left_behaves_as_its_new_rank),
        table_test(a_flight_is_safe_and_ends_if_its_target_is_struck),
        table_test(an_empty_field_gives_a_heart_back),
        table_test(five_hits_end_a_run_and_a_restart_keeps_the_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
