/* Who comes to a sector, and when. */
#include "parts.h"

#include <math.h>

static const float freighter_interval = 45;

enum {
    MOST_PIRATES = 8,
    MOST_CUTTERS = 10,
    MOST_EXTRA_CRABS = 12
};

float sling_spawn_interval(uint32_t kind, uint32_t sector) {
    return (kind == SLING_ACTOR_PIRATE ? 50.0f : 30.0f) / (1 + 0.25f * (float)(sector - 1));
}

static void wait_about(sling_game *game, scrap_timer *timer, float seconds) {
    float spread = scrap_rng_range(scrap_sim_rng(game->sim, RANDOM_SPAWNS), 0.75f, 1.25f);
    scrap_timer_start(timer, scrap_seconds_to_ticks(game->sim, seconds * spread));
}

static void place_crabs(sling_game *game) {
    sling_range range = sling_biome_types[game->run->sector.biome].crabs;
    uint32_t extra = game->run->sector.number / 2;
    scrap_sector_spot spots[32];
    if (!range.max)
        return;
    scrap_placement_def def = scrap_default_placement();
    def.min_count = range.min + (extra < MOST_EXTRA_CRABS ? extra : MOST_EXTRA_CRABS);
    def.max_count = def.min_count + range.max - range.min;
    def.min_radius = 4;
    def.min_distance = 66;
    def.max_distance = 135;
    uint32_t count = scrap_sectors_place(game->sectors, &def, spots, sizeof spots / sizeof *spots);
    for (uint32_t i = 0; i < count; i++)
        sling_add_actor(game, SLING_ACTOR_CRAB, spots[i].position, spots[i].angle);
}

void sling_populate_sector(sling_game *game) {
    sling_run *run = game->run;
    const sling_scene *scene = sling_scene_of(&run->sector);
    place_crabs(game);
    run->next_pirate = run->next_cutter = run->next_freighter = (scrap_timer){0};
    for (uint32_t i = 0; scene && i < scene->actor_count; i++)
        sling_add_actor(game, scene->actors[i].kind, scene->actors[i].position, scene->actors[i].angle);
    if (scene)
        return;
    wait_about(game, &run->next_freighter, 3);
    if (!sling_biome_types[run->sector.biome].raided)
        return;
    wait_about(game, &run->next_pirate, sling_spawn_interval(SLING_ACTOR_PIRATE, run->sector.number) / 2);
    wait_about(game, &run->next_cutter, sling_spawn_interval(SLING_ACTOR_CUTTER, run->sector.number) / 2);
}

static uint32_t population(const sling_game *game, uint32_t kind) {
    uint32_t count = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);)
        count += ((const sling_actor *)scrap_pool_get(game->actors, id))->kind == kind;
    return count;
}

/* From just outside the sector, heading roughly for the station. */
static void send_in(sling_game *game, uint32_t kind) {
    scrap_rng *rng = scrap_sim_rng(game->sim, RANDOM_SPAWNS);
    scrap_vec2 way = scrap_rng_on_circle(rng, 1);
    scrap_vec2 position =
        scrap_vec2_scale(way, (SLING_SECTOR_HALF + 8) / scrap_max(fabsf(way.x), fabsf(way.y)));
    float aside = scrap_rng_chance(rng, 0.5f) ? 0.3f : -0.3f;
    sling_add_actor(game, kind, position, scrap_wrap_angle(scrap_vec2_angle(way) + SCRAP_PI + aside));
}

/* Out of everyone's sight, or not this time. */
static void release_cutter(sling_game *game) {
    scrap_vec2 position = scrap_rng_in_ring(scrap_sim_rng(game->sim, RANDOM_SPAWNS), 55, 100);
    for (uint32_t tries = 0; tries < 4; tries++, position = scrap_vec2_perp(position)) {
        bool seen = false;
        for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
            seen |= scrap_vec2_distance(sling_where(game, game->players[seat].body), position) < 45;
        sling_actor *cutter = seen ? NULL : sling_add_actor(game, SLING_ACTOR_CUTTER, position, 0);
        if (cutter) {
            cutter->home = scrap_vec2_scale(position, 0.6f);
            return;
        }
    }
}

void sling_step_spawns(sling_game *game) {
    sling_run *run = game->run;
    bool anyone = false;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        anyone |= game->players[seat].status == SLING_PLAYER_FLYING;
    if (!anyone || run->phase != SLING_PHASE_PLAYING)
        return;
    if (scrap_timer_step(&run->next_pirate)) {
        wait_about(game, &run->next_pirate, sling_spawn_interval(SLING_ACTOR_PIRATE, run->sector.number));
        if (population(game, SLING_ACTOR_PIRATE) < MOST_PIRATES) {
            send_in(game, SLING_ACTOR_PIRATE);
            sling_say(game, SLING_SAY_PIRATE);
        }
    }
    if (scrap_timer_step(&run->next_cutter)) {
        wait_about(game, &run->next_cutter, sling_spawn_interval(SLING_ACTOR_CUTTER, run->sector.number));
        if (population(game, SLING_ACTOR_CUTTER) < MOST_CUTTERS)
            release_cutter(game);
    }
    if (scrap_timer_step(&run->next_freighter)) {
        wait_about(game, &run->next_freighter, freighter_interval);
        if (population(game, SLING_ACTOR_FREIGHTER) < 2)
            send_in(game, SLING_ACTOR_FREIGHTER);
    }
}
