#include "table.h"

static void a_blob_chases_what_is_in_range_and_in_sight(void **state) {
    table *t = *state;
    numb_foe *far = put(t, 1, 24, 9, 0);
    move_pem(t, 11, 13);
    numb_foe *hidden = put(t, 1, 7, 13, SCRAP_PI), *near = put(t, 1, 16, 12, 0);
    play(t, 10);
    assert_true(far->shown.pose == NUMB_ROAMING && hidden->shown.pose == NUMB_ROAMING);
    assert_true(scrap_vec2_length(far->shown.velocity) > 1 && near->shown.pose == NUMB_CHASING);
    play_until(t, NUMB_CUE_HURT, 180);
    assert_true(distance_to_pem(t, near) < 1);
}

static void a_blob_gives_up_after_three_seconds(void **state) {
    table *t = *state;
    numb_foe *blob = put(t, 1, 20, 9, 0);
    play(t, 1);
    move_pem(t, 2, 2);
    play(t, 179);
    assert_int_equal(blob->shown.pose, NUMB_CHASING);
    play(t, 1);
    assert_int_equal(blob->shown.pose, NUMB_ROAMING);
}

static bool is_diagonal(scrap_vec2 v) {
    return fabsf(fabsf(v.x) - fabsf(v.y)) < 0.01f;
}

static void a_spinner_fires_four_diagonals_and_takes_the_longest_run(void **state) {
    table *t = *state;
    protect_pem(t);
    numb_foe *spinner = put(t, 2, 12, 3, 0);
    put_dummy(t, 6, 14, 5.5f);
    for (uint32_t round = 0; round < 8; round++) {
        scrap_vec2 from = spinner->shown.position;
        play(t, 2);
        float taken = numb_free_run(t->game, from, scrap_vec2_normalize(spinner->shown.velocity), 0.5f, 50);
        for (uint32_t i = 0; i < 4; i++) {
            scrap_vec2 way = scrap_vec2_normalize(scrap_v2(i % 2 ? 1 : -1, i / 2 ? 1 : -1));
            assert_true(numb_free_run(t->game, from, way, 0.5f, 50) <= taken + 0.01f);
        }
        while (spinner->shown.pose == NUMB_ROAMING) {
            assert_true(is_diagonal(spinner->shown.velocity) && spinner->shown.pose_ticks < 200);
            play(t, 1);
        }
        scrap_projectiles_clear(t->game->shots);
        play_until(t, NUMB_CUE_ATTACK, 60);
        assert_near(scrap_vec2_length(spinner->shown.velocity), 0, 0);
        uint32_t quadrants = 0;
        for (scrap_projectile_id id = {0}; scrap_projectile_next(t->game->shots, &id);) {
            scrap_vec2 v = scrap_projectile_get_status(t->game->shots, id).velocity;
            assert_true(is_diagonal(v));
            quadrants |= 1u << ((v.x > 0) + 2 * (v.y > 0));
        }
        assert_int_equal(quadrants, 15);
        play(t, 30);
    }
}

static void a_boulder_pauses_and_charges_until_it_hits_a_wall(void **state) {
    table *t = *state;
    move_pem(t, 16, 7);
    numb_foe *boulder = put(t, 3, 22, 7, 0);
    play_until(t, NUMB_CUE_WIND_UP, 1);
    assert_int_equal(play_until(t, NUMB_CUE_ATTACK, 60), 54);
    assert_near(boulder->shown.position.x, 22, 0.05);
    play_until(t, NUMB_CUE_HURT, 60);
    play_until(t, NUMB_CUE_CRASH, 120);
    assert_near(boulder->shown.position.x, 1.7, 0.05);
    assert_false(numb_is_harmful(boulder));
}

static void a_boulder_goes_round_a_wall_and_aims_again(void **state) {
    table *t = *state;
    numb_foe *boulder = put(t, 3, 20, 13, 0);
    play(t, 1);
    move_pem(t, 24.41f, 13);
    play(t, 60);
    assert_int_equal(boulder->shown.pose, NUMB_CHASING);
    play_until(t, NUMB_CUE_WIND_UP, 240);
    assert_int_equal(t->cues[NUMB_CUE_ATTACK], 0);
    play_until(t, NUMB_CUE_HURT, 120);
}

