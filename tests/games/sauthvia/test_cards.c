/* The effect of every card. */
#include "sky.h"

static sauth_game *open_with(sauth_card card) {
    sauth_game *game = open_sky();
    assert_ok(scrap_ability_add(game->abilities, game->run->dragon.owner, card));
    play(game, IDLE, 1);
    return game;
}

/* Attacks until the card's special is next, and clears the sky. */
static sauth_game *open_primed(sauth_card card) {
    sauth_game *game = open_with(card);
    while (scrap_ability_triggers_left(game->abilities, game->run->dragon.owner, card) > 1)
        play(game, FIRE, 1);
    play(game, IDLE, 15);
    scrap_projectiles_clear(game->projectiles);
    return game;
}

static void attack(sauth_game *game, int then_wait) {
    play(game, FIRE, 1);
    play(game, IDLE, then_wait);
}

static scrap_projectile_status first_fireball(sauth_game *game) {
    scrap_projectile_status shot = {0};
    attack(game, 0);
    assert_int_equal(find_shots(game, SAUTH_SHOT_FIREBALL, &shot), 1);
    close_game(game);
    return shot;
}

static void the_table_is_whole(void **state) {
    (void)state;
    assert_true(SAUTH_CARD_COUNT >= 21);
    for (uint32_t i = 0; i < SAUTH_CARD_COUNT; i++) {
        const scrap_ability *card = &sauth_cards[i];
        assert_true(*card->name && *card->description && *sauth_card_key(i) && sauth_card_weights[i] > 0);
        if (card->special && card->trigger == SCRAP_ON_ATTACK)
            assert_true((card->every >= 3 && card->every <= 8) || card->every >= 20);
    }
}

static void giant_adds_size_and_health_each_time(void **state) {
    (void)state;
    sauth_game *game = open_with(SAUTH_SUPER_SIZE);
    const sauth_dragon *dragon = &game->run->dragon;
    assert_true(dragon->health == 7 && dragon->max_health == 7);
    assert_ok(scrap_ability_add(game->abilities, dragon->owner, SAUTH_SUPER_SIZE));
    sauth_fire(game, SAUTH_SHOT_DART, scrap_vec2_add(dragon->position, scrap_v2(1, 0.48f)), SCRAP_PI);
    play(game, IDLE, 20);
    assert_near(dragon->scale, 1.8, 1e-6);
    assert_true(dragon->health == 10 && dragon->max_health == 11);
    close_game(game);
}

static void speed_stacks(void **state) {
    (void)state;
    sauth_game *game = open_with(SAUTH_TAILWIND);
    assert_ok(scrap_ability_add(game->abilities, game->run->dragon.owner, SAUTH_TAILWIND));
    play(game, (sauth_input){.x = 127}, 60);
    assert_near(game->run->dragon.velocity.x, 4.5 * 1.3, 1e-3);
    close_game(game);
}

static void extra_shots_kill_where_a_fireball_cannot(void **state) {
    (void)state;
    static const struct {
        sauth_card card;
        float x, y;
    } cases[] = {{SAUTH_BACKDRAUGHT, -2, 0},      {SAUTH_SKYROCKET, 0.2f, 3},
                 {SAUTH_FALLING_EMBER, 0.2f, -3}, {SAUTH_FORKED_TONGUE, 9, 1.1f},
                 {SAUTH_FORKED_TONGUE, 9, -0.9f}, {SAUTH_MARSH_LIGHT, 7, -2.5f}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sauth_game *game = open_primed(cases[i].card);
        put_target(game, LIGHT_FLYER, cases[i].x, cases[i].y);
        attack(game, 70);
        assert_int_equal(game->run->kills, 1);
        put_target(game, LIGHT_FLYER, 6, 0);
        attack(game, 30);
        assert_int_equal(game->run->kills, 2);
        close_game(game);
    }
}

static void the_fan_replaces_the_fireball_and_is_wide(void **state) {
    (void)state;
    sauth_game *game = open_primed(SAUTH_WILDFIRE);
    for (int i = -2; i <= 2; i++)
        put_target(game, LIGHT_FLYER, 7, (float)i);
    attack(game, 0);
    assert_int_equal(find_shots(game, SAUTH_SHOT_FIREBALL, NULL), 0);
    play(game, IDLE, 60);
    assert_int_equal(game->run->kills, 5);
    close_game(game);
}

static void the_cloud_slows_without_hurting(void **state) {
    (void)state;
    sauth_game *game = open_primed(SAUTH_HOARFROST);
    const sauth_enemy *near = put_target(game, LIGHT_FLYER, 5, 1),
                      *far = put_target(game, LIGHT_FLYER, 8, -0.9f);
    attack(game, 70);
    assert_true(near->slowed > 0 && far->slowed > 0 && game->run->kills == 0);
    close_game(game);
}

