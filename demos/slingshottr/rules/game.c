/* Creates the library's systems from the content, and steps them in order. */
#include "parts.h"

#include <stdlib.h>

static scrap_result create_state(sling_game *game) {
    scrap_state_def run = scrap_state_def_make("run", sizeof(sling_run), NULL, 0);
    scrap_state_def players =
        scrap_state_def_make("players", SLING_MAX_PLAYERS * sizeof(sling_player), NULL, 0);
    scrap_state_def scrap = scrap_state_def_make("scrap", sizeof(sling_scrap), NULL, 0);
    scrap_state_def actors = scrap_state_def_make("actors", sizeof(sling_actor), NULL, 0);
    scrap_state_def shots = scrap_state_def_make("shots", sizeof(sling_shot), NULL, 0);
    scrap_state_def props = scrap_state_def_make("props", sizeof(sling_prop), NULL, 0);
    void *block;
    SCRAP_TRY(scrap_block_create(game->sim, &run, &block));
    game->run = block;
    game->run->clara.line = SCRAP_NO_LINE;
    SCRAP_TRY(scrap_block_create(game->sim, &players, &block));
    game->players = block;
    SCRAP_TRY(scrap_pool_create(game->sim, &scrap, SLING_MAX_SCRAP, &game->scrap));
    SCRAP_TRY(scrap_pool_create(game->sim, &actors, SLING_MAX_ACTORS, &game->actors));
    SCRAP_TRY(scrap_pool_create(game->sim, &shots, SLING_MAX_SHOTS, &game->shots));
    return scrap_pool_create(game->sim, &props, SLING_MAX_PROPS, &game->props);
}

static scrap_result create_space(sling_game *game) {
    scrap_world_def world = scrap_default_world();
    world.gravity = scrap_v2(0, 0);
    world.max_bodies = 512;
    world.max_shapes = 640;
    world.max_tethers = SLING_MAX_ACTORS + SLING_MAX_PLAYERS;
    world.max_joints = 2 * SLING_MAX_ACTORS;
    world.max_speed = 150;
    world.hit_speed = 2;
    SCRAP_TRY(scrap_world_create(game->sim, &world, &game->world));

    scrap_biome biomes[SLING_BIOME_COUNT];
    for (uint32_t i = 0; i < SLING_BIOME_COUNT; i++)
        biomes[i] = (scrap_biome){.weight = sling_biome_types[i].weight};
    scrap_sectors_def sectors = scrap_default_sectors();
    sectors.biomes = biomes;
    sectors.biome_count = SLING_BIOME_COUNT;
    sectors.bounds.min = scrap_v2(-SLING_SECTOR_HALF, -SLING_SECTOR_HALF);
    sectors.bounds.max = scrap_v2(SLING_SECTOR_HALF, SLING_SECTOR_HALF);
    return scrap_sectors_create(game->sim, &sectors, &game->sectors);
}

static scrap_result create_combat(sling_game *game) {
    static const scrap_stat bases[STAT_COUNT] = {[STAT_GRAPPLE] = {.base = 18}, [STAT_REPAIR] = {.base = 1}};
    scrap_stats_def stats = scrap_default_stats();
    stats.stats = bases;
    stats.stat_count = STAT_COUNT;
    stats.max_sheets = SLING_MAX_PLAYERS;
    stats.max_modifiers = SLING_MAX_PLAYERS * SLING_UPGRADE_COUNT;
    SCRAP_TRY(scrap_stats_create(game->sim, &stats, &game->stats));

    scrap_ability upgrades[SLING_UPGRADE_COUNT];
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++)
        upgrades[i] =
            (scrap_ability){.name = sling_upgrade_types[i].name, .effects = {sling_upgrade_types[i].effect}};
    upgrades[SLING_UPGRADE_ROCKETS].tick = sling_fire_barrage;
    scrap_abilities_def abilities = scrap_default_abilities();
    abilities.abilities = upgrades;
    abilities.ability_count = SLING_UPGRADE_COUNT;
    abilities.max_owners = SLING_MAX_PLAYERS;
    abilities.stats = game->stats;
    abilities.user = game;
    SCRAP_TRY(scrap_abilities_create(game->sim, &abilities, &game->abilities));

    scrap_healths_def healths = scrap_default_healths();
    healths.max_healths = SLING_MAX_PLAYERS + SLING_MAX_SCRAP + SLING_MAX_ACTORS;
    healths.max_stat = STAT_HEALTH;
    healths.ignore_stat = STAT_LUCK;
    healths.cheat_death_stat = STAT_SECOND_WIND;
    healths.repair_stat = STAT_REPAIR;
    healths.world = game->world;
    healths.stats = game->stats;
    healths.abilities = game->abilities;
    SCRAP_TRY(scrap_healths_create(game->sim, &healths, &game->healths));

    scrap_projectiles_def projectiles = scrap_default_projectiles();
    projectiles.max_projectiles = SLING_MAX_SHOTS;
    projectiles.world = game->world;
    projectiles.healths = game->healths;
    return scrap_projectiles_create(game->sim, &projectiles, &game->projectiles);
}

