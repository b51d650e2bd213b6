/* An empty sky, and things to put in it. */
#ifndef TESTS_SAUTHVIA_SKY_H
#define TESTS_SAUTHVIA_SKY_H

#include "rules/parts.h"
#include "support.h"

#include <string.h>

/* The rows of enemies.csv. */
enum {
    LIGHT_FLYER,
    CASTER,
    HEAVY_FLYER,
    GUNNER,
    SLOW_WALKER,
    FAST_WALKER
};

#define IDLE ((sauth_input){0})
#define FIRE ((sauth_input){.fire = 1})

static inline sauth_game *open_game(const char *scene, uint64_t seed, const sauth_content *content) {
    sauth_game *game;
    assert_ok(sauth_create(&(kit_setup){.seed = seed, .scene = scene, .content = content}, &game));
    return game;
}

static inline sauth_game *open_sky(void) {
    return open_game("editor", 1, NULL);
}

/* No call of the rules was refused on the way. */
static inline void close_game(sauth_game *game) {
    assert_string_equal(scrap_sim_last_error(game->sim), "");
    sauth_destroy(game);
}

/* The cues of a kind in the last tick; with a `value` that is not negative, only those that have it. */
static inline uint32_t cues(const sauth_game *game, sauth_cue kind, float value) {
    uint32_t count = 0;
    scrap_cue cue;
    for (uint32_t i = 0; scrap_sim_cues(game->sim, i, &cue, 1); i++)
        count += cue.kind == (uint32_t)kind && (value < 0 || cue.value == value);
    return count;
}

static inline uint32_t play_counting(sauth_game *game, sauth_input input, int ticks, sauth_cue kind) {
    uint32_t count = 0;
    for (int i = 0; i < ticks; i++) {
        assert_ok(sauth_tick(game, input));
        count += cues(game, kind, -1);
    }
    return count;
}

static inline void play(sauth_game *game, sauth_input input, int ticks) {
    play_counting(game, input, ticks, SAUTH_CUE_COUNT);
}

/* The first of a role, or NULL. */
static inline sauth_enemy *find_enemy(const sauth_game *game, sauth_role role) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);)
        if (((sauth_enemy *)scrap_pool_get(game->enemies, id))->role == (uint32_t)role)
            return scrap_pool_get(game->enemies, id);
    return NULL;
}

/* Any kind, scrolling by in mid-air from a place that is measured from the dragon. */
static inline sauth_enemy *put_target(sauth_game *game, uint32_t kind, float x, float y) {
    sauth_spawn_group(game, &(sauth_group){.kind = SLOW_WALKER}, 1);
    sauth_enemy *enemy = find_enemy(game, SAUTH_WALKER);
    enemy->role = SAUTH_PERCHED;
    enemy->kind = kind;
    enemy->position = scrap_vec2_add(game->run->dragon.position, scrap_v2(x, y));
    assert_ok(scrap_health_set_max(game->healths, enemy->life, (float)game->content->kinds[kind].health));
    return enemy;
}

static inline float health_of(const sauth_game *game, const sauth_enemy *enemy) {
    return scrap_health_get_status(game->healths, enemy->life).current;
}

/* Flying left, from `x` ahead of the dragon and level with its muzzle. */
static inline void shoot_at_dragon(sauth_game *game, sauth_shot_kind kind, float x) {
    sauth_fire(game, kind, scrap_v2(game->run->dragon.position.x + x, sauth_muzzle(&game->run->dragon).y),
               SCRAP_PI);
}

/* Counts the shots of a kind, and gives the last. */
static inline uint32_t find_shots(const sauth_game *game, sauth_shot_kind kind,
                                  scrap_projectile_status *last) {
    uint32_t count = 0;
    for (scrap_projectile_id id = {0}; scrap_projectile_next(game->projectiles, &id);) {
        scrap_projectile_status shot = scrap_projectile_get_status(game->projectiles, id);
        if ((shot.user & SAUTH_SHOT_KIND_MASK) == (uint32_t)kind && ++count && last)
            *last = shot;
    }
    return count;
}

#endif