static void the_wheel_spins_round_the_dragon(void **state) {
    (void)state;
    sauth_game *game = open_primed(SAUTH_CATHERINE_WHEEL);
    attack(game, 0);
    scrap_projectile_status before = {0}, after = {0};
    play(game, (sauth_input){.x = 127}, 30);
    play(game, IDLE, 60);
    assert_int_equal(find_shots(game, SAUTH_SHOT_WHEEL, &before), 6);
    put_target(game, HEAVY_FLYER, 0.7f, 1.5f);
    play(game, IDLE, 38);
    find_shots(game, SAUTH_SHOT_WHEEL, &after);
    assert_near(scrap_vec2_distance(after.position, game->run->dragon.position), 1.54, 0.01);
    assert_near(scrap_vec2_distance(after.position, before.position), 2 * 1.54, 0.05);
    assert_int_equal(game->run->kills, 1);
    close_game(game);
}

static void the_shield_erases_shots_for_a_while(void **state) {
    (void)state;
    sauth_game *game = open_primed(SAUTH_GOLDEN_WARD);
    attack(game, 30);
    shoot_at_dragon(game, SAUTH_SHOT_DART, 3);
    assert_int_equal(play_counting(game, IDLE, 120, SAUTH_CUE_CANCEL), 1);
    assert_true(game->run->dragon.health == 3);
    shoot_at_dragon(game, SAUTH_SHOT_DART, 3);
    assert_int_equal(play_counting(game, IDLE, 60, SAUTH_CUE_HURT), 1);
    close_game(game);
}

static void the_bomb_explodes_and_the_lance_pierces(void **state) {
    (void)state;
    sauth_game *game = open_primed(SAUTH_BRIMSTONE);
    for (int i = -1; i <= 1; i++)
        put_target(game, LIGHT_FLYER, 6, 0.1f + 0.8f * (float)i);
    attack(game, 40);
    assert_int_equal(game->run->kills, 3);
    close_game(game);

    game = open_primed(SAUTH_SUN_LANCE);
    for (int i = 0; i < 4; i++)
        put_target(game, LIGHT_FLYER, 5 + (float)i, 0);
    attack(game, 40);
    assert_int_equal(game->run->kills, 3);
    close_game(game);
}

static void cold_fire_slows_a_flyer(void **state) {
    (void)state;
    sauth_game *game = open_with(SAUTH_COLD_FIRE);
    sauth_spawn_group(game, &(sauth_group){.kind = HEAVY_FLYER, .anchor = {6, 0}}, 1);
    play(game, IDLE, 30);
    const sauth_enemy *flyer = find_enemy(game, SAUTH_FLYER);
    assert_near(scrap_vec2_length(flyer->velocity), 5, 0.05);
    sauth_fire(game, SAUTH_SHOT_FIREBALL, scrap_vec2_sub(flyer->position, scrap_v2(0.8f, 0)), 0);
    assert_int_equal(play_counting(game, IDLE, 6, SAUTH_CUE_SLOWED), 1);
    assert_near(scrap_vec2_length(flyer->velocity), 5 * 0.45, 0.05);
    close_game(game);
}

static void shots_get_faster_bigger_and_hotter(void **state) {
    (void)state;
    assert_near(first_fireball(open_with(SAUTH_BRIGHT_STREAK)).velocity.x, 27, 1e-4);
    assert_near(first_fireball(open_with(SAUTH_DEEP_LUNGS)).radius - first_fireball(open_sky()).radius, 0.12,
                1e-6);
    sauth_game *game = open_with(SAUTH_WHITE_HEAT);
    const sauth_enemy *target = put_target(game, CASTER, 3, 0);
    attack(game, 10);
    assert_near(health_of(game, target), 0.5, 0);
    close_game(game);
}

static void a_deflected_shot_hurts_enemies(void **state) {
    (void)state;
    sauth_game *game = open_with(SAUTH_MIRROR_FLAME);
    put_target(game, LIGHT_FLYER, 9, 0);
    shoot_at_dragon(game, SAUTH_SHOT_DART, 4);
    attack(game, 0);
    assert_int_equal(play_counting(game, IDLE, 12, SAUTH_CUE_DEFLECT), 1);
    assert_int_equal(find_shots(game, SAUTH_SHOT_FIREBALL, NULL), 0);
    play(game, IDLE, 40);
    assert_true(game->run->kills == 1 && game->run->dragon.health == 3);
    close_game(game);
}

