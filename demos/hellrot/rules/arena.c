/* The endless waves of an arena, and where they appear. */
#include "parts.h"

#include <scrapcore/random.h>

static const scrap_wave_group groups[] = {
    {.wave = 1, .enemy = HELL_BLOATER, .count = 4, .batch = 2, .interval = 4},
    {.wave = 2, .enemy = HELL_CRYSTAL, .count = 2},
    {.wave = 2, .enemy = HELL_BLOATER, .count = 4, .batch = 2, .delay = 3, .interval = 4},
    {.wave = 3, .enemy = HELL_BLOATER, .count = 8, .batch = 4, .interval = 7},
    {.wave = 3, .enemy = HELL_SCANNER, .count = 1, .delay = 2},
    {.wave = 3, .enemy = HELL_CRYSTAL, .count = 2, .delay = 5},
};

static const scrap_roster_entry roster[] = {
    {.enemy = HELL_BLOATER, .cost = 1, .weight = 6, .min_count = 1, .max_count = 4},
    {.enemy = HELL_CRYSTAL, .cost = 2, .weight = 3},
    {.enemy = HELL_SCANNER, .cost = 3, .weight = 1, .weight_gain = 0.2f},
};

static const float wave_repair = 15;

scrap_result hell_create_waves(hell_game *game) {
    scrap_waves_def def = scrap_default_waves();
    def.groups = groups;
    def.group_count = SCRAP_COUNT_OF(groups);
    def.roster = roster;
    def.roster_count = SCRAP_COUNT_OF(roster);
    def.budget = (scrap_growth){.constant = 18, .linear = 5};
    def.draw_interval = 4;
    def.pace_gain = 0.12f;
    def.max_pace = 4;
    def.max_alive = 28;
    def.max_linger = 40;
    def.pause_seconds = 4;
    return scrap_waves_create(game->sim, &def, &game->waves);
}

uint32_t hell_enemies_left(const hell_game *game) {
    return scrap_pool_count(game->enemies) + scrap_waves_get_status(game->waves).to_come;
}

static bool is_taken(const hell_game *game, const hell_piece *perch) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const hell_enemy *enemy = scrap_pool_get(game->enemies, id);
        if (enemy->kind != HELL_BLOATER &&
            scrap_vec3_distance(enemy->position, perch->at) < HELL_CRYSTAL_HEIGHT + 1)
            return true;
    }
    return false;
}

/* Any free place of a kind that is not on top of the player, with equal chances; or NULL. */
static const hell_piece *choose_place(hell_game *game, hell_piece_kind kind) {
    const hell_level *level = hell_level_of(game);
    const hell_piece *chosen = NULL;
    uint32_t seen = 0;
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
        if (piece->kind != (uint32_t)kind || scrap_vec3_distance(piece->at, game->player->feet) < 10 ||
            (kind == HELL_PIECE_PERCH && is_taken(game, piece)))
            continue;
        if (scrap_rng_below(scrap_sim_rng(game->sim, 0), ++seen) == 0)
            chosen = piece;
    }
    return chosen;
}

/* Bloaters of one draw come as a pack, which one good shot can set off. */
static void spawn_bloaters(hell_game *game, uint32_t count) {
    const hell_piece *nest = choose_place(game, HELL_PIECE_NEST);
    float phase = scrap_rng_range(scrap_sim_rng(game->sim, 0), 0, SCRAP_TAU);
    for (uint32_t i = 0; nest && i < count; i++) {
        hell_piece place = *nest;
        scrap_vec2 spoke = scrap_vec2_from_angle(phase + SCRAP_TAU * (float)i / (float)count);
        place.at = scrap_vec3_add_scaled(place.at, scrap_v3(spoke.x, 0, spoke.y), 1.4f);
        hell_spawn_enemy(game, HELL_BLOATER, &place, HELL_ARRIVAL_TICKS);
    }
}

static void spawn(hell_game *game, hell_enemy_kind kind, uint32_t count) {
    for (; kind != HELL_BLOATER && count > 0; count--) {
        const hell_piece *perch = choose_place(game, HELL_PIECE_PERCH);
        if (!perch)
            break;
        hell_spawn_enemy(game, kind, perch, HELL_ARRIVAL_TICKS);
    }
    spawn_bloaters(game, count);
}

scrap_result hell_step_waves(hell_game *game) {
    hell_run *run = game->run;
    SCRAP_TRY(scrap_waves_step(game->waves, scrap_pool_count(game->enemies)));
    scrap_wave_event event;
    for (uint32_t i = 0; scrap_waves_events(game->waves, i, &event, 1); i++) {
        if (event.kind == SCRAP_WAVE_BEGAN) {
            run->wave = event.wave;
            run->counts[HELL_COUNT_WAVE]++;
            hell_cue_at(game, HELL_CUE_WAVE, game->player->feet, (float)event.wave);
        } else if (event.kind == SCRAP_WAVE_SPAWN) {
            spawn(game, event.enemy, event.count);
        } else if (event.kind == SCRAP_WAVE_ENDED && scrap_pool_count(game->enemies) == 0) {
            run->waves_here++;
            scrap_health_repair(game->healths, game->player->health, wave_repair, 0);
            hell_cue_at(game, HELL_CUE_WAVE_CLEARED, game->player->feet, (float)event.wave);
        }
    }
    return SCRAP_OK;
}
