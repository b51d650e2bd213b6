/* A run: its systems, its lives, and the order of a tick. */
#include "parts.h"

#include <stdlib.h>

#define FIELD(type, member, kind) SCRAP_FIELD(type, member, SCRAP_FIELD_##kind)

enum {
    MAX_CHARGERS = 6 /* Of all formations together. */
};

static const scrap_stat stats[SAUTH_STAT_COUNT] = {
    [SAUTH_STAT_SPEED] = {SAUTH_DRAGON_SPEED, 1, 14},
    [SAUTH_STAT_SCALE] = {1, 0.5f, 2.6f},
    [SAUTH_STAT_MAX_HEALTH] = {3, 1, 99},
    [SAUTH_STAT_HEALING] = {1, 0, 0},
    [SAUTH_STAT_FIRE_RATE] = {4, 1, 12},
};

static const scrap_field run_fields[] = {
    FIELD(sauth_run, counts, U64),     FIELD(sauth_run, score, I64),       FIELD(sauth_run, best, I64),
    FIELD(sauth_run, phase, U32),      FIELD(sauth_run, phase_ticks, U32), FIELD(sauth_run, wave, U32),
    FIELD(sauth_run, level, U32),      FIELD(sauth_run, kills, U32),       FIELD(sauth_run, level_kills, U32),
    FIELD(sauth_run, level_cost, U32), FIELD(sauth_run, ticks, U32),       FIELD(sauth_run, draft, U32),
    FIELD(sauth_run, shake, U32),      FIELD(sauth_run, dragon, U32),
};

static const scrap_field enemy_fields[] = {
    FIELD(sauth_enemy, role, U32),     FIELD(sauth_enemy, kind, U32),     FIELD(sauth_enemy, state, U32),
    FIELD(sauth_enemy, position, F32), FIELD(sauth_enemy, previous, F32), FIELD(sauth_enemy, velocity, F32),
    FIELD(sauth_enemy, health, F32),   FIELD(sauth_enemy, age, U32),      FIELD(sauth_enemy, flash, U32),
    FIELD(sauth_enemy, slowed, U32),   FIELD(sauth_enemy, reload, U32),   FIELD(sauth_enemy, harmless, U32),
    FIELD(sauth_enemy, gun, U32),      FIELD(sauth_enemy, body, U32),     FIELD(sauth_enemy, life, U32),
    FIELD(sauth_enemy, flyer, U32),
};

static scrap_result create_state(sauth_game *game) {
    scrap_state_def run = SCRAP_STATE_DEF("run", sauth_run, run_fields);
    scrap_state_def enemies = SCRAP_STATE_DEF("enemies", sauth_enemy, enemy_fields);
    void *block;
    SCRAP_TRY(scrap_block_create(game->sim, &run, &block));
    game->run = block;
    return scrap_pool_create(game->sim, &enemies, SAUTH_MAX_ENEMIES, &game->enemies);
}

/* The world is never stepped: the rules place its bodies, and shots and contacts query it. */
static scrap_result create_world(sauth_game *game) {
    scrap_world_def def = scrap_default_world();
    def.max_bodies = def.max_shapes = SAUTH_MAX_ENEMIES + 1;
    def.max_tethers = def.max_wrapping_tethers = def.max_joints = def.max_force_fields = 1;
    return scrap_world_create(game->sim, &def, &game->world);
}

static scrap_result create_combat(sauth_game *game) {
    scrap_stats_def sheets = scrap_default_stats();
    sheets.stats = stats;
    sheets.stat_count = SAUTH_STAT_COUNT;
    sheets.max_sheets = 1;
    sheets.max_modifiers = SCRAP_MAX_EFFECTS * SAUTH_CARD_COUNT;
    SCRAP_TRY(scrap_stats_create(game->sim, &sheets, &game->stats));

    scrap_abilities_def cards = scrap_default_abilities();
    cards.abilities = sauth_cards;
    cards.ability_count = SAUTH_CARD_COUNT;
    cards.max_owners = 1;
    cards.state_size = 0;
    cards.stats = game->stats;
    cards.user = game;
    SCRAP_TRY(scrap_abilities_create(game->sim, &cards, &game->abilities));

    scrap_healths_def healths = scrap_default_healths();
    healths.max_healths = SAUTH_MAX_ENEMIES + 1;
    healths.max_stat = SAUTH_STAT_MAX_HEALTH;
    healths.repair_stat = SAUTH_STAT_HEALING;
    healths.world = game->world;
    healths.stats = game->stats;
    healths.abilities = game->abilities;
    SCRAP_TRY(scrap_healths_create(game->sim, &healths, &game->healths));

    scrap_projectiles_def shots = scrap_default_projectiles();
    shots.max_projectiles = SAUTH_MAX_SHOTS;
    shots.world = game->world;
    shots.healths = game->healths;
    shots.abilities = game->abilities;
    return scrap_projectiles_create(game->sim, &shots, &game->projectiles);
}

