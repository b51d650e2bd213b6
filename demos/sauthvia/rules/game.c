/* A run: its systems, its lives, and the order of a tick. */
#include "parts.h"

#include <stdlib.h>

#define FIELD(type, member, kind) SCRAP_FIELD(type, member, SCRAP_FIELD_##kind)
#define TRY(call)                                                                                            \
    do {                                                                                                     \
        scrap_result tried = (call);                                                                         \
        if (tried != SCRAP_OK)                                                                               \
            return tried;                                                                                    \
    } while (0)

enum {
    MAX_CHARGERS = 6 /* Of all formations together. */
};

static const scrap_stat stats[WICK_STAT_COUNT] = {
    [WICK_STAT_SPEED] = {WICK_MOTH_SPEED, 1, 14}, [WICK_STAT_SCALE] = {1, 0.5f, 2.6f},
    [WICK_STAT_MAX_HEALTH] = {3, 1, 99},          [WICK_STAT_HEALING] = {1, 0, 0},
    [WICK_STAT_FIRE_RATE] = {4, 1, 12},
};

static const scrap_field run_fields[] = {
    FIELD(wick_run, counts, U64),     FIELD(wick_run, score, I64),       FIELD(wick_run, best, I64),
    FIELD(wick_run, phase, U32),      FIELD(wick_run, phase_ticks, U32), FIELD(wick_run, wave, U32),
    FIELD(wick_run, level, U32),      FIELD(wick_run, kills, U32),       FIELD(wick_run, level_kills, U32),
    FIELD(wick_run, level_cost, U32), FIELD(wick_run, ticks, U32),       FIELD(wick_run, draft, U32),
    FIELD(wick_run, shake, U32),      FIELD(wick_run, moth, U32),
};

static const scrap_field enemy_fields[] = {
    FIELD(wick_enemy, role, U32),     FIELD(wick_enemy, kind, U32),     FIELD(wick_enemy, state, U32),
    FIELD(wick_enemy, position, F32), FIELD(wick_enemy, previous, F32), FIELD(wick_enemy, velocity, F32),
    FIELD(wick_enemy, health, F32),   FIELD(wick_enemy, age, U32),      FIELD(wick_enemy, flash, U32),
    FIELD(wick_enemy, slowed, U32),   FIELD(wick_enemy, reload, U32),   FIELD(wick_enemy, harmless, U32),
    FIELD(wick_enemy, gun, U32),      FIELD(wick_enemy, body, U32),     FIELD(wick_enemy, life, U32),
    FIELD(wick_enemy, flyer, U32),
};

static scrap_result create_state(wick_game *game) {
    scrap_state_def run = scrap_default_state(), enemies = run;
    run.name = "run";
    run.item_size = sizeof(wick_run);
    run.fields = run_fields;
    run.field_count = WICK_COUNT_OF(run_fields);
    enemies.name = "enemies";
    enemies.item_size = sizeof(wick_enemy);
    enemies.fields = enemy_fields;
    enemies.field_count = WICK_COUNT_OF(enemy_fields);
    void *block;
    TRY(scrap_block_create(game->sim, &run, &block));
    game->run = block;
    return scrap_pool_create(game->sim, &enemies, WICK_MAX_ENEMIES, &game->enemies);
}

/* The world is never stepped: the rules place its bodies, and shots and contacts query it. */
static scrap_result create_world(wick_game *game) {
    scrap_world_def def = scrap_default_world();
    def.max_bodies = def.max_shapes = WICK_MAX_ENEMIES + 1;
    def.max_tethers = def.max_wrapping_tethers = def.max_joints = def.max_force_fields = 1;
    return scrap_world_create(game->sim, &def, &game->world);
}

static scrap_result create_combat(wick_game *game) {
    scrap_stats_def sheets = scrap_default_stats();
    sheets.stats = stats;
    sheets.stat_count = WICK_STAT_COUNT;
    sheets.max_sheets = 1;
    sheets.max_modifiers = SCRAP_MAX_EFFECTS * WICK_CARD_COUNT;
    TRY(scrap_stats_create(game->sim, &sheets, &game->stats));

    scrap_abilities_def cards = scrap_default_abilities();
    cards.abilities = wick_cards;
    cards.ability_count = WICK_CARD_COUNT;
    cards.max_owners = 1;
    cards.state_size = 0;
    cards.stats = game->stats;
    cards.context = game;
    TRY(scrap_abilities_create(game->sim, &cards, &game->abilities));

    scrap_healths_def healths = scrap_default_healths();
    healths.max_healths = WICK_MAX_ENEMIES + 1;
    healths.max_stat = WICK_STAT_MAX_HEALTH;
    healths.repair_stat = WICK_STAT_HEALING;
    healths.world = game->world;
    healths.stats = game->stats;
    healths.abilities = game->abilities;
    TRY(scrap_healths_create(game->sim, &healths, &game->healths));

    scrap_projectiles_def shots = scrap_default_projectiles();
    shots.max_projectiles = WICK_MAX_SHOTS;
    shots.world = game->world;
    shots.healths = game->healths;
    shots.abilities = game->abilities;
    return scrap_projectiles_create(game->sim, &shots, &game->projectiles);
}