static void a_boulder_sees_pem_against_a_wall(void **state) {
    table *t = *state;
    move_pem(t, 16, 1.4f);
    put(t, 3, 22, 1.8f, 0);
    play_until(t, NUMB_CUE_HURT, 100);
    assert_int_equal(t->cues[NUMB_CUE_CRASH], 0);
}

static void a_ghost_drifts_until_it_is_shot(void **state) {
    table *t = *state;
    numb_foe *ghost = put(t, 4, 19, 9, 0);
    play(t, 120);
    assert_between(scrap_vec2_length(ghost->shown.velocity), 0.9, numb_kinds[NUMB_BLOB].speed * 0.7);
    assert_int_equal(t->cues[NUMB_CUE_WIND_UP], 0);
    shoot_once(t, ghost);
    play_until(t, NUMB_CUE_WIND_UP, 20);
    play_until(t, NUMB_CUE_HURT, 70);
}

static void a_ghost_phases_through_a_throw_that_it_sees_coming(void **state) {
    table *t = *state;
    numb_foe *ghost = put(t, 4, 12, 9, 0);
    fling(t, put_dummy(t, 1, 19, 9));
    play(t, 30);
    assert_int_equal(t->cues[NUMB_CUE_PHASE], 1);
    assert_true(ghost->shown.pose == NUMB_PHASED && t->cues[NUMB_CUE_SUBTRACTION] == 0);
}

static void a_ghost_is_hit_from_behind(void **state) {
    table *t = *state;
    put(t, 4, 13, 9, SCRAP_PI);
    fling(t, put_dummy(t, 1, 19, 9));
    play_until(t, NUMB_CUE_SUBTRACTION, 40);
    assert_true(t->cues[NUMB_CUE_PHASE] == 0 && count_rank(t, 3) == 1);
}

static void a_ghost_ignores_a_throw_that_passes_by(void **state) {
    table *t = *state;
    put(t, 4, 17, 13, -SCRAP_PI / 2 - 0.3f);
    put_dummy(t, 1, 12, 9);
    fling(t, put_dummy(t, 1, 19, 9));
    play_until(t, NUMB_CUE_SUBTRACTION, 40);
    assert_int_equal(t->cues[NUMB_CUE_PHASE], 0);
}

static void a_duellist_keeps_its_distance_and_swipes_at_one_who_stays_close(void **state) {
    table *t = *state;
    numb_foe *duellist = put(t, 5, 18, 9, 0);
    play(t, 120);
    assert_between(distance_to_pem(t, duellist), 4.5, 7.5);
    uint32_t ticks = 0;
    for (; t->cues[NUMB_CUE_WIND_UP] == 0 && ticks < 100; ticks++) {
        scrap_vec2 at = duellist->shown.position;
        at = scrap_vec2_add_scaled(at, scrap_vec2_direction(at, scrap_v2(16, 9)), 2);
        move_pem(t, at.x, at.y);
        play(t, 1);
    }
    assert_int_equal(ticks, 48);
    play_until(t, NUMB_CUE_HURT, 40);
    assert_int_equal(t->cues[NUMB_CUE_PLOT], 0);
}

static void a_duellist_shows_its_route_hops_along_it_and_slashes(void **state) {
    table *t = *state;
    numb_foe *duellist = put(t, 5, 26, 15, 0);
    move_pem(t, 1.4f, 1.4f);
    play_until(t, NUMB_CUE_PLOT, 361);
    scrap_vec2 nodes[NUMB_MAX_ROUTE];
    uint32_t count = numb_find_route(t->game, duellist->id, nodes);
    assert_true(count >= 3 && duellist->shown.pose == NUMB_PLOTTING);
    assert_near(scrap_vec2_distance(nodes[count - 1], t->game->pem->position), 1.4, 0.02);
    assert_true(play_until(t, NUMB_CUE_HOP, 60) > 45);
    for (uint32_t i = 0; i < count; i++) {
        play(t, i ? 12 : 8);
        assert_near(scrap_vec2_distance(duellist->shown.position, nodes[i]), 0, 0.1);
    }
    assert_int_equal(t->cues[NUMB_CUE_HURT], 0);
    play_until(t, NUMB_CUE_HURT, 30);
    assert_int_equal(duellist->shown.pose, NUMB_ATTACKING);
}

