/* A run's creation and its tick, and the rules as the kit calls them. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

#define RUN(member, type) SCRAP_FIELD(hell_run, member, SCRAP_FIELD_##type)
static const scrap_field run_fields[] = {
    RUN(score, I64),       RUN(counts, U64),     RUN(level, U32),       RUN(scene, U32),
    RUN(level_ticks, U32), RUN(phase, U32),      RUN(phase_ticks, U32), RUN(exit_open, U32),
    RUN(wave, U32),        RUN(waves_here, U32), RUN(kills, U32),       RUN(combo, U32),
    RUN(combo_ticks, U32), RUN(checkpoint, U32), RUN(pickup_ticks, U32)};

#define PLAYER(member, type) SCRAP_FIELD(hell_player, member, SCRAP_FIELD_##type)
static const scrap_field player_fields[] = {PLAYER(rig, U32),           PLAYER(character, U32),
                                            PLAYER(health, U32),        PLAYER(feet, F32),
                                            PLAYER(previous_feet, F32), PLAYER(step_lag, F32),
                                            PLAYER(stride, F32),        PLAYER(reload_ticks, U32),
                                            PLAYER(rail, U32),          PLAYER(rail_rest_ticks, U32),
                                            PLAYER(rail_distance, F32), PLAYER(rail_direction, F32)};

#define ENEMY(member, type) SCRAP_FIELD(hell_enemy, member, SCRAP_FIELD_##type)
static const scrap_field enemy_fields[] = {
    ENEMY(kind, U32),   ENEMY(arrival_ticks, U32), ENEMY(flash_ticks, U32), ENEMY(provoked, U32),
    ENEMY(health, U32), ENEMY(position, F32),      ENEMY(previous, F32),    ENEMY(velocity, F32),
    ENEMY(aim, F32),    ENEMY(bomb, U32),          ENEMY(sentry, U32)};

#define SHOT(member, type) SCRAP_FIELD(hell_shot, member, SCRAP_FIELD_##type)
static const scrap_field shot_fields[] = {SHOT(position, F32), SHOT(previous, F32), SHOT(velocity, F32),
                                          SHOT(hostile, U32), SHOT(ticks_left, U32)};

static scrap_result create_state(hell_game *game) {
    scrap_state_def run_def = SCRAP_STATE_DEF("run", hell_run, run_fields);
    scrap_state_def player_def = SCRAP_STATE_DEF("player", hell_player, player_fields);
    scrap_state_def enemies_def = SCRAP_STATE_DEF("enemies", hell_enemy, enemy_fields);
    scrap_state_def shots_def = SCRAP_STATE_DEF("shots", hell_shot, shot_fields);
    void *run, *player;
    SCRAP_TRY(scrap_block_create(game->sim, &run_def, &run));
    SCRAP_TRY(scrap_block_create(game->sim, &player_def, &player));
    game->run = run;
    game->player = player;
    SCRAP_TRY(scrap_pool_create(game->sim, &enemies_def, HELL_MAX_ENEMIES, &game->enemies));
    return scrap_pool_create(game->sim, &shots_def, HELL_MAX_SHOTS, &game->shots);
}

static scrap_result create_systems(hell_game *game) {
    scrap_scene_def scene = scrap_default_scene();
    scene.max_solids = HELL_SURFACE_COUNT + HELL_MAX_LIFTS;
    SCRAP_TRY(scrap_scene_create(game->sim, &scene, &game->scene));
    scrap_space space = scrap_scene_space(game->scene);
    scrap_characters_def characters = scrap_default_characters();
    characters.max_characters = 1;
    characters.space = &space;
    SCRAP_TRY(scrap_characters_create(game->sim, &characters, &game->characters));
    scrap_healths_def healths = scrap_default_healths();
    healths.max_healths = HELL_MAX_ENEMIES + 1;
    SCRAP_TRY(scrap_healths_create(game->sim, &healths, &game->healths));
    scrap_splines_def splines = scrap_default_splines();
    splines.max_splines = HELL_LEVEL_COUNT * HELL_MAX_RAILS;
    splines.max_followers = 1;
    SCRAP_TRY(scrap_splines_create(game->sim, &splines, &game->splines));
    SCRAP_TRY(hell_add_grinding(game));
    return hell_create_waves(game);
}

/* HELL_SCENE_COUNT if the set-up names none. */
static uint32_t first_scene(const kit_setup *setup) {
    if (!setup->scene || !setup->scene[0]) {
        uint32_t level = setup->blob_size > 0 ? *(const uint8_t *)setup->blob : HELL_TUTORIAL_1;
        return level < HELL_LEVEL_COUNT ? level : HELL_TUTORIAL_1;
    }
    return kit_find_scene(hell_scene_names, HELL_SCENE_COUNT, setup->scene);
}

