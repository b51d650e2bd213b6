/* The dragon, the enemies and the levels, one thing at a time. */
#include "sky.h"

static void flight_eases_to_its_top_speed(void **state) {
    (void)state;
    sauth_game *game = open_sky();
    const sauth_dragon *dragon = &game->run->dragon;
    play(game, (sauth_input){.x = 127}, 6);
    assert_near(dragon->velocity.x, 4.5 * (1 - exp(-1.3)), 1e-3);
    play(game, (sauth_input){.x = 127, .y = 127}, 45);
    assert_near(scrap_vec2_length(dragon->velocity), 4.5, 1e-2);
    assert_true(dragon->tilt > 0.1f);
    play(game, (sauth_input){.x = -128, .y = -128}, 400);
    assert_true(sauth_on_screen(dragon->position, 0) && dragon->position.y > SAUTH_GROUND);
    close_game(game);
}

static float beats_in_a_tick(int8_t y) {
    sauth_game *game = open_sky();
    play(game, (sauth_input){.y = y}, 30);
    float before = game->run->dragon.wing_beat;
    play(game, (sauth_input){.y = y}, 1);
    float beats = fmodf(game->run->dragon.wing_beat - before + 1, 1);
    close_game(game);
    return beats;
}

static void wings_beat_faster_in_a_climb(void **state) {
    (void)state;
    assert_near(beats_in_a_tick(127) / beats_in_a_tick(0), 2, 0.02);
    assert_true(beats_in_a_tick(-127) < beats_in_a_tick(0));
}

static void the_button_fires_four_fireballs_a_second(void **state) {
    (void)state;
    sauth_game *game = open_sky();
    assert_int_equal(play_counting(game, FIRE, 120, SAUTH_CUE_FIRE), 8);
    scrap_projectile_status fireball = {0};
    find_shots(game, SAUTH_SHOT_FIREBALL, &fireball);
    assert_near(fireball.velocity.x, 18, 0);
    close_game(game);
}

static void three_hits_end_a_life_and_a_retry_starts_clean(void **state) {
    (void)state;
    sauth_game *game = open_sky();
    const sauth_run *run = game->run;
    assert_ok(scrap_ability_add(game->abilities, run->dragon.owner, SAUTH_TAILWIND));
    put_target(game, LIGHT_FLYER, 3, 0);
    put_target(game, CASTER, 9, 0);
    play(game, FIRE, 60);
    assert_int_equal(run->score, 300);
    scrap_projectiles_clear(game->projectiles);
    for (int left = 2; left >= 0; left--) {
        shoot_at_dragon(game, SAUTH_SHOT_DART, 0.35f);
        shoot_at_dragon(game, SAUTH_SHOT_DART, 1);
        play(game, (sauth_input){.restart = left > 0}, 1);
        assert_near(run->shake.strength, 0.2, 1e-3);
        play(game, IDLE, 12);
        assert_near(run->shake.strength, 0.2 / exp(1), 1e-3);
        play(game, IDLE, 100);
        assert_near(run->dragon.health, left, 0);
        assert_int_equal(sauth_health_is_low(game), left == 1);
    }
    assert_int_equal(run->phase, SAUTH_DEAD);
    assert_int_equal(play_counting(game, FIRE, 30, SAUTH_CUE_FIRE), 0);
    put_target(game, GUNNER, 9, 0);
    play(game, (sauth_input){.restart = 1}, 1);
    assert_true(run->phase == SAUTH_FLYING && run->dragon.health == 3 && run->score == 0 && run->best == 300);
    assert_int_equal(scrap_pool_count(game->enemies), 0);
    assert_int_equal(scrap_ability_stacks(game->abilities, run->dragon.owner, SAUTH_TAILWIND), 0);
    assert_int_equal(run->counts[SAUTH_COUNT_KILL], 2);
    close_game(game);
}

static void ice_cancels_a_fireball_and_a_dart_does_not(void **state) {
    (void)state;
    for (int i = 0; i < 10; i++) {
        sauth_game *game = open_sky();
        shoot_at_dragon(game, i % 2 ? SAUTH_SHOT_ICE : SAUTH_SHOT_DART, 5 + 0.1f * (float)i);
        play(game, FIRE, 1);
        play(game, IDLE, 20);
        assert_int_equal(scrap_projectiles_count(game->projectiles), i % 2 ? 0 : 2);
        close_game(game);
    }
}

static void a_spell_is_tall_and_short(void **state) {
    (void)state;
    sauth_game *game = open_sky();
    shoot_at_dragon(game, SAUTH_SHOT_SPELL, 5.5f);
    assert_int_equal(play_counting(game, IDLE, 90, SAUTH_CUE_HURT), 0);
    sauth_fire(game, SAUTH_SHOT_SPELL, scrap_vec2_add(game->run->dragon.position, scrap_v2(3, 0.7f)),
               SCRAP_PI);
    assert_int_equal(play_counting(game, IDLE, 90, SAUTH_CUE_HURT), 1);
    close_game(game);
}

