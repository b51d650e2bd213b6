/* What the files of the rules share. */
#ifndef HELL_PARTS_H
#define HELL_PARTS_H

#include "game.h"

#include <math.h>
#include <scrapcore/cue.h>
#include <scrapcore/movement_state.h>
#include <scrapcore/spline.h>
#include <scrapcore/waves.h>

#define HELL_TICK_SECONDS (1.0f / KIT_TICK_RATE)
#define HELL_RAIL_SPEED 11.0f
#define HELL_SHOT_SPEED 48.0f

/* A solid's category is 1 shifted by its surface. */
typedef enum hell_surface {
    HELL_SURFACE_ROUGH,
    HELL_SURFACE_SLICK,
    HELL_SURFACE_UNSEEN,
    HELL_SURFACE_COUNT
} hell_surface;

enum {
    HELL_HOLDS = 1 << HELL_SURFACE_ROUGH,
    HELL_SEEN = HELL_HOLDS | 1 << HELL_SURFACE_SLICK
};

/* What is built once from a level. */
struct hell_stage {
    scrap_mesh_id meshes[HELL_SURFACE_COUNT];
    scrap_spline_id rails[HELL_MAX_RAILS];
    scrap_vec3 rail_low[HELL_MAX_RAILS], rail_high[HELL_MAX_RAILS];
    float pit;
};

static inline bool hell_is_arena(uint32_t level) {
    return level >= HELL_ARENA_1;
}

static inline scrap_vec3 hell_above(scrap_vec3 point, float height) {
    return scrap_v3(point.x, point.y + height, point.z);
}

static inline scrap_vec3 hell_level_part(scrap_vec3 v) {
    return scrap_v3(v.x, 0, v.z);
}

static inline scrap_vec3 hell_forward(scrap_quat rotation) {
    return scrap_quat_apply(rotation, scrap_v3(0, 0, -1));
}

/* The game is never rolled back with other inputs, so a kind and a tick tell cues apart. */
static inline void hell_cue_at(hell_game *game, hell_cue kind, scrap_vec3 position, float value) {
    scrap_sim_cue3(game->sim, kind, scrap_sim_tick(game->sim), position, value);
}

/* game.c */
void hell_set_phase(hell_game *game, hell_phase phase);

/* stage.c */
scrap_result hell_build_stages(hell_game *game);
/* Replaces the solids with those of the run's level. */
scrap_result hell_raise_stage(hell_game *game);
scrap_result hell_move_lifts(hell_game *game);
bool hell_can_see(const hell_game *game, scrap_vec3 from, scrap_vec3 to);

/* course.c */
scrap_result hell_begin_scene(hell_game *game, uint32_t scene);
scrap_result hell_step_course(hell_game *game);

/* player.c */
scrap_result hell_create_player(hell_game *game);
/* Puts the player at the run's checkpoint. */
void hell_respawn(hell_game *game);
scrap_result hell_step_player(hell_game *game, const hell_input *input);
void hell_hurt_player(hell_game *game, float amount, scrap_vec3 from);
scrap_vec3 hell_player_center(const hell_game *game);

/* rail.c */
scrap_result hell_add_grinding(hell_game *game);
void hell_seek_rail(hell_game *game);

/* enemies.c */
void hell_spawn_enemy(hell_game *game, hell_enemy_kind kind, const hell_piece *place, uint32_t arrival_ticks);
void hell_clear_enemies(hell_game *game);
void hell_step_enemies(hell_game *game);
/* `distance` is from where the harm began. */
void hell_hurt_enemy(hell_game *game, scrap_item_id id, float amount, float distance, bool by_player);
void hell_draw_enemies(hell_game *game, const scrap_draw *draw);

/* shots.c */
void hell_fire(hell_game *game, scrap_vec3 from, scrap_vec3 velocity, bool hostile);
void hell_step_shots(hell_game *game);
/* The first enemy that a sphere meets within `*fraction` of a move, which is then shortened; or null. */
scrap_item_id hell_first_enemy(const hell_game *game, scrap_vec3 from, scrap_vec3 move, float radius,
                               float *fraction);

/* arena.c */
scrap_result hell_create_waves(hell_game *game);
scrap_result hell_step_waves(hell_game *game);

/* bot.c */
hell_bot *hell_bot_create(void);

#endif