static void a_hurt_fires_back_or_shrinks(void **state) {
    (void)state;
    sauth_game *game = open_with(SAUTH_WRATH);
    put_target(game, LIGHT_FLYER, 5, 0);
    shoot_at_dragon(game, SAUTH_SHOT_DART, 1);
    play(game, IDLE, 30);
    assert_true(game->run->kills == 1 && game->run->dragon.health == 2);
    close_game(game);

    game = open_with(SAUTH_SHED_SCALES);
    shoot_at_dragon(game, SAUTH_SHOT_DART, 1);
    play(game, IDLE, 600);
    assert_near(game->run->dragon.scale, 0.85, 1e-6);
    close_game(game);
}

static uint32_t ignored_of_500(sauth_card card, uint32_t type) {
    sauth_game *game = open_with(card);
    scrap_health_id life = game->run->dragon.life;
    uint32_t ignored = 0;
    for (int i = 0; i < 500; i++) {
        assert_ok(scrap_health_set(game->healths, life, 3, 3));
        assert_ok(scrap_health_set_grace(game->healths, life, 0));
        if (type == SAUTH_DAMAGE_SHOT)
            shoot_at_dragon(game, SAUTH_SHOT_DART, 0.35f);
        else if (i % 10 == 0)
            put_target(game, LIGHT_FLYER, 0, 0);
        ignored += play_counting(game, IDLE, 1, SAUTH_CUE_DODGE);
    }
    close_game(game);
    return ignored;
}

static void luck_turns_away_one_kind_of_hit(void **state) {
    (void)state;
    assert_in_range(ignored_of_500(SAUTH_IRON_HIDE, SAUTH_DAMAGE_CONTACT), 160, 240);
    assert_in_range(ignored_of_500(SAUTH_SLICK_SCALES, SAUTH_DAMAGE_SHOT), 160, 240);
    assert_int_equal(ignored_of_500(SAUTH_IRON_HIDE, SAUTH_DAMAGE_SHOT), 0);
    assert_int_equal(ignored_of_500(SAUTH_SLICK_SCALES, SAUTH_DAMAGE_CONTACT), 0);
}

static void a_burst_of_speed_ends(void **state) {
    (void)state;
    sauth_game *game = open_primed(SAUTH_FRENZY);
    attack(game, 0);
    play(game, (sauth_input){.x = 127}, 60);
    assert_near(game->run->dragon.velocity.x, 4.5 * 1.4, 1e-3);
    play(game, IDLE, 90);
    play(game, (sauth_input){.x = -127}, 60);
    assert_near(game->run->dragon.velocity.x, -4.5, 1e-3);
    close_game(game);
}

static void a_meal_doubles_the_healing_of_a_level(void **state) {
    (void)state;
    sauth_game *game = open_with(SAUTH_HEARTY_MEAL);
    assert_ok(scrap_health_set(game->healths, game->run->dragon.life, 1, 4));
    game->run->level_kills = game->run->level_cost;
    play(game, IDLE, 1);
    game->run->draft.cards[0] = SAUTH_TAILWIND;
    play(game, (sauth_input){.pick = 1}, 1);
    assert_true(game->run->dragon.health == 3 && game->run->dragon.max_health == 4);
    close_game(game);
}

static void flint_attacks_more_often(void **state) {
    (void)state;
    sauth_game *game = open_with(SAUTH_QUICK_FLINT);
    assert_near(play_counting(game, FIRE, 600, SAUTH_CUE_FIRE), 46, 1);
    close_game(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_is_whole),
        cmocka_unit_test(giant_adds_size_and_health_each_time),
        cmocka_unit_test(speed_stacks),
        cmocka_unit_test(extra_shots_kill_where_a_fireball_cannot),
        cmocka_unit_test(the_fan_replaces_the_fireball_and_is_wide),
        cmocka_unit_test(the_cloud_slows_without_hurting),
        cmocka_unit_test(the_wheel_spins_round_the_dragon),
        cmocka_unit_test(the_shield_erases_shots_for_a_while),
        cmocka_unit_test(the_bomb_explodes_and_the_lance_pierces),
        cmocka_unit_test(cold_fire_slows_a_flyer),
        cmocka_unit_test(shots_get_faster_bigger_and_hotter),
        cmocka_unit_test(a_deflected_shot_hurts_enemies),
        cmocka_unit_test(a_hurt_fires_back_or_shrinks),
        cmocka_unit_test(luck_turns_away_one_kind_of_hit),
        cmocka_unit_test(a_burst_of_speed_ends),
        cmocka_unit_test(a_meal_doubles_the_healing_of_a_level),
        cmocka_unit_test(flint_attacks_more_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