static void each_flyer_fires_its_own_shots(void **state) {
    (void)state;
    static const uint32_t expected[] = {0, 1 << SAUTH_SHOT_SPELL, 1 << SAUTH_SHOT_ICE,
                                        1 << SAUTH_SHOT_ICE | 1 << SAUTH_SHOT_DART};
    for (uint32_t kind = LIGHT_FLYER; kind <= GUNNER; kind++) {
        sauth_game *game = open_sky();
        assert_ok(scrap_health_set_grace(game->healths, game->run->dragon.life, 100));
        sauth_spawn_group(game, &(sauth_group){.kind = kind, .chargers = 1, .anchor = {6, 0}}, 5);
        uint32_t fired = 0;
        for (int tick = 0; tick < 900; tick++) {
            play(game, IDLE, 1);
            for (uint32_t shot = 0; shot < SAUTH_SHOT_FIREBALL; shot++)
                fired |= (uint32_t)(cues(game, SAUTH_CUE_ENEMY_FIRE, (float)shot) > 0) << shot;
        }
        assert_int_equal(fired, expected[kind]);
        close_game(game);
    }
}

static void walkers_aim_at_the_dragon_and_leave(void **state) {
    (void)state;
    for (uint32_t kind = SLOW_WALKER; kind <= FAST_WALKER; kind++) {
        sauth_game *game = open_sky();
        assert_ok(scrap_ability_add(game->abilities, game->run->dragon.owner, SAUTH_SUPER_SIZE));
        sauth_spawn_group(game, &(sauth_group){.kind = kind}, 1);
        assert_in_range(play_counting(game, IDLE, 800, SAUTH_CUE_HURT), 2, 4);
        assert_null(find_enemy(game, SAUTH_WALKER));
        close_game(game);
    }
}

static void a_tower_stands_when_its_shooter_falls(void **state) {
    (void)state;
    sauth_game *game = open_sky();
    sauth_spawn_group(game, &(sauth_group){.kind = SLOW_WALKER, .tower = 3}, 1);
    const sauth_enemy *tower = find_enemy(game, SAUTH_TOWER);
    game->run->dragon.position.y = tower->position.y + 0.3f;
    play(game, FIRE, 120);
    assert_true(game->run->kills == 1 && !find_enemy(game, SAUTH_PERCHED));
    game->run->dragon.position.y = tower->position.y - 1;
    assert_true(play_counting(game, FIRE, 300, SAUTH_CUE_CLINK) > 15);
    assert_int_equal(play_counting(game, IDLE, 300, SAUTH_CUE_HURT), 1);
    close_game(game);
}

static void levels_pause_for_a_pick_then_heal_and_grow(void **state) {
    (void)state;
    sauth_game *game = open_sky();
    sauth_run *run = game->run;
    static const uint32_t costs[] = {11, 12, 13, 14, 15, 17};
    for (uint32_t level = 0; level < COUNT_OF(costs); level++) {
        assert_ok(scrap_health_set(game->healths, run->dragon.life, 1, 3));
        for (uint32_t i = 0; i < costs[level]; i++) {
            assert_int_equal(run->phase, SAUTH_FLYING);
            assert_ok(scrap_health_set_max(game->healths, put_target(game, LIGHT_FLYER, 2, 0)->life, 1));
            play(game, FIRE, 15);
        }
        uint32_t ticks = run->ticks;
        float scale = run->dragon.scale;
        play(game, (sauth_input){.x = 127, .fire = 1, .pick = 4}, 30);
        assert_true(run->phase == SAUTH_DRAFTING && run->draft.count == 3 && run->ticks == ticks);
        run->draft.cards[2] = SAUTH_TAILWIND;
        play(game, (sauth_input){.pick = 3}, 1);
        assert_int_equal(scrap_ability_stacks(game->abilities, run->dragon.owner, SAUTH_TAILWIND), level + 1);
        assert_true(run->dragon.health == 2 && run->dragon.scale > scale);
    }
    close_game(game);
}

static void the_waves_bring_each_kind_in_turn(void **state) {
    (void)state;
    const sauth_content *content = &sauth_builtin_content;
    uint32_t first[SAUTH_MAX_KINDS] = {0}, towers = 0, swarms = 0;
    for (uint32_t i = content->group_count; i-- > 0;) {
        const sauth_group *group = &content->groups[i];
        first[group->kind] = group->wave;
        towers = group->tower > 0 ? group->wave : towers;
        swarms = group->count == 30 ? group->wave : swarms;
        if (content->kinds[group->kind].flies)
            assert_in_range(group->count, 5, 30);
    }
    assert_true(first[LIGHT_FLYER] == 1 && first[HEAVY_FLYER] == 4 && first[GUNNER] == 11 && towers == 6 &&
                swarms > 11);
    static const uint32_t rows[][5] = {
        {1, 100, 10, 3, 6}, {2, 200, 8, 4, 4}, {3, 400, 5, 4, 5}, {3, 700, 5, 4, 5}};
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        const sauth_kind *kind = &content->kinds[i];
        uint32_t row[] = {kind->health, kind->points, (uint32_t)kind->speed, kind->entrances.count,
                          kind->charges.count};
        assert_memory_equal(row, rows[i], sizeof row);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flight_eases_to_its_top_speed),
        cmocka_unit_test(wings_beat_faster_in_a_climb),
        cmocka_unit_test(the_button_fires_four_fireballs_a_second),
        cmocka_unit_test(three_hits_end_a_life_and_a_retry_starts_clean),
        cmocka_unit_test(ice_cancels_a_fireball_and_a_dart_does_not),
        cmocka_unit_test(a_spell_is_tall_and_short),
        cmocka_unit_test(each_flyer_fires_its_own_shots),
        cmocka_unit_test(walkers_aim_at_the_dragon_and_leave),
        cmocka_unit_test(a_tower_stands_when_its_shooter_falls),
        cmocka_unit_test(levels_pause_for_a_pick_then_heal_and_grow),
        cmocka_unit_test(the_waves_bring_each_kind_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
