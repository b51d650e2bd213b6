/* A run of Hellrot, and a player at a screen. */
#ifndef TESTS_HELLROT_SEAT_H
#define TESTS_HELLROT_SEAT_H

#include "rules/parts.h"
#include "support.h"

static inline hell_game *begin_with(const char *scene, uint64_t seed, const hell_content *content) {
    hell_game *game;
    assert_ok(hell_create(&(kit_setup){.seed = seed, .seats = 1, .scene = scene, .content = content}, &game));
    return game;
}

static inline hell_game *begin(const char *scene, uint64_t seed) {
    return begin_with(scene, seed, NULL);
}

static inline void let_bot_play(hell_game *game) {
    hell_input input = {0};
    hell_rules.bot(game, 0, &input);
    assert_ok(hell_rules.step(game, &input));
}

static inline void idle(hell_game *game, int ticks) {
    for (int i = 0; i < ticks; i++)
        assert_ok(hell_tick(game, &(hell_input){0}));
}

static inline int cues_of(const hell_game *game, hell_cue kind) {
    int count = 0;
    scrap_cue cue;
    for (uint32_t i = 0; scrap_sim_cues(game->sim, i, &cue, 1); i++)
        count += cue.kind == (uint32_t)kind;
    return count;
}

/* The ticks until a cue, with hands off. */
static inline int wait_for(hell_game *game, hell_cue kind) {
    int ticks = 0;
    do {
        assert_true(ticks++ < 7200);
        idle(game, 1);
    } while (!cues_of(game, kind));
    return ticks;
}

static inline float health_of(const hell_game *game) {
    return scrap_health_get_status(game->healths, game->player->health).current;
}

static inline void put_player(hell_game *game, scrap_vec3 at) {
    assert_ok(scrap_character_teleport(game->characters, game->player->character, at));
    idle(game, 1);
}

#endif
