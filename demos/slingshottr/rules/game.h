/* Slingshottr's rules. They need the core library alone.
 *
 *     sling_game *game;
 *     sling_create(&setup, &game);
 *     sling_tick(game, inputs);
 *     for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
 *         const sling_scrap *piece = scrap_pool_get(game->scrap, id);
 *         draw(sling_scrap_types[piece->type].sprite, scrap_body_pose(game->world, piece->body));
 *     }
 */
#ifndef SLING_GAME_H
#define SLING_GAME_H

#include "kit/rules.h"
#include "state.h"

typedef struct sling_bot sling_bot;

typedef struct sling_game {
    scrap_sim *sim;
    scrap_world *world;
    sling_run *run;
    sling_player *players; /* SLING_MAX_PLAYERS of them. */
    scrap_pool *scrap;     /* Of sling_scrap. */
    scrap_pool *actors;    /* Of sling_actor. */
    scrap_pool *shots;     /* Of sling_shot. */
    scrap_pool *props;     /* Of sling_prop. */
    scrap_sectors *sectors;
    scrap_announcer *announcer; /* Anyone may ask it for a line's name and text. */

    /* Host only. */
    scrap_stats *stats;
    scrap_abilities *abilities;
    scrap_healths *healths;
    scrap_projectiles *projectiles;
    scrap_salvage *salvage;
    scrap_shop *shop;
    scrap_progress *progress;
    scrap_director *director;
    uint32_t seats;  /* Inputs that the kit's step is given. */
    sling_bot *bots; /* Their memory, which is no part of the state. */
} sling_game;

/* Its `game` is a sling_game. The set-up's blob is empty, or one packed profile for each of the first seats.
 */
extern const kit_rules sling_rules;

/* Seats `setup->seats` players, which may be none. */
scrap_result sling_create(const kit_setup *setup, sling_game **game);
/* The same systems with no sector and nobody seated, for a client. */
scrap_result sling_create_empty(uint64_t seed, const sling_content *content, sling_game **game);
void sling_destroy(sling_game *game);

/* One whole tick: sling_move(), then the host's rules. Both take SLING_MAX_PLAYERS inputs. */
scrap_result sling_tick(sling_game *game, const sling_input *inputs);

/* Thrust, tethers, magnets and the physics step, inside a tick. It reads only what travels online. */
scrap_result sling_move(sling_game *game, const sling_input *inputs);

/* Between ticks. `profile` may be NULL, and may hold anything: a ship that is not unlocked becomes a Lander.
 */
scrap_result sling_join(sling_game *game, uint32_t seat, const sling_profile *profile);
void sling_leave(sling_game *game, uint32_t seat);
/* Takes the ship out, but keeps its damage, balance and upgrades for the seat's next sling_join(). */
void sling_step_away(sling_game *game, uint32_t seat);

/* Fills a zeroed input. It reads only what travels online, so a client can use it. */
void sling_bot_play(sling_game *game, uint32_t seat, sling_input *input);

/* Makes the props, unless they already are those of `run->sector`. */
void sling_build_scenery(sling_game *game);

/* Each makes the body that the members which travel describe, at the origin, and returns it. */
scrap_body_id sling_build_ship(sling_game *game, uint32_t seat);
scrap_body_id sling_build_scrap(sling_game *game, scrap_item_id id);
scrap_body_id sling_build_actor(sling_game *game, scrap_item_id id);

/* A profile in bytes that mean the same everywhere: for a set-up's blob and a client's greeting. */
enum {
    SLING_PACKED_PROFILE_SIZE = 8 * (1 + SLING_COUNTER_COUNT + 2)
};
void sling_profile_pack(const sling_profile *profile, uint8_t *bytes);
/* Any bytes give a valid profile. */
sling_profile sling_profile_unpack(const uint8_t *bytes);

/* The rank that some experience gives. `fraction` may be NULL, or gets the way to the next, from 0 to 1. */
uint32_t sling_rank_of(int64_t experience, float *fraction);

#endif
