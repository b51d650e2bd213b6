/* Creates the library's systems, and steps them in order. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

static scrap_result create_state(numb_game *game) {
    scrap_state_def run = scrap_state_def_make("run", sizeof(numb_run), NULL, 0),
                    pem = scrap_state_def_make("pem", sizeof(numb_pem), NULL, 0);
    scrap_state_def backstage = scrap_state_def_make("backstage", sizeof(numb_backstage), NULL, 0);
    scrap_state_def enemies = scrap_state_def_make("enemies", sizeof(numb_foe), NULL, 0);
    void *block;
    SCRAP_TRY(scrap_block_create(game->sim, &run, &block));
    game->run = block;
    SCRAP_TRY(scrap_block_create(game->sim, &pem, &block));
    game->pem = block;
    SCRAP_TRY(scrap_block_create(game->sim, &backstage, &block));
    game->backstage = block;
    return scrap_pool_create(game->sim, &enemies, NUMB_MAX_ENEMIES, &game->enemies);
}

static scrap_result create_systems(numb_game *game) {
    scrap_world_def world = scrap_default_world();
    world.gravity = scrap_v2(0, 0);
    world.max_bodies = world.max_shapes = NUMB_MAX_ENEMIES + NUMB_MAX_BLOCKS + NUMB_BUMPERS + 5;
    world.max_tethers = world.max_wrapping_tethers = world.max_joints = world.max_force_fields = 1;
    world.substeps = 2;
    world.sleep_speed = 0;
    world.report = 0;
    SCRAP_TRY(scrap_world_create(game->sim, &world, &game->world));
    SCRAP_TRY(scrap_world_reserve(game->world, 4 * NUMB_MAX_ENEMIES));
    SCRAP_TRY(numb_build_arena(game));

    scrap_crowd_def crowd = scrap_default_crowd();
    crowd.max_agents = NUMB_MAX_ENEMIES;
    crowd.world = game->world;
    SCRAP_TRY(scrap_crowd_create(game->sim, &crowd, &game->crowd));

    scrap_healths_def healths = scrap_default_healths();
    healths.max_healths = 1;
    healths.world = game->world;
    SCRAP_TRY(scrap_healths_create(game->sim, &healths, &game->healths));

    scrap_projectiles_def shots = scrap_default_projectiles();
    shots.max_projectiles = NUMB_MAX_SHOTS;
    shots.world = game->world;
    shots.healths = game->healths;
    SCRAP_TRY(scrap_projectiles_create(game->sim, &shots, &game->shots));
    SCRAP_TRY(numb_create_waves(game));
    return numb_build_pem(game);
}

static void begin_life(numb_game *game) {
    numb_run fresh = {.scene = game->run->scene};
    memcpy(fresh.counts, game->run->counts, sizeof fresh.counts);
    *game->run = fresh;
    *game->backstage = (numb_backstage){0};
    scrap_projectiles_clear(game->shots);
    numb_reset_pem(game);
    numb_begin_field(game);
}

static scrap_result build(numb_game *game, const kit_setup *setup) {
    uint32_t scene = kit_find_scene(numb_scene_names, NUMB_SCENE_COUNT, setup->scene);
    bool is_whole = !setup->scene || !setup->scene[0];
    if (!is_whole && scene == NUMB_SCENE_COUNT)
        return SCRAP_ERROR_NOT_FOUND;
    game->arena = &numb_arenas[is_whole ? setup->seed % NUMB_ARENA_COUNT : 0];
    scrap_sim_def sim = scrap_default_sim();
    sim.tick_rate = KIT_TICK_RATE;
    sim.seed = setup->seed;
    SCRAP_TRY(scrap_sim_create(&sim, &game->sim));
    SCRAP_TRY(create_state(game));
    SCRAP_TRY(create_systems(game));
    game->run->scene = is_whole ? NUMB_WHOLE_GAME : scene;
    begin_life(game);
    return SCRAP_OK;
}

scrap_result numb_create(const kit_setup *setup, numb_game **game) {
    *game = calloc(1, sizeof **game);
    scrap_result result = *game ? build(*game, setup) : SCRAP_ERROR_MEMORY;
    if (result) {
        numb_destroy(*game);
        *game = NULL;
    }
    return result;
}

void numb_destroy(numb_game *game) {
    if (game)
        scrap_sim_destroy(game->sim);
    free(game);
}

static scrap_result step(numb_game *game, const numb_input *input) {
    numb_run *run = game->run;
    if (run->over_ticks && (input->buttons & NUMB_RESTART)) {
        begin_life(game);
        numb_cue_at(game, NUMB_CUE_RESTART, game->pem->position, 0);
    }
    *(run->over_ticks ? &run->over_ticks : &run->ticks) += 1;
    numb_step_pem(game, input);
    game->backstage->buttons = input->buttons;
    numb_step_enemies(game);
    SCRAP_TRY(scrap_crowd_step(game->crowd));
    SCRAP_TRY(scrap_world_step(game->world));
    numb_follow_bodies(game);
    SCRAP_TRY(scrap_projectiles_step(game->shots));
    numb_resolve_shots(game);
    numb_step_thrown(game);
    SCRAP_TRY(scrap_healths_step(game->healths));
    numb_resolve_hurts(game);
    if (!run->over_ticks)
        numb_step_spawns(game);
    return SCRAP_OK;
}

scrap_result numb_tick(numb_game *game, const numb_input *input) {
    SCRAP_TRY(scrap_sim_begin_tick(game->sim));
    scrap_result result = step(game, input), ended = scrap_sim_end_tick(game->sim);
    return result ? result : ended;
}
