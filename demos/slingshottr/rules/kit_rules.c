/* The rules as the kit calls them. */
#include "parts.h"

#include <string.h>

static const char *const count_names[SLING_COUNT_COUNT] = {
    "deposit",  "sector_cleared", "sector_forfeited", "purchase",      "line",      "death",
    "run_over", "event_begun",    "event_ended",      "pirate_killed", "scrap_lost"};

KIT_DEFINE_USUAL_CALLS(sling)

static scrap_result step(void *user, const void *inputs) {
    sling_game *game = user;
    sling_input all[SLING_MAX_PLAYERS] = {0};
    if (game->seats)
        memcpy(all, inputs, game->seats * sizeof *all);
    return sling_tick(game, all);
}

static void bot(void *game, uint32_t seat, void *input) {
    sling_input played = {0};
    sling_bot_play(game, seat, &played);
    memcpy(input, &played, sizeof played);
}

static void debug_draw(void *user, const scrap_draw *draw) {
    sling_game *game = user;
    scrap_world_draw(game->world, draw);
    scrap_sectors_draw(game->sectors, draw);
    scrap_projectiles_draw(game->projectiles, draw);
    sling_draw_actors(game, draw);
}

const kit_rules sling_rules = {
    .name = "slingshottr",
    .version = 1,
    .min_seats = 1,
    .max_seats = SLING_MAX_PLAYERS,
    .input_size = sizeof(sling_input),
    .scenes = sling_scene_names,
    .scene_count = SLING_SCENE_COUNT,
    .count_names = count_names,
    .count_count = SLING_COUNT_COUNT,
    KIT_USUAL_CALLS,
    .step = step,
    .bot = bot,
    .debug_draw = debug_draw,
};