static void duellists_take_turns_and_a_lone_one_takes_them_all(void **state) {
    table *t = *state;
    protect_pem(t);
    numb_foe *first = put(t, 5, 22, 9, 0), *second = put(t, 5, 10, 9, 0), *third = put(t, 5, 19, 14, 0);
    uint64_t last = 0;
    for (uint32_t turn = 0; turn < 15; turn++) {
        play_until(t, NUMB_CUE_PLOT, 450);
        assert_true(t->last[NUMB_CUE_PLOT].key != last);
        last = t->last[NUMB_CUE_PLOT].key;
    }
    numb_remove_foe(t->game, second);
    numb_remove_foe(t->game, third);
    for (uint32_t turn = 0; turn < 3; turn++) {
        play_until(t, NUMB_CUE_PLOT, 450);
        assert_int_equal(t->last[NUMB_CUE_PLOT].key, first->id.serial);
    }
}

static void a_hive_shies_away_and_hatches_twins_up_to_a_limit(void **state) {
    table *t = *state;
    protect_pem(t);
    numb_foe *hive = put(t, 6, 18, 9, SCRAP_PI);
    play_until(t, NUMB_CUE_ATTACK, 480);
    assert_true(count_rank(t, 1) == 2 && distance_to_pem(t, hive) > 5);
    play(t, 3000);
    assert_int_equal(count_rank(t, 1), 8);
}

static void a_sniper_hits_one_who_stands_and_misses_one_who_moves_once_it_locks(void **state) {
    table *t = *state;
    numb_foe *sniper = put(t, 7, 19, 9, 0);
    play_until(t, NUMB_CUE_WIND_UP, 300);
    assert_true(distance_to_pem(t, sniper) > 7);
    scrap_vec2 root = sniper->shown.position;
    play_until(t, NUMB_CUE_HURT, 150);
    assert_near(scrap_vec2_distance(root, sniper->shown.position), 0, 0.01);
    for (uint32_t tick = 0; sniper->shown.pose != NUMB_ATTACKING; tick++, play(t, 1))
        assert_true(tick < 900);
    scrap_vec2 aside =
        scrap_vec2_add(t->game->pem->position, scrap_vec2_perp(scrap_vec2_from_angle(sniper->shown.heading)));
    move_pem(t, aside.x, aside.y);
    play(t, 90);
    assert_true(t->cues[NUMB_CUE_ATTACK] == 2 && t->cues[NUMB_CUE_HURT] == 1);
}

static void a_snipers_shields_grow_back(void **state) {
    table *t = *state;
    numb_foe *sniper = put(t, 7, 22, 9, 0);
    sniper->shown.shields = 0;
    assert_int_equal(play_until(t, NUMB_CUE_SHIELD_GROWN, 100), 84);
    play(t, 200);
    assert_int_equal(sniper->shown.shields, 7);
}

static void a_magnet_pulls_pem_who_can_walk_out(void **state) {
    table *t = *state;
    numb_foe *magnet = put(t, 8, 20.5f, 9, 0);
    play_until(t, NUMB_CUE_ATTACK, 300);
    float before = distance_to_pem(t, magnet);
    play(t, 30);
    assert_near(before - distance_to_pem(t, magnet), 2.1, 0.1);
    scrap_vec2 away = scrap_vec2_direction(magnet->shown.position, t->game->pem->position);
    t->input = (numb_input){.move_x = (int8_t)(127 * away.x), .move_y = (int8_t)(127 * away.y)};
    play(t, 70);
    assert_true(distance_to_pem(t, magnet) > before - 0.5f);
}

