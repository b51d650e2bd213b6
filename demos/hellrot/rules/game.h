/* Hellrot's rules. They need the core library alone.
 *
 *     hell_game *game;
 *     hell_create(&setup, &game);
 *     hell_input input = {0};
 *     hell_pose_for_screen(game, yaw, pitch, &input.rig);
 *     hell_tick(game, &input);
 *     draw(hell_level_of(game), scrap_rig_pose(&game->player->rig, SCRAP_RIG_HEAD, game->player->feet));
 */
#ifndef HELL_GAME_H
#define HELL_GAME_H

#include "kit/rules.h"
#include "state.h"

#include <scrapcore/scene.h>

typedef struct hell_bot hell_bot;
typedef struct hell_stage hell_stage;

typedef struct hell_game {
    scrap_sim *sim;
    const hell_content *content;
    hell_run *run;
    hell_player *player;
    scrap_pool *enemies; /* Of hell_enemy. */
    scrap_pool *shots;   /* Of hell_shot. */
    scrap_scene *scene;
    scrap_characters *characters;
    scrap_healths *healths;
    struct scrap_splines *splines;
    struct scrap_waves *waves;
    hell_stage *stages; /* Each level's meshes and rails. */
    hell_bot *bot;      /* Its memory, which is no part of the state. */
} hell_game;

/* Its `game` is a hell_game. The set-up's blob is empty, or one byte: the hell_level_id to start in. Its
 * content is a hell_content, or NULL for the built-in levels. */
extern const kit_rules hell_rules;

scrap_result hell_create(const kit_setup *setup, hell_game **game);
void hell_destroy(hell_game *game);
scrap_result hell_tick(hell_game *game, const hell_input *input);

/* Fills a zeroed input as a player at a screen would. */
void hell_bot_play(hell_game *game, hell_input *input);

const hell_level *hell_level_of(const hell_game *game);

/* Velocity, movement and grapple states, the wall's normal and the anchor. */
scrap_character_status hell_player_status(const hell_game *game);

/* With its swelling. */
float hell_enemy_radius(const hell_enemy *enemy);

/* Enemies that are alive, and those that the wave has yet to send. */
uint32_t hell_enemies_left(const hell_game *game);

/* The length of a level's rail, from 0, which is 0 if there is none; and the point so many metres along. */
float hell_rail_length(const hell_game *game, uint32_t level, uint32_t rail);
scrap_vec3 hell_rail_point(const hell_game *game, uint32_t level, uint32_t rail, float distance);

/* What lies along a unit direction: for a crosshair or a laser. */
typedef struct hell_sight {
    scrap_vec3 point; /* Far away if there is nothing. */
    bool enemy;
    bool hookable; /* The level there is in range, and takes the hook. */
} hell_sight;
hell_sight hell_look(const hell_game *game, scrap_vec3 from, scrap_vec3 direction);

/* Writes the three poses of a player at a screen, who looks `yaw` to the left and `pitch` up in the room.
 * Both hands point at what is under the crosshair. */
void hell_pose_for_screen(const hell_game *game, float yaw, float pitch, scrap_rig_input *input);

#endif