static scrap_result create_economy(sling_game *game) {
    scrap_salvage_type types[SLING_SCRAP_COUNT];
    for (uint32_t i = 0; i < SLING_SCRAP_COUNT; i++)
        types[i] = sling_scrap_types[i].salvage;
    scrap_salvage_def salvage = scrap_default_salvage();
    salvage.types = types;
    salvage.type_count = SLING_SCRAP_COUNT;
    salvage.max_pieces = SLING_MAX_SCRAP;
    SCRAP_TRY(scrap_salvage_create(game->sim, &salvage, &game->salvage));

    scrap_shop_item items[SLING_UPGRADE_COUNT];
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++)
        items[i] = sling_upgrade_types[i].item;
    scrap_shop_def shop = scrap_default_shop();
    shop.items = items;
    shop.item_count = SLING_UPGRADE_COUNT;
    shop.max_wallets = SLING_MAX_PLAYERS;
    SCRAP_TRY(scrap_shop_create(game->sim, &shop, &game->shop));

    scrap_goal titles[SLING_TITLE_COUNT];
    for (uint32_t i = 0; i < SLING_TITLE_COUNT; i++)
        titles[i] = sling_title_types[i].goal;
    scrap_progress_def progress = scrap_default_progress();
    progress.counters = sling_counters;
    progress.counter_count = SLING_COUNTER_COUNT;
    progress.goals = titles;
    progress.goal_count = SLING_TITLE_COUNT;
    progress.player_count = SLING_MAX_PLAYERS;
    progress.max_rank = SLING_MAX_RANK;
    progress.rank_cost = sling_rank_cost;
    return scrap_progress_create(game->sim, &progress, &game->progress);
}

static scrap_result create_show(sling_game *game, const sling_content *content) {
    scrap_director_def director = scrap_default_director();
    director.incidents = sling_event_types;
    director.incident_count = SLING_EVENT_COUNT;
    director.chance = 0.55f;
    director.min_delay = 8;
    director.max_delay = 20;
    SCRAP_TRY(scrap_director_create(game->sim, &director, &game->director));

    scrap_announcer_def clara = scrap_default_announcer();
    clara.lines = content ? content->lines : NULL;
    clara.line_count = content ? content->line_count : 0;
    clara.categories = sling_line_categories;
    clara.category_count = SLING_SAY_COUNT;
    clara.repeat_delay = 150;
    clara.radio_delay = 0.25f;
    clara.gap = 0.3f;
    SCRAP_TRY(scrap_announcer_create(game->sim, &clara, &game->announcer));
    return scrap_playlist_start(&game->run->playlist, SLING_MUSIC_TRACKS, scrap_sim_seed(game->sim));
}

static scrap_result create_systems(sling_game *game, uint64_t seed, const sling_content *content) {
    scrap_sim_def sim = scrap_default_sim();
    sim.tick_rate = KIT_TICK_RATE;
    sim.seed = seed;
    SCRAP_TRY(scrap_sim_create(&sim, &game->sim));
    SCRAP_TRY(create_state(game));
    SCRAP_TRY(create_space(game));
    SCRAP_TRY(create_combat(game));
    SCRAP_TRY(create_economy(game));
    SCRAP_TRY(create_show(game, content));
    game->bots = sling_bots_create();
    return game->bots ? SCRAP_OK : SCRAP_ERROR_MEMORY;
}

