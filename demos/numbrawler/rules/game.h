/* Numbrawler's rules. They need the core library alone.
 *
 *     numb_game *game;
 *     numb_create(&setup, &game);
 *     numb_tick(game, &input);
 *     for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
 *         const numb_enemy *enemy = scrap_pool_get(game->enemies, id);
 *         draw(enemy->rank, enemy->pose, scrap_vec2_lerp(enemy->previous, enemy->position, fraction));
 *     }
 */
#ifndef NUMB_GAME_H
#define NUMB_GAME_H

#include "kit/rules.h"
#include "state.h"

#include <scrapcore/crowd.h>
#include <scrapcore/grid.h>
#include <scrapcore/projectiles.h>
#include <scrapcore/waves.h>

typedef struct numb_game {
    scrap_sim *sim;
    const numb_arena *arena; /* By the seed; scenes have the first. */
    numb_run *run;
    numb_pem *pem;
    scrap_pool *enemies;      /* Of numb_enemy. */
    scrap_projectiles *shots; /* Their user value is a NUMB_SHOT_. */

    /* The rules' own. */
    scrap_world *world;
    scrap_grid *grid;
    scrap_crowd *crowd;
    scrap_healths *healths;
    scrap_waves *waves;
    struct numb_backstage *backstage;
    scrap_body_id pem_body, bumpers[NUMB_BUMPERS];
    scrap_health_id pem_health;
} numb_game;

/* Its `game` is a numb_game. There is one seat, and the set-up's blob is not used. */
extern const kit_rules numb_rules;

scrap_result numb_create(const kit_setup *setup, numb_game **game);
void numb_destroy(numb_game *game);
scrap_result numb_tick(numb_game *game, const numb_input *input);

/* The functions below change no state. */

/* Fills a zeroed input. */
void numb_bot_play(numb_game *game, numb_input *input);

typedef enum numb_lock_kind {
    NUMB_LOCK_NONE,
    NUMB_LOCK_SHIELDED, /* Pem aims at an enemy that cannot be hooked yet. */
    NUMB_LOCK_ENEMY,
    NUMB_LOCK_BUMPER
} numb_lock_kind;

/* What the hook would do now, or is doing. */
typedef struct numb_lock {
    uint32_t kind;
    scrap_item_id enemy;
    scrap_vec2 position;  /* Of the enemy or bumper. */
    scrap_vec2 throw_end; /* Where the throw's first leg ends: at `struck`, or at a wall. */
    scrap_item_id struck; /* Null if it is headed for no enemy. */
    uint32_t result;      /* The rank that this would leave; 0 destroys both. */
} numb_lock;

numb_lock numb_find_lock(numb_game *game);

/* True if no wall or bumper is in the way of one enemy thrown at another. */
bool numb_throw_is_open(const numb_game *game, scrap_item_id thrown, scrap_item_id struck);

/* A throw that keeps the field clearable, or lacking the same rank: an open one if there is any. False with
 * fewer than two enemies. */
bool numb_find_hint(numb_game *game, scrap_item_id *thrown, scrap_item_id *struck);

enum {
    NUMB_MAX_ROUTE = 24
};

/* The nodes that a plotting or hopping duellist has yet to reach, and their number. */
uint32_t numb_find_route(const numb_game *game, scrap_item_id enemy, scrap_vec2 nodes[NUMB_MAX_ROUTE]);

/* Steering weights, headings, vision cones, paths and ring points: what `numb_rules.debug_draw` shows. */
void numb_draw_overlay(numb_game *game, const scrap_draw *draw);

#endif