static scrap_result create_flight(wick_game *game) {
    scrap_splines_def splines = scrap_default_splines();
    splines.max_splines = WICK_MAX_SPLINES;
    splines.max_followers = 1;
    TRY(scrap_splines_create(game->sim, &splines, &game->splines));
    for (uint32_t i = 0; i < game->content->spline_count; i++)
        TRY(wick_create_spline(game->splines, &game->content->splines[i], &game->spline_ids[i]));

    scrap_formations_def formations = scrap_default_formations();
    formations.splines = game->splines;
    formations.max_flyers = WICK_MAX_ENEMIES;
    formations.max_chargers = MAX_CHARGERS;
    formations.stage.max = scrap_v2(WICK_HALF_WIDTH + 0.7f, WICK_HALF_HEIGHT + 0.7f);
    formations.stage.min = scrap_vec2_scale(formations.stage.max, -1);
    formations.hurry = 5;
    return scrap_formations_create(game->sim, &formations, &game->formations);
}

scrap_result wick_make_body(wick_game *game, uint64_t user, scrap_vec2 position, scrap_geometry geometry,
                            uint32_t category, scrap_body_id *body) {
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_KINEMATIC;
    def.user = user;
    def.position = position;
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    shape.filter.category = category;
    TRY(scrap_body_create(game->world, &def, body));
    return scrap_shape_create(game->world, *body, &shape, NULL);
}

void wick_enter_phase(wick_game *game, wick_phase phase) {
    game->run->phase = phase;
    game->run->phase_ticks = 0;
}

static scrap_result begin_life(wick_game *game) {
    wick_run *run = game->run;
    run->score = 0;
    run->wave = run->kills = 0;
    run->shake = scrap_shake_make(scrap_sim_seed(game->sim));
    wick_enter_phase(game, WICK_FLYING);
    TRY(wick_create_moth(game));
    wick_begin_levels(game, game->scene->level);
    if (game->scene->drafts)
        run->level_kills = run->level_cost;
    uint32_t last = game->content->groups[game->content->group_count - 1].wave;
    uint32_t wave = game->scene->wave < last ? game->scene->wave : last;
    return wave > 0 ? scrap_waves_start(game->waves, wave) : SCRAP_OK;
}

static void restart(wick_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);)
        wick_remove_enemy(game, id);
    scrap_projectiles_clear(game->projectiles);
    wick_destroy_moth(game);
    begin_life(game);
    wick_give_cue(game, WICK_CUE_RESTART, game->run->moth.position, 0);
}

static scrap_result build(wick_game *game, uint64_t seed) {
    scrap_sim_def def = scrap_default_sim();
    def.seed = seed;
    def.tick_rate = KIT_TICK_RATE;
    TRY(scrap_sim_create(&def, &game->sim));
    TRY(create_state(game));
    TRY(create_world(game));
    TRY(create_combat(game));
    TRY(create_flight(game));
    TRY(wick_create_waves(game));
    return begin_life(game);
}

scrap_result wick_create(const kit_setup *setup, wick_game **game) {
    *game = NULL;
    const wick_scene *scene = wick_find_scene(setup->scene);
    if (!scene)
        return SCRAP_ERROR_NOT_FOUND;
    wick_game *made = calloc(1, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->scene = scene;
    made->content = setup->content ? setup->content : &wick_builtin_content;
    scrap_result result = build(made, setup->seed);
    if (result == SCRAP_OK)
        *game = made;
    else
        wick_destroy(made);
    return result;
}

void wick_destroy(wick_game *game) {
    if (game)
        scrap_sim_destroy(game->sim);
    free(game);
}

static void step_world(wick_game *game, wick_input input) {
    wick_run *run = game->run;
    run->ticks++;
    scrap_stats_step(game->stats);
    if (run->phase == WICK_FLYING) {
        wick_step_moth(game, input);
        wick_step_waves(game);
    }
    wick_step_enemies(game);
    wick_step_shots(game);
    wick_deal_contact_damage(game);
    scrap_healths_step(game->healths);
    wick_settle_damage(game);
    if (run->phase == WICK_FLYING && run->level_kills >= run->level_cost)
        wick_offer_draft(game);
}

scrap_result wick_tick(wick_game *game, wick_input input) {
    wick_run *run = game->run;
    TRY(scrap_sim_begin_tick(game->sim));
    run->phase_ticks++;
    scrap_shake_advance(&run->shake, WICK_TICK);
    if (run->phase == WICK_DEAD && input.restart)
        restart(game);
    else if (run->phase != WICK_DRAFTING)
        step_world(game, input);
    else if (input.pick >= 1 && input.pick <= run->draft.count)
        wick_pick_card(game, input.pick - 1u);
    return scrap_sim_end_tick(game->sim);
}