scrap_result sling_create_empty(uint64_t seed, const sling_content *content, sling_game **game) {
    *game = calloc(1, sizeof **game);
    scrap_result result = *game ? create_systems(*game, seed, content) : SCRAP_ERROR_MEMORY;
    if (result) {
        sling_destroy(*game);
        *game = NULL;
    }
    return result;
}

static scrap_result find_scene(const char *name, uint32_t *scene) {
    uint32_t found = kit_find_scene(sling_scene_names, SLING_SCENE_COUNT, name);
    *scene = found < SLING_SCENE_COUNT ? found + 1 : 0;
    return *scene || !name || !*name ? SCRAP_OK : SCRAP_ERROR_NOT_FOUND;
}

scrap_result sling_create(const kit_setup *setup, sling_game **game) {
    *game = NULL;
    uint32_t scene;
    SCRAP_TRY(find_scene(setup->scene, &scene));
    if (setup->seats > SLING_MAX_PLAYERS)
        return SCRAP_ERROR_ARGUMENT;
    if (setup->blob_size % SLING_PACKED_PROFILE_SIZE || (setup->blob_size && !setup->blob))
        return SCRAP_ERROR_DATA;
    SCRAP_TRY(sling_create_empty(setup->seed, setup->content, game));

    (*game)->seats = setup->seats;
    (*game)->run->opening_scene = scene;
    for (uint32_t seat = 0; seat < setup->seats; seat++) {
        sling_profile profile = {0};
        if (seat < setup->blob_size / SLING_PACKED_PROFILE_SIZE)
            profile = sling_profile_unpack((const uint8_t *)setup->blob + seat * SLING_PACKED_PROFILE_SIZE);
        sling_join(*game, seat, &profile);
    }
    sling_begin_run(*game);
    return SCRAP_OK;
}

void sling_destroy(sling_game *game) {
    if (!game)
        return;
    scrap_sim_destroy(game->sim);
    free(game->bots);
    free(game);
}

/* The tracks' lengths, with a breath after each. */
static const float track_seconds[SLING_MUSIC_TRACKS] = {80, 79, 81};

static void step_music(sling_run *run) {
    if (run->event.effects & SLING_EFFECT_NO_MUSIC)
        scrap_playlist_stop(&run->playlist);
    else
        scrap_playlist_resume(&run->playlist);
    scrap_playlist_advance(&run->playlist, track_seconds, 1.0f / KIT_TICK_RATE);
    run->music_track = run->playlist.track;
    run->music_serial = run->playlist.serial;
}

static void step_clara(sling_game *game) {
    if (game->run->phase == SLING_PHASE_OVER)
        scrap_announcer_set_idle(game->announcer, SCRAP_NO_CATEGORY, 0, 0);
    else if (game->run->event.effects & SLING_EFFECT_NO_DEPOSITS)
        scrap_announcer_set_idle(game->announcer, SLING_SAY_SPACEWALK_TALK, 1.5f, 3);
    else
        scrap_announcer_set_idle(game->announcer, SLING_SAY_CHATTER, 14, 30);
    scrap_announcer_step(game->announcer);

    scrap_announcer_status now = scrap_announcer_get_status(game->announcer);
    game->run->counts[SLING_COUNT_LINE] += now.serial - game->run->clara.serial;
    game->run->clara = (sling_clara){now.line, now.serial, now.radio_open, now.speaking};
}

static void apply_rules(sling_game *game, const sling_input *inputs) {
    scrap_stats_step(game->stats);
    sling_step_collisions(game);
    scrap_healths_step(game->healths);
    sling_step_players(game, inputs);
    sling_step_scrap(game);
    sling_step_spawns(game);
    sling_step_actors(game);
    scrap_abilities_step(game->abilities);
    sling_step_weapons(game);
    sling_cut_ropes(game);
    sling_step_casualties(game);
    sling_step_sector(game, inputs);
    sling_step_events(game);
    sling_announce_progress(game);
    sling_publish_players(game);
    step_music(game->run);
    step_clara(game);
}

scrap_result sling_tick(sling_game *game, const sling_input *inputs) {
    SCRAP_TRY(scrap_sim_begin_tick(game->sim));
    scrap_result moved = sling_move(game, inputs);
    if (!moved)
        apply_rules(game, inputs);
    scrap_result ended = scrap_sim_end_tick(game->sim);
    return moved ? moved : ended;
}