static void a_magnet_steals_a_throw(void **state) {
    table *t = *state;
    put_dummy(t, 1, 8, 9);
    put_dummy(t, 8, 13, 11.8f);
    fling(t, put_dummy(t, 1, 20, 9));
    play_until(t, NUMB_CUE_SUBTRACTION, 60);
    assert_true(count_rank(t, 7) == 1 && count_rank(t, 1) == 1);
}

static void a_thrown_magnet_finds_a_target(void **state) {
    table *t = *state;
    put_dummy(t, 3, 20, 15);
    fling(t, put_dummy(t, 8, 20, 9));
    play_until(t, NUMB_CUE_SUBTRACTION, 60);
    assert_int_equal(count_rank(t, 5), 1);
}

static void a_king_guards_its_front_only(void **state) {
    table *t = *state;
    numb_foe *king = put(t, 9, 10, 9, 0);
    shoot_once(t, king);
    play_until(t, NUMB_CUE_GUARDED, 20);
    fling(t, put_dummy(t, 1, 19, 9));
    play_until(t, NUMB_CUE_GUARDED, 40);
    assert_true(king->shown.rank == 9 && king->shown.shields == 9);
    move_pem(t, 6.5f, 9);
    shoot_once(t, king);
    play_until(t, NUMB_CUE_SHIELD_HIT, 20);
}

static void a_king_stomps_and_then_drops_its_guard(void **state) {
    table *t = *state;
    numb_foe *king = put(t, 9, 11, 9, 0);
    play_until(t, NUMB_CUE_WIND_UP, 200);
    assert_int_equal(play_until(t, NUMB_CUE_ATTACK, 60), 54);
    assert_true(play_until(t, NUMB_CUE_HURT, 21) > 10);
    play(t, 15);
    shoot_once(t, king);
    play_until(t, NUMB_CUE_SHIELD_HIT, 20);
}

static void a_thrown_king_strips_the_shields_nearby(void **state) {
    table *t = *state;
    numb_foe *near = put_dummy(t, 7, 12, 12.5f), *far = put_dummy(t, 7, 25, 15),
             *struck = put_dummy(t, 4, 11, 9);
    near->shown.shields = far->shown.shields = struck->shown.shields = 4;
    fling(t, put_dummy(t, 9, 20, 9));
    play_until(t, NUMB_CUE_BURST, 40);
    assert_true(near->shown.shields == 0 && far->shown.shields == 4);
    assert_true(struck->shown.rank == 5 && struck->shown.shields == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(a_blob_chases_what_is_in_range_and_in_sight),
        table_test(a_blob_gives_up_after_three_seconds),
        table_test(a_spinner_fires_four_diagonals_and_takes_the_longest_run),
        table_test(a_boulder_pauses_and_charges_until_it_hits_a_wall),
        table_test(a_boulder_goes_round_a_wall_and_aims_again),
        table_test(a_boulder_sees_pem_against_a_wall),
        table_test(a_ghost_drifts_until_it_is_shot),
        table_test(a_ghost_phases_through_a_throw_that_it_sees_coming),
        table_test(a_ghost_is_hit_from_behind),
        table_test(a_ghost_ignores_a_throw_that_passes_by),
        table_test(a_duellist_keeps_its_distance_and_swipes_at_one_who_stays_close),
        table_test(a_duellist_shows_its_route_hops_along_it_and_slashes),
        table_test(duellists_take_turns_and_a_lone_one_takes_them_all),
        table_test(a_hive_shies_away_and_hatches_twins_up_to_a_limit),
        table_test(a_sniper_hits_one_who_stands_and_misses_one_who_moves_once_it_locks),
        table_test(a_snipers_shields_grow_back),
        table_test(a_magnet_pulls_pem_who_can_walk_out),
        table_test(a_magnet_steals_a_throw),
        table_test(a_thrown_magnet_finds_a_target),
        table_test(a_king_guards_its_front_only),
        table_test(a_king_stomps_and_then_drops_its_guard),
        table_test(a_thrown_king_strips_the_shields_nearby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
