/* The way through the levels: beginnings, checkpoints, falls, pickups, exits and deaths. */
#include "parts.h"

#include <string.h>

enum {
    WAVES_TO_LEAVE = 3,
    PICKUP_TICKS = 25 * KIT_TICK_RATE
};

static const float pickup_health = 35;
static const float pickup_reach = 1.3f;
static const float fall_damage = 20;

static const uint32_t scene_levels[HELL_SCENE_COUNT] = {HELL_TUTORIAL_1,
                                                        HELL_TUTORIAL_2,
                                                        HELL_TUTORIAL_3,
                                                        HELL_ARENA_1,
                                                        HELL_ARENA_2,
                                                        [HELL_SCENE_WALL_RUN] = HELL_TUTORIAL_2,
                                                        [HELL_SCENE_GRAPPLE] = HELL_TUTORIAL_2,
                                                        [HELL_SCENE_GRIND] = HELL_TUTORIAL_2,
                                                        [HELL_SCENE_BLOATERS] = HELL_TUTORIAL_3};

static uint32_t first_piece(const hell_level *level, uint32_t scene) {
    for (uint32_t i = 0; i < level->count; i++)
        if (level->pieces[i].kind == HELL_PIECE_SCENE && level->pieces[i].variant == scene)
            return i;
    return (uint32_t)(hell_level_find(level, HELL_PIECE_START) - level->pieces);
}

static void restore_health(hell_game *game) {
    scrap_health_set(game->healths, game->player->health, HELL_PLAYER_HEALTH, HELL_PLAYER_HEALTH);
}

/* A set piece leaves out the enemies that its file lists before it. */
static void populate(hell_game *game) {
    const hell_level *level = hell_level_of(game);
    uint32_t first =
        level->pieces[game->run->checkpoint].kind == HELL_PIECE_SCENE ? game->run->checkpoint : 0;
    hell_clear_enemies(game);
    for (const hell_piece *piece = level->pieces + first; piece < level->pieces + level->count; piece++)
        if (piece->kind >= HELL_PIECE_BLOATER && piece->kind <= HELL_PIECE_SCANNER)
            hell_spawn_enemy(game, piece->kind - HELL_PIECE_BLOATER, piece, 0);
}

scrap_result hell_begin_scene(hell_game *game, uint32_t scene) {
    hell_run *run = game->run;
    run->scene = scene;
    run->level = scene_levels[scene];
    run->checkpoint = first_piece(hell_level_of(game), scene);
    run->level_ticks = run->exit_open = run->waves_here = run->combo = run->combo_ticks = 0;
    memset(run->pickup_ticks, 0, sizeof run->pickup_ticks);
    hell_set_phase(game, HELL_PLAYING);
    SCRAP_TRY(hell_raise_stage(game));
    populate(game);
    restore_health(game);
    hell_respawn(game);
    return hell_is_arena(run->level) ? scrap_waves_start(game->waves, run->wave + 1)
                                     : scrap_waves_stop(game->waves);
}

static void come_back(hell_game *game) {
    hell_respawn(game);
    hell_cue_at(game, HELL_CUE_RESPAWN, game->player->feet, 0);
}

static void offer_pickup(hell_game *game, const hell_piece *pickup, uint32_t *away_ticks) {
    *away_ticks -= *away_ticks > 0;
    if (*away_ticks > 0 || scrap_vec3_distance(hell_player_center(game), pickup->at) > pickup_reach ||
        scrap_health_get_status(game->healths, game->player->health).fraction == 1)
        return;
    *away_ticks = PICKUP_TICKS;
    scrap_health_repair(game->healths, game->player->health, pickup_health, 0);
    hell_cue_at(game, HELL_CUE_HEAL, pickup->at, pickup_health);
}

static void offer_exit(hell_game *game, const hell_piece *way_out) {
    hell_run *run = game->run;
    bool is_earned =
        hell_is_arena(run->level) ? run->waves_here >= WAVES_TO_LEAVE : scrap_pool_count(game->enemies) == 0;
    if (is_earned && !run->exit_open) {
        run->exit_open = true;
        if (run->level_ticks > 1)
            hell_cue_at(game, HELL_CUE_EXIT_OPEN, way_out->at, 0);
    }
    if (run->exit_open && run->phase == HELL_PLAYING &&
        hell_piece_contains(way_out, game->player->feet, 0.3f)) {
        run->counts[HELL_COUNT_LEVEL_CLEARED]++;
        hell_cue_at(game, HELL_CUE_LEVEL_CLEARED, way_out->at, 0);
        hell_set_phase(game, HELL_LEAVING);
    }
}

static void visit_pieces(hell_game *game) {
    hell_run *run = game->run;
    const hell_level *level = hell_level_of(game);
    uint32_t pickups = 0;
    for (uint32_t i = 0; i < level->count; i++) {
        const hell_piece *piece = &level->pieces[i];
        if (piece->kind == HELL_PIECE_HEALTH && pickups < HELL_MAX_PICKUPS) {
            offer_pickup(game, piece, &run->pickup_ticks[pickups++]);
        } else if (piece->kind == HELL_PIECE_EXIT) {
            offer_exit(game, piece);
        } else if (piece->kind == HELL_PIECE_CHECKPOINT && i > run->checkpoint &&
                   hell_piece_contains(piece, game->player->feet, 0.1f)) {
            run->checkpoint = i;
            hell_cue_at(game, HELL_CUE_CHECKPOINT, piece->at, 0);
        }
    }
}

/* Falls are free while learning. */
static void catch_fall(hell_game *game) {
    scrap_vec3 feet = game->player->feet;
    if (feet.y >= game->stages[game->run->level].pit)
        return;
    game->run->counts[HELL_COUNT_FALL]++;
    hell_cue_at(game, HELL_CUE_FALL, feet, 0);
    if (hell_is_arena(game->run->level))
        hell_hurt_player(game, fall_damage, feet);
    come_back(game);
}

scrap_result hell_step_course(hell_game *game) {
    hell_run *run = game->run;
    bool is_arena = hell_is_arena(run->level);
    if (run->level_ticks == 1)
        hell_cue_at(game, HELL_CUE_LEVEL, game->player->feet, (float)run->level);
    if (run->combo_ticks > 0 && --run->combo_ticks == 0)
        run->combo = 0;
    run->phase_ticks++;
    catch_fall(game);
    if (run->phase == HELL_PLAYING) {
        visit_pieces(game);
        return is_arena ? hell_step_waves(game) : SCRAP_OK;
    }
    if (run->phase == HELL_LEAVING && run->phase_ticks >= HELL_LEAVING_TICKS) {
        /* A wave that is left unfinished is waiting in the other arena. */
        run->wave -=
            is_arena && scrap_waves_get_status(game->waves).phase != SCRAP_WAVES_PAUSE && run->wave > 0;
        return hell_begin_scene(game, run->level == HELL_ARENA_2 ? HELL_ARENA_1 : run->level + 1);
    }
    if (run->phase == HELL_DYING && run->phase_ticks >= HELL_DYING_TICKS) {
        hell_set_phase(game, is_arena ? HELL_GAME_OVER : HELL_PLAYING);
        if (is_arena) {
            hell_cue_at(game, HELL_CUE_GAME_OVER, game->player->feet, 0);
        } else {
            restore_health(game);
            come_back(game);
        }
    }
    return SCRAP_OK;
}