static scrap_result create_flight(sauth_game *game) {
    scrap_splines_def splines = scrap_default_splines();
    splines.max_splines = SAUTH_MAX_SPLINES;
    splines.max_followers = 1;
    SCRAP_TRY(scrap_splines_create(game->sim, &splines, &game->splines));
    for (uint32_t i = 0; i < game->content->spline_count; i++)
        SCRAP_TRY(sauth_create_spline(game->splines, &game->content->splines[i], &game->spline_ids[i]));

    scrap_formations_def formations = scrap_default_formations();
    formations.splines = game->splines;
    formations.max_flyers = SAUTH_MAX_ENEMIES;
    formations.max_chargers = MAX_CHARGERS;
    formations.stage.max = scrap_v2(SAUTH_HALF_WIDTH + 0.7f, SAUTH_HALF_HEIGHT + 0.7f);
    formations.stage.min = scrap_vec2_scale(formations.stage.max, -1);
    formations.hurry = 5;
    return scrap_formations_create(game->sim, &formations, &game->formations);
}

scrap_result sauth_make_body(sauth_game *game, uint64_t user, scrap_vec2 position, scrap_geometry geometry,
                             uint32_t category, scrap_body_id *body) {
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_KINEMATIC;
    def.user = user;
    def.position = position;
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    shape.filter.category = category;
    SCRAP_TRY(scrap_body_create(game->world, &def, body));
    return scrap_shape_create(game->world, *body, &shape, NULL);
}

void sauth_enter_phase(sauth_game *game, sauth_phase phase) {
    game->run->phase = phase;
    game->run->phase_ticks = 0;
}

static scrap_result begin_life(sauth_game *game) {
    sauth_run *run = game->run;
    run->score = 0;
    run->wave = run->kills = 0;
    run->shake = scrap_shake_make(scrap_sim_seed(game->sim));
    sauth_enter_phase(game, SAUTH_FLYING);
    SCRAP_TRY(sauth_create_dragon(game));
    sauth_begin_levels(game, game->scene->level);
    if (game->scene->drafts)
        run->level_kills = run->level_cost;
    uint32_t last = game->content->groups[game->content->group_count - 1].wave;
    uint32_t wave = game->scene->wave < last ? game->scene->wave : last;
    return wave > 0 ? scrap_waves_start(game->waves, wave) : SCRAP_OK;
}

static void restart(sauth_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);)
        sauth_remove_enemy(game, id);
    scrap_projectiles_clear(game->projectiles);
    sauth_destroy_dragon(game);
    begin_life(game);
    sauth_give_cue(game, SAUTH_CUE_RESTART, game->run->dragon.position, 0);
}

static scrap_result build(sauth_game *game, uint64_t seed) {
    scrap_sim_def def = scrap_default_sim();
    def.seed = seed;
    def.tick_rate = KIT_TICK_RATE;
    SCRAP_TRY(scrap_sim_create(&def, &game->sim));
    SCRAP_TRY(create_state(game));
    SCRAP_TRY(create_world(game));
    SCRAP_TRY(create_combat(game));
    SCRAP_TRY(create_flight(game));
    SCRAP_TRY(sauth_create_waves(game));
    return begin_life(game);
}

scrap_result sauth_create(const kit_setup *setup, sauth_game **game) {
    *game = NULL;
    const sauth_scene *scene = sauth_find_scene(setup->scene);
    if (!scene)
        return SCRAP_ERROR_NOT_FOUND;
    sauth_game *made = calloc(1, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->scene = scene;
    made->content = setup->content ? setup->content : &sauth_builtin_content;
    scrap_result result = build(made, setup->seed);
    if (result == SCRAP_OK)
        *game = made;
    else
        sauth_destroy(made);
    return result;
}

void sauth_destroy(sauth_game *game) {
    if (game)
        scrap_sim_destroy(game->sim);
    free(game);
}

static void step_world(sauth_game *game, sauth_input input) {
    sauth_run *run = game->run;
    run->ticks++;
    scrap_stats_step(game->stats);
    if (run->phase == SAUTH_FLYING) {
        sauth_step_dragon(game, input);
        sauth_step_waves(game);
    }
    sauth_step_enemies(game);
    sauth_step_shots(game);
    sauth_deal_contact_damage(game);
    scrap_healths_step(game->healths);
    sauth_settle_damage(game);
    if (run->phase == SAUTH_FLYING && run->level_kills >= run->level_cost)
        sauth_offer_draft(game);
}

scrap_result sauth_tick(sauth_game *game, sauth_input input) {
    sauth_run *run = game->run;
    SCRAP_TRY(scrap_sim_begin_tick(game->sim));
    run->phase_ticks++;
    scrap_shake_advance(&run->shake, SAUTH_TICK);
    if (run->phase == SAUTH_DEAD && input.restart)
        restart(game);
    else if (run->phase != SAUTH_DRAFTING)
        step_world(game, input);
    else if (input.pick >= 1 && input.pick <= run->draft.count)
        sauth_pick_card(game, input.pick - 1u);
    return scrap_sim_end_tick(game->sim);
}