static scrap_result fill_game(hell_game *game, const kit_setup *setup) {
    scrap_sim_def sim = scrap_default_sim();
    sim.seed = setup->seed;
    game->content = setup->content ? setup->content : &hell_built_in_content;
    game->stages = calloc(HELL_LEVEL_COUNT, sizeof *game->stages);
    game->bot = hell_bot_create();
    if (!game->stages || !game->bot)
        return SCRAP_ERROR_MEMORY;
    SCRAP_TRY(scrap_sim_create(&sim, &game->sim));
    SCRAP_TRY(create_state(game));
    SCRAP_TRY(create_systems(game));
    SCRAP_TRY(hell_build_stages(game));
    SCRAP_TRY(hell_create_player(game));
    uint32_t scene = first_scene(setup);
    return scene < HELL_SCENE_COUNT ? hell_begin_scene(game, scene) : SCRAP_ERROR_NOT_FOUND;
}

scrap_result hell_create(const kit_setup *setup, hell_game **game) {
    *game = calloc(1, sizeof **game);
    scrap_result result = *game ? fill_game(*game, setup) : SCRAP_ERROR_MEMORY;
    if (result != SCRAP_OK) {
        hell_destroy(*game);
        *game = NULL;
    }
    return result;
}

void hell_destroy(hell_game *game) {
    if (!game)
        return;
    scrap_sim_destroy(game->sim);
    free(game->stages);
    free(game->bot);
    free(game);
}

void hell_set_phase(hell_game *game, hell_phase phase) {
    game->run->phase = phase;
    game->run->phase_ticks = 0;
}

static scrap_result obey(hell_game *game, uint8_t command) {
    hell_run *run = game->run;
    if (command == HELL_COMMAND_RESTART) {
        run->score = run->kills = run->wave = 0;
        return hell_begin_scene(game, run->scene);
    }
    if (command == HELL_COMMAND_SKIP && !hell_is_arena(run->level))
        return hell_begin_scene(game, run->level + 1);
    return SCRAP_OK;
}

static scrap_result play(hell_game *game, const hell_input *input) {
    SCRAP_TRY(obey(game, input->command));
    game->run->level_ticks++;
    SCRAP_TRY(hell_move_lifts(game));
    SCRAP_TRY(hell_step_player(game, input));
    hell_step_enemies(game);
    hell_step_shots(game);
    SCRAP_TRY(scrap_healths_step(game->healths));
    return hell_step_course(game);
}

scrap_result hell_tick(hell_game *game, const hell_input *input) {
    SCRAP_TRY(scrap_sim_begin_tick(game->sim));
    scrap_result played = play(game, input), ended = scrap_sim_end_tick(game->sim);
    return played ? played : ended;
}

KIT_DEFINE_USUAL_CALLS(hell)

static scrap_result step_run(void *run, const void *inputs) {
    hell_input input;
    memcpy(&input, inputs, sizeof input);
    return hell_tick(run, &input);
}

static void play_bot(void *run, uint32_t seat, void *input) {
    (void)seat;
    hell_input chosen = {0};
    hell_bot_play(run, &chosen);
    memcpy(input, &chosen, sizeof chosen);
}

static void draw_run(void *run, const scrap_draw *draw) {
    hell_game *game = run;
    scrap_scene_draw(game->scene, game->player->feet, 12, draw);
    scrap_characters_draw(game->characters, draw);
    hell_draw_enemies(game, draw);
}

static const char *const count_names[HELL_COUNT_COUNT] = {
    "level_cleared", "wall_touch", "pull", "kill", "jump", "grind", "blast", "wave", "fall", "death"};

const kit_rules hell_rules = {
    .name = "hellrot",
    .version = 1,
    .input_size = sizeof(hell_input),
    .min_seats = 1,
    .max_seats = 1,
    .count_names = count_names,
    .count_count = HELL_COUNT_COUNT,
    .scenes = hell_scene_names,
    .scene_count = HELL_SCENE_COUNT,
    KIT_USUAL_CALLS,
    .step = step_run,
    .bot = play_bot,
    .debug_draw = draw_run,
};
